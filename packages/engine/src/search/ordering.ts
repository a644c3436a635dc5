import { type Move, MoveList, victimCount } from '@fox-geese/rules';

export const HISTORY_BITS = 12;
const HISTORY_LIMIT = 1 << 14;
const KILLER = 2 * HISTORY_LIMIT;
const CAPTURE = 2 * KILLER;

const slotOf = (move: Move, side: number): number =>
  Math.imul(move * 2 + side, 0x9e3779b1) >>> (32 - HISTORY_BITS);

/** Puts a move first, and says whether it was there. */
export function putFirst({ moves, length }: MoveList, move: Move): boolean {
  let at = 0;
  while (at < length && moves[at] !== move) at++;
  if (at === length) return false;
  moves[at] = moves[0];
  moves[0] = move;
  return true;
}

/** The moves at one ply of a search, which are handed out most promising first. */
export class Candidates {
  readonly list = new MoveList();
  ranks = new Int32Array(128);
  /** The last refutation at this ply. */
  private killer = 0;

  /** `history` has `2 ** HISTORY_BITS` slots, and is shared by all the plies. */
  constructor(private readonly history: Int16Array) {}

  /** Ranks the moves from `index` on: captures, the last refutation, and then by how often each has refuted. */
  rank(index: number, side: number): void {
    const { moves, length } = this.list;
    if (this.ranks.length < length) this.ranks = new Int32Array(moves.length);
    const { ranks, history, killer } = this;
    for (let at = index; at < length; at++) {
      const move = moves[at];
      ranks[at] = victimCount(move) * CAPTURE || (move === killer ? KILLER : history[slotOf(move, side)]);
    }
  }

  /** Swaps the highest ranked of the moves from `index` on into `index`. */
  pick(index: number): void {
    const { ranks } = this;
    const { moves, length } = this.list;
    let best = index;
    let rank = ranks[index];
    for (let at = index + 1; at < length; at++) {
      if (ranks[at] <= rank) continue;
      best = at;
      rank = ranks[at];
    }
    const move = moves[best];
    moves[best] = moves[index];
    moves[index] = move;
    ranks[best] = ranks[index];
    ranks[index] = rank;
  }

  /** Notes that the move at `index` was a refutation, and that those tried before it were not. */
  reward(index: number, side: number, depth: number): void {
    const { history } = this;
    const { moves } = this.list;
    const step = Math.min(depth * depth * 16, HISTORY_LIMIT / 4);
    if (victimCount(moves[index])) return;
    this.killer = moves[index];
    for (let at = 0; at <= index; at++) {
      if (victimCount(moves[at])) continue;
      const slot = slotOf(moves[at], side);
      // Old evidence fades as new comes in, which also keeps the entry within its limit.
      history[slot] += (at === index ? step : -step) - ((history[slot] * step) >> 14);
    }
  }
}
