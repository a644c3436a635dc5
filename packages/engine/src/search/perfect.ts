import { type Move, makeMove, movesOf, type Position, sides } from '@fox-geese/rules';
import type { Oracle } from '../exact/oracle.ts';
import { after, bestFirst, endingOf, provenMoves } from '../exact/proof.ts';
import type { Pacer } from '../pacer.ts';

/** How easy a lost move makes the opponent's task: chiefly, how many replies keep the win. */
async function easeOf(oracle: Oracle, start: Position, move: Move, pacer: Pacer): Promise<number> {
  const position = start.clone();
  position.make(move);
  if (endingOf(position)) return Infinity;
  const replies = position.turn === start.turn ? [] : movesOf(position);
  let winning = 0;
  for (const reply of replies) {
    if (pacer.due) await pacer.pause();
    if (after(position, reply, () => oracle.winner(position)) === sides[start.turn]) continue;
    // A lone winning reply is no test if it ends the game, and nor are a few if there is no wrong one.
    if (after(position, reply, endingOf)) return Infinity;
    winning++;
  }
  return winning < replies.length ? winning : 100 + winning;
}

/** The moves that a perfect player would choose among: the quickest wins, or the hardest losses. */
export async function perfectMoves(oracle: Oracle, position: Position, pacer: Pacer): Promise<Move[]> {
  let solved = provenMoves(oracle, position);
  const byText = new Map(movesOf(position).map((move) => [makeMove(move, position), move]));
  const packed = ({ move }: { move: string }): Move => byText.get(move) as Move;
  if (solved[0].score < 0) {
    const eases: number[] = [];
    for (const known of solved) eases.push(await easeOf(oracle, position, packed(known), pacer));
    solved = solved.filter((_, index) => eases[index] === Math.min(...eases));
  }
  return solved.filter((known) => bestFirst(known, solved[0]) === 0).map(packed);
}
