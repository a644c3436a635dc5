// What stands on one cell, by a network that has seen no real board.
import { compose, type Homography, type Xy } from './geometry.ts';
import { centreOf, type PlacedBoard } from './grid.ts';
import { readerLayers, runNetwork } from './network.ts';
import { clamp, meanOf, range, sum } from './numbers.ts';
import { meanColourOf, type Picture, type Raster, resample, samplingOf, spread } from './picture.ts';

/** A picture in which the board has been placed. */
export interface BoardPhoto extends PlacedBoard {
  picture: Picture;
}

/** What the network makes of a cell, before anything is known of this set. */
export interface Impression {
  /** The log odds that a piece stands there. */
  occupancy: number;
  /** The chance that a hand or sleeve is in the way. It is not kept through a reload. */
  covered?: number;
  /** The piece's red, green and blue, as logarithms of their ratios to the board's. */
  colour: number[];
  /** Near together for cells that look alike. */
  features: number[];
}

/** The network sees this many pixels, over this many cells, shifted the way that a piece of this height leans. */
const PATCH = 32;
const PATCH_SPAN = 1.7;
const PATCH_SHIFT = 0.1;
/** Pixels across a piece. */
const MIDDLE = 12;
const zooms = [1, 0.93, 1.07];
/** In cells. The network's answer wavers with where an edge falls between its pixels. */
const VIEW_SHIFT = 0.05;

/** How far a piece seems to lean for its height. It assumes the lens of an ordinary phone, which is near enough. */
function leanAt({ width, height }: Picture, h: Homography, place: Xy): Xy {
  const focal = 0.9 * Math.max(width, height);
  const [across, down, origin] = [0, 1, 2].map((column) => [
    (h[column] - (width / 2) * h[column + 6]) / focal,
    (h[column + 3] - (height / 2) * h[column + 6]) / focal,
    h[column + 6],
  ]);
  const dot = (a: number[], b: number[]): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  const scale = (dot(across, across) + dot(down, down)) / 2;
  const eye = { x: -dot(across, origin) / scale, y: -dot(down, origin) / scale };
  const eyeHeight = Math.sqrt(Math.max(9, dot(origin, origin) / scale - eye.x ** 2 - eye.y ** 2));
  return { x: clamp((place.x - eye.x) / eyeHeight, -2, 2), y: clamp((place.y - eye.y) / eyeHeight, -2, 2) };
}

/** The hue of a patch's middle. The network greys a counter that has a picture on it, and this puts that right. */
function hueOf({ values }: Raster): number[] {
  const edge = (PATCH - MIDDLE) / 2;
  const middle = [0, 0, 0];
  for (let y = edge; y < PATCH - edge; y++)
    for (let at = 3 * edge; at < 3 * (PATCH - edge); at++) middle[at % 3] += values[3 * y * PATCH + at];
  return middle.map((total) => (total - sum(middle) / 3) / MIDDLE ** 2);
}

/** A veil of light, under which the faint stains of a black square no longer look like a piece. */
function hazed(patch: Raster): Raster {
  const levels = patch.values.map(Math.exp);
  const haze = sum(meanColourOf(levels)) / 3 / 5;
  return { ...patch, values: levels.map((level) => Math.log(level + haze)) };
}

/** Takes out what is bright and thin, as a glint is. */
const matted = (patch: Raster): Raster => spread(spread(hazed(patch), Math.min), Math.max);

const treatments = [(patch: Raster): Raster => patch, hazed, matted];

/** The patch is turned so that a tall piece leans mostly upwards. Each `view` but the first alters it a little. */
function viewOf(photo: BoardPhoto, cell: number, view: number): Impression {
  const { picture, grid, toPicture } = photo;
  const centre = centreOf(grid, cell);
  const lean = leanAt(picture, toPicture, centre);
  const isSideways = Math.abs(lean.x) > Math.abs(lean.y);
  const up = isSideways ? { x: Math.sign(lean.x), y: 0 } : { x: 0, y: Math.sign(lean.y) || -1 };
  const span = PATCH_SPAN * zooms[(view >> 1) % zooms.length];
  const shift = { x: Math.cos(2.4 * view), y: Math.sin(2.4 * view) };
  const right = view % 2 ? { x: up.y, y: -up.x } : { x: -up.y, y: up.x };
  const [x, y] = (['x', 'y'] as const).map((axis) => [
    (right[axis] * span) / PATCH,
    (-up[axis] * span) / PATCH,
    centre[axis] +
      PATCH_SHIFT * lean[axis] +
      (view && VIEW_SHIFT * shift[axis]) +
      ((up[axis] - right[axis]) * span) / 2,
  ]);
  const h = compose(toPicture, [...x, ...y, 0, 0, 1]);
  const patch = treatments[view % treatments.length](resample(picture, samplingOf(picture, h, PATCH, PATCH)));
  const hints = [lean.x * right.x + lean.y * right.y, lean.x * up.x + lean.y * up.y, Number(grid.checkered)];
  const { hidden, output } = runNetwork(readerLayers(hints), patch);
  const [empty, piece, covered, ...colour] = output.values;
  return {
    occupancy: piece - empty,
    covered: 1 / (1 + Math.exp(empty - covered) + Math.exp(piece - covered)),
    colour: hueOf(patch).map((hue, at) => colour[at] + hue / 2),
    features: [...hidden.values],
  };
}

/** The mean of several views. `viewsFor` says how many are worth taking, from the first one's log odds. */
export function impressionOf(
  photo: BoardPhoto,
  cell: number,
  viewsFor: (occupancy: number) => number,
): Impression {
  const first = viewOf(photo, cell, 0);
  const views = viewsFor(first.occupancy);
  if (views === 1) return first;
  const all = range(views).map((view) => (view ? viewOf(photo, cell, view) : first));
  const untreated = all.filter((_, view) => view % treatments.length === 0);
  return {
    occupancy: sum(all.map(({ occupancy }) => occupancy)) / views,
    covered: first.covered,
    colour: meanOf(untreated.map(({ colour }) => colour)),
    features: meanOf(all.map(({ features }) => features)),
  };
}
