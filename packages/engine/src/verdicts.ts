// How a move is judged, on the scale of `score`.
import type { Side } from '@fox-geese/rules';
import { squash } from './search/index.ts';
import { ESTIMATE_LIMIT } from './search/score.ts';
import type { Analysis, Assessment, MoveAnalysis, MoveReview, Verdict } from './types.ts';

/** From this score up, a side is more likely than not to be winning. */
const WINNING = 0.31;
/** Beyond this a game is as good as decided, and a further change is no news. */
const DECIDED = 0.6;
/** Only a table or the stall rules give a score beyond this. */
const CERTAIN = squash(ESTIMATE_LIMIT);
const MISTAKE = 0.15;
const BLUNDER = 0.2;
/** About how far a deeper search may move a score. */
const SPREAD = 0.15;

const clamp = (score: number): number => Math.max(-DECIDED, Math.min(DECIDED, score));
const leaderOf = (score: number): number => (Math.abs(score) < WINNING ? 0 : Math.sign(score));

function provenVerdict(played: MoveAnalysis, [best, second]: MoveAnalysis[]): Verdict {
  if (played.score < best.score) return 'blunder';
  const isBest =
    played.plies === undefined ? second.winner && second.score < played.score : played.plies === best.plies;
  return isBest ? 'best' : 'good';
}

function estimatedVerdict(played: MoveAnalysis, best: MoveAnalysis): Verdict {
  if (played.score === best.score) return 'best';
  const loss = clamp(best.score) - clamp(played.score);
  const turns = leaderOf(played.score) < leaderOf(best.score);
  if (turns && loss >= BLUNDER) return 'blunder';
  return turns || loss >= MISTAKE ? 'mistake' : 'good';
}

/** The verdict on one of an analysis's moves, which are two or more. */
export function judge(move: string, side: Side, { moves, winner, partial }: Analysis): MoveReview {
  const [best] = moves;
  const played = moves.find((candidate) => candidate.move === move) as MoveAnalysis;
  const exact = !partial && winner !== undefined && played.winner !== undefined;
  const verdict = exact ? provenVerdict(played, moves) : estimatedVerdict(played, best);
  const wrong = verdict === 'mistake' || verdict === 'blunder';
  const better = moves.filter(({ score }) => wrong && score === best.score);
  return { move, side, verdict, exact, better: better.map(({ move }) => move) };
}

/** From 0 to 1, how much may hang on a closer look at the best of the moves that were not played. */
export function doubtOf(rival: MoveAnalysis, played: string | undefined, { moves }: Analysis): number {
  if (Math.abs(rival.score) > CERTAIN || rival.winner) return 0;
  // The last position is all that the moves before it are judged by.
  if (!played) return 1;
  const { score } = moves.find(({ move }) => move === played) as MoveAnalysis;
  if (score === 1) return 0;
  const turnsAt = leaderOf(score) < 0 ? -WINNING : WINNING;
  const closeness = 1 / (1 + ((rival.score - turnsAt) / SPREAD) ** 2);
  return leaderOf(score) > 0 ? closeness / 10 : rival.score > turnsAt ? Math.max(closeness, 0.5) : closeness;
}

/** The last blunder that was not the winner's. A game lost little by little has the loser's last mistake. */
export function turningPointOf(moves: MoveReview[], { winner }: Assessment): number {
  const last = (wanted: Verdict): number =>
    moves.findLastIndex(({ verdict, side }) => verdict === wanted && side !== winner);
  return last('blunder') < 0 && winner ? last('mistake') : last('blunder');
}
