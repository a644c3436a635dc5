import { clamp, distance, type Homography, project, type Xy } from './geometry.ts';
import { type BoardGrid, centreOf, extentOf } from './grid.ts';
import { logOfLevel, type Picture, type Raster } from './picture.ts';

/** Pixels to a cell, and around the whole grid. */
export const CELL = 16;
export const MARGIN = 8;
/** A patch is a cell and a quarter of each neighbour. */
export const PATCH = 24;

/** The board as if seen from straight above, in logarithms of levels. `values` is the mean of the three colours. */
export interface TopView extends Raster {
  grid: BoardGrid;
  colours: Float32Array;
  /** Where the camera is, in board coordinates. */
  eye: Xy & { z: number };
}

/** For each pixel of a top view in turn, where its `count` samples start in a picture's bytes. */
interface Sampling {
  width: number;
  height: number;
  count: number;
  starts: Int32Array;
}

/** A grid usually stays put for many frames, and working out its samples costs more than taking them. */
const samplings = new WeakMap<Homography, Sampling>();

function samplingOf({ width, height }: Picture, grid: BoardGrid, h: Homography): Sampling {
  const known = samplings.get(h);
  if (known?.width === width && known.height === height) return known;
  const [x0, y0] = [extentOf(grid).columns / 2, extentOf(grid).rows / 2];
  const cellWidth = distance(project(h, x0, y0), project(h, x0 + 1, y0 + 1)) / Math.SQRT2;
  const side = clamp(Math.floor(cellWidth / CELL), 2, 4);
  const [columns, rows] = sizeOf(grid);
  const starts = new Int32Array(columns * rows * side * side);
  for (let row = 0, to = 0; row < rows; row++)
    for (let column = 0; column < columns; column++)
      for (let down = 0.5; down < side; down++)
        for (let across = 0.5; across < side; across++) {
          const x = (column - MARGIN + across / side) / CELL;
          const y = (row - MARGIN + down / side) / CELL;
          const scale = 1 / (h[6] * x + h[7] * y + h[8]);
          const u = clamp(((h[0] * x + h[1] * y + h[2]) * scale) | 0, 0, width - 1);
          const v = clamp(((h[3] * x + h[4] * y + h[5]) * scale) | 0, 0, height - 1);
          starts[to++] = 4 * (v * width + u);
        }
  const sampling = { width, height, count: side * side, starts };
  samplings.set(h, sampling);
  return sampling;
}

const sizeOf = (grid: BoardGrid): number[] =>
  [extentOf(grid).columns, extentOf(grid).rows].map((cells) => cells * CELL + 2 * MARGIN);

export function topViewOf(picture: Picture, grid: BoardGrid, h: Homography): TopView {
  const [width, height] = sizeOf(grid);
  const { count, starts } = samplingOf(picture, grid, h);
  const { data } = picture;
  const colours = new Float32Array(3 * width * height);
  const values = new Float32Array(width * height);
  const share = 1 / count;
  for (let to = 0, sample = 0; to < values.length; to++) {
    let red = 0;
    let green = 0;
    let blue = 0;
    for (const end = sample + count; sample < end; sample++) {
      const from = starts[sample];
      red += data[from];
      green += data[from + 1];
      blue += data[from + 2];
    }
    colours[3 * to] = logOfLevel(red * share);
    colours[3 * to + 1] = logOfLevel(green * share);
    colours[3 * to + 2] = logOfLevel(blue * share);
    values[to] = (colours[3 * to] + colours[3 * to + 1] + colours[3 * to + 2]) / 3;
  }
  return { width, height, values, colours, grid, eye: eyeOf(picture, h) };
}

/** Assumes the lens of an ordinary phone or webcam, which is near enough to tell which way tall pieces lean. */
function eyeOf({ width, height }: Picture, h: Homography): TopView['eye'] {
  const focal = 0.9 * Math.max(width, height);
  const [across, down, origin] = [0, 1, 2].map((column) => [
    (h[column] - (width / 2) * h[column + 6]) / focal,
    (h[column + 3] - (height / 2) * h[column + 6]) / focal,
    h[column + 6],
  ]);
  const dot = (a: number[], b: number[]): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  const scale = (dot(across, across) + dot(down, down)) / 2;
  const [x, y] = [-dot(across, origin) / scale, -dot(down, origin) / scale];
  return { x, y, z: Math.sqrt(Math.max(9, dot(origin, origin) / scale - x * x - y * y)) };
}

/** The index of a cell's top left pixel. */
export function cellStart({ grid, width }: TopView, cell: number): number {
  const { x, y } = centreOf(grid, cell);
  return Math.round(MARGIN + (y - 0.5) * CELL) * width + Math.round(MARGIN + (x - 0.5) * CELL);
}

export interface Patch {
  /** Red, green and blue, row by row, each less its mean. */
  pixels: Float32Array;
  /** How far a piece leans for its height, to the right and upwards, and whether the board is checkered. */
  hints: number[];
}

/** What the network sees of one cell, turned so that a tall piece leans mostly upwards. */
export function patchOf(view: TopView, cell: number): Patch {
  const { width, colours, eye, grid } = view;
  const centre = centreOf(grid, cell);
  const lean = { x: (centre.x - eye.x) / eye.z, y: (centre.y - eye.y) / eye.z };
  const up =
    Math.abs(lean.x) > Math.abs(lean.y)
      ? { x: Math.sign(lean.x), y: 0 }
      : { x: 0, y: Math.sign(lean.y) || -1 };
  const right = { x: -up.y, y: up.x };
  const [across, down] = [right.x + right.y * width, -up.x - up.y * width];
  const middle = cellStart(view, cell) + ((CELL - 1) / 2) * (width + 1);
  const first = middle - ((PATCH - 1) / 2) * (across + down);
  const pixels = new Float32Array(PATCH * PATCH * 3);
  for (let channel = 0; channel < 3; channel++) {
    let total = 0;
    for (let row = 0, to = channel; row < PATCH; row++)
      for (let column = 0; column < PATCH; column++, to += 3) {
        pixels[to] = colours[3 * (first + row * down + column * across) + channel];
        total += pixels[to];
      }
    for (let to = channel; to < pixels.length; to += 3) pixels[to] -= total / PATCH ** 2;
  }
  const along = ({ x, y }: Xy): number => clamp(lean.x * x + lean.y * y, -2, 2);
  return { pixels, hints: [along(right), along(up), Number(grid.checkered)] };
}
