// What is proven of a position's moves, and what that says of the position.
import { type Game, livePosition, makeMove, movesOf, type Side, type Winner } from '@fox-geese/rules';
import type { Loaded } from './exact/load.ts';
import { bestFirst, solveMoves } from './exact/solve-moves.ts';
import { MOST_ESTIMATE } from './search/index.ts';
import type { Analysis, Assessment, MoveAnalysis } from './types.ts';

export const provenFor = (side: Side, winner: Winner): Assessment => ({
  winner,
  score: winner === 'draw' ? 0 : winner === side ? 1 : -1,
});

/** The moves whose winner a table or a plan gives, best first. Always playing the first of its wins does win. */
export function provenMoves(game: Game, { oracle, plan, endgame }: Loaded): MoveAnalysis[] {
  const position = livePosition(game);
  if (oracle) return solveMoves(oracle, position);
  if (plan)
    return plan
      .provenMoves(game)
      .map((move) => ({ move: makeMove(move, position), ...provenFor(game.turn, 'geese') }));
  if (!endgame) return [];
  const best = endgame.bestMoves(position) ?? [];
  return [...new Set([...best, ...movesOf(position)])]
    .flatMap((move) => {
      position.make(move);
      const winner = endgame.winner(position);
      position.unmake();
      return winner ? { move: makeMove(move, position), ...provenFor(game.turn, winner) } : [];
    })
    .sort(bestFirst);
}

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
