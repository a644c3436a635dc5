import {
  capturesOf,
  generate,
  type Move,
  MoveList,
  type Position,
  resultOf,
  type SideIndex,
  sides,
} from '@fox-geese/rules';
import type { Pacer } from '../pacer.ts';

/** What the attacker must force. A win also counts as a capture. */
export type Aim = 'win' | 'capture';

/** Work is counted in moves generated and never in time, so every machine proves just the same things. */
const SLICE = 20_000;

/**
 * An exhaustive search for what one side can force within so many plies. It knows only the rules: there is no
 * evaluation, and no line is left out. Each answer is undefined if the allowance ran out first.
 */
export class Prover {
  /** All the work done so far. */
  work = 0;
  #limit = Infinity;
  #sliceEnd = 0;
  readonly #list = new MoveList();
  /** By position: the fewest plies known to be enough, and the most known to be too few. */
  readonly #enough = new Map<number, number>();
  readonly #tooFew = new Map<number, number>();
  /** By plies left: the move that last settled a position, which is tried first in the next. */
  readonly #killers: Move[] = [];

  /** Moves are made on `position` and taken back, so it must be the caller's own. */
  constructor(
    readonly position: Position,
    readonly attacker: SideIndex,
    private readonly aim: Aim,
    private readonly pacer: Pacer,
  ) {}

  /** Allows this much more work from now. */
  allow(work: number): this {
    this.#limit = this.work + work;
    return this;
  }

  /** Whether the aim is forced after a move, within `plies` that include it. */
  forcedAfter(move: Move, plies: number): Promise<boolean | undefined> {
    return this.#inSlices(() => this.#after(move, plies));
  }

  /** The moves after which the aim is forced, if `forced`, or else the others. It stops on finding `most`. */
  async movesWhere(forced: boolean, plies: number, most = Infinity): Promise<Move[] | undefined> {
    const found: Move[] = [];
    const moves = this.#moves();
    if (!moves) return undefined;
    for (const move of moves) {
      const answer = await this.forcedAfter(move, plies);
      if (answer === undefined) return undefined;
      if (answer === forced && found.push(move) >= most) break;
    }
    return found;
  }

  /** The fewest plies in which the aim is forced, or infinity if that is more than `most`. */
  async shortest(most: number): Promise<number | undefined> {
    for (let plies = 0; plies <= most; plies++) {
      const answer = await this.#inSlices(() => this.#forced(plies));
      if (answer !== false) return answer && plies;
    }
    return Infinity;
  }

  /** Where the aim takes exactly `plies`: the attacker's quickest move, or the defender's most stubborn. */
  async bestMove(plies: number): Promise<Move | undefined> {
    const attacking = this.position.turn === this.attacker;
    return (await this.movesWhere(attacking, attacking ? plies : plies - 1, 1))?.[0];
  }

  /** A search that is cut off starts again, and soon regains its place through what it has stored. */
  async #inSlices(search: () => boolean | undefined): Promise<boolean | undefined> {
    for (let slice = SLICE; this.work < this.#limit; slice += SLICE / 10) {
      if (this.pacer.due) await this.pacer.pause();
      this.#sliceEnd = this.work + slice;
      const answer = search();
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  /** A position can have too many chains to list. Nothing is proved through it, so the allowance ends. */
  #moves(): Move[] | undefined {
    generate(this.position, this.#list);
    this.work += this.#list.length + 1;
    if (this.#list.partial) this.#limit = 0;
    return this.#list.partial ? undefined : this.#list.toArray();
  }

  #after(move: Move, plies: number): boolean | undefined {
    const { position } = this;
    if (plies <= 0) return false;
    if (this.aim === 'capture' && position.turn === this.attacker && capturesOf(move, position).length > 0)
      return true;
    position.make(move);
    const answer = this.#forced(plies - 1);
    position.unmake();
    return answer;
  }

  #forced(plies: number): boolean | undefined {
    const { position } = this;
    const key = plies > 0 ? (position.hashHigh >>> 11) * 2 ** 32 + (position.hashLow >>> 0) : 0;
    if (plies > 0) {
      if (plies >= (this.#enough.get(key) ?? Infinity)) return true;
      if (plies <= (this.#tooFew.get(key) ?? 0)) return false;
      if (this.work >= this.#sliceEnd) return undefined;
    }
    const moves = this.#moves();
    if (!moves) return undefined;
    const result = resultOf(position, moves.length);
    if (result || plies === 0) return result?.winner === sides[this.attacker];

    const killer = moves.indexOf(this.#killers[plies]);
    if (killer > 0) [moves[0], moves[killer]] = [moves[killer], moves[0]];
    // The attacker needs one move that forces it, and the defender one that does not.
    const wanted = position.turn === this.attacker;
    let forced = !wanted;
    for (const move of moves) {
      const answer = this.#after(move, plies);
      if (answer === undefined) return undefined;
      if (answer !== wanted) continue;
      forced = wanted;
      this.#killers[plies] = move;
      break;
    }
    (forced ? this.#enough : this.#tooFew).set(key, plies);
    return forced;
  }
}
