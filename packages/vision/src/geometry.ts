import { median, range, sum } from './numbers.ts';

export interface Xy {
  x: number;
  y: number;
}

/** A perspective map of the plane: a 3x3 matrix, row by row. */
export type Homography = readonly number[];

export const distance = (a: Xy, b: Xy): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** Twice the area of a triangle: positive if it runs clockwise on a screen. */
export const bend = (a: Xy, b: Xy, c: Xy): number => (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);

export function project(h: Homography, x: number, y: number): Xy {
  const depth = h[6] * x + h[7] * y + h[8];
  return { x: (h[0] * x + h[1] * y + h[2]) / depth, y: (h[3] * x + h[4] * y + h[5]) / depth };
}

/** The map that applies `inner` and then `outer`. */
export const compose = (outer: Homography, inner: Homography): Homography =>
  range(9).map((at) => sum(range(3).map((k) => outer[at - (at % 3) + k] * inner[3 * k + (at % 3)])));

export function invert(h: Homography): Homography {
  const at = (row: number, column: number): number => h[(row % 3) * 3 + (column % 3)];
  const cofactor = (row: number, column: number): number =>
    at(row + 1, column + 1) * at(row + 2, column + 2) - at(row + 1, column + 2) * at(row + 2, column + 1);
  const determinant = sum(range(3).map((column) => h[column] * cofactor(0, column)));
  return range(9).map((index) => cofactor(index % 3, Math.floor(index / 3)) / determinant);
}

/** Enlarges about the origin, and then shifts by as much across as down. */
export const scaling = (by: number, shift = 0): Homography => [by, 0, shift, 0, by, shift, 0, 0, 1];

export const translation = (x: number, y: number): Homography => [1, 0, x, 0, 1, y, 0, 0, 1];

/** Turns by an angle about a centre, and then shifts. */
export function rigidMotion(centre: Xy, angle: number, shift: Xy = { x: 0, y: 0 }): Homography {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const x = centre.x + shift.x - cos * centre.x + sin * centre.y;
  const y = centre.y + shift.y - sin * centre.x - cos * centre.y;
  return [cos, -sin, x, sin, cos, y, 0, 0, 1];
}

/** Solves normal equations, each a row with its right-hand side last. Undefined if they are singular. */
function solve(rows: Float64Array[]): number[] | undefined {
  for (const [column, pivot] of rows.entries()) {
    if (!(pivot[column] > 1e-9)) return undefined;
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[column] / pivot[column];
      for (let k = column; k < row.length; k++) row[k] -= factor * pivot[k];
    }
  }
  return rows.map((row, index) => row[rows.length] / row[index]);
}

/** Centres points on the origin at about unit distance, which keeps the fit well conditioned. */
function centring(points: readonly Xy[]): Homography {
  const x = sum(points.map((point) => point.x)) / points.length;
  const y = sum(points.map((point) => point.y)) / points.length;
  const scale = points.length / sum(points.map((point) => distance(point, { x, y })));
  return [scale, 0, -x * scale, 0, scale, -y * scale, 0, 0, 1];
}

export type Correspondence = Record<'from' | 'to', Xy>;

/** The least-squares map through four or more pairs. Undefined if they do not fix one. */
export function fitHomography(pairs: readonly Correspondence[]): Homography | undefined {
  if (pairs.length < 4) return undefined;
  const source = centring(pairs.map(({ from }) => from));
  const target = centring(pairs.map(({ to }) => to));
  const rows = range(8).map(() => new Float64Array(9));
  for (const { from, to } of pairs) {
    const { x, y } = project(source, from.x, from.y);
    const { x: u, y: v } = project(target, to.x, to.y);
    for (const terms of [
      [x, y, 1, 0, 0, 0, -u * x, -u * y, u],
      [0, 0, 0, x, y, 1, -v * x, -v * y, v],
    ])
      for (let row = 0; row < 8; row++)
        for (let column = 0; column < 9; column++) rows[row][column] += terms[row] * terms[column];
  }
  const solution = solve(rows);
  return solution && compose(invert(target), compose([...solution, 1], source));
}

export const missOf = (h: Homography, { from, to }: Correspondence): number =>
  distance(project(h, from.x, from.y), to);

/** Like `fitHomography`, but leaves out the pairs that miss by far more than most. */
export function fitWithoutOutliers(pairs: readonly Correspondence[]): Homography | undefined {
  let fitted = fitHomography(pairs);
  for (let round = 0; fitted && round < 3; round++) {
    const last = fitted;
    const misses = pairs.map((pair) => missOf(last, pair));
    const limit = 2.5 * median(misses);
    fitted = fitHomography(pairs.filter((_, index) => misses[index] <= limit)) ?? last;
  }
  return fitted;
}
