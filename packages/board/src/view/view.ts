import {
  type MoveDetail,
  makeSquare,
  type PieceLetter,
  pieceNoun,
  type Square,
  STRIDE,
} from '@fox-geese/rules';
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
import { CELL } from '../art/geometry.ts';
import { loadArt } from '../art/on-demand.ts';
import type { Hand, HandInput } from '../hand.ts';
import { sentence } from '../messages.ts';
import type { Wording } from '../stage.ts';
import { Gestures, squareOf } from './gestures.ts';
import { squareAfterKey } from './grid.ts';
import { type Layout, type LayoutOptions, layoutOf } from './layout.ts';
import { PieceLayer } from './piece-layer.ts';
import { pieceFill } from './shapes.ts';

interface BoardScene extends LayoutOptions {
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

const CELLS_DELAY_MS = 250;
/** The width of a round highlight, which must show from under a piece. */
const HALO = 114;

/** The unseen squares that take the pointer and the focus, and that screen readers read. Tab stops on `cursor`. */
function renderCells(layout: Layout, scene: BoardScene, cursor: Square, overlay?: Overlay): unknown {
  const { hand, words } = scene;
  const { variant, pieces, targets, selected } = hand;
  const size = Math.max(CELL, layout.geometry.side);

  function nameOf(square: Square): Sentence {
    const letter = pieces.get(square);
    const piece = letter && pieceNoun(variant, letter);
    let cell = sentence(piece ? 'occupied' : 'empty', { square: makeSquare(square), piece });
    if (variant.board.kind === 'grid' && !variant.board.has(square))
      cell = sentence('beyond', { square: makeSquare(square - STRIDE) });
    if (targets.includes(square)) cell = sentence('target', { cell });
    for (const note of overlay?.notes.get(square) ?? []) cell = sentence('noted', { cell, note });
    return cell;
  }

  function renderCell(square: Square): TemplateResult {
    const [x, y] = layout.geometry.centre(square);
    const look =
      pieces.has(square) && hand.lifts(square) ? 'liftable' : targets.includes(square) ? 'open' : nothing;
    return svg`<rect role="gridcell" class=${look} data-square=${makeSquare(square)} x=${x - size / 2} y=${y - size / 2} width=${size} height=${size} rx=${variant.board.figure ? size : nothing} tabindex=${square === cursor ? 0 : -1} aria-selected=${square === selected || nothing} aria-label=${words(nameOf(square))}></rect>`;
  }

  return layout.rows.map((row) => svg`<g role="row">${row.map(renderCell)}</g>`);
}

/** Draws a scene, animates from one to the next, and passes pointer and keyboard input to the scene's hand. */
export class SceneView implements ReactiveController {
  readonly #gestures: Gestures;
  #scene!: BoardScene;
  layout!: Layout;
  #scenery?: Node;
  #wasDragging = false;
  readonly #pieces = new PieceLayer();
  /** The one square that Tab stops on. */
  #cursor: Square = -1;
  #refocus = false;

  constructor(
    private readonly host: LitElement,
    send: (input: HandInput) => void,
  ) {
    this.#gestures = new Gestures(host, {
      send,
      scene: () => this.#scene,
      navigate: (key, from) => {
        const next = squareAfterKey(key, from, this.layout, this.#scene.variant.board);
        if (next !== undefined) this.refocus({}, next);
        return next !== undefined;
      },
    });
    host.addController(this);
  }

  show(scene: BoardScene): void {
    const { variant, hand } = scene;
    const { pieces } = hand;
    const layout = layoutOf(scene);
    const { gesture } = this.#gestures;
    const focused = squareOf(this.host.shadowRoot?.activeElement);
    this.#cursor = focused ?? this.#cursor;
    // In a new layout, that cell stands for another square.
    this.#refocus = focused !== undefined && layout !== this.layout;
    if (layout !== this.layout) {
      this.layout = layout;
      this.#scenery = layout.scenery.cloneNode(true);
      this.#gestures.rest();
      if (!layout.rows.flat().includes(this.#cursor))
        this.#cursor =
          hand.targets[0] ?? [...pieces.keys()].find((square) => hand.lifts(square)) ?? layout.rows[0][0];
      loadArt(variant)?.then(() => this.host.requestUpdate());
    }
    this.#pieces.show(layout, pieces, scene.step, gesture.kind === 'dropped' ? gesture.square : undefined);
    if (gesture.kind === 'dropped' || hand !== this.#scene?.hand) this.#gestures.rest();
    this.#scene = scene;
  }

  /** Gives the focus to the square that had it last, and the arrow keys to the board. */
  focus(options: FocusOptions = {}): void {
    this.#gestures.useKeyboard();
    this.refocus(options);
  }

  refocus(options: FocusOptions = { preventScroll: true }, square = this.#cursor): void {
    this.host.renderRoot.querySelector<SVGElement>(`[data-square=${makeSquare(square)}]`)?.focus(options);
  }

  hostDisconnected(): void {
    this.#gestures.rest();
  }

  hostUpdated(): void {
    if (this.#refocus) this.refocus();
  }

  render(overlay?: Overlay): TemplateResult {
    const { hand, label, readonly, lastMove } = this.#scene;
    const { width, height } = this.layout.geometry;
    const { selected, targets } = hand;
    const { gesture } = this.#gestures;
    const drag = gesture.kind === 'dragging' ? gesture : undefined;
    if (drag || this.#wasDragging) this.#pieces.lift(drag?.source);
    return html`<svg part="board" class=${gesture.kind} viewBox="0 0 ${width} ${height}" role="grid" aria-label=${label} aria-readonly=${readonly}>
      <g aria-hidden="true">
        ${this.#scenery}
        ${lastMove?.path.map((square) => this.#patch(square, 'last-move'))}
        ${[selected, targets.find((square) => square === drag?.over)].map((square) =>
          square === undefined ? nothing : this.#patch(square, 'selected'),
        )}
        ${this.#pieces.element}
        ${targets.map((square) => this.#target(square, selected === undefined))}
        ${overlay?.drawing}
      </g>
      ${this.#renderCells(Boolean(drag), overlay)}
      ${drag && this.#carried(drag.piece, drag)}
    </svg>`;
  }

  #renderCells(dragging: boolean, overlay?: Overlay): unknown {
    const { host } = this;
    const midDrag = dragging && this.#wasDragging;
    this.#wasDragging = dragging;
    if (midDrag) return noChange;
    if (host.hasUpdated || !this.#scene.readonly)
      return renderCells(this.layout, this.#scene, this.#cursor, overlay);
    // A diagram's cells are most of its elements and none of its picture, so they wait until the page has been painted.
    setTimeout(() => host.requestUpdate(), CELLS_DELAY_MS);
    return nothing;
  }

  /** A highlight: the square itself, or a disc where the piece would hide that. */
  #patch(square: Square, part: string): TemplateResult {
    const { kind, tilted } = this.#scene.variant.board;
    const round = tilted || kind === 'points';
    const size = round ? HALO : CELL;
    return svg`<rect part=${part} class=${part} transform="translate(${this.layout.geometry.centre(square)})" x=${-size / 2} y=${-size / 2} width=${size} height=${size} rx=${round ? size : 0}></rect>`;
  }

  /** A piece may be placed on so many points that dots there would look like pieces, so those get a dotted ring. */
  #target(square: Square, placing: boolean): TemplateResult {
    const captures = this.#scene.hand.pieces.has(square);
    const [look, radius] = placing ? ['vacant', 30] : captures ? ['capture', 46] : ['', 18];
    return svg`<circle part="target" class="target ${look}" transform="translate(${this.layout.geometry.centre(square)})" r=${radius}></circle>`;
  }

  #carried(letter: PieceLetter, pointer: DOMPointInit): TemplateResult {
    const toScreen = this.host.renderRoot.querySelector('svg')?.getScreenCTM();
    const { x, y } = new DOMPoint(pointer.x, pointer.y).matrixTransform(toScreen?.inverse());
    return svg`<rect part="piece dragged" class="carried" aria-hidden="true" transform="translate(${x} ${y})" x="-57" y="-57" width="114" height="114" fill=${pieceFill(this.#scene.variant, letter)}></rect>`;
  }
}
