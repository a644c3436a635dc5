import {
  type Game,
  livePosition,
  opponent,
  QUIET_LIMIT,
  type SpeltMove,
  type Variant,
  variantOf,
} from '@fox-geese/rules';
import { loadNetwork } from '../evaluation/network.ts';
import { everyMove, textOf } from '../every-move.ts';
import type { MoveAnalysis, SearchBudget, Warned } from '../types.ts';
import { agreedImage, imageOfMove } from './mirror.ts';
import { isForced, pliesOf, type Score, STALLED_WIN } from './score.ts';
import { type ScoredMove, type SearchOptions, type SearchResult, search } from './search.ts';
import { Transpositions } from './transpositions.ts';

/** The estimate that is shown as 0.5: odds of about twelve to one. */
const CLEARLY_WINNING = 250;
/** A longer forced line may not be the shortest, since the search is selective. */
const SURE_PLIES = 2;
const REMEMBERED_NODES = 2 ** 21;

export const MOST_ESTIMATE = STALLED_WIN / (STALLED_WIN + CLEARLY_WINNING);

export function squash(score: Score): number {
  const bounded = Math.max(-STALLED_WIN, Math.min(STALLED_WIN, score));
  return bounded / (Math.abs(bounded) + CLEARLY_WINNING);
}

/** What the searches of one game's positions share. It warns if the game's network is not at hand. */
export type Memory = Pick<SearchOptions, 'network' | 'transpositions'> & Warned;

export const newMemory = async (variant: Variant, signal?: AbortSignal): Promise<Memory> => ({
  ...(await loadNetwork(variant, signal)),
  transpositions: new Transpositions(REMEMBERED_NODES),
});

export interface ScoredMoves extends Omit<SearchResult, 'moves'>, Warned {
  /** Best first. */
  moves: MoveAnalysis[];
  /** The line of each of those. */
  lines: string[][];
}

interface ScoreOptions extends SearchBudget, Pick<SearchOptions, 'endgame'> {
  /** Awaited after each depth. */
  onDepth?(scored: ScoredMoves): unknown;
}

function analysisOf(game: Game, { score, ends, ...spelt }: ScoredMove): MoveAnalysis {
  const position = livePosition(game);
  const move = textOf(spelt, position);
  if (ends) return { move, winner: ends, plies: 1, score: Math.sign(score) };
  // The table may have joined lines, and the whole could run past the limit on moves without progress.
  const plies = pliesOf(score);
  if (!isForced(score) || position.quiet + plies > QUIET_LIMIT) return { move, score: squash(score) };
  const winner = score > 0 ? game.turn : opponent(game.turn);
  return { move, winner, ...(plies <= SURE_PLIES && { plies }), score: Math.sign(score) };
}

/** The best of some moves. The game must not be over, nor be used meanwhile. */
export async function bestOf(
  game: Game,
  moves: SpeltMove[],
  memory: Memory,
  options: Omit<ScoreOptions, 'onDepth'>,
): Promise<MoveAnalysis> {
  const found = await search(livePosition(game), { ...options, ...memory, moves });
  return analysisOf(game, found.moves[0]);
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
      const analysis = analysisOf(game, scored);
      return (twins.get(analysis.move) ?? []).map((symmetry) => {
        const line = (scored.line ?? [analysis.move]).map((move) =>
          imageOfMove(imageOfMove(move, symmetry), back),
        );
        return { line, analysis: { ...analysis, move: line[0] } };
      });
    });
    const lines = all.map(({ line }) => line);
    return { moves: all.map(({ analysis }) => analysis), lines, depth, nodes, partial, ...warned };
  }

  const report = onDepth && ((result: SearchResult): unknown => onDepth(scoredBy(result)));
  return scoredBy(await search(position, { ...options, network, moves, scoreAll: true, onDepth: report }));
}
