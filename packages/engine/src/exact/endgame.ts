import {
  FOX_SIDE,
  GEESE_SIDE,
  kindOf,
  type Move,
  movesOf,
  PASS,
  type Position,
  QUIET_LIMIT,
  STEP,
  sides,
  stalledWinner,
  type Winner,
} from '@fox-geese/rules';
import { type Solution, valueIn } from '../solver/solve.ts';
import { after, endingOf, type Proof, type Value, WON } from './proof.ts';

/** The solver's values for some slices, with the fox side to move. */
interface EndgameTable extends Omit<Solution, 'values'> {
  value(position: Position): Value;
  /** Distances are rounded up to a multiple of 4, or are exact if this is 0. */
  rounding: number;
}

/** A free start is in no slice. It is searched to its end, from this many placements away at most. */
const MOST_UNPLACED = 4;

const staysInSlice = (move: Move): boolean => kindOf(move) === STEP || kindOf(move) === PASS;
const signOf = (winner: Winner): number => (winner === 'geese' ? 1 : winner === 'fox' ? -1 : 0);
const moverSign = ({ turn }: Position): number => (turn === GEESE_SIDE ? 1 : -1);

/** The game's earlier positions that a winner must keep away from, as far back as its pieces were the same. */
export function* barredPositions(position: Position): Generator<Position> {
  const past = position.clone();
  while (past.last && staysInSlice(past.last.move)) {
    past.unmake();
    if (past.repetitions() > 0 || past.variant.rules.repetition === 'forbidden') yield past;
  }
}

/** Plays and judges the positions that a table holds. */
export class Endgame implements Proof {
  constructor(private readonly table: EndgameTable) {}

  /** Whether the side to move wins (1), draws or loses (-1), whatever the game's history. */
  probe(position: Position): -1 | 0 | 1 | undefined {
    if (!this.holds(position)) return undefined;
    const sign = Math.sign(this.value(position, false, true)) || signOf(stalledWinner(position));
    return (sign * moverSign(position) + 0) as -1 | 0 | 1;
  }

  /**
   * Who wins under all the rules, if the table shows that. A draw holds unless repeating is forbidden. A win holds
   * if its quickest way cannot run into a position that is barred, nor into the limit on moves without progress.
   */
  winner(position: Position): Winner | undefined {
    const ending = endingOf(position);
    if (ending || !this.holds(position)) return ending;
    const { rounding, longest } = this.table;
    const mayRepeat = position.variant.rules.repetition !== 'forbidden';
    const value = this.value(position.copy());
    const winner = value === 0 ? stalledWinner(position) : sides[Number(value > 0)];
    if (mayRepeat && winner === stalledWinner(position)) return winner;
    if (value === 0 || Math.max(longest, position.quiet + WON - Math.abs(value)) > QUIET_LIMIT)
      return undefined;
    const nearness = (at: Position, refine: boolean): number =>
      Math.sign(value) * this.value(at.copy(), refine);
    for (const barred of barredPositions(position)) {
      const mayBeNearer = nearness(barred, false) + rounding > Math.abs(value);
      if (mayBeNearer && nearness(barred, true) > nearness(position, true)) return undefined;
    }
    return winner;
  }

  /** The moves that make the quickest progress to a win, those that hold a draw, or the most stubborn. */
  bestMoves(position: Position): Move[] | undefined {
    if (!this.holds(position)) return undefined;
    const best = (moves: Move[], refine: boolean): [moves: Move[], value: Value] => {
      const values = moves.map((move) => {
        const ended = after(position, move, endingOf);
        return moverSign(position) * (ended ? signOf(ended) * WON : this.valueAfter(position, move, refine));
      });
      const most = Math.max(...values);
      return [moves.filter((_, index) => values[index] === most), most];
    };
    const [moves, value] = best(movesOf(position), false);
    return value > 0 && this.table.rounding && moves.length > 1 ? best(moves, true)[0] : moves;
  }

  private holds(position: Position): boolean {
    return position.phase
      ? position.phase <= MOST_UNPLACED
      : this.table.slices.placeOf(position) !== undefined;
  }

  /**
   * To `refine` a rounded distance is to set it beside the one that a round of play gives. The two are rounded out of
   * step, so the shorter tells progress from standing still. With `anyWin`, a win may be given too long a distance.
   */
  private value(position: Position, refine = false, anyWin = false): Value {
    const goal = position.variant.goal(position);
    if (goal) return signOf(goal.winner) * WON;
    const held = position.turn === FOX_SIDE && !position.phase ? this.table.value(position) : undefined;
    if (held !== undefined && !(refine && held)) return held;
    const sign = moverSign(position);
    let best = -WON;
    for (const move of movesOf(position)) {
      best = Math.max(best, sign * this.valueAfter(position, move, refine && !held));
      if (anyWin && best > 0) break;
    }
    return held && best && held / (sign * best) > 1 ? held : sign * best;
  }

  private valueAfter(position: Position, move: Move, refine: boolean): Value {
    const stays = staysInSlice(move);
    position.make(move);
    const value = this.value(position, refine && stays, !stays);
    position.unmake();
    return (stays ? value : Math.sign(value) * WON) - Math.sign(value);
  }
}

export const endgameOf = (solution: Solution): Endgame =>
  new Endgame({ ...solution, rounding: 0, value: (position) => valueIn(solution, position) });
