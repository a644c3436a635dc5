import { type MoveDetail, makeSquare, type PieceLetter, type Square } from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import {
  html,
  type LitElement,
  noChange,
  nothing,
  type ReactiveController,
  svg,
  type TemplateResult,
} from 'lit';
import { loadArt } from '../art/art.ts';
import { CELL, type Geometry } from '../art/geometry.ts';
import type { Hand, HandInput, Pieces } from '../hand.ts';
import type { Wording } from '../stage.ts';
import { renderCells } from './cells.ts';
import { Gestures, squareOf } from './gestures.ts';
import { squareAfterKey } from './grid.ts';
import { type Layout, type LayoutOptions, layoutOf } from './layout.ts';
import { type Motion, motionBetween } from './motion.ts';
import { pieceFill } from './shapes.ts';

export interface BoardScene extends LayoutOptions {
  hand: Hand;
  label: string;
  words: Wording;
  readonly: boolean;
  lastMove?: MoveDetail;
  /** The move that led here from the scene before, if one did. */
  step?: MoveDetail;
}

/** Marks and arrows: what to draw over the pieces, and what to add to each square's name. */
export interface Overlay {
  drawing: unknown;
  notes: Map<Square, Sentence[]>;
}

const LEG_MS = 200;
const CELLS_DELAY_MS = 250;
/** The width of a round highlight, which must show from under a piece. */
const HALO = 114;

/** Draws a scene, animates from one to the next, and passes pointer and keyboard input to the scene's hand. */
export class BoardView implements ReactiveController {
  geometry!: Geometry;
  readonly #host: LitElement;
  readonly #gestures: Gestures;
  #scene!: BoardScene;
  #layout!: Layout;
  #scenery?: Node;
  #wasDragging = false;
  #pieces: Pieces = new Map();
  /** The picture before this one, for the pieces that are fading out. */
  #previous: Pieces = this.#pieces;
  #motion?: Motion;
  #motionIsNew = false;
  /** The one square that Tab stops on. */
  #cursor: Square = -1;
  #refocus = false;

  constructor(host: LitElement, send: (input: HandInput) => void) {
    this.#host = host;
    this.#gestures = new Gestures(host, {
      send,
      hand: () => this.#scene.hand,
      navigate: (key, from) => {
        const next = squareAfterKey(key, from, this.#layout.rows, this.geometry, this.#scene.variant.board);
        if (next !== undefined) this.#focusOn(next);
        return next !== undefined;
      },
      isReadonly: () => this.#scene.readonly,
    });
    host.addController(this);
  }

  show(scene: BoardScene): void {
    const { variant, hand } = scene;
    const { pieces } = hand;
    const layout = layoutOf(scene);
    const { geometry, rows } = layout;
    const { gesture } = this.#gestures;
    const focused = squareOf(this.#host.shadowRoot?.activeElement);
    this.#cursor = focused ?? this.#cursor;
    // In a new layout, that cell stands for another square.
    this.#refocus = focused !== undefined && layout !== this.#layout;
    if (layout !== this.#layout) {
      this.#layout = layout;
      this.geometry = geometry;
      this.#scenery = layout.scenery.cloneNode(true);
      this.#gestures.rest();
      this.#motion = undefined;
      this.#motionIsNew = this.#host.hasUpdated;
      if (!rows.flat().includes(this.#cursor))
        this.#cursor =
          hand.targets[0] ?? [...pieces.keys()].find((square) => hand.lifts(square)) ?? rows[0][0];
      loadArt(variant)?.then(() => this.#host.requestUpdate());
    } else if (String([...pieces].sort()) !== String([...this.#pieces].sort())) {
      this.#motion = motionBetween(this.#pieces, pieces, scene.step);
      if (gesture.kind === 'dropped') this.#motion.arrivals.delete(gesture.square);
      this.#motionIsNew = true;
      this.#previous = this.#pieces;
    }
    if (gesture.kind === 'dropped' || hand !== this.#scene?.hand) this.#gestures.rest();
    this.#pieces = pieces;
    this.#scene = scene;
  }

  /** Gives the focus to the square that had it last, and the arrow keys to the board. */
  focus(options: FocusOptions = {}): void {
    this.#gestures.useKeyboard();
    this.refocus(options);
  }

  refocus(options: FocusOptions = { preventScroll: true }): void {
    this.#focusOn(this.#cursor, options);
  }

  #focusOn(square: Square, options?: FocusOptions): void {
    this.#host.renderRoot.querySelector<SVGElement>(`[data-square=${makeSquare(square)}]`)?.focus(options);
  }

  hostDisconnected(): void {
    this.#gestures.rest();
  }

  hostUpdated(): void {
    if (this.#refocus) this.refocus();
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
    const { hand, label, readonly, lastMove } = this.#scene;
    const { width, height } = this.geometry;
    const { selected, targets } = hand;
    const { gesture } = this.#gestures;
    const drag = gesture.kind === 'dragging' ? gesture : undefined;
    const arrivals = this.#motion?.arrivals;
    const moved = (square: Square): number => Number(arrivals?.has(square));
    return html`<svg part="board" class=${gesture.kind} viewBox="0 0 ${width} ${height}" role="grid" aria-label=${label} aria-readonly=${readonly}>
      <g aria-hidden="true">
        ${this.#scenery}
        ${lastMove?.path.map((square) => this.#patch(square, 'last-move'))}
        ${[selected, targets.find((square) => square === drag?.over)].map((square) =>
          square === undefined ? nothing : this.#patch(square, 'selected'),
        )}
        ${[...(this.#motion?.departures.keys() ?? [])].map((square) => this.#piece(square, this.#previous, 'gone'))}
        ${[...this.#pieces.keys()]
          .sort((a, b) => moved(a) - moved(b))
          .map((square) => this.#piece(square, this.#pieces, drag?.source === square ? 'lifted' : ''))}
        ${targets.map((square) => this.#target(square, selected === undefined))}
        ${overlay?.drawing}
      </g>
      ${this.#renderCells(Boolean(drag), overlay)}
      ${drag && this.#carried(drag.piece, drag)}
    </svg>`;
  }

  #renderCells(dragging: boolean, overlay?: Overlay): unknown {
    const host = this.#host;
    const midDrag = dragging && this.#wasDragging;
    this.#wasDragging = dragging;
    if (midDrag) return noChange;
    if (host.hasUpdated || !this.#scene.readonly)
      return renderCells(this.#layout, { ...this.#scene, cursor: this.#cursor, notes: overlay?.notes });
    // A diagram's cells are most of its elements and none of its picture, so they wait until the page has been painted.
    setTimeout(() => host.requestUpdate(), CELLS_DELAY_MS);
    return nothing;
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

  /** A piece may be placed on so many points that dots there would look like pieces, so those get a pale tint. */
  #target(square: Square, placing: boolean): TemplateResult {
    const [look, radius] = placing ? ['vacant', 30] : this.#pieces.has(square) ? ['capture', 46] : ['', 18];
    return svg`<circle part="target" class="target ${look}" transform=${this.#at(square)} r=${radius}></circle>`;
  }

  #piece(square: Square, pieces: Pieces, state: string): TemplateResult {
    return svg`<rect part="piece" class="piece ${state}" data-at=${square} transform=${this.#at(square)} x="-50" y="-50" width="100" height="100" fill=${pieceFill(this.#scene.variant, pieces.get(square) as PieceLetter)}></rect>`;
  }

  #carried(letter: PieceLetter, pointer: DOMPointInit): TemplateResult {
    const toScreen = this.#host.renderRoot.querySelector('svg')?.getScreenCTM();
    const { x, y } = new DOMPoint(pointer.x, pointer.y).matrixTransform(toScreen?.inverse());
    return svg`<rect part="piece dragged" class="carried" aria-hidden="true" transform="translate(${x} ${y})" x="-57" y="-57" width="114" height="114" fill=${pieceFill(this.#scene.variant, letter)}></rect>`;
  }
}
