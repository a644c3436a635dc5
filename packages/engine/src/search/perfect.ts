import {
  type Move,
  makeMove,
  movesOf,
  type Position,
  resultOf,
  type SpeltMove,
  sides,
} from '@fox-geese/rules';
import type { Oracle } from '../exact/oracle.ts';
import { provenMoves } from '../exact/proof.ts';
import type { Pacer } from '../pacer.ts';

/** How easy a lost move makes the opponent's task: chiefly, how many replies keep the win. */
async function easeOf(oracle: Oracle, position: Position, move: Move, pacer: Pacer): Promise<number> {
  const loser = position.turn;
  position.make(move);
  const replies = position.turn === loser ? [] : movesOf(position);
  let endsAtOnce = resultOf(position, movesOf(position).length) !== null;
  let winning = 0;
  for (const reply of replies) {
    if (endsAtOnce) break;
    if (pacer.due) await pacer.pause();
    position.make(reply);
    if (oracle.winner(position) !== sides[loser]) {
      winning++;
      endsAtOnce = resultOf(position, movesOf(position).length) !== null;
    }
    position.unmake();
  }
  position.unmake();
  // A lone winning reply is no test if it ends the game, and nor are a few if there is no wrong one.
  return endsAtOnce ? Infinity : winning < replies.length ? winning : 100 + winning;
}

/** Those of `moves` that a perfect player would choose among: the quickest wins, or the hardest losses. */
export async function perfectMoves(
  oracle: Oracle,
  position: Position,
  moves: SpeltMove[],
  pacer: Pacer,
): Promise<SpeltMove[]> {
  let solved = provenMoves(oracle, position);
  const packed = (text: string): Move =>
    moves.find(({ move }) => makeMove(move, position) === text)?.move as Move;
  if (solved[0].score < 0) {
    const eases: number[] = [];
    for (const { move } of solved) eases.push(await easeOf(oracle, position, packed(move), pacer));
    solved = solved.filter((_, index) => eases[index] === Math.min(...eases));
  }
  const [best] = solved;
  const equals = solved.filter(({ score, plies }) => score === best.score && plies === best.plies);
  return moves.filter(({ move }) => equals.some((equal) => equal.move === makeMove(move, position)));
}
