import type { BoardPhoto } from './cell-reader.ts';
import { compose, type Homography, scaling } from './geometry.ts';
import { extentOf } from './grid.ts';
import { greyOf, type Raster, resample, type Sampling, samplingOf } from './picture.ts';

/** Pixels to a cell, and around the whole grid. */
export const CELL = 16;
export const MARGIN = 8;

/** The board as if seen from straight above. */
export interface TopView extends BoardPhoto {
  colours: Raster;
  grey: Raster;
}

/** A grid usually stays put for many frames, and working out its samples costs more than taking them. */
const samplings = new WeakMap<Homography, { size: string; sampling: Sampling }>();

export function topViewOf({ picture, grid, toPicture }: BoardPhoto): TopView {
  const size = `${picture.width} ${picture.height}`;
  let known = samplings.get(toPicture);
  if (known?.size !== size) {
    const { columns, rows } = extentOf(grid);
    const h = compose(toPicture, scaling(1 / CELL, -MARGIN / CELL));
    known = { size, sampling: samplingOf(picture, h, columns * CELL + 2 * MARGIN, rows * CELL + 2 * MARGIN) };
    samplings.set(toPicture, known);
  }
  const colours = resample(picture, known.sampling);
  return { picture, grid, toPicture, colours, grey: greyOf(colours) };
}
