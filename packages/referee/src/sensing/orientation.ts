import { type Board, EMPTY, fileOf, type Position, rankOf, type Square } from '@fox-geese/rules';
import type { Settled } from './settler.ts';
import { SURE } from './snapshot.ts';

/** Where a game lies on a sensor board: the cell of a1, and the steps to b1 and to a2. */
export interface Orientation {
  a1: number;
  fileStep: number;
  rankStep: number;
}

export const cellOf = ({ a1, fileStep, rankStep }: Orientation, square: Square): number =>
  a1 + fileOf(square) * fileStep + rankOf(square) * rankStep;

export const isMirrored = ({ fileStep, rankStep }: Orientation): boolean =>
  (Math.abs(fileStep) === 1) === fileStep * rankStep > 0;

export const isSameWay = (one: Orientation, other?: Orientation): boolean =>
  one.a1 === other?.a1 && one.fileStep === other.fileStep && one.rankStep === other.rankStep;

// The four turns come before their mirror images. An opening that is its own mirror image fits one of each, and
// the turn names the squares as the players would. Each is a file's step and a rank's, as across and down.
const symmetries = [1, -1].flatMap((hand) =>
  [
    [0, -1],
    [0, 1],
    [1, 0],
    [-1, 0],
  ].map(([across, down]) => [
    [-down * hand, across * hand],
    [across, down],
  ]),
);

/**
 * Every way to lay a game's board in a corner of the sensors, the plainest first. Empty if it does not fit.
 * Away from the corners, an opening would not always show on which side of it the board's edge lies.
 */
export function orientationsOf(
  board: Board,
  { columns, rows }: { columns: number; rows: number },
): Orientation[] {
  // Where a1 may be along one axis, when the board's far corner lies `reach` from it.
  const ends = (reach: number, size: number): number[] =>
    Math.abs(reach) < size ? [...new Set([Math.max(0, -reach), size - 1 - Math.max(0, reach)])] : [];
  return symmetries.flatMap(([file, rank]) => {
    const reach = (axis: 0 | 1): number => (board.files - 1) * file[axis] + (board.ranks - 1) * rank[axis];
    const [fileStep, rankStep] = [file, rank].map(([across, down]) => across + down * columns);
    return ends(reach(1), rows)
      .reverse()
      .flatMap((row) =>
        ends(reach(0), columns).map((column) => ({ a1: row * columns + column, fileStep, rankStep })),
      );
  });
}

export interface Fit {
  orientation: Orientation;
  /** How many of the position's pieces have no piece on their cell. */
  missing: number;
  /** How many other cells are occupied. */
  spare: number;
}

/** The orientation in which the most pieces of a position are in place. Undefined if the board is too small. */
export function bestFit(
  position: Position,
  settled: Settled,
  ways = orientationsOf(position.variant.board, settled.board),
): Fit | undefined {
  return ways.map((way) => fitOf(position, settled, way)).sort((a, b) => a.missing - b.missing)[0];
}

/** A camera's doubts count in the position's favour. */
export function fitOf({ variant, cells }: Position, settled: Settled, orientation: Orientation): Fit {
  const { labels, odds } = settled;
  const occupied = variant.board.squares.filter((square) => cells[square] !== EMPTY);
  const wanted = new Set(occupied.map((square) => cellOf(orientation, square)));
  const fit = { orientation, missing: 0, spare: 0 };
  for (const [cell, label] of labels.entries()) {
    if (wanted.has(cell) === (label !== null)) continue;
    if (odds && Math.abs(Math.log(odds[cell].empty / (1 - odds[cell].empty))) < SURE) continue;
    fit[label === null ? 'missing' : 'spare']++;
  }
  return fit;
}
