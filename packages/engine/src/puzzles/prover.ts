import {
  EMPTY,
  fileOf,
  GEESE_SIDE,
  generate,
  type Move,
  MoveList,
  type Position,
  QUIET_LIMIT,
  resultOf,
  type SideIndex,
  type SpeltMove,
  scramble,
  sides,
  victimCount,
} from '@fox-geese/rules';
import { everyMove } from '../every-move.ts';
import type { Pacer } from '../pacer.ts';
import { putFirst } from '../search/ordering.ts';
import { Findings } from './findings.ts';

/** What the attacker must force: a `win`, a `capture`, or its way `through` a line of geese. A win counts as any. */
export type Aim = 'win' | 'capture' | 'through';

/** Work is counted in moves generated and never in time, so every machine proves just the same things. */
const SLICE = 20_000;

/** What it costs to see whether a game is over, with no list of moves. */
const GLANCE_WORK = 10;

/** Unless both sides must pass, no position can come back in fewer plies. */
const ROUND_TRIP = 4;

/** Whether no goose is placed to get in the fox's way again, which anyone can see at a glance. */
export function isThrough(position: Position): boolean {
  const { depths, board } = position.variant;
  const fox = position.pieceSquares[0];
  for (let index = 0; index < position.sideCounts[GEESE_SIDE]; index++) {
    const goose = position.squareOf(GEESE_SIDE, index);
    // On the tilted board a hound can cross sideways, so being off to one side is no handicap.
    const aside = board.tilted ? 0 : Math.abs(fileOf(goose) - fileOf(fox));
    if (aside <= depths[fox] - depths[goose]) return false;
  }
  return true;
}

/** Whether the side to move plainly has a move. Most positions of a search need no more than this. */
function canStep(position: Position): boolean {
  const { variant, cells, turn } = position;
  const { sidewaysLimit, mayRepeat } = variant.forces[turn];
  if (variant.placement?.(position) || sidewaysLimit === position.counter || !mayRepeat) return false;
  for (let index = 0; index < position.sideCounts[turn]; index++) {
    const from = position.squareOf(turn, index);
    const { neighbours, shortest } = variant.patterns[cells[from]];
    const near = neighbours[from];
    for (let way = 0; shortest === 1 && way < near.length; way++) if (cells[near[way]] === EMPTY) return true;
  }
  return false;
}

/**
 * An exhaustive search for what one side can force within so many plies. It knows only the rules: there is no
 * evaluation, no line is left out, and the position's history counts. Each answer is undefined if the allowance ran
 * out first.
 */
export class Prover {
  /** All the work done so far. */
  work = 0;
  #limit = Infinity;
  #sliceEnd = 0;
  #inTurns = false;
  /** By the position's ply. */
  readonly #lists: MoveList[] = [];
  readonly #findings = new Findings();
  /** Sums of the hashes of the positions on the line being searched: of all, and of those that have stood twice. */
  #passed = 0;
  #repeated = 0;
  /** By plies left: the move that last settled a position, which is tried first in the next. */
  readonly #killers = new Int32Array(128);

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

  /** Counts as players do, to whom an owed placement and the move after it are one turn. Call it before searching. */
  inTurns(): this {
    this.#inTurns = true;
    return this;
  }

  /** Whether the aim is forced after a move, within `plies` that include it. */
  forcedAfter({ move, jumps }: SpeltMove, plies: number): Promise<boolean | undefined> {
    return this.#inSlices(() => this.#after(move, plies, jumps));
  }

  /** The moves after which the aim is forced, if `forced`, or else the others. It stops on finding `most`. */
  async movesWhere(forced: boolean, plies: number, most = Infinity): Promise<SpeltMove[] | undefined> {
    const found: SpeltMove[] = [];
    const { moves, partial } = everyMove(this.position);
    if (partial) return undefined;
    for (const move of moves) {
      const answer = await this.forcedAfter(move, plies);
      if (answer === undefined) return undefined;
      if (answer === forced && found.push(move) >= most) break;
    }
    return found;
  }

  /** The fewest plies in which the aim is forced, to within `step`, or infinity if that is more than `most`. */
  async shortest(most: number, step = 1): Promise<number | undefined> {
    for (let plies = most % step; plies <= most; plies += step) {
      const answer = await this.#inSlices(() => this.#forced(plies));
      if (answer !== false) return answer && plies;
    }
    return Infinity;
  }

  /** Where the aim is forced in `plies`: the attacker's moves that do it, or the defender's most stubborn one. */
  async bestMoves(plies: number, most?: number): Promise<SpeltMove[] | undefined> {
    if (this.position.turn === this.attacker) return this.movesWhere(true, plies, most);
    return this.movesWhere(false, Math.min(plies, (await this.shortest(plies)) ?? plies) - 1, 1);
  }

  /** A search that is cut off starts again, and soon regains its place through what it has stored. */
  async #inSlices(search: () => boolean | undefined): Promise<boolean | undefined> {
    for (let slice = SLICE; this.work < this.#limit; slice += SLICE / 10) {
      if (this.pacer.due) await this.pacer.pause();
      this.#sliceEnd = this.work + slice;
      this.#passed = this.position.ply;
      const answer = search();
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  #after(move: Move, plies: number, jumps?: readonly Move[]): boolean | undefined {
    const { position } = this;
    if (plies <= 0) return false;
    if (this.aim === 'capture' && position.turn === this.attacker && victimCount(move) > 0) return true;
    const passed = this.#passed;
    const repeated = this.#repeated;
    this.#passed = (passed + position.hashLow) | 0;
    const mover = position.turn;
    position.make(move, jumps);
    const left = this.#inTurns && position.turn === mover ? plies : plies - 1;
    if (left > 0 && position.repetitions() > 0) this.#repeated = (repeated + position.hashLow) | 0;
    const answer = this.#forced(left);
    position.unmake();
    this.#passed = passed;
    this.#repeated = repeated;
    return answer;
  }

  /**
   * A hash of as much of the way here as can matter in the plies left, so that a finding is used only where it holds.
   * A quickest win visits no position twice, so only those that have stood twice already can stop it. But where
   * stalling wins, every position that there is time to return to twice counts. So does every one where no
   * position may come back.
   */
  #circumstances(plies: number): number {
    const { variant, quiet } = this.position;
    const allCount = variant.rules.repetition === 'forbidden' || (variant.stalled && plies > ROUND_TRIP);
    const passed = allCount ? scramble(this.#passed + 1) : 0;
    return (this.#repeated + passed + (quiet + plies < QUIET_LIMIT ? 0 : scramble(quiet))) | 0;
  }

  #generate(): MoveList {
    const { ply } = this.position;
    this.#lists[ply] ??= new MoveList();
    const list = this.#lists[ply];
    generate(this.position, list);
    this.work += list.length + 1;
    return list;
  }

  #forced(plies: number): boolean | undefined {
    const { position } = this;
    // The games with a line of geese cannot stall, and are never won before the fox is through.
    if (this.aim === 'through' && (plies === 0 || isThrough(position))) return isThrough(position);
    if (plies === 0) {
      this.work += GLANCE_WORK;
      const moveCount = canStep(position) ? 1 : this.#generate().length;
      return resultOf(position, moveCount)?.winner === sides[this.attacker];
    }
    const low = position.hashLow ^ (this.aim === 'through' ? 0 : this.#circumstances(plies));
    const known = this.#findings.get(low, position.hashHigh, plies);
    if (known !== undefined || this.work >= this.#sliceEnd) return known;
    const list = this.#generate();
    const result = resultOf(position, list.length);
    if (result) return result.winner === sides[this.attacker];

    const forced = this.#among(list, plies);
    // A lone move may be a pass in answer to a pass, which comes back sooner than `ROUND_TRIP`.
    if (forced !== undefined && list.length > 1) this.#findings.set(low, position.hashHigh, plies, forced);
    return forced;
  }

  /** The attacker needs one move that forces the aim, and the defender one that does not. */
  #among(list: MoveList, plies: number): boolean | undefined {
    const { moves, length, partial } = list;
    const wanted = this.position.turn === this.attacker;
    putFirst(list, this.#killers[plies]);
    for (let index = 0; index < length; index++) {
      const answer = this.#after(moves[index], plies);
      if (answer === wanted) this.#killers[plies] = moves[index];
      if (answer !== !wanted) return answer;
    }
    // A position can have too many chains to list. Nothing is proved by their absence, so the allowance ends.
    if (partial) this.#limit = 0;
    return partial ? undefined : !wanted;
  }
}
