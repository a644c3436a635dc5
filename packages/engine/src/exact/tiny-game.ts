import { FOX_SIDE, GEESE_SIDE, movesOf, type Position, QUIET_LIMIT } from '@fox-geese/rules';
import { type Solution, valueIn } from '../solver/solve.ts';
import { barredPositions } from './endgame.ts';
import type { Oracle } from './oracle.ts';
import { endingOf, WON } from './proof.ts';

/** The plies to the geese's win where they have none. A stalled game is the fox's. */
const NEVER = 9999;

const keyOf = ({ hashLow, hashHigh }: Position): string => `${hashLow} ${hashHigh}`;

/**
 * The oracle of a game for which `isTiny` holds, with its history counted. A quickest win never repeats a position,
 * so two things can get in its way: the limit on moves without progress, and the positions that have stood twice.
 */
export function tinyGameOracle(solution: Solution): Oracle {
  function leastPlies(position: Position): number {
    const value = valueIn(solution, position);
    return value > 0 ? WON - value : NEVER;
  }

  function pliesAvoiding(barred: Set<string>, position: Position, known: Map<string, number>): number {
    const { quiet, turn } = position;
    const least = leastPlies(position);
    if (least === 0 || least === NEVER) return least;
    if (quiet >= QUIET_LIMIT || barred.has(keyOf(position))) return NEVER;
    // The geese never go back, so progress leaves the barred positions behind.
    if ((quiet === 0 || barred.size === 0) && quiet + least <= QUIET_LIMIT) return least;
    const key = `${keyOf(position)} ${quiet}`;
    if (known.has(key)) return known.get(key) as number;

    let best = turn === GEESE_SIDE ? NEVER : 0;
    for (const move of movesOf(position)) {
      position.make(move);
      if (turn === FOX_SIDE ? best < NEVER : 1 + leastPlies(position) < best) {
        const plies = Math.min(NEVER, 1 + pliesAvoiding(barred, position, known));
        best = turn === GEESE_SIDE ? Math.min(best, plies) : Math.max(best, plies);
      }
      position.unmake();
    }
    known.set(key, best);
    return best;
  }

  function pliesOf(position: Position): number {
    if (position.repetitions() >= 2 && leastPlies(position) > 0) return NEVER;
    return pliesAvoiding(new Set(Array.from(barredPositions(position), keyOf)), position, new Map());
  }

  return {
    winner: (position) => (pliesOf(position) < NEVER ? 'geese' : 'fox'),
    // How long the geese can put off a loss depends on every position of the game so far, so it is not given.
    plies(position) {
      const plies = endingOf(position) ? 0 : pliesOf(position);
      return plies < NEVER ? plies : undefined;
    },
  };
}
