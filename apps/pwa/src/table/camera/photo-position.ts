// From what a photograph shows on each cell to a position of a game.
import type { PieceLetter, Side, Square, Variant } from '@fox-geese/rules';
import { makeSetup, makeSquare, parseSetup, pieceLetters, sideOf } from '@fox-geese/rules';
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

/** A side's kinds of piece, each with the most that there can be, the commonest first. */
const kindsOf = ({ pieces }: Variant, side: Side): [PieceLetter, number][] =>
  pieceLetters
    .filter((letter) => sideOf(letter) === side)
    .map((letter): [PieceLetter, number] => [letter, pieces[letter]?.count[1] ?? 0])
    .sort((a, b) => b[1] - a[1]);

export const mostFoxes = (variant: Variant): number =>
  kindsOf(variant, 'fox').reduce((total, [, most]) => total + most, 0);

/**
 * The positions that the photograph may show, one for each side of the board, the likeliest first. The geese are taken to
 * be the side with more pieces, unless `swapped`. A position may break the game's rules.
 */
export function positionsOf(variant: Variant, cells: PhotoCell[], swapped: boolean): PhotoPosition[] {
  const { board } = variant;
  const start = parseSetup(variant, variant.start);
  const count = (content: CellContent): number => cells.filter((cell) => cell.content === content).length;
  const geese = count('light') >= count('dark') !== swapped ? 'light' : 'dark';
  const [[goose], [fox]] = [kindsOf(variant, 'geese')[0], kindsOf(variant, 'fox')[0]];
  /** How far the geese have come, and how far they straggle. */
  const flockOf = (pieces: Map<Square, PieceLetter>): number[] => {
    const depths = [...pieces].flatMap(([square, letter]) => (letter === goose ? board.depth(square) : []));
    const mean = depths.reduce((total, depth) => total + depth, 0) / depths.length || 0;
    return [mean, Math.max(mean, ...depths) - Math.min(mean, ...depths)];
  };
  const [startMean, startSpread] = flockOf(start.pieces);
  const grid = gridOf(variant);
  // From two of a checkerboard's sides the pieces stand on the wrong colour, and the game is its mirror image.
  const ways = symmetriesOf(grid, cells, grid.checkered).map((turned) => {
    const onBoard = turned
      .map((cell, at) => ({ ...cell, square: squareOfCell(board, at) }))
      .filter(({ square }) => board.has(square));
    const pieces = new Map<Square, PieceLetter>();
    for (const { square, content } of onBoard)
      if (content !== 'empty') pieces.set(square, content === geese ? goose : fox);
    const doubtful = onBoard.filter((cell) => cell.doubtful).map(({ square }) => makeSquare(square));
    const [mean, spread] = flockOf(pieces);
    const position = makeSetup(variant, { pieces, turn: start.turn, fields: new Map() });
    const oddness = Math.abs(mean - startMean) + Math.abs(spread - startSpread);
    return { read: { position, doubtful }, size: pieces.size, oddness };
  });
  const fullest = Math.max(...ways.map(({ size }) => size));
  return ways.sort((a, b) => a.oddness - b.oddness).flatMap(({ read, size }) => (size < fullest ? [] : read));
}
