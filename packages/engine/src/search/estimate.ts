import { GEESE_SIDE, type Position, QUIET_LIMIT, scramble } from '@fox-geese/rules';
import type { Evaluation } from '../evaluation/index.ts';
import { ESTIMATE_LIMIT, type Score } from './score.ts';

/**
 * An evaluation as the search uses it: whole numbers for the side to move, misjudged by up to `blur`. The geese side
 * is thought `bias` better off than it is, so that a side can be made to shun a draw.
 */
export function estimator(evaluate: Evaluation, blur = 0, seed = 0, bias = 0): (position: Position) => Score {
  return (position) => {
    // A lead fades as the game heads for a stall, so the leader makes progress while it can.
    const fade = position.variant.rules.score ? 1 : 1 - position.quiet * (1 / QUIET_LIMIT);
    const error = scramble(position.hashHigh ^ seed) * 2 ** -31 * blur;
    const estimate = ((evaluate(position) + bias) * fade + error) | 0;
    const score = Math.max(-ESTIMATE_LIMIT, Math.min(ESTIMATE_LIMIT, estimate));
    return position.turn === GEESE_SIDE ? score : 0 - score;
  };
}
