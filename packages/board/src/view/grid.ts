import { type Board, type Square, squareAt, type Variant } from '@fox-geese/rules';
import { type Geometry, hasExitRank } from '../art/geometry.ts';
import type { Layout } from './layout.ts';

/** The squares that can be pointed at and focused, in rows from the top left of the view. */
export function rowsOf(variant: Variant, { centre }: Geometry): Square[][] {
  const { board } = variant;
  // Light squares count, so that the arrow keys move in straight lines. Tilted, the dark ones are in line already.
  const everySquare = board.kind !== 'points' && !board.tilted;
  const ranks = board.ranks + Number(hasExitRank(variant));
  const rows: Square[][] = [];
  for (let rank = 0; rank < ranks; rank++)
    for (let file = 0; file < board.files; file++) {
      const square = squareAt(file, rank);
      if (!everySquare && !board.has(square)) continue;
      // A screen reader goes by names, so the rows of a figure are its ranks.
      const [column, row] = board.figure
        ? [file, ranks - rank]
        : centre(square).map((at) => Math.round(at / 10));
      rows[row] ??= [];
      rows[row][column] = square;
    }
  // The rows are sparse, and so in order already.
  return Object.values(rows).map((row) => Object.values(row));
}

/** The ways that the keys go on the screen, and whether they go as far as they can. */
const keys: Record<string, [right: number, down: number, far?: boolean]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-1, 0, true],
  End: [1, 0, true],
  PageUp: [0, -1, true],
  PageDown: [0, 1, true],
};

/**
 * Where a key moves the focus, or undefined if it is not a key for that. On a grid it keeps to a straight line. On a
 * figure it takes the nearest point in that quarter, by which every point can be reached. Home and End keep to a row.
 */
export function squareAfterKey(key: string, from: Square, layout: Layout, board: Board): Square | undefined {
  if (!Object.hasOwn(keys, key)) return undefined;
  const [right, down, far] = keys[key];
  const [fromX, fromY] = layout.geometry.centre(from);
  let [next, least] = [from, Number.POSITIVE_INFINITY];
  for (const square of layout.rows.filter((row) => !(far && right) || row.includes(from)).flat()) {
    const [x, y] = layout.geometry.centre(square);
    const ahead = (x - fromX) * right + (y - fromY) * down;
    const aside = Math.abs((x - fromX) * down + (y - fromY) * right);
    if (ahead > 10 && aside <= (board.figure ? ahead : 10) && ahead + aside < least)
      [next, least] = [square, ahead + aside];
  }
  return far && next !== from ? squareAfterKey(key, next, layout, board) : next;
}
