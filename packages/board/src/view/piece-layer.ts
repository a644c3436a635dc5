import type { MoveDetail, Square } from '@fox-geese/rules';
import type { Pieces, Source } from '../hand.ts';
import type { Layout } from './layout.ts';
import { motionBetween } from './motion.ts';
import { svgElement } from './shapes.ts';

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
