// A printed board that is no checkerboard has eight targets round it: discs in black and white quarters.
import { type Crossing, findCrossings } from './crossings.ts';
import type { Homography, Xy } from './geometry.ts';
import { bend, compose, distance, fitHomography, missOf, project, scaling } from './geometry.ts';
import { type BoardGrid, extentOf } from './grid.ts';
import { range } from './numbers.ts';
import { type Picture, type Raster, shrunk, smooth, valueAt } from './picture.ts';

// Boards on paper outlive any release, so these places and sizes must stay as they are. They are in cells.
export const TARGET_RADIUS = 0.32;
/** From the edge of the grid to a target's centre. */
export const TARGET_GAP = 0.42;

/**
 * The targets' centres, clockwise from the top left: a corner, a place on the next side, and so on. Those on the
 * sides are off centre, which tells the board's size and which way up it lies. The top left quarter is black.
 */
export function targetsOf(grid: BoardGrid): Xy[] {
  const { columns, rows } = extentOf(grid);
  const [left, top, right, bottom] = [-TARGET_GAP, -TARGET_GAP, columns + TARGET_GAP, rows + TARGET_GAP];
  return [
    { x: left, y: top },
    { x: 1, y: top },
    { x: right, y: top },
    { x: right, y: 2 },
    { x: right, y: bottom },
    { x: 1, y: bottom },
    { x: left, y: bottom },
    { x: left, y: 2 },
  ];
}

/** How far perspective may shift a target along its side, as a share of the side. */
const mostForeshortening = 0.14;
/** In cells. It allows for a lens, and for sheets that were joined by hand. */
const mostMiss = 0.12;
/** Between the logarithms of paper and ink. */
const leastContrast = 0.25;

/** The sine of the least turn at a corner. */
const leastTurn = 0.3;
/** A checkered cloth has crossings in line every way, and must not hold the camera up. */
const mostSteps = 4000;
const mostRings = 150;

/** Three crossings in a line. `share` is how far along it the middle one lies. */
interface Run {
  middle: Crossing;
  end: Crossing;
  share: number;
}

function runsFrom(start: Crossing, crossings: readonly Crossing[]): Run[] {
  const peers = crossings.filter((other) => other !== start && Math.cos(other.phase - start.phase) > 0);
  return peers.flatMap((end) => {
    const length = distance(start, end);
    const [across, down] = [(end.x - start.x) / length, (end.y - start.y) / length];
    return peers.flatMap((middle) => {
      const [x, y] = [middle.x - start.x, middle.y - start.y];
      const share = (x * across + y * down) / length;
      const inLine = Math.abs(x * down - y * across) < 1 + length / 80;
      return inLine && share > 0.05 && share < 0.95 ? [{ middle, end, share }] : [];
    });
  });
}

const turnsClockwise = (a: Xy, b: Xy, c: Xy): boolean =>
  bend(a, b, c) > leastTurn * distance(a, b) * distance(b, c);

/** Each way clockwise round four runs whose middles lie about where the targets on the sides should. */
function ringsOf(crossings: readonly Crossing[], targets: readonly Xy[]): Crossing[][] {
  const runs = new Map(crossings.map((start) => [start, runsFrom(start, crossings)]));
  const rings: Crossing[][] = [];
  let steps = 0;
  function extend(ring: Crossing[]): void {
    if (steps++ > mostSteps || rings.length > mostRings) return;
    const at = ring.length - 1;
    const share = distance(targets[at], targets[at + 1]) / distance(targets[at], targets[(at + 2) % 8]);
    for (const { middle, end, share: seen } of runs.get(ring[at]) ?? []) {
      if (Math.abs(seen - share) > mostForeshortening) continue;
      if (at > 0 && !turnsClockwise(ring[at - 2], ring[at], end)) continue;
      if (at < 6) extend([...ring, middle, end]);
      else if (end === ring[0]) rings.push([...ring, middle]);
    }
  }
  for (const start of crossings) extend([start]);
  return rings;
}

/** Whether a target is here: two black quarters, two white, and bare paper beyond the black ones. */
function showsTarget(grey: Raster, h: Homography, { x, y }: Xy): boolean {
  const shade = (across: number, down: number): number =>
    valueAt(grey, project(h, x + across * TARGET_RADIUS, y + down * TARGET_RADIUS));
  const ink = Math.max(shade(-0.42, -0.42), shade(0.42, 0.42));
  return Math.min(shade(0.42, -0.42), shade(-0.42, 0.42), shade(-1, -1), shade(1, 1)) - ink > leastContrast;
}

/** The map from board to picture, if the targets of a printed board of this size are all in sight. */
export function findPrintedBoard(picture: Picture, grid: BoardGrid): Homography | undefined {
  const targets = targetsOf(grid);
  const usual = Math.max(1, Math.round(Math.max(picture.width, picture.height) / 560));
  for (const shrink of [usual, usual * 2]) {
    const grey = smooth(shrunk(picture, shrink));
    for (const ring of ringsOf(findCrossings(grey), targets)) {
      const h = fitHomography(targets.map((from, at) => ({ from, to: ring[at] })));
      const fits = (from: Xy, at: number): boolean =>
        h !== undefined &&
        missOf(h, { from, to: ring[at] }) < mostMiss * cellSizeAt(h, from) &&
        showsTarget(grey, h, from);
      if (h && range(8).every((at) => fits(targets[at], at))) return compose(scaling(shrink), h);
    }
  }
  return undefined;
}

/** The side of a cell in pixels, or not a number where the map mirrors the board. */
const cellSizeAt = (h: Homography, { x, y }: Xy): number =>
  Math.sqrt(bend(project(h, x, y), project(h, x + 1, y), project(h, x, y + 1)));
