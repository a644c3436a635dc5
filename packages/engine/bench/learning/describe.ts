// Writes a game down as whole numbers, in the order that game.h and train.cpp read them.
import {
  fileOf,
  livePosition,
  movesOf,
  overOf,
  PIECE_LIMIT,
  type Position,
  pieceLetters,
  rankOf,
  type Square,
  seededRandom,
  toOf,
  type Variant,
} from '@fox-geese/rules';
import { randomOpening } from '../../src/openings.ts';
import { symmetriesOf } from '../../src/solver/symmetries.ts';
import { type Lesson, rowsOf } from './lessons.ts';
import { startsOf } from './starts.ts';

/** The trainer counts the lines of three plies from this many positions, and stops unless it agrees with the rules. */
const CHECKS = 40;

const listed = (lists: number[][]): number[] => [
  lists.length,
  ...lists.flatMap((list) => [list.length, ...list]),
];
const byPiece = (values: Partial<Record<string, number>> = {}): number[] => [
  0,
  0,
  ...pieceLetters.map((letter) => values[letter] ?? 0),
];

function perft(position: Position, depth: number): number {
  if (depth === 0) return 1;
  if (position.variant.goal(position)) return 0;
  return movesOf(position).reduce((sum, move) => {
    position.make(move);
    const lines = perft(position, depth - 1);
    position.unmake();
    return sum + lines;
  }, 0);
}

function rulesOf(variant: Variant): number[] {
  const { board, rules, goals, patterns, pieces, depths, zones } = variant;
  const { squares } = board;
  const pointOf = (square: Square): number => squares.indexOf(square);
  const flags = (test: (square: Square) => unknown): number[] =>
    squares.map((square) => Number(!!test(square)));
  const rows = rowsOf(variant);
  // In a fixed order, since the ties between weights follow it, and training goes on from earlier weights.
  const symmetries = symmetriesOf(variant)
    .map((images) => squares.map((square) => pointOf(images[square])))
    .sort((a, b) => a.reduce((order, point, index) => order || point - b[index], 0));
  const patternOf = (piece: number): number[] => {
    const {
      shortest = 0,
      victims = 0,
      chains,
      exits,
      endsChain,
      rays,
      neighbours,
      jumps,
    } = patterns[piece] ?? {};
    const raysFrom = (square: Square): Square[][] =>
      rays?.[square] ?? neighbours?.[square].map((to) => [to]) ?? [];
    return [
      ...[shortest, victims, Number(!!chains)],
      ...flags((square) => exits?.[square]),
      ...flags((square) => endsChain?.[square]),
      ...squares.flatMap((square) => [
        ...listed(raysFrom(square).map((ray) => ray.map(pointOf))),
        ...listed((jumps?.[square] ?? []).map((jump) => [overOf(jump), toOf(jump)].map(pointOf))),
      ]),
    ];
  };
  return [
    squares.length,
    ...[fileOf, rankOf, (square: Square) => depths[square]].flatMap((of) => squares.map(of)),
    ...flags((square) => rules.penalty?.kind === 'owe' && zones[rules.penalty.zone].includes(square)),
    [undefined, 'compulsory', 'owe'].indexOf(rules.penalty?.kind),
    rules.reserve ?? 0,
    Number(!!rules.score),
    ...variant.forces.map(({ passes }) => Number(passes)),
    ...byPiece(rules.score?.saved),
    ...byPiece(rules.score?.lost),
    ...byPiece(Object.fromEntries(pieceLetters.map((letter) => [letter, pieces[letter]?.count[1]]))),
    ...[...rows.first, rows.counter, ...rows.counters, rows.phase, rows.count],
    symmetries.length,
    ...symmetries.flat(),
    goals.length,
    ...goals.flatMap(({ kind, piece, to, inZone }) => [
      ...[['reach', 'fill', 'gather', 'reduce'].indexOf(kind), piece, to],
      ...flags((square) => inZone[square]),
    ]),
    ...Array.from({ length: PIECE_LIMIT - 2 }, (_, index) => patternOf(index + 2)).flat(),
  ];
}

export async function describe({ variant, width, hidden }: Lesson): Promise<string> {
  const random = seededRandom(1);
  const numbersOf = ({ cells, turn, counter, phase }: Position): number[] => [
    ...variant.board.squares.map((square) => cells[square]),
    ...[turn, counter, phase],
  ];
  const starts = await startsOf(variant, random);
  const checks = Array.from({ length: CHECKS }, (_, index) =>
    livePosition(randomOpening(variant.id, 3 + index * 2, random)),
  );
  return [
    ...[width, hidden],
    ...rulesOf(variant),
    ...[starts.length, ...starts.flatMap(numbersOf)],
    ...[CHECKS, ...checks.flatMap((position) => [...numbersOf(position), perft(position, 3)])],
  ].join(' ');
}
