import { polygon } from './drawing.ts';
import type { Point } from './geometry.ts';

/** The point at `distance` from `to` on the way back to `from`, and `aside` off that line. */
export function shortOf([fromX, fromY]: Point, [x, y]: Point, distance: number, aside = 0): Point {
  const angle = Math.atan2(y - fromY, x - fromX);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x - cos * distance - sin * aside, y - sin * distance + cos * aside];
}

/** Two paths. The shaft starts at the piece's rim, so that the piece can be seen. */
export function arrowThrough(points: Point[], barb: number): { shaft: string; head: string } {
  const [from, to] = points.slice(-2);
  const shaft = [shortOf(points[1], points[0], 30), ...points.slice(1, -1), shortOf(from, to, 36)];
  return {
    shaft: `M${shaft.join(' ')}`,
    head: polygon([to, shortOf(from, to, 40, barb), shortOf(from, to, 40, -barb)]),
  };
}
