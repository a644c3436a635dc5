import { type Board, headingOf } from './board.ts';
import type { PieceRules } from './compile.ts';
import { type Heading, headings, type RulesDescription } from './description.ts';
import { EXIT, JUMP, type Move, packMove, STEP, toOf } from './move.ts';
import { pieceOfLetter, type Side, sideIndexOf, sides } from './piece.ts';
import { makeSquare, SQUARE_LIMIT, type Square } from './square.ts';

/** One piece's moves from every square of an empty board, worked out once for the generator. */
export interface Pattern {
  /**
   * Where the piece neither goes further nor captures by landing, its moves of one square: `stepCount` for each
   * origin, padded with moves onto the origin itself, which is never empty.
   */
  steps: Int32Array;
  stepCount: number;
  /** Otherwise the squares along each line from an origin, nearest first. */
  rays: Square[][][] | undefined;
  /** For any piece, the first square along each of those lines. */
  neighbours: Square[][];
  shortest: number;
  /** One bit for each piece that it captures by landing. */
  victims: number;
  /** Single jumps, by origin. */
  jumps: Move[][] | undefined;
  chains: boolean;
  endsChain: boolean[];
  exits: (Move | undefined)[] | undefined;
}

/** `goal` is where the piece wins by arriving. */
export function compilePattern(board: Board, piece: PieceRules, goal: readonly Square[]): Pattern {
  const { moves, range: [shortest, longest] = [1, 1], takes = [], jumps, within, exits } = piece;
  const bySquare = <T>(make: (square: Square) => T): T[] => {
    const table = new Array<T>(SQUARE_LIMIT);
    for (const square of board.squares) table[square] = make(square);
    return table;
  };
  const mayGo = (from: Square, to: Square, ways: readonly Heading[]): boolean =>
    (ways === headings || ways.includes(headingOf(board, from, to))) &&
    (!within || within.squares.includes(to));
  function raysFrom(from: Square, ways: readonly Heading[], least: number, most: number): Square[][] {
    const found: Square[][] = [];
    for (const ray of board.rays(from)) {
      let legs = 0;
      // A line may bend, so every leg must go a way that the piece may.
      while (legs < most && legs < ray.length && mayGo(legs ? ray[legs - 1] : from, ray[legs], ways)) legs++;
      if (legs >= least) found.push(ray.slice(0, legs));
    }
    return found;
  }

  const rays = bySquare((from) => raysFrom(from, moves, shortest, longest));
  const isStepper = longest === 1 && takes.length === 0;
  const stepCount = isStepper ? Math.max(...board.squares.map((from) => rays[from].length)) : 0;
  const steps = new Int32Array(SQUARE_LIMIT * stepCount);
  for (const from of board.squares)
    for (let index = 0; index < stepCount; index++)
      steps[from * stepCount + index] = packMove(STEP, from, rays[from][index]?.[0] ?? from);
  return {
    steps,
    stepCount,
    rays: isStepper ? undefined : rays,
    neighbours: bySquare((from) => rays[from].map((ray) => ray[0])),
    shortest,
    victims: takes.reduce((bits, letter) => bits | (1 << pieceOfLetter[letter]), 0),
    jumps: jumps?.length
      ? bySquare((from) =>
          raysFrom(from, jumps, 2, 2)
            .map((ray) => packMove(JUMP, from, ray[1], ray[0]))
            .sort((a, b) => (makeSquare(toOf(a)) < makeSquare(toOf(b)) ? -1 : 1)),
        )
      : undefined,
    chains: !!piece.chains,
    endsChain: bySquare((square) => goal.includes(square)),
    exits: exits && bySquare((from) => (exits.includes(from) ? packMove(EXIT, from, from) : undefined)),
  };
}

/** What the generator needs to know of a whole side. */
export interface Force {
  jumps: boolean;
  passes: boolean;
  mayRepeat: boolean;
  /** The counter's value at which it may no longer move sideways. */
  sidewaysLimit: number;
  /** The side's pattern, if it has one kind of piece that has no rays or exits. */
  onlyStepper: Pattern | undefined;
}

/** Below any counter, and still a small integer, which the generator compares fastest. */
const NO_LIMIT = -(2 ** 29);

export function forceOf(rules: RulesDescription, patterns: readonly Pattern[], side: Side): Force {
  const own = patterns.filter((_, piece) => sides[sideIndexOf(piece)] === side);
  return {
    jumps: own.some(({ jumps }) => jumps),
    passes: rules.passes?.includes(side) ?? false,
    mayRepeat: rules.repetition !== 'forbidden',
    sidewaysLimit: side === 'geese' ? (rules.sidewaysLimit ?? NO_LIMIT) : NO_LIMIT,
    onlyStepper: own.length === 1 && !own[0].rays && !own[0].exits ? own[0] : undefined,
  };
}
