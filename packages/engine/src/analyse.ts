import { copyGame, livePosition, variantOf } from '@fox-geese/rules';
import { everyMove } from './every-move.ts';
import { loadOracle } from './exact/load.ts';
import { bestFirst, provenFor, provenMoves } from './exact/proof.ts';
import { linesOf } from './lines.ts';
import { t, warningIn, warningOf } from './messages.ts';
import { checkBudget, checkNumber } from './options.ts';
import { summarise, trusted } from './proofs.ts';
import { type ScoredMoves, scoreMoves } from './search/index.ts';
import type { AnalyseOptions, Analysis, GameInput, MoveAnalysis } from './types.ts';

/** The search's moves with the proofs laid over them. Its wins that have a length lead, and then the proven order. */
function merge(proven: MoveAnalysis[], searched: MoveAnalysis[]): MoveAnalysis[] {
  const timed = searched.filter(({ plies }) => plies !== undefined);
  const unique = new Map<string, MoveAnalysis>();
  for (const known of [...timed, ...proven, ...searched])
    if (!unique.has(known.move)) unique.set(known.move, known);
  return [...unique.values()].sort(bestFirst);
}

/** Assesses a position and every move in it: exactly where it is solved, and otherwise by searching. */
export async function analyse(input: GameInput, options: AnalyseOptions = {}): Promise<Analysis> {
  checkBudget(options);
  checkNumber('lines', options.lines, 0);
  const { lines, signal, timeMs, nodes, onProgress } = options;
  signal?.throwIfAborted();
  const game = copyGame(input);
  if (game.result)
    return {
      exact: true,
      ...provenFor(game.turn, game.result.winner, 0),
      moves: [],
      ...(lines && { lines: [] }),
    };

  const { oracle, plan, endgame, ...warned } = await loadOracle(variantOf(game), signal);
  const proof = oracle ?? plan ?? endgame;
  const proven = provenMoves(proof, livePosition(game));

  function analysisOf(found?: ScoredMoves): Analysis {
    const moves = merge(proven, found?.moves.map((move) => trusted(game, move)) ?? []);
    return {
      ...summarise(moves, found?.partial),
      ...(found && { depth: found.depth }),
      ...(lines && { lines: linesOf(game, moves.slice(0, lines), proof, found?.lines) }),
      ...warningIn(found),
      ...warned,
      ...(found?.partial && warningOf(t.sentence('partial', { count: moves.length }))),
    };
  }

  if (!plan && proven.length === everyMove(livePosition(game)).moves.length) return analysisOf();
  const onDepth = onProgress && ((found: ScoredMoves): void => onProgress(analysisOf(found)));
  return analysisOf(await scoreMoves(game, { timeMs, nodes, signal, endgame, onDepth }));
}
