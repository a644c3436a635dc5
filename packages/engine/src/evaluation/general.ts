import {
  FOX,
  FOX_SIDE,
  fileOf,
  GEESE_SIDE,
  GOOSE,
  overOf,
  type Position,
  SIDE_OFFSET,
  SQUARE_LIMIT,
  type Square,
  STRIDE,
  type Variant,
} from '@fox-geese/rules';
import type { Evaluation } from './index.ts';
import { Territory } from './territory.ts';
import type { weights } from './weights.ts';

type GeneralWeights = typeof weights.guard;

/** Tables of places have seven rows, from the geese's end, and four columns, from the middle file outward. */
const ROWS = 7;
const COLUMNS = 4;
/** In these numbers, the difference of two squares tells their files and ranks apart. */
const WIDE = 32;
const CENTRE = 12 * WIDE + 12;
const widened = (square: Square): number => square + (square & -STRIDE);

/** What a piece is worth on each square: by its place, and by the lines that meet there. */
function placesOf(variant: Variant, w: GeneralWeights): Record<'gooseOn' | 'foxOn', Float64Array> {
  const { board, depths, patterns, goals } = variant;
  const deepest = Math.max(1, ...board.squares.map((square) => depths[square]));
  const middle = Math.max(1, (board.files - 1) / 2);
  const jumps = board.squares.flatMap((from) => patterns[FOX].jumps?.[from] ?? []);
  const [gooseOn, foxOn] = [new Float64Array(SQUARE_LIMIT), new Float64Array(SQUARE_LIMIT)];
  for (const square of board.squares) {
    const row = Math.round((depths[square] / deepest) * (ROWS - 1));
    const place = row * COLUMNS + Math.round((Math.abs(fileOf(square) - middle) / middle) * (COLUMNS - 1));
    const isGoal = goals.some(({ winner, inZone }) => winner === 'geese' && inZone[square]);
    const exposure = jumps.filter((jump) => overOf(jump) === square).length / 2;
    gooseOn[square] = w.gooseOn[place] + w.exposed * exposure + (isGoal ? w.inGoal : 0);
    foxOn[square] = w.foxOn[place] + w.lines * patterns[FOX].neighbours[square].length;
  }
  return { gooseOn, foxOn };
}

/** What a goose is worth by where it stands from a fox, as the difference of their widened squares. */
function bearingsOf({ beside }: GeneralWeights): Float64Array {
  return Float64Array.from({ length: 2 * CENTRE }, (_, index) => {
    const files = Math.min(Math.abs((index % WIDE) - 12), COLUMNS - 1);
    const ranks = Math.max(-3, Math.min(3, Math.floor(index / WIDE) - 12));
    return beside[(ranks + 3) * COLUMNS + files];
  });
}

/** Judges any game from its description: the pieces and their places, the flock's shape, and the foxes' territory. */
export function general(variant: Variant, w: GeneralWeights): Evaluation {
  const { depths, goals, rules, patterns } = variant;
  const territory = new Territory(variant);
  const { gooseOn, foxOn } = placesOf(variant, w);
  const bearings = bearingsOf(w);
  const fewest = Math.max(0, ...goals.map(({ to }) => to));
  const fortress = goals.find(({ kind }) => kind === 'fill')?.squares ?? [];
  const hasHome = goals.some(({ kind, winner }) => kind === 'reach' && winner === 'fox');
  const mostFoxes = Math.max(1, variant.pieces.f?.count[1] ?? 0);

  function material(position: Position): number {
    const waiting = variant.inReserve?.(position) ?? 0;
    const spare = position.sideCounts[GEESE_SIDE] + waiting - fewest;
    let held = 0;
    for (let index = 0; index < fortress.length; index++)
      if (position.cells[fortress[index]] === GOOSE) held++;
    return (
      w.spare * Math.sqrt(Math.max(0, spare)) +
      w.waiting * waiting +
      (position.phase ? 0 : w.foxLost * (mostFoxes - position.counts[FOX])) +
      (rules.penalty?.kind === 'owe' ? w.owed * Math.sqrt(position.counter) : 0) +
      (rules.score ? w.counter * position.counter : 0) +
      (held && (w.fortress * held * held) / fortress.length)
    );
  }

  function pieces(position: Position): number {
    const { cells, pieceSquares, sideCounts } = position;
    const foxes = sideCounts[FOX_SIDE];
    const end = SIDE_OFFSET + sideCounts[GEESE_SIDE];
    let score = 0;
    let bearing = 0;
    for (let index = 0; index < foxes; index++) {
      const fox = pieceSquares[index];
      const steps = patterns[FOX].neighbours[fox];
      let free = 0;
      for (let way = 0; way < steps.length; way++) free -= (cells[steps[way]] - 1) >> 31;
      score += foxOn[fox] + w.exits[Math.min(free, w.exits.length - 1)];
      for (let slot = SIDE_OFFSET, origin = CENTRE - widened(fox); slot < end; slot++)
        bearing += bearings[origin + widened(pieceSquares[slot])];
    }
    let abreast = 0;
    let inFile = 0;
    let rows = 0;
    for (let slot = SIDE_OFFSET; slot < end; slot++) {
      const goose = pieceSquares[slot];
      score += gooseOn[goose];
      // The low bit of a cell is set only for the geese side.
      abreast += cells[goose + 1] & 1;
      if (goose >= STRIDE) inFile += cells[goose - STRIDE] & 1;
      rows |= 1 << depths[goose];
    }
    const rear = rows && 31 - Math.clz32(rows & -rows);
    const shape = w.abreast * abreast + w.inFile * inFile + w.rear * rear;
    return score + bearing / mostFoxes + shape + (territory.deepest <= rear ? w.through : 0);
  }

  function prospects({ turn }: Position): number {
    const { jumps, room, deepest } = territory;
    return (
      w.tempo * turn +
      w.threats[turn] * jumps[0] +
      (jumps[0] > 1 ? w.fork : 0) +
      w.nearThreats[turn] * jumps[1] +
      w.loose * jumps[2] +
      (jumps[0] + jumps[1] + jumps[2] === 0 ? w.sealed : 0) +
      w.breaches * territory.breaches +
      w.room * Math.sqrt(room) +
      w.deepest * deepest +
      (hasHome && deepest === 0 ? w.hole + w.holeNear / (territory.stepsToDeepest + 1) : 0)
    );
  }

  return (position) => {
    territory.survey(position);
    return w.bias + material(position) + pieces(position) + prospects(position);
  };
}
