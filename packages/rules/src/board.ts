import type { BoardDescription, Heading } from './description.ts';
import { type Figure, figureOf } from './figure.ts';
import { anyDirection, diagonal, fileOf, parseSquare, rankOf, type Square, squareAt } from './square.ts';

export interface Board {
  /** `checkered`: the dark squares only. `points`: points joined by lines. `grid`: every square. */
  readonly kind: BoardDescription['kind'];
  readonly files: number;
  readonly ranks: number;
  /** Where pieces can stand, from a1 along each rank. */
  readonly squares: readonly Square[];
  /** The lines that pieces move along, each from end to end. A ring ends where it began. */
  readonly lines: readonly (readonly Square[])[];
  /** The board is shown turned 45 degrees, with a1 as its near tip. */
  readonly tilted: boolean;
  /** How it is drawn, if not on the grid of its files and ranks. */
  readonly figure: Figure | undefined;
  readonly scenery: boolean;
  has(square: Square): boolean;
  /** What lies along each line that leaves a square, nearest first. */
  rays(square: Square): readonly (readonly Square[])[];
  neighbours(square: Square): Square[];
  /** How far forward a square lies, as the geese side sees it. */
  depth(square: Square): number;
}

/** The squares of the grid from one to another, both included, or none unless they lie in a straight line. */
export function straightRun(from: Square, to: Square): Square[] {
  const across = fileOf(to) - fileOf(from);
  const up = rankOf(to) - rankOf(from);
  if (across && up && Math.abs(across) !== Math.abs(up)) return [];
  const step = squareAt(Math.sign(across), Math.sign(up));
  const length = Math.max(Math.abs(across), Math.abs(up)) + 1;
  return Array.from({ length }, (_, index) => from + index * step);
}

/** The two ends of each of `a2 c5-e7`. */
export const rangesOf = (text: string): Square[][] =>
  text.split(' ').map((range) => [0, -1].map((end) => parseSquare(range.split('-').at(end) ?? '') as Square));

/** Reads `a7 c7 e7` or `a1-e5`. */
export const parseLine = (text: string): Square[] =>
  rangesOf(text).flatMap(([from, to]) => straightRun(from, to));

/** The longest lines that join neighbours among `squares` in the given directions. */
export function linesAmong(squares: readonly Square[], directions: readonly number[]): Square[][] {
  const present = new Set(squares);
  const run = (from: Square, step: number): Square[] =>
    present.has(from) ? [from, ...run(from + step, step)] : [];
  return directions
    .filter((step) => step > 0)
    .flatMap((step) => squares.filter((square) => !present.has(square - step)).map((from) => run(from, step)))
    .filter(({ length }) => length > 1);
}

function linesOf(description: BoardDescription): Square[][] {
  if (description.kind === 'points')
    return [...description.lines, ...(description.curves ?? [])].map(parseLine);
  const { kind, files, ranks } = description;
  const squares: Square[] = [];
  for (let rank = 0; rank < ranks; rank++)
    for (let file = 0; file < files; file++)
      if (kind === 'grid' || (file + rank) % 2 === 0) squares.push(squareAt(file, rank));
  return linesAmong(squares, kind === 'grid' ? anyDirection : diagonal);
}

export function compileBoard(description: BoardDescription): Board {
  const lines = linesOf(description);
  const rays: Square[][][] = [];
  for (const line of lines) {
    const isRing = line[0] === line.at(-1);
    const points = isRing ? line.slice(1) : line;
    points.forEach((square, index) => {
      const before = points.slice(0, index);
      const after = points.slice(index + 1);
      const onward = isRing ? after.concat(before) : after;
      const back = (isRing ? [...onward] : before).reverse();
      rays[square] ??= [];
      if (back.length) rays[square].push(back);
      if (onward.length) rays[square].push(onward);
    });
  }
  const squares = Object.keys(rays).map(Number);
  for (const square of squares) rays[square].sort((a, b) => a[0] - b[0]);
  const tilted = description.kind !== 'points' && !!description.tilted;
  const isDrawn = description.kind === 'points' && (description.places || description.curves);
  return {
    kind: description.kind,
    files: Math.max(...squares.map(fileOf)) + 1,
    ranks: Math.max(...squares.map(rankOf)) + 1,
    squares,
    lines,
    tilted,
    figure: isDrawn ? figureOf(lines, description.lines.length, description.places) : undefined,
    scenery: !!description.scenery,
    has: (square) => square in rays,
    rays: (square) => rays[square] ?? [],
    neighbours: (square) => rays[square]?.map(([next]) => next) ?? [],
    depth: tilted ? (square) => (fileOf(square) + rankOf(square)) / 2 : rankOf,
  };
}

/** A light square is, though no piece can stand on it. */
export const isWithinEdges = ({ files, ranks }: Board, square: Square): boolean =>
  fileOf(square) < files && rankOf(square) < ranks;

export function headingOf({ depth, tilted }: Board, from: Square, to: Square): Heading {
  const advance = depth(to) - depth(from);
  const across = fileOf(to) - fileOf(from) - (tilted ? advance : 0);
  if (advance === 0) return 'sideways';
  if (advance > 0) return across ? 'diagonally-forward' : 'forward';
  return across ? 'diagonally-back' : 'back';
}
