// A game's board and pieces, in the terms that the vision package uses.
import type { Board, PieceLetter, Place, Square, Variant } from '@fox-geese/rules';
import { parseSetup, sideOf, squareAt } from '@fox-geese/rules';
import type { CellContent } from '@fox-geese/vision';
import type { Xy } from '@fox-geese/vision/geometry';
import type { BoardGrid } from '@fox-geese/vision/grid';

export const squareOfCell = ({ files, ranks }: Board, cell: number): Square =>
  squareAt(cell % files, ranks - 1 - Math.floor(cell / files));

const cellsOf = ({ files, ranks }: Board): number[] => [...Array(files * ranks).keys()];

function figureOf(board: Board): BoardGrid['figure'] {
  if (!board.figure) return undefined;
  const { width, height, places, strokes } = board.figure;
  const seen = ([x, y]: Place = [0, 0]): Xy => ({ x: x + 0.5, y: height - 0.5 - y });
  const centres = cellsOf(board).map((cell) => seen(places[squareOfCell(board, cell)]));
  return { columns: width, rows: height, centres, strokes: strokes.map((stroke) => stroke.map(seen)) };
}

export function gridOf({ board }: Variant): BoardGrid {
  const checkered = board.kind === 'checkered';
  // Light squares are watched too, since a piece put on one is a fault to name.
  const points = cellsOf(board).filter((cell) => checkered || board.has(squareOfCell(board, cell)));
  return { columns: board.files, rows: board.ranks, checkered, points, figure: figureOf(board) };
}

/** Light and dark only name the two sides. Their real colours are learnt. */
export const contentOf = (letter: PieceLetter | null | undefined): CellContent =>
  letter ? (sideOf(letter) === 'geese' ? 'light' : 'dark') : 'empty';

export function contentsOf(variant: Variant, position: string): CellContent[] {
  const { pieces } = parseSetup(variant, position);
  return cellsOf(variant.board).map((cell) => contentOf(pieces.get(squareOfCell(variant.board, cell))));
}
