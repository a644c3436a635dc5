import { makeMove, movesOf, type Position, sides } from '@fox-geese/rules';
import type { Assessment, MoveAnalysis } from '../types.ts';
import type { Oracle } from './oracle.ts';

const hasteOf = ({ score, plies }: Assessment): number => (plies ? score / plies : 0);

/** Wins first, the quickest of them first, and the quickest losses last. */
export const bestFirst = (a: Assessment, b: Assessment): number =>
  b.score - a.score || hasteOf(b) - hasteOf(a);

/** Every move of an unfinished position: wins first, the quickest of them first, then the slowest losses. */
export function solveMoves(oracle: Oracle, position: Position): MoveAnalysis[] {
  const mover = position.turn;
  return movesOf(position)
    .map((move): MoveAnalysis => {
      position.make(move);
      const winner = oracle.winner(position);
      const plies = oracle.plies?.(position);
      const distance = plies !== undefined && { plies: plies + 1 };
      position.unmake();
      return {
        move: makeMove(move, position),
        winner: sides[winner],
        ...distance,
        score: winner === mover ? 1 : -1,
      };
    })
    .sort((a, b) => bestFirst(a, b) || (a.move < b.move ? -1 : 1));
}
