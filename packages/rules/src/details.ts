import { firstLegOf, jumpsAlong, jumpsFrom, LISTED_CHAINS, walkChains } from './chains.ts';
import { movesOf } from './generate.ts';
import { CHAIN, fromOf, huffedBy, type Move, packMove, toOf } from './move.ts';
import { capturesAlong, type MoveKind, type MoveShape, makeShape, shapeOf } from './notation.ts';
import { letterOf, type Piece, type PieceLetter } from './piece.ts';
import type { Position } from './position.ts';
import type { Square } from './square.ts';

/** A legal move taken apart, for showing it or for matching it to what hands did. */
export interface MoveDetail<Point = Square> {
  text: string;
  kind: MoveKind;
  /** The piece that moves, is placed or leaves. A pass has none. */
  letter: PieceLetter | undefined;
  /** The origin, then every landing. A placement has only its square, an exit only its origin, a pass nothing. */
  path: Point[];
  /** The squares whose pieces are captured, in order. */
  captures: Point[];
  /** Where the fox stands, once the step is made, that is forfeited for not jumping. */
  huffed?: Point;
}

/** `piece` is needed for a move that has been made already. */
export function detailOf(position: Position, move: Move, shape: MoveShape, piece?: Piece): MoveDetail {
  const huffed = huffedBy(move);
  piece ??= shape.kind === 'place' ? fromOf(move) : position.cells[shape.path[0]];
  return {
    text: makeShape(shape),
    ...shape,
    letter: shape.kind === 'pass' ? undefined : letterOf(piece),
    captures: capturesAlong(position, move, shape.path),
    ...(huffed !== undefined && { huffed }),
  };
}

/** The moves that `generate` lists and, where it had no room for all, some for every way on from the path `begun`. */
export function detailsIn(position: Position, begun: readonly Square[]): MoveDetail[] {
  const moves = movesOf(position);
  const details = moves.map((move) => detailOf(position, move, shapeOf(move, position)));
  const jumps = jumpsAlong(position, begun);
  if (moves.length >= LISTED_CHAINS && moves.some((move) => firstLegOf(move, position) === jumps[0])) {
    const add = (chain: readonly Move[]): void => {
      const path = [begun[0], ...chain.map(toOf)];
      details.push(detailOf(position, packMove(CHAIN, 0, 0), { kind: 'capture', path }));
    };
    walkChains(position, jumps, 1, add);
    for (const next of jumpsFrom(position, begun[begun.length - 1]))
      walkChains(position, [...jumps, next], LISTED_CHAINS, add);
  }
  const byText = new Map(details.map((detail) => [detail.text, detail]));
  return [...byText.values()].sort((a, b) => (a.text < b.text ? -1 : 1));
}
