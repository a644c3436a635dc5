import type { Mark } from '@fox-geese/board';
import { type Game, makeSquare, type Side, variantOf } from '@fox-geese/rules';

/** Marks the empty squares on which a side wins by arriving. */
export function goalRings(game: Game, side: Side): Mark[] {
  const taken = game.pieces().map(({ point }) => point);
  return variantOf(game)
    .goals.filter(({ kind, winner }) => kind === 'reach' && winner === side)
    .flatMap(({ squares }) => squares.map(makeSquare))
    .flatMap((square) => (taken.includes(square) ? [] : { square, kind: 'win' }));
}
