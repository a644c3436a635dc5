import { type Game, livePosition, type Position, type SpeltMove, sides, variantOf } from '@fox-geese/rules';
import { everyMove, textOf } from '../every-move.ts';
import { Pacer } from '../pacer.ts';
import { agreedImage, imageOfMove } from '../search/mirror.ts';
import { Transpositions } from '../search/transpositions.ts';
import { Tree } from '../search/tree.ts';
import type { MoveAnalysis, SearchBudget } from '../types.ts';
import type { Endgame } from './endgame.ts';
import { provenFor } from './proof.ts';

/** A hopeful guess, so as not to begin what cannot be finished. Each piece to place takes four times the work. */
const NODES_PER_MS = 2000;

/**
 * Proves moves while the last pieces are placed, by following every line into an endgame's table. With no estimates
 * to weigh, that is far quicker than a search, and all that it learns holds for the rest of the game.
 */
export class LastPlacements {
  /** The share of the budget that is used. */
  spent = 0;
  private transpositions?: Transpositions;

  constructor(
    private readonly endgame: Endgame | undefined,
    private readonly budget: SearchBudget,
  ) {}

  /**
   * Who wins after a move, unless that is out of reach. It is quicker if it need only beat a score of `floor`, and
   * a move that does not is then given that score.
   */
  async prove(position: Position, move: SpeltMove, floor = -1): Promise<MoveAnalysis | undefined> {
    const { endgame } = this;
    const waiting = position.variant.inReserve?.(position) ?? 0;
    const { timeMs = Infinity, nodes = Infinity, signal } = this.budget;
    const isNear = waiting > 0 && 4 ** (waiting + 1) <= Math.min(nodes, timeMs * NODES_PER_MS);
    if (!isNear || !endgame || endgame.probe(position) !== undefined) return undefined;
    const [start, before, pacer] = [performance.now(), this.spent, new Pacer(signal)];
    this.transpositions ??= new Transpositions(Infinity);
    const knowledge = { transpositions: this.transpositions, endgame, learned: false, selective: false };
    const tree = new Tree(position, { ...knowledge, estimate: () => 0 });
    // It reaches the table, and is the same for a position whichever turn it is asked from.
    const depth = 2 * waiting + 4 - position.turn;
    let score = floor;
    try {
      for (; score < 1; score++) {
        const search = tree.scoreOf(move, depth, score, score + 1);
        let step: IteratorResult<void, number>;
        do {
          if (!(this.spent < 1)) return undefined;
          if (pacer.due) await pacer.pause();
          step = search.next();
          this.spent = before + Math.max(tree.nodes / nodes, (performance.now() - start) / timeMs);
        } while (!step.done);
        if (step.value <= score) break;
      }
    } finally {
      tree.unwind();
    }
    const winner = score === 0 ? 'draw' : sides[score > 0 ? position.turn : 1 - position.turn];
    // The table's draws rest on repeating.
    const isProven = score !== 0 || position.variant.rules.repetition !== 'forbidden';
    return { move: textOf(move, position), score, ...(isProven && provenFor(sides[position.turn], winner)) };
  }

  /** All the moves of a game, or else none. Mirror images get the same answer. */
  async proveAll(given: Game): Promise<MoveAnalysis[]> {
    if (!this.endgame || !variantOf(given).inReserve?.(livePosition(given))) return [];
    const { game, back } = agreedImage(given);
    const proven: MoveAnalysis[] = [];
    for (const move of everyMove(livePosition(game)).moves) {
      const found = await this.prove(livePosition(game), move);
      if (!found) return [];
      proven.push({ ...found, move: imageOfMove(found.move, back) });
    }
    return proven;
  }
}
