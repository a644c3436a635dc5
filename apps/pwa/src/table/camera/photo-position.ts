// From what a photograph shows on each cell to a position of a game.
import {
  makeSetup,
  makeSquare,
  type PieceLetter,
  parseSetup,
  pieceLetters,
  type Side,
  type Square,
  sideOf,
  type Variant,
} from '@fox-geese/rules';
import type { CellContent, CellOdds } from '@fox-geese/vision';
import { symmetriesOf } from '@fox-geese/vision/grid';
import { gridOf, squareOfCell } from './board-grid.ts';

export interface PhotoCell {
  content: CellContent;
  doubtful: boolean;
}

export interface PhotoPosition {
  position: string;
  /** The names of the squares that a person should check. */
  doubtful: string[];
}

const sureEnough = 0.9;

export function photoCellOf(odds: CellOdds | null): PhotoCell {
  if (!odds) return { content: 'empty', doubtful: false };
  const content = odds.empty > 0.5 ? 'empty' : odds.light >= odds.dark ? 'light' : 'dark';
  return { content, doubtful: odds[content] < sureEnough };
}

/**
 * The positions that the photograph may show, one for each way round, the likeliest first. The geese are taken to
 * be the side with more pieces, unless `swapped`. A position may break the game's rules.
 */
export function positionsOf(
  variant: Variant,
  cells: readonly PhotoCell[],
  swapped: boolean,
): PhotoPosition[] {
  const { board } = variant;
  const start = parseSetup(variant, variant.start);
  const count = (content: CellContent): number => cells.filter((cell) => cell.content === content).length;
  const geese = count('light') >= count('dark') !== swapped ? 'light' : 'dark';
  const most = (letter: PieceLetter): number => variant.pieces[letter]?.count[1] ?? 0;
  const [goose, fox] = (['geese', 'fox'] as Side[]).map(
    (side) => pieceLetters.filter((letter) => sideOf(letter) === side).sort((a, b) => most(b) - most(a))[0],
  );
  const meanDepth = (pieces: Map<Square, PieceLetter>): number => {
    const depths = [...pieces]
      .filter(([, letter]) => letter === goose)
      .map(([square]) => board.depth(square));
    return depths.reduce((total, depth) => total + depth, 0) / depths.length || 0;
  };
  const turns = symmetriesOf(gridOf(variant), cells, false).map((turned) => {
    const placed = turned.map((cell, at) => ({ ...cell, square: squareOfCell(board, at) }));
    const onBoard = placed.filter(({ square }) => board.has(square));
    const pieces = new Map<Square, PieceLetter>();
    for (const { square, content } of onBoard)
      if (content !== 'empty') pieces.set(square, content === geese ? goose : fox);
    const doubtful = onBoard.filter((cell) => cell.doubtful).map(({ square }) => makeSquare(square));
    return { pieces, doubtful, advance: Math.abs(meanDepth(pieces) - meanDepth(start.pieces)) };
  });
  // A quarter turn puts a checkerboard's pieces on the wrong colour.
  const fullest = Math.max(...turns.map(({ pieces }) => pieces.size));
  return turns
    .filter(({ pieces }) => pieces.size === fullest)
    .sort((a, b) => a.advance - b.advance)
    .map(({ pieces, doubtful }) => ({
      position: makeSetup(variant, { pieces, turn: start.turn, fields: new Map() }),
      doubtful,
    }));
}
