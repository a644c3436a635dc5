// The middles of a board's squares or its points, with or without pieces on them, as a network sees them.
import { compose, type Homography, project, scaling } from './geometry.ts';
import { finderLayers, runNetwork } from './network.ts';
import { sigmoid } from './numbers.ts';
import { type Peak, type Picture, peaksOf, resample, type Size, samplingOf } from './picture.ts';

/** For each block of eight pixels square, the network gives a map of four places square for each kind of board. */
const BLOCK = 8;
const PLACES = 4;
const weakest = 0.15;
const mostKept = 400;

/** A part of a picture, at a scale that gives a cell between 9 and 32 pixels. `h` maps it to the picture. */
export type SearchArea = Size & { h: Homography };

/** In the picture's own pixels, the surest first. */
export function findCentres(picture: Picture, area: SearchArea, checkered: boolean): Peak[] {
  const [columns, rows] = [area.width, area.height].map((side) => Math.ceil(side / BLOCK));
  const colours = resample(picture, samplingOf(picture, area.h, columns * BLOCK, rows * BLOCK));
  const { output } = runNetwork(finderLayers, colours);
  const [width, height] = [columns * PLACES, rows * PLACES];
  const values = new Float32Array(width * height).map((_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const map = 2 * (Math.floor(y / PLACES) * columns + Math.floor(x / PLACES)) + Number(!checkered);
    return sigmoid(output.values[(map * PLACES + (y % PLACES)) * PLACES + (x % PLACES)]);
  });
  const toPicture = compose(area.h, scaling(BLOCK / PLACES));
  const peaks = peaksOf({ width, height, values }, weakest, 2).slice(0, mostKept);
  return peaks.map(({ x, y, strength }) => ({ ...project(toPicture, x, y), strength }));
}
