// The proof of a win in so many moves. It starts from the lead alone, as the puzzle's address will: the game that
// the position came from may have repetitions in it that whoever solves the puzzle does not have.
import { Game, livePosition, type Position } from '@fox-geese/rules';
import { textOf } from '../every-move.ts';
import type { Oracle } from '../exact/oracle.ts';
import type { Pacer } from '../pacer.ts';
import { type Find, gradeRanges, type Lead } from './grades.ts';
import { Prover } from './prover.ts';
import { sortMoves } from './table-hunt.ts';

// In the prover's units of work.
const PROOF_WORK = 7_500_000;
const DEEPER_WORK = 1_000_000;

const DEEPEST_RIVAL = 25;

export const LONGEST_FINISH = gradeRanges.search.hard[1];

interface Finish {
  /** Absent unless one move wins by force, and no other does even in two plies more. */
  find?: Find;
  /** Whether another move was seen to win, though more slowly than that. */
  rivalled?: boolean;
  work: number;
}

/** Whether a slower win turns up with a little more work. A player would rightly call it a second solution. */
async function hasSlowRival(prover: Prover, from: number): Promise<boolean> {
  prover.allow(DEEPER_WORK);
  for (let plies = from; plies <= DEEPEST_RIVAL; plies += 2) {
    const wins = await prover.movesWhere(true, plies, 2);
    if (wins?.length !== 1) return wins !== undefined;
  }
  return false;
}

/** The puzzle that a lead sets. Where the game is solved, its `oracle` rules out a second win of any length. */
export async function proveFinish(
  variant: string,
  lead: Lead,
  pacer: Pacer,
  oracle?: Oracle,
): Promise<Finish> {
  const game = new Game(variant, { position: lead.position, moves: [lead.move] });
  const position = livePosition(game);
  if (game.result || (oracle && sortMoves(position, oracle).wins.length > 1)) return { work: 0 };
  const proverOf = (start: Position): Prover => new Prover(start, start.turn, 'win', pacer).allow(PROOF_WORK);
  // The task is set in moves, and an owed placement makes none of its own.
  const prover = proverOf(position).inTurns();
  const lookahead = (await prover.shortest(LONGEST_FINISH)) ?? Infinity;
  if (lookahead === Infinity) return { work: prover.work };

  // Most rivals are no slower than the solution, and those are far cheaper to find.
  let wins = await prover.movesWhere(true, lookahead, 2);
  if (wins?.length === 1) wins = await prover.movesWhere(true, lookahead + 2, 2);
  if (wins?.length !== 1) return { work: prover.work };

  // It must take no longer with every ply counted, nor on a printed sheet, where the lead's position has not stood.
  if (!(await proverOf(position.copy()).forcedAfter(wins[0], lookahead))) return { work: prover.work };

  const rivalled = !oracle && (await hasSlowRival(prover, lookahead + 4));
  const find = { position: game.position, solution: textOf(wins[0], position), lead, lookahead };
  return { find, rivalled, work: prover.work };
}
