import type { CellGrid } from '@fox-geese/match/table-messages';
import { makeSquare, squareAt } from '@fox-geese/rules';

function squareOf({ columns, rows }: CellGrid<unknown>, cell: number): [file: number, rank: number] {
  return [cell % columns, rows - 1 - Math.floor(cell / columns)];
}

/** A sensor's name as the board itself has it, with a1 at its own bottom left. */
export const cellName = (grid: CellGrid<unknown>, cell: number): string =>
  makeSquare(squareAt(...squareOf(grid, cell)));

export function isDark(grid: CellGrid<unknown>, cell: number): boolean {
  const [file, rank] = squareOf(grid, cell);
  return (file + rank) % 2 === 0;
}

/** The cells, row by row. */
export function rowsOf({ columns, rows }: CellGrid<unknown>): number[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => row * columns + column),
  );
}
