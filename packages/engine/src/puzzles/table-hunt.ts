import {
  FOX_SIDE,
  GEESE_SIDE,
  type Move,
  makeMove,
  makePosition,
  movesOf,
  type Position,
  pick,
  sides,
  toOf,
  type Variant,
} from '@fox-geese/rules';
import { loadOracle } from '../exact/load.ts';
import type { Oracle } from '../exact/oracle.ts';
import { after, endingOf } from '../exact/proof.ts';
import { isSolved } from '../exact/solvable.ts';
import { type Find, gradeRanges, type Hunt, LEAST_CHOICES } from './grades.ts';
import { isThrough, Prover } from './prover.ts';

/** How often the fox, and then the geese, move without regard to the result. Perfect games are too much alike. */
const CARELESSNESS = [0.8, 0.2];

/** Whether a game is solved, and is one of getting past a line of geese. Its puzzles are proved by its table. */
export const isSolvedChase = (variant: Variant): boolean =>
  isSolved(variant) && variant.board.kind === 'checkered';

/** The table of a solved game. Rejects if it cannot be loaded, since an estimate must never judge a puzzle. */
export async function tableOf(variant: Variant, signal?: AbortSignal): Promise<Oracle | undefined> {
  if (!isSolved(variant)) return undefined;
  const { oracle, warning } = await loadOracle(variant, signal);
  if (warning) throw Object.assign(new Error(`No puzzle can be made. ${warning}`), { name: 'TableError' });
  return oracle;
}

export function sortMoves(position: Position, oracle: Oracle): { wins: Move[]; losses: Move[] } {
  const moves = movesOf(position);
  const wins = moves.filter((move) => after(position, move, oracle.winner) === sides[position.turn]);
  return { wins, losses: moves.filter((move) => !wins.includes(move)) };
}

/** Plays plausible games from a start and looks for a puzzle along the way, so that it looks like real play. */
export async function tableHunt(position: Position, hunt: Required<Hunt>): Promise<Find> {
  const { side, grade, random, pacer, oracle } = hunt;
  const { depths, goal, board } = position.variant;
  const [least, most] = gradeRanges.table[grade];

  /** The lower of two picks: people press on with the fox, and bring up their hindmost geese. */
  function plausible(moves: Move[]): Move {
    const [first, second] = [pick(moves, random), pick(moves, random)];
    return depths[toOf(second)] < depths[toOf(first)] ? second : first;
  }

  /** How long the fox takes to break through after the most stubborn of these moves, counting the move. */
  async function lookaheadOf(moves: Move[]): Promise<number> {
    const prover = new Prover(position, FOX_SIDE, 'through', pacer);
    let plies = 1;
    for (const move of moves) while (plies <= most && !(await prover.forcedAfter({ move }, plies))) plies++;
    return plies;
  }

  async function puzzleAfter(move: Move): Promise<Find | undefined> {
    const lead = { position: makePosition(position), move: makeMove(move, position) };
    position.make(move);
    const { wins, losses } = sortMoves(position, oracle);
    if (wins.length === 1 && losses.length + 1 >= LEAST_CHOICES && !goal(position)) {
      const lookahead = await lookaheadOf(position.turn === FOX_SIDE ? wins : losses);
      if (lookahead >= least && lookahead <= most)
        return { position: makePosition(position), solution: makeMove(wins[0], position), lead, lookahead };
    }
    position.unmake();
    return undefined;
  }

  // Each game is between two players who now and then slip, and goes on until the fox is through or it ends.
  for (;;) {
    while (position.ply > 0) position.unmake();
    // Letting either side begin doubles the positions that can arise.
    position.turn = random() < 0.5 ? GEESE_SIDE : FOX_SIDE;
    // Taking the first puzzle of every game would give the same few openings again and again.
    const warmUp = 4 + random() * board.squares.length;
    while (!endingOf(position) && !isThrough(position)) {
      if (pacer.due) await pacer.pause();
      const { wins, losses } = sortMoves(position, oracle);
      const careful = wins.length > 0 && random() >= CARELESSNESS[position.turn];
      const maySlip = position.ply >= warmUp && sides[position.turn] !== side && losses.length > 0;
      const found = maySlip && (await puzzleAfter(plausible(losses)));
      if (found) return found;
      position.make(plausible(careful ? wins : [...wins, ...losses]));
    }
  }
}
