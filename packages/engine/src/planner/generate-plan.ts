import { bigEndian, tableFile } from '../generator/table-file.ts';
import { PLAN_MAGIC, PLAN_VERSION, planKey, planRecord, RECORD_BYTES } from '../plans/format.ts';
import type { PlanShape } from '../tables/catalogue.ts';
import { SafeWins } from './backward-pass.ts';
import { BitBoard, countBits, type Flock } from './bit-board.ts';

/** A move that keeps the geese's win. */
interface Candidate {
  from: number;
  stride: number;
  flock: Flock;
  /** Below zero for a forward move. */
  round: number;
  /** Where the fox can step next. */
  replies: number[];
}

/** Chooses one winning move in each position that the fox can bring about, keeping those positions few. */
class PlanBuilder {
  /** By key. A position is entered only when all that follows from it has been. */
  readonly records = new Map<number, number>();
  private readonly flocks = new Set<number>();
  private readonly board: BitBoard;

  constructor(private readonly wins: SafeWins) {
    this.board = wins.board;
  }

  /** Adds a position with the geese to move, and all that follows from it, if they win it. */
  add(flock: Flock, fox: number): void {
    const { board } = this;
    const key = this.keyOf(flock, fox);
    if (this.records.has(key)) return;
    if (key !== planKey(board.numberOf(flock), fox)) {
      this.add(board.mirrored(flock), board.mirrors[fox]);
      return;
    }
    const candidates = this.candidatesIn(flock, fox);
    if (candidates.length === 0) return;
    const soonest = Math.min(...candidates.map(({ round }) => round));
    const costs = candidates.map((candidate) => this.costOf(candidate, fox, soonest));
    const chosen = candidates[costs.indexOf(Math.min(...costs))];
    this.flocks.add(this.keyOf(chosen.flock, 0));
    for (const reply of chosen.replies) this.add(chosen.flock, reply);
    this.records.set(key, planRecord(key, chosen.from, chosen.stride));
  }

  /** Adds what the geese can reach by any winning moves, diagonal ones included, before they follow the plan. */
  addOpenings(flock: Flock, fox: number, moves: number): void {
    const { board, wins } = this;
    this.add(flock, fox);
    for (const [from, points] of moves > 0 ? board.neighbours.entries() : [])
      for (const to of points) {
        if (!board.has(flock, from) || board.has(flock, to) || board.rankAt[to] < board.rankAt[from])
          continue;
        const next = board.moved(flock, from, to);
        if (wins.against(next) & board.fieldBit(fox))
          for (const reply of this.repliesTo(next, fox)) this.addOpenings(next, reply, moves - 1);
      }
  }

  repliesTo(flock: Flock, fox: number): number[] {
    return this.board.neighbours[fox].filter((point) => !this.board.has(flock, point));
  }

  private candidatesIn(before: Flock, fox: number): Candidate[] {
    const { board, wins } = this;
    return board.steps.flatMap(({ from, to, stride }) => {
      if (!board.has(before, from) || board.has(before, to)) return [];
      const flock = board.moved(before, from, to);
      if (!(wins.against(flock) & board.fieldBit(fox))) return [];
      const round = board.rankAt[to] > board.rankAt[from] ? -1 : wins.roundOf(flock, fox);
      return { from, stride, flock, round, replies: this.repliesTo(flock, fox) };
    });
  }

  /**
   * Best is to trap the fox, and then to join what is already planned. Neither can make a circle. Any other move
   * must be among the soonest to go forward. It had better form a flock that the plan already has, and one that
   * wins wherever the fox roams, since then different walks of the fox lead to the same positions.
   */
  private costOf({ from, flock, round, replies }: Candidate, fox: number, soonest: number): number {
    if (replies.length === 0) return -1000;
    if (replies.every((reply) => this.records.has(this.keyOf(flock, reply)))) return round - 100;
    if (round > soonest) return Infinity;
    const unanswered = countBits(this.board.roomOf(flock, fox) & ~this.wins.against(flock));
    return (this.flocks.has(this.keyOf(flock, 0)) ? 0 : 10_000) + unanswered * 100 + from;
  }

  /** The fox is never on point 0, which therefore stands for the flock alone. */
  private keyOf(flock: Flock, fox: number): number {
    const { board } = this;
    return Math.min(
      planKey(board.numberOf(flock), fox),
      planKey(board.numberOf(board.mirrored(flock)), fox && board.mirrors[fox]),
    );
  }
}

/** The geese as they start: filling the ranks from the first, and then the ends of the ranks above. */
function startingFlock(board: BitBoard, geese: number): Flock {
  const { rankAt, firsts, widths } = board;
  const centre = (rankAt.length - 1) / 2;
  const behind = [...Array(firsts[rankAt[centre]]).keys()];
  const wings = widths.flatMap((width, rank) =>
    rank < rankAt[centre] ? [] : [firsts[rank], firsts[rank] + width - 1],
  );
  return { home: 2 ** board.homePoints - 1, field: board.fieldOf([...behind, ...wings].slice(0, geese)) };
}

/** Solves a board for so many geese, and gives the file of a plan for them wherever the fox starts. */
export function generatePlan(
  { widths, geese, freeMoves }: PlanShape,
  onProgress?: (share: number) => void,
): Uint8Array {
  const board = new BitBoard(widths);
  const builder = new PlanBuilder(new SafeWins(board, geese, onProgress));
  const flock = startingFlock(board, geese);
  const centre = (board.rankAt.length - 1) / 2;
  for (const fox of board.rankAt.keys()) if (!board.has(flock, fox)) builder.add(flock, fox);
  for (const fox of [centre, ...builder.repliesTo(flock, centre)]) builder.addOpenings(flock, fox, freeMoves);
  const records = [...builder.records.values()].sort((a, b) => a - b);
  return tableFile(
    PLAN_MAGIC,
    PLAN_VERSION,
    records.flatMap((record) => bigEndian(record, RECORD_BYTES)),
  );
}
