import type { Sentence } from '@fox-geese/text';
import { type Board, rangesOf } from './board.ts';
import type { Equipment } from './compile.ts';
import { t } from './messages.ts';
import { fileOf, makeSquare, rankOf, type Square } from './square.ts';

export interface Zone {
  readonly squares: readonly Square[];
  /** Completes "must be placed ..." or "must stay ...". */
  readonly where: Sentence;
}

/** Reads `a2 b1 c2` or `c5-e7`, as squares in the board's order. */
export function parseZone(board: Board, text: string): Square[] {
  const rectangles = rangesOf(text);
  return board.squares.filter((square) =>
    rectangles.some(([from, to]) =>
      [fileOf, rankOf].every((along) => (along(square) - along(from)) * (along(square) - along(to)) <= 0),
    ),
  );
}

/** A zone by its name, or without one the whole board. Only the part that lies `within` another, if that is given. */
export function zoneOf({ board, zones }: Pick<Equipment, 'board' | 'zones'>, name = '', within?: Zone): Zone {
  if (!name)
    return within ?? { squares: board.squares, where: t.sentence('anywhere', { board: board.kind }) };
  const squares = zones[name].filter((square) => within?.squares.includes(square) ?? true);
  const rank = rankOf(squares[0]);
  if (squares.length > 3 && `${squares}` === `${board.squares.filter((square) => rankOf(square) === rank)}`)
    return { squares, where: t.sentence('onRank', { board: board.kind, rank: rank + 1 }) };
  const zone = squares.length === zones[name].length ? name : '';
  return { squares, where: t.sentence('inZone', { zone, squares: squares.map(makeSquare) }) };
}
