import {
  EMPTY,
  FOX_SIDE,
  GEESE_SIDE,
  GOOSE,
  generate,
  kindOf,
  type Move,
  MoveList,
  movesOf,
  PASS,
  PASS_MOVE,
  Position,
  type SideIndex,
  SQUARE_LIMIT,
  type Square,
  STEP,
  type Variant,
} from '@fox-geese/rules';
import { everyMove } from '../every-move.ts';
import { type Value, WON } from '../exact/proof.ts';
import { Pacer } from '../pacer.ts';
import type { Cancellable } from '../types.ts';
import { choose, type Material, materialsOf, type Slice, Slices } from './slices.ts';
import { symmetriesOf } from './symmetries.ts';

/**
 * Who wins each position, with endless play a draw (0) and history ignored. A value counts the plies to the end of
 * the game or of the slice. A slice's values go by turn, then by sideways count, and then by number.
 */
export interface Solution {
  slices: Slices;
  values: Int16Array[];
  /** The most plies that any win stays in its slice. */
  longest: number;
}

export interface SolveOptions extends Cancellable {
  /** All of the game's by default. */
  materials?: Material[];
  onProgress?: (done: number, total: number) => void;
}

/** How many positions are visited between looks at the clock. */
const STRETCH = 1024;
const BYTES_PER_ARRANGEMENT = 600;

const countersOf = ({ rules }: Variant): number => (rules.sidewaysLimit ?? 0) + 1;

/** About how much memory it takes to solve a game. A debt has no bound, and a score gives stalling a price. */
export function bytesToSolve(variant: Variant): number {
  const { rules, board } = variant;
  if (rules.score || rules.penalty?.kind === 'owe') return Infinity;
  const symmetries = symmetriesOf(variant).length;
  const sizes = materialsOf(variant).map(({ others, geese }) => {
    const arrangements = others.reduce(
      (ways, piece, index) => (ways * (board.squares.length - index)) / (index - others.indexOf(piece) + 1),
      1,
    );
    // An arrangement that is its own image saves less.
    const numbered = Math.min(
      arrangements,
      (arrangements + 2 * symmetries * arrangements ** 0.5) / symmetries,
    );
    const positions =
      numbered * choose(board.squares.length - others.length, geese) * 2 * countersOf(variant);
    return positions < 2 ** 31 ? 2 * positions + BYTES_PER_ARRANGEMENT * arrangements : Infinity;
  });
  return sizes.reduce((sum, size) => sum + size, Math.max(0, ...sizes));
}

/** By piece and square, the steps that end there: each as its origin, and then the squares passed over. */
const arrivalsOf = ({ patterns, board }: Variant): Square[][][][] =>
  patterns.map(({ rays, neighbours, shortest }) => {
    const arrivals: Square[][][] = Array.from({ length: SQUARE_LIMIT }, () => []);
    for (const from of board.squares)
      for (const ray of rays?.[from] ?? neighbours[from].map((to) => [to]))
        for (let passed = shortest - 1; passed < ray.length; passed++)
          arrivals[ray[passed]].push([from, ...ray.slice(0, passed)]);
    return arrivals;
  });

/** Solves one slice. Those that it leads to must be in the solution already. */
class BackwardPass {
  readonly values: Int16Array;
  /**
   * For a position that its steps have yet to settle, how many moves may not lose, times the number of symmetries.
   * A step to a symmetrical arrangement is counted off in parts, one for each of that position's numbers.
   */
  private readonly open: Uint16Array;
  private readonly counters: number;
  private readonly arrivals: Square[][][][];
  private readonly position: Position;
  private readonly cells = new Uint8Array(SQUARE_LIMIT);
  private readonly list = new MoveList();

  constructor(
    private readonly variant: Variant,
    private readonly slice: Slice,
    private readonly solution: Solution,
  ) {
    this.counters = countersOf(variant);
    this.values = new Int16Array(2 * this.counters * slice.size);
    this.open = new Uint16Array(this.values.length);
    this.arrivals = arrivalsOf(variant);
    this.position = new Position(variant);
  }

  /** Settles what the end of the game or a move out of the slice settles, for the pieces of one number. */
  begin(number: number): void {
    const { size } = this.slice;
    this.slice.fill(this.cells, number);
    this.setUp();
    for (let state = 0; state < 2 * this.counters; state++) {
      this.position.turn = state < this.counters ? FOX_SIDE : GEESE_SIDE;
      this.position.counter = this.slice.material.taken + (state % this.counters);
      this.values[state * size + number] = this.valueAtOnce(state * size + number);
    }
  }

  /** Passes a settled position's value on to those that step or pass into it. */
  spread(index: number): void {
    const { cells, slice, counters, variant } = this;
    const { squares } = variant.board;
    const number = index % slice.size;
    const state = (index - number) / slice.size;
    const mover: SideIndex = state < counters ? GEESE_SIDE : FOX_SIDE;
    const arrangement = slice.fill(cells, number);
    const share = slice.arrangements.symmetries / arrangement.rooms.length;
    const value = this.values[index];
    const counter = state % counters;

    const reach = (before: typeof arrangement, isSideways: boolean): void => {
      // The geese's sideways step adds to the count, and any other move of theirs clears it.
      const isCleared = mover === GEESE_SIDE && !(isSideways && variant.rules.sidewaysLimit !== undefined);
      const least = isCleared ? 0 : counter - mover;
      if (least < 0 || (isCleared && counter > 0)) return;
      for (let room = 0; room < before.rooms.length; room++)
        for (let earlier = least; earlier < (isCleared ? counters : least + 1); earlier++)
          this.offer(
            (mover * counters + earlier) * slice.size + slice.numberOf(cells, before, room),
            value,
            share,
          );
    };

    for (let point = 0; point < squares.length; point++) {
      const to = squares[point];
      const piece = cells[to];
      if (piece === EMPTY || (piece & 1) !== mover) continue;
      const ways = this.arrivals[piece][to];
      for (let way = 0; way < ways.length; way++) {
        const from = ways[way][0];
        if (cells[from] || (ways[way].length > 1 && ways[way].some((square) => cells[square]))) continue;
        cells[to] = EMPTY;
        cells[from] = piece;
        reach(
          piece === GOOSE ? arrangement : slice.arrangements.of(cells),
          variant.depths[from] === variant.depths[to],
        );
        cells[from] = EMPTY;
        cells[to] = piece;
      }
    }
    if (variant.forces[mover].passes) this.spreadByPass(mover, counter, value, number);
  }

  private spreadByPass(mover: SideIndex, counter: number, value: Value, number: number): void {
    const { position, counters, slice } = this;
    this.setUp();
    position.turn = mover;
    for (let earlier = 0; earlier < counters; earlier++) {
      position.counter = slice.material.taken + earlier;
      if (counter === (mover === GEESE_SIDE ? 0 : earlier) && movesOf(position)[0] === PASS_MOVE)
        this.offer((mover * counters + earlier) * slice.size + number, value, slice.arrangements.symmetries);
    }
  }

  /** Tells a position that one of its moves leads to this value. */
  private offer(index: number, value: Value, share: number): void {
    const { open } = this;
    if (open[index] === 0) return;
    const geeseMove = 2 * index >= open.length;
    open[index] = geeseMove === value > 0 ? 0 : open[index] - share;
    if (open[index] === 0) this.values[index] = value - Math.sign(value);
  }

  private setUp(): void {
    const { cells, position } = this;
    for (const square of this.variant.board.squares) {
      if (position.cells[square] === cells[square]) continue;
      if (position.cells[square]) position.remove(square);
      if (cells[square]) position.put(cells[square], square);
    }
  }

  private valueAtOnce(index: number): Value {
    const { position, list } = this;
    const goal = this.variant.goal(position);
    if (goal) return goal.winner === 'geese' ? WON : -WON;
    const sign = position.turn === GEESE_SIDE ? 1 : -1;
    generate(position, list);
    if (list.length === 0) return -sign * WON;

    let steps = 0;
    let best = -1;
    for (let place = 0; place < list.length && best < 1; place++) {
      const move = list.moves[place];
      if (kindOf(move) === STEP || kindOf(move) === PASS) steps++;
      else best = Math.max(best, sign * this.signAfter(move));
    }
    if (list.partial) {
      const { moves, partial } = everyMove(position);
      if (partial) throw new RangeError('The game has too many chains of jumps to be solved');
      for (const { move, jumps } of moves)
        if (jumps) best = Math.max(best, sign * this.signAfter(move, jumps));
    }
    if (best === 1 || steps === 0) return sign * best * (WON - 1);
    // A way out to a draw is never counted off.
    this.open[index] = (steps + best + 1) * this.slice.arrangements.symmetries;
    return 0;
  }

  /** 1 if the geese win after a move that leaves the slice, and -1 if the fox side does. */
  private signAfter(move: Move, jumps?: readonly Move[]): number {
    const { position } = this;
    position.make(move, jumps);
    const goal = this.variant.goal(position);
    const value = goal ? (goal.winner === 'geese' ? WON : -WON) : valueIn(this.solution, position);
    position.unmake();
    return Math.sign(value);
  }
}

/** The value of a position whose slice is solved. */
export function valueIn({ slices, values }: Solution, position: Position): Value {
  const { variant, turn, counter, cells } = position;
  const place = slices.placeOf(position) as number;
  const slice = slices.list[place];
  const state = turn * countersOf(variant) + counter - slice.material.taken;
  return values[place][state * slice.size + slice.numberOf(cells)];
}

/** Solves any game for which `bytesToSolve` is finite, slice by slice, from the fewest pieces up. */
export async function solve(variant: Variant, options: SolveOptions = {}): Promise<Solution> {
  const { materials = materialsOf(variant), onProgress, signal } = options;
  const solution: Solution = { slices: new Slices(variant, materials), values: [], longest: 0 };
  const pacer = new Pacer(signal);
  // Each number is visited once to begin with, and then each of its positions once at most.
  const visits = 1 + 2 * countersOf(variant);
  const total = solution.slices.list.reduce((sum, { size }) => sum + size * visits, 0);
  let done = 0;
  const isDue = (): boolean => ++done % STRETCH === 0 && pacer.due;
  const pause = (): Promise<void> => {
    onProgress?.(done, total);
    return pacer.pause();
  };

  for (const slice of solution.slices.list) {
    const end = done + slice.size * visits;
    const pass = new BackwardPass(variant, slice, solution);
    const { values } = pass;
    for (let number = 0; number < slice.size; number++) {
      pass.begin(number);
      if (isDue()) await pause();
    }
    for (let plies = 0, longest = 0; plies <= longest + 1; plies++)
      for (const value of [WON - plies, plies - WON])
        for (let index = values.indexOf(value); index >= 0; index = values.indexOf(value, index + 1)) {
          pass.spread(index);
          longest = plies;
          solution.longest = Math.max(solution.longest, plies);
          if (isDue()) await pause();
        }
    solution.values.push(values);
    done = end;
  }
  onProgress?.(total, total);
  return solution;
}
