import { type Game, livePosition } from '@fox-geese/rules';
import { MOST_ESTIMATE } from './search/index.ts';
import type { Analysis, MoveAnalysis } from './types.ts';

/** A search forgets how it came to a position, so where that bars moves it proves only what ends the game at once. */
export function trusted(game: Game, found: MoveAnalysis): MoveAnalysis {
  const isSound = livePosition(game).variant.rules.repetition !== 'forbidden' || found.plies === 1;
  return isSound || !found.winner ? found : { move: found.move, score: found.score * MOST_ESTIMATE };
}

/** What a position's moves, best first, say of the position. One proven win proves it; anything less needs them all. */
export function summarise(moves: MoveAnalysis[], partial?: boolean): Analysis {
  const [{ winner, plies, score }] = moves;
  const exact = !partial && moves.every((move) => move.winner);
  const timed =
    plies !== undefined && (score === 1 || (exact && moves.every((move) => move.plies !== undefined)));
  const proven = exact || score === 1;
  return {
    exact,
    ...(proven && { winner }),
    ...(timed && { plies }),
    score: proven ? score : Math.max(score, -MOST_ESTIMATE),
    moves,
    ...(partial && { partial }),
  };
}
