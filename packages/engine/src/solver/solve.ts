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
    const distinct = (arrangements + 2 * symmetries * arrangements ** 0.5) / symmetries;
    const flocks = choose(board.squares.length - others.length, geese);
    const positions = Math.min(arrangements, distinct) * flocks * 2 * countersOf(variant);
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

/** Solves a slice, once those that it leads to are in the solution. It yields how many positions it has visited. */
function* solveSlice(variant: Variant, slice: Slice, solution: Solution): Generator<number> {
  const counters = countersOf(variant);
  const values = new Int16Array(2 * counters * slice.size);
  /**
   * For a position that its steps have yet to settle, how many moves may not lose, times the number of symmetries.
   * A step to a symmetrical arrangement is counted off in parts, one for each of that position's numbers.
   */
  const open = new Uint16Array(values.length);
  const arrivals = arrivalsOf(variant);
  const position = new Position(variant);
  const cells = new Uint8Array(SQUARE_LIMIT);
  const list = new MoveList();

  /** Settles what the end of the game or a move out of the slice settles, for the pieces of one number. */
  function begin(number: number): void {
    const { size } = slice;
    slice.fill(cells, number);
    setUp();
    for (let state = 0; state < 2 * counters; state++) {
      position.turn = state < counters ? FOX_SIDE : GEESE_SIDE;
      position.counter = slice.material.taken + (state % counters);
      values[state * size + number] = valueAtOnce(state * size + number);
    }
  }

  /** Passes a settled position's value on to those that step or pass into it. */
  function spread(index: number): void {
    const { squares } = variant.board;
    const number = index % slice.size;
    const state = (index - number) / slice.size;
    const mover: SideIndex = state < counters ? GEESE_SIDE : FOX_SIDE;
    const arrangement = slice.fill(cells, number);
    const share = slice.arrangements.symmetries / arrangement.rooms.length;
    const value = values[index];
    const counter = state % counters;

    const reach = (before: typeof arrangement, isSideways: boolean): void => {
      // The geese's sideways step adds to the count, and any other move of theirs clears it.
      const isCleared = mover === GEESE_SIDE && !(isSideways && variant.rules.sidewaysLimit !== undefined);
      const least = isCleared ? 0 : counter - mover;
      if (least < 0 || (isCleared && counter > 0)) return;
      for (let room = 0; room < before.rooms.length; room++) {
        const origin = slice.numberOf(cells, before, room);
        for (let earlier = least; earlier < (isCleared ? counters : least + 1); earlier++)
          offer((mover * counters + earlier) * slice.size + origin, value, share);
      }
    };

    for (let point = 0; point < squares.length; point++) {
      const to = squares[point];
      const piece = cells[to];
      if (piece === EMPTY || (piece & 1) !== mover) continue;
      const ways = arrivals[piece][to];
      for (let way = 0; way < ways.length; way++) {
        const from = ways[way][0];
        if (cells[from] || (ways[way].length > 1 && ways[way].some((square) => cells[square]))) continue;
        cells[to] = EMPTY;
        cells[from] = piece;
        const isSideways = variant.depths[from] === variant.depths[to];
        reach(piece === GOOSE ? arrangement : slice.arrangements.of(cells), isSideways);
        cells[from] = EMPTY;
        cells[to] = piece;
      }
    }
    if (!variant.forces[mover].passes) return;
    setUp();
    position.turn = mover;
    for (let earlier = 0; earlier < counters; earlier++) {
      position.counter = slice.material.taken + earlier;
      if (counter === (mover === GEESE_SIDE ? 0 : earlier) && movesOf(position)[0] === PASS_MOVE)
        offer((mover * counters + earlier) * slice.size + number, value, slice.arrangements.symmetries);
    }
  }

  /** Tells a position that one of its moves leads to this value. */
  function offer(index: number, value: Value, share: number): void {
    if (open[index] === 0) return;
    const geeseMove = 2 * index >= open.length;
    open[index] = geeseMove === value > 0 ? 0 : open[index] - share;
    if (open[index] === 0) values[index] = value - Math.sign(value);
  }

  function setUp(): void {
    for (const square of variant.board.squares) {
      if (position.cells[square] === cells[square]) continue;
      if (position.cells[square]) position.remove(square);
      if (cells[square]) position.put(cells[square], square);
    }
  }

  function valueAtOnce(index: number): Value {
    const goal = variant.goal(position);
    if (goal) return goal.winner === 'geese' ? WON : -WON;
    const sign = position.turn === GEESE_SIDE ? 1 : -1;
    generate(position, list);
    if (list.length === 0) return -sign * WON;

    let steps = 0;
    let best = -1;
    for (let place = 0; place < list.length && best < 1; place++) {
      const move = list.moves[place];
      if (kindOf(move) === STEP || kindOf(move) === PASS) steps++;
      else best = Math.max(best, sign * signAfter(move));
    }
    if (list.partial) {
      const { moves, partial } = everyMove(position);
      if (partial) throw new RangeError('The game has too many chains of jumps to be solved');
      for (const { move, jumps } of moves) if (jumps) best = Math.max(best, sign * signAfter(move, jumps));
    }
    if (best === 1 || steps === 0) return sign * best * (WON - 1);
    // A way out to a draw is never counted off.
    open[index] = (steps + best + 1) * slice.arrangements.symmetries;
    return 0;
  }

  /** 1 if the geese win after a move that leaves the slice, and -1 if the fox side does. */
  function signAfter(move: Move, jumps?: readonly Move[]): number {
    position.make(move, jumps);
    const goal = variant.goal(position);
    const value = goal ? (goal.winner === 'geese' ? WON : -WON) : valueIn(solution, position);
    position.unmake();
    return Math.sign(value);
  }

  let visited = 0;
  for (let number = 0; number < slice.size; number++) {
    begin(number);
    if (++visited % STRETCH === 0) yield visited;
  }
  for (let plies = 0, longest = 0; plies <= longest + 1; plies++)
    for (const value of [WON - plies, plies - WON])
      for (let index = values.indexOf(value); index >= 0; index = values.indexOf(value, index + 1)) {
        spread(index);
        longest = plies;
        solution.longest = Math.max(solution.longest, plies);
        if (++visited % STRETCH === 0) yield visited;
      }
  solution.values.push(values);
  yield visited;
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
  for (const slice of solution.slices.list) {
    for (const visited of solveSlice(variant, slice, solution)) {
      if (!pacer.due) continue;
      onProgress?.(done + visited, total);
      await pacer.pause();
    }
    done += slice.size * visits;
  }
  onProgress?.(total, total);
  return solution;
}
