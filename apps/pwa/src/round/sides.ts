import type { Match } from '@fox-geese/match';
import { type Side, sides } from '@fox-geese/rules';
import type { SavedGame } from '../storage/saved-game.ts';

/** The side of the one person at this device. Undefined where both players are here. */
export function ownSide({ players }: Pick<Match, 'players'>): Side | undefined {
  const here = sides.filter((side) => players[side].kind === 'here');
  return here.length === 1 ? here[0] : undefined;
}

/** The side at the bottom of the board. */
export const nearSide = (saved: SavedGame): Side => saved.orientation ?? ownSide(saved) ?? 'geese';
