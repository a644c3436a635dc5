import { type Game, livePosition, type Position, QUIET_LIMIT, sides, variantOf } from '@fox-geese/rules';
import { loadNetwork } from '../evaluation/network.ts';
import { everyMove, textOf } from '../every-move.ts';
import type { MoveAnalysis, SearchBudget, Warned } from '../types.ts';
import { agreedImage, imageOfMove } from './mirror.ts';
import { isForced, pliesOf, type Score, STALLED_WIN } from './score.ts';
import { type ScoredMove, type SearchOptions, type SearchResult, search } from './search.ts';

/** The estimate that is shown as 0.5: odds of about twelve to one. */
const CLEARLY_WINNING = 250;
/** A longer forced line may not be the shortest, since the search is selective. */
const SURE_PLIES = 2;

export const MOST_ESTIMATE = STALLED_WIN / (STALLED_WIN + CLEARLY_WINNING);

export function squash(score: Score): number {
  const bounded = Math.max(-STALLED_WIN, Math.min(STALLED_WIN, score));
  return bounded / (Math.abs(bounded) + CLEARLY_WINNING);
}

export interface ScoredMoves extends Omit<SearchResult, 'moves'>, Warned {
  /** Best first. */
  moves: MoveAnalysis[];
  /** The line of each of those. */
  lines: string[][];
  /** Whether the position has too many chains of jumps for `moves` to hold them all. */
  partial: boolean;
}

interface ScoreOptions extends SearchBudget, Pick<SearchOptions, 'endgame'> {
  /** Awaited after each depth. */
  onDepth?(scored: ScoredMoves): unknown;
}

export function analysisOf(position: Position, { score, ends, ...spelt }: ScoredMove): MoveAnalysis {
  const move = textOf(spelt, position);
  if (ends) return { move, winner: ends, plies: 1, score: Math.sign(score) };
  // The table may have joined lines, and the whole could run past the limit on moves without progress. It also
  // forgets how it came to a position, which matters where that bars moves.
  const plies = pliesOf(score);
  const isSound = position.quiet + plies <= QUIET_LIMIT && position.variant.rules.repetition !== 'forbidden';
  if (!isForced(score) || !isSound) return { move, score: squash(score) };
  const winner = sides[score > 0 ? position.turn : 1 - position.turn];
  return { move, winner, ...(plies <= SURE_PLIES && { plies }), score: Math.sign(score) };
}

/** Every legal move with its own score, in a game that is not over. Of moves that are mirror images, one is searched. */
export async function scoreMoves(
  given: Game,
  { onDepth, ...options }: ScoreOptions = {},
): Promise<ScoredMoves> {
  const { network, ...warned } = await loadNetwork(variantOf(given), options.signal);
  const { game, keeping, back } = agreedImage(given);
  const position = livePosition(game);
  const { moves: legal, partial } = everyMove(position);
  const unsearched = new Set(legal.map((move) => textOf(move, position)));
  // By searched move, the symmetries that lead to the moves that it stands for.
  const twins = new Map<string, typeof keeping>();
  const moves = legal.filter((move) => {
    const text = textOf(move, position);
    if (!unsearched.has(text)) return false;
    const symmetries = keeping.filter((symmetry) => unsearched.delete(imageOfMove(text, symmetry)));
    return twins.set(text, symmetries);
  });

  function scoredBy({ moves, depth, nodes }: SearchResult): ScoredMoves {
    const all = moves.flatMap((scored) => {
      const analysis = analysisOf(position, scored);
      return (twins.get(analysis.move) ?? []).map((symmetry) => {
        const imageOf = (move: string): string => imageOfMove(imageOfMove(move, symmetry), back);
        const line = (scored.line ?? [analysis.move]).map(imageOf);
        return { line, analysis: { ...analysis, move: line[0] } };
      });
    });
    const lines = all.map(({ line }) => line);
    return { moves: all.map(({ analysis }) => analysis), lines, depth, nodes, partial, ...warned };
  }

  const report = onDepth && ((result: SearchResult): unknown => onDepth(scoredBy(result)));
  return scoredBy(await search(position, { ...options, network, moves, scoreAll: true, onDepth: report }));
}
