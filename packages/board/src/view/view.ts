import {
  type MoveDetail,
  makeSquare,
  type PieceLetter,
  type Side,
  type Square,
  type Variant,
} from '@fox-geese/rules';
import { html, type LitElement, nothing, type ReactiveController, svg, type TemplateResult } from 'lit';
import { loadArt } from '../art/art.ts';
import { CELL, type Geometry } from '../art/geometry.ts';
import type { Hand, Pieces } from '../hand.ts';
import { cellAttributes, renderCells } from './cells.ts';
import { squareAfterKey } from './grid.ts';
import { type Layout, layoutOf, stampOf } from './layout.ts';
import { type Motion, motionBetween } from './motion.ts';
import { Pointer, squareOf } from './pointer.ts';

export interface Scene {
  variant: Variant;
  orientation: Side;
  coordinates: boolean;
  hand: Hand;
  label: string;
  readonly: boolean;
  lastMove?: MoveDetail;
  /** The move that led here from the scene before, if one did. */
  step?: MoveDetail;
}

/** Marks and arrows: what to draw over the pieces, and what to add to each square's name. */
export interface Overlay {
  drawing: unknown;
  notes: Map<Square, string>;
}

const LEG_MS = 200;
const CELLS_DELAY_MS = 250;
/** The width of a round highlight, which must show from under a piece. */
const HALO = 114;

/** Draws a scene, animates from one to the next, and passes pointer and keyboard input to the scene's hand. */
export class BoardView implements ReactiveController {
  geometry!: Geometry;
  readonly #host: LitElement;
  readonly #pointer: Pointer;
  #scene!: Scene;
  #overlay?: Overlay;
  #layout!: Layout;
  #cells?: TemplateResult;
  #pieces: Pieces = new Map();
  /** The picture before this one, for the pieces that are fading out. */
  #previous: Pieces = this.#pieces;
  #motion?: Motion;
  #motionIsNew = false;
  /** The one square that Tab stops on. */
  #cursor: Square = -1;
  #refocus = false;

  constructor(host: LitElement) {
    this.#host = host;
    this.#pointer = new Pointer(host, () => this.#scene.hand);
    host.addController(this);
  }

  show(scene: Scene): void {
    const { variant, orientation, coordinates, hand } = scene;
    const { pieces } = hand;
    const layout = layoutOf(variant, orientation, coordinates);
    const { geometry, rows } = layout;
    const pointer = this.#pointer;
    const focused = squareOf(this.#host.shadowRoot?.activeElement);
    this.#cursor = focused ?? this.#cursor;
    // A new layout has new cells.
    this.#refocus = focused !== undefined && layout !== this.#layout;
    if (layout !== this.#layout) {
      this.#layout = layout;
      this.geometry = geometry;
      this.#cells = undefined;
      this.#motion = undefined;
      this.#motionIsNew = this.#host.hasUpdated;
      if (!rows.flat().includes(this.#cursor))
        this.#cursor =
          hand.targets[0] ?? [...pieces.keys()].find((square) => hand.lifts(square)) ?? rows[0][0];
      loadArt(variant)?.then(() => this.#host.requestUpdate());
    } else if (String([...pieces]) !== String([...this.#pieces])) {
      this.#motion = motionBetween(this.#pieces, pieces, scene.step);
      this.#motion.arrivals.delete(pointer.dropped as Square);
      this.#motionIsNew = true;
      this.#previous = this.#pieces;
    }
    // A diagram's cells are most of its elements and none of its picture, so they wait until the page has been painted.
    if (!scene.readonly || this.#host.hasUpdated) this.#cells ??= renderCells(rows, geometry);
    else setTimeout(() => this.#host.requestUpdate(), CELLS_DELAY_MS);
    if (pointer.press?.hand !== hand) pointer.end();
    pointer.dropped = undefined;
    this.#pieces = pieces;
    this.#scene = scene;
  }

  /** Moves the focus to a square, by default the one that had it last. */
  focus(square = this.#cursor, options?: FocusOptions): void {
    this.#host.renderRoot.querySelector<SVGElement>(`[data-square=${makeSquare(square)}]`)?.focus(options);
  }

  hostDisconnected(): void {
    this.#pointer.end();
  }

  hostUpdated(): void {
    if (!this.#cells) return;
    const attributesOf = cellAttributes(
      this.#scene.variant,
      this.#scene.hand,
      this.#cursor,
      this.#overlay?.notes,
    );
    const squares = this.#layout.rows.flat();
    this.#host.renderRoot.querySelectorAll('[data-square]').forEach((cell, index) => {
      for (const [name, value] of Object.entries(attributesOf(squares[index]))) {
        if (value === null) cell.removeAttribute(name);
        else if (value !== cell.getAttribute(name)) cell.setAttribute(name, value);
      }
    });
    if (this.#refocus) this.focus(this.#cursor, { preventScroll: true });
    if (this.#motionIsNew) this.#animate();
    this.#motionIsNew = false;
  }

  #animate(): void {
    const still = !this.#motion || matchMedia('(prefers-reduced-motion)').matches;
    for (const element of this.#host.renderRoot.querySelectorAll<SVGElement>('.piece')) {
      // Elements are reused from one picture to the next.
      for (const animation of element.getAnimations()) animation.cancel();
      const square = Number(element.dataset.at);
      const gone = element.matches('.gone');
      const route = this.#motion?.[gone ? 'departures' : 'arrivals'].get(square);
      if (still || !route) continue;
      const opacity = gone ? [1, 1, 0] : route.length > 1 ? [1, 1] : [0, 1];
      const transform = (route.length > 1 ? route : [square, square]).map(
        (stop) => `translate(${this.geometry.centre(stop).join('px,')}px)`,
      );
      element.animate(
        { transform, opacity },
        { duration: LEG_MS * (gone ? 2 : transform.length - 1), easing: 'ease-in-out' },
      );
    }
  }

  render(overlay?: Overlay): TemplateResult {
    this.#overlay = overlay;
    const { hand, label, readonly, lastMove } = this.#scene;
    const { width, height } = this.geometry;
    const { selected, targets } = hand;
    const { press } = this.#pointer;
    const arrivals = this.#motion?.arrivals;
    const moved = (square: Square): number => Number(arrivals?.has(square));
    return html`<svg part="board" class=${press?.carried ? 'dragging' : ''} viewBox="0 0 ${width} ${height}" role="grid" aria-label=${label} aria-readonly=${readonly} @keydown=${this.#onKey}>
      <g aria-hidden="true">
        ${this.#layout.scenery}
        ${lastMove?.path.map((square) => this.#patch(square, 'last-move'))}
        ${[selected, targets.find((square) => square === press?.over)].map((square) =>
          square === undefined ? nothing : this.#patch(square, 'selected'),
        )}
        ${[...(this.#motion?.departures.keys() ?? [])].map((square) => this.#piece(square, this.#previous, 'gone'))}
        ${[...this.#pieces.keys()]
          .sort((a, b) => moved(a) - moved(b))
          .map((square) =>
            this.#piece(square, this.#pieces, press?.carried && press.source === square ? 'lifted' : ''),
          )}
        ${targets.map(
          (square) =>
            svg`<circle part="target" class="target ${this.#pieces.has(square) ? 'capture' : ''}" transform=${this.#at(square)} r=${this.#pieces.has(square) ? 46 : 18}></circle>`,
        )}
        ${overlay?.drawing}
      </g>
      ${this.#cells}
      ${press?.carried && this.#carried(press.carried, press)}
    </svg>`;
  }

  #at(square: Square): string {
    return `translate(${this.geometry.centre(square)})`;
  }

  /** A highlight: the square itself, or a disc where the piece would hide that. */
  #patch(square: Square, part: string): TemplateResult {
    const { kind, tilted } = this.#scene.variant.board;
    const round = tilted || kind === 'points';
    const size = round ? HALO : CELL;
    return svg`<rect part=${part} class=${part} transform=${this.#at(square)} x=${-size / 2} y=${-size / 2} width=${size} height=${size} rx=${round ? size : 0}></rect>`;
  }

  #piece(square: Square, pieces: Pieces, state: string): TemplateResult {
    return svg`<g part="piece" class="piece ${state}" data-at=${square} transform=${this.#at(square)}>${stampOf(pieces.get(square) as PieceLetter)}</g>`;
  }

  #carried(letter: PieceLetter, pointer: DOMPointInit): TemplateResult {
    const toScreen = this.#host.renderRoot.querySelector('svg')?.getScreenCTM();
    const { x, y } = new DOMPoint(pointer.x, pointer.y).matrixTransform(toScreen?.inverse());
    return svg`<g part="piece dragged" class="carried" aria-hidden="true" transform="translate(${x} ${y}) scale(1.15)">${stampOf(letter)}</g>`;
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const { hand } = this.#scene;
    const { key } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const square = squareOf(event.target) ?? this.#cursor;
    const next = squareAfterKey(key, square, this.#layout.rows, this.geometry);
    if (next !== undefined) this.focus(next);
    else if ((key === 'Enter' || key === ' ') && !this.#scene.readonly) {
      if (!event.repeat) hand.press(square);
    } else if (key === 'Escape' && hand.selected !== undefined) {
      this.#pointer.end();
      hand.cancel();
    } else return;
    event.preventDefault();
    this.#host.requestUpdate();
  };
}
