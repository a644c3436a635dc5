// Where a board's points and lines are drawn. The screen, the printed kit and the camera all go by this.
import { fileOf, makeSquare, rankOf, type Square } from './square.ts';

/** To the right and up, in units of the room that one piece needs. */
export type Place = readonly [x: number, y: number];

export interface Figure {
  /** Whole units, with the outermost places half a unit or more from the edge, at 0 and at one less than these. */
  readonly width: number;
  readonly height: number;
  /** By square. No two are less than a unit apart. */
  readonly places: readonly Place[];
  /** Each line, as places to join with straight strokes. */
  readonly strokes: readonly (readonly Place[])[];
}

export const gridPlace = (square: Square): Place => [fileOf(square), rankOf(square)];
export const gapBetween = (a: Place, b: Place): number => Math.hypot(b[0] - a[0], b[1] - a[1]);
export const bearingOf = (from: Place, to: Place): number => Math.atan2(to[1] - from[1], to[0] - from[0]);

const STEPS = 16;

/** Each leg bends as the circles through it and the points on either side do, so points on a circle give that circle. */
function curveThrough(run: Place[]): Place[] {
  const isRing = run[0] === run.at(-1);
  const legs = run.slice(1).flatMap((to, index) => {
    const from = run[index];
    const beside = [run[index - 1] ?? (isRing && run.at(-2)), run[index + 2] ?? (isRing && run[1])];
    // The angle that a leg fills, seen from its circle, is the angle at which the circle leaves it.
    const angles = beside
      .filter(Boolean)
      .map((eye) => Math.asin(Math.sin(bearingOf(eye, to) - bearingOf(eye, from))));
    const [first = 0, last = first] = angles;
    return Array.from({ length: STEPS }, (_, step): Place => {
      const share = step / STEPS;
      const angle = first + (last - first) * share || 1e-9;
      const length = (gapBetween(from, to) * Math.sin(angle * share)) / Math.sin(angle);
      const way = bearingOf(from, to) - angle * (1 - share);
      return [from[0] + length * Math.cos(way), from[1] + length * Math.sin(way)];
    });
  });
  return [...legs, run[run.length - 1]];
}

/** Scales and centres the places that a description gives. The first `straight` of the lines are not curves. */
export function figureOf(lines: Square[][], straight: number, given: Record<string, Place> = {}): Figure {
  const places: Place[] = [];
  for (const square of lines.flat()) places[square] = given[makeSquare(square)] ?? gridPlace(square);
  const runs = lines.map((line) => line.map((square) => places[square]));
  const strokes = runs.map((run, index) => (index < straight ? run : curveThrough(run)));
  const points = Object.values(places);
  const unit = Math.min(...points.flatMap((a, index) => points.slice(0, index).map((b) => gapBetween(a, b))));
  const [across, up] = [0, 1].map((axis) => {
    const values = strokes.flat().map((place) => place[axis] / unit);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    // Places are often rounded, and a hair too much must not cost a whole unit.
    const span = Math.ceil(most - least - 0.05);
    return { size: span + 1, shift: (span - least - most) / 2 };
  });
  const fit = ([x, y]: Place): Place => [x / unit + across.shift, y / unit + up.shift];
  const [width, height] = [across.size, up.size];
  return { width, height, places: places.map(fit), strokes: strokes.map((stroke) => stroke.map(fit)) };
}
