import { firstLegOf, LISTED_CHAINS, type SpeltMove, walkChains } from './chains.ts';
import { CHAIN, extraOf, fromOf, kindOf, type Move, overOf, packMove, toOf } from './move.ts';
import type { Position } from './position.ts';
import type { Square } from './square.ts';

/** Far more chains from one jump than play has been seen to allow, yet walked in a millisecond. */
const SOUGHT_CHAINS = 16_384;

/** The legal chains that `listed` had no room for, of those that capture only on squares which `mayCapture` allows. */
export function unlistedChains(
  position: Position,
  listed: readonly Move[],
  mayCapture: (square: Square) => boolean,
): SpeltMove[] {
  const found: SpeltMove[] = [];
  const isAllowed = (jump: Move): boolean => mayCapture(overOf(jump));
  const lastListed = listed.filter(
    (move) => kindOf(move) === CHAIN && extraOf(move) % LISTED_CHAINS === LISTED_CHAINS - 1,
  );
  for (const first of lastListed.map((chain) => firstLegOf(chain, position)).filter(isAllowed))
    walkChains(position, [first], SOUGHT_CHAINS, (jumps, index) => {
      if (index >= LISTED_CHAINS && jumps.every(isAllowed))
        found.push({
          move: packMove(CHAIN, fromOf(first), toOf(jumps[jumps.length - 1])),
          jumps: [...jumps],
        });
    });
  return found;
}
