import { fileOf, type MoveDetail, rankOf, type Square, STRIDE } from '@fox-geese/rules';
import type { Pieces, Source } from '../hand.ts';
import type { Layout } from './layout.ts';
import { svgElement } from './shapes.ts';

/** How one picture turns into the next. */
interface Motion {
  /** By the square where a piece now stands, the squares that it came by. A new piece has only its own. */
  arrivals: Map<Square, Square[]>;
  /** By the square where a piece vanishes, the squares that it goes by first. */
  departures: Map<Square, Square[]>;
}

const distance = (a: Square, b: Square): number => Math.hypot(fileOf(a) - fileOf(b), rankOf(a) - rankOf(b));

/** Works out which pieces went where. `move` is the move made or, with its path reversed, taken back, if known. */
function motionBetween(before: Pieces, after: Pieces, move?: MoveDetail): Motion {
  const missingFrom = (others: Pieces, pieces: Pieces): Square[] =>
    [...pieces.keys()].filter((square) => others.get(square) !== pieces.get(square));
  const gone = new Set(missingFrom(after, before));
  const arrivals: Motion['arrivals'] = new Map();
  const path = move?.path ?? [];

  const follows = path.length > 1 && before.get(path[0]) === move?.letter;
  // A huffed fox makes its step and vanishes there.
  const vanishes = follows && !after.has(path[path.length - 1]);
  if (follows && !vanishes) {
    arrivals.set(path[path.length - 1], path);
    gone.delete(path[0]);
  }
  for (const to of missingFrom(before, after)) {
    if (arrivals.has(to)) continue;
    const [from] = [...gone]
      .filter((square) => before.get(square) === after.get(to))
      .sort((a, b) => distance(a, to) - distance(b, to));
    arrivals.set(to, gone.delete(from) ? [from, to] : [to]);
  }
  const departures = new Map([...gone].map((from) => [from, [from]]));
  if (vanishes) departures.set(path[0], path);
  if (move?.kind === 'exit' && gone.has(path[0])) departures.set(path[0], [path[0], path[0] + STRIDE]);
  return { arrivals, departures };
}

const LEG_MS = 200;

/** The pieces on a board, and their way from one position to the next. They are clones, which a template would slow. */
export class PieceLayer {
  readonly element = svgElement('g', {});
  #layout?: Layout;
  #pieces: Pieces = new Map();
  #drawn = new Map<Source, SVGElement>();

  /** `step` is the move that led here, if one did. A piece that was `dropped` is there already. */
  show(layout: Layout, pieces: Pieces, step?: MoveDetail, dropped?: Square): void {
    const before = layout === this.#layout ? this.#pieces : undefined;
    if (before?.size === pieces.size && [...pieces].every(([at, letter]) => before.get(at) === letter))
      return;
    const place = (square: Square): string => `translate(${layout.geometry.centre(square)})`;
    const left = this.#drawn;
    this.#layout = layout;
    this.#pieces = pieces;
    this.#drawn = new Map();
    for (const [square, letter] of pieces) {
      const piece = layout.pieces[letter].cloneNode() as SVGElement;
      piece.setAttribute('transform', place(square));
      this.#drawn.set(square, piece);
    }
    this.element.replaceChildren(...this.#drawn.values());
    if (!before || matchMedia('(prefers-reduced-motion)').matches) return;

    const glide = (piece: SVGElement, route: Square[], opacity: number[], legs: number): Animation => {
      const stops = route.length > 1 ? route : [route[0], route[0]];
      const transform = stops.map((stop) => place(stop).replace(/[,)]/g, 'px$&'));
      return piece.animate({ transform, opacity }, { duration: LEG_MS * legs, easing: 'ease-in-out' });
    };
    const { arrivals, departures } = motionBetween(before, pieces, step);
    for (const [square, route] of departures) {
      const piece = (left.get(square) as SVGElement).cloneNode() as SVGElement;
      piece.classList.add('gone');
      this.element.prepend(piece);
      glide(piece, route, [1, 1, 0], 2).onfinish = () => piece.remove();
    }
    for (const [square, route] of arrivals) {
      // What moves is drawn over the rest.
      const piece = this.element.appendChild(this.#drawn.get(square) as SVGElement);
      if (square !== dropped) glide(piece, route, [route.length > 1 ? 1 : 0, 1], route.length - 1 || 1);
    }
  }

  /** Dims the piece that is being dragged, if any. */
  lift(source?: Source): void {
    for (const [square, piece] of this.#drawn) piece.classList.toggle('lifted', square === source);
  }
}
