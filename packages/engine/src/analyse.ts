import { copyGame, livePosition, variantOf } from '@fox-geese/rules';
import { everyMove } from './every-move.ts';
import { LastPlacements } from './exact/last-placements.ts';
import { loadOracle } from './exact/load.ts';
import { bestFirst, provenFor, provenMoves } from './exact/proof.ts';
import { linesOf } from './lines.ts';
import { t, warningIn, warningOf } from './messages.ts';
import { checkBudget, checkNumber } from './options.ts';
import { MOST_ESTIMATE, type ScoredMoves, scoreMoves } from './search/index.ts';
import { timeOf } from './search/search.ts';
import type { AnalyseOptions, Analysis, GameInput, MoveAnalysis } from './types.ts';

/** Proofs may take half the budget, and this long at most, since nothing is shown meanwhile. */
const LONGEST_PROOF_MS = 500;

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
  const { lines, signal, nodes, onProgress } = options;
  signal?.throwIfAborted();
  const game = copyGame(input);
  const ending = game.result && provenFor(game.turn, game.result.winner, 0);
  if (ending) return { exact: true, ...ending, moves: [], ...(lines && { lines: [] }) };

  const { oracle, plan, endgame, ...warned } = await loadOracle(variantOf(game), signal);
  const proof = oracle ?? plan ?? endgame;
  const proven = provenMoves(proof, livePosition(game));
  const [start, timeMs] = [performance.now(), timeOf(options)];
  const proofMs = Math.min(timeMs / 2, nodes ? Infinity : LONGEST_PROOF_MS);
  const half = { timeMs: proofMs, nodes: nodes && nodes / 2, signal };
  const placed = await new LastPlacements(endgame, half).proveAll(game);
  /** Those proofs say nothing of order or lines, so the search still gives these. */
  const settled = (found: MoveAnalysis): MoveAnalysis =>
    (found.plies ? undefined : placed.find(({ move, winner }) => winner && move === found.move)) ?? found;

  function analysisOf(found?: ScoredMoves): Analysis {
    const moves = merge(proven, found?.moves.map(settled) ?? []);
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
  const left = { timeMs: timeMs - (performance.now() - start), nodes };
  return analysisOf(await scoreMoves(game, { ...left, signal, endgame, onDepth }));
}
