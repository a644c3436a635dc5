import { FOX, GOOSE, parsePosition, type Variant } from '@fox-geese/rules';
import { mirrorsOf, PLAN_MAGIC, PLAN_MOVES, PLAN_VERSION, planKey, RECORD_BYTES } from '../exact/plan.ts';
import { countBits, type Flock } from './flocks.ts';
import { SafeWins } from './safe-wins.ts';
import { bigEndian, type Progress, tableFile } from './table-file.ts';

/**
 * The file of a plan for a game's geese, wherever the fox starts. It also takes up games in which the geese first
 * made `freeMoves` of their own choosing. It picks one winning move in each position, keeping those positions few.
 */
export function generatePlan(variant: Variant, freeMoves: number, onProgress?: Progress): Uint8Array {
  const { cells } = parsePosition(variant, variant.start);
  const pointsOf = (piece: number): number[] =>
    variant.board.squares.flatMap((square, point) => (cells[square] === piece ? point : []));
  const [start, [centre]] = [pointsOf(GOOSE), pointsOf(FOX)];
  const wins = new SafeWins(variant, start.length, onProgress);
  const { rankAt } = wins.flocks;
  const mirrors = mirrorsOf(variant);
  /** By key. A position is entered only when all that follows from it has been. */
  const records = new Map<number, number>();
  const formed = new Set<number>();

  const mirrored = (flock: Flock): Flock => flock.map((point) => mirrors[point]);
  /** The fox is never on point 0, which therefore stands for the flock alone. */
  const keyOf = (flock: Flock, fox = 0): number =>
    Math.min(planKey(flock, fox), planKey(mirrored(flock), fox && mirrors[fox]));
  const repliesTo = (flock: Flock, fox: number): number[] =>
    wins.neighbours[fox].filter((to) => !flock.includes(to));

  /** The flock after a goose's step, as a list of one if it can be made and wins. */
  function winning(flock: Flock, fox: number, from: number, to: number): Flock[] {
    const next = flock.includes(from) && !flock.includes(to) && flock.with(flock.indexOf(from), to);
    return next && wins.against(next) & wins.maskOf([fox]) ? [next] : [];
  }

  /**
   * Best is to trap the fox, and then to join what is already planned. Neither can make a circle. Any other move
   * must be among the soonest to go forward. It had better form a flock that the plan already has, and one that
   * wins wherever the fox roams, since then different walks of the fox lead to the same positions.
   */
  function costOf(flock: Flock, fox: number, from: number, round: number, soonest: number): number {
    const replies = repliesTo(flock, fox);
    if (replies.length === 0) return -1000;
    if (replies.every((reply) => records.has(keyOf(flock, reply)))) return round - 100;
    if (round > soonest) return Infinity;
    let [room, wider] = [0, wins.maskOf([fox])];
    while (wider !== room) {
      room = wider;
      wider = (room | wins.beside(room)) & ~wins.maskOf(flock);
    }
    return (formed.has(keyOf(flock)) ? 0 : 10_000) + countBits(room & ~wins.against(flock)) * 100 + from;
  }

  /** Adds a position with the geese to move, and all that follows from it, if they win it. */
  function add(given: Flock, at: number): void {
    const key = keyOf(given, at);
    if (records.has(key)) return;
    const [before, fox] = key === planKey(given, at) ? [given, at] : [mirrored(given), mirrors[at]];
    const candidates = wins.steps.flatMap(({ from, to, way }) =>
      winning(before, fox, from, to).map((flock) => {
        return { from, way, flock, round: rankAt[to] > rankAt[from] ? -1 : wins.roundOf(flock, fox) };
      }),
    );
    if (candidates.length === 0) return;
    const soonest = Math.min(...candidates.map(({ round }) => round));
    const costs = candidates.map(({ flock, from, round }) => costOf(flock, fox, from, round, soonest));
    const { from, way, flock } = candidates[costs.indexOf(Math.min(...costs))];
    formed.add(keyOf(flock));
    for (const reply of repliesTo(flock, fox)) add(flock, reply);
    records.set(key, key * PLAN_MOVES + from * 4 + way);
  }

  /** Adds what the geese can reach by any winning moves, diagonal ones included, before they follow the plan. */
  function addOpenings(flock: Flock, fox: number, moves: number): void {
    add(flock, fox);
    for (const [from, points] of moves > 0 ? wins.neighbours.entries() : [])
      for (const to of points.filter((to) => rankAt[to] >= rankAt[from]))
        for (const next of winning(flock, fox, from, to))
          for (const reply of repliesTo(next, fox)) addOpenings(next, reply, moves - 1);
  }

  for (const fox of rankAt.keys()) if (!start.includes(fox)) add(start, fox);
  for (const fox of [centre, ...repliesTo(start, centre)]) addOpenings(start, fox, freeMoves);
  const sorted = [...records.values()].sort((a, b) => a - b);
  const contents = sorted.flatMap((record) => bigEndian(record, RECORD_BYTES));
  return tableFile(PLAN_MAGIC, PLAN_VERSION, contents);
}
