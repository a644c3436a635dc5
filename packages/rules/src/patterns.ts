import { EXIT, JUMP, type Move, packMove, STEP } from './move.ts';
import { PIECE_LIMIT, pieceLetters, pieceOfLetter, type Side, sideIndexOf, sides } from './piece.ts';
import type { Jump, PieceRules, Rules } from './rules.ts';
import { SQUARE_LIMIT, type Square } from './square.ts';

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
  shortest: number;
  /** One bit for each piece that it captures by landing. */
  victims: number;
  /** Single jumps, by origin. */
  jumps: Move[][] | undefined;
  chain: Jump['chain'];
  endsChain: boolean[];
  exits: (Move | undefined)[] | undefined;
}

function compilePattern({ board }: Rules, { slide, jump, within, exits }: PieceRules): Pattern {
  const bySquare = <T>(make: (square: Square) => T): T[] => {
    const table = new Array<T>(SQUARE_LIMIT);
    for (const square of board.squares) table[square] = make(square);
    return table;
  };
  const ray = (from: Square, direction: number, length: number): Square[] => {
    const next = length > 0 ? board.neighbour(from, direction) : undefined;
    if (next === undefined || (within && !within.squares.includes(next))) return [];
    return [next, ...ray(next, direction, length - 1)];
  };
  const raysFrom = (from: Square, directions: readonly number[], least: number, most: number): Square[][] =>
    directions.map((step) => ray(from, step, most)).filter(({ length }) => length >= least);

  const [shortest, longest] = slide.range ?? [1, 1];
  const rays = bySquare((from) => raysFrom(from, slide.directions, shortest, longest));
  const isStepper = longest === 1 && !slide.captures?.length;
  const stepCount = isStepper ? slide.directions.length : 0;
  const steps = new Int32Array(SQUARE_LIMIT * stepCount);
  for (const from of board.squares)
    for (let index = 0; index < stepCount; index++)
      steps[from * stepCount + index] = packMove(STEP, from, rays[from][index]?.[0] ?? from);
  return {
    steps,
    stepCount,
    rays: isStepper ? undefined : rays,
    shortest,
    victims: (slide.captures ?? []).reduce((bits, piece) => bits | (1 << piece), 0),
    jumps:
      jump &&
      bySquare((from) => raysFrom(from, jump.directions, 2, 2).map(([, to]) => packMove(JUMP, from, to))),
    chain: jump?.chain ?? 'none',
    endsChain: bySquare((square) => jump?.endsOn?.includes(square) ?? false),
    exits: exits && bySquare((from) => (exits.includes(from) ? packMove(EXIT, from, from) : undefined)),
  };
}

/** Patterns by piece, with gaps for the pieces that the game lacks. */
export function compilePatterns(rules: Rules): Pattern[] {
  const patterns = new Array<Pattern>(PIECE_LIMIT);
  for (const letter of pieceLetters) {
    const piece = rules.pieces[letter];
    if (piece) patterns[pieceOfLetter[letter]] = compilePattern(rules, piece);
  }
  return patterns;
}

/** What the generator needs to know of a whole side. */
export interface Force {
  jumps: boolean;
  passes: boolean;
  /** The side's pattern, if it has one kind of piece that has no rays or exits. */
  onlyStepper: Pattern | undefined;
}

export function forceOf(rules: Rules, patterns: readonly Pattern[], side: Side): Force {
  const own = patterns.filter((_, piece) => sides[sideIndexOf(piece)] === side);
  return {
    jumps: own.some(({ jumps }) => jumps),
    passes: rules.passes?.includes(side) ?? false,
    onlyStepper: own.length === 1 && !own[0].rays && !own[0].exits ? own[0] : undefined,
  };
}
