import { distance, type Homography, project, scaling, type Xy } from './geometry.ts';
import { clamp, range } from './numbers.ts';

export type Size = Record<'width' | 'height', number>;

/** Red, green, blue and alpha bytes, row by row, as in a canvas's `ImageData`. */
export interface Picture extends Size {
  data: Uint8ClampedArray | Uint8Array;
}

/** The same count of numbers for each pixel, row by row: one for a grey, and three for a colour. */
export interface Raster extends Size {
  values: Float32Array;
}

/**
 * Levels are compared as logarithms, in which a change of light adds the same to every surface. The offset keeps
 * the noise of near-black pixels small.
 */
export const logOfLevel = (level: number): number => Math.log(level + 6);

/** For a square of samples, by its side and then by their total. */
const logsOfTotals = range(5).map((side) =>
  new Float32Array(256 * side ** 2).map((_, total) => logOfLevel(total / side ** 2)),
);

/** Where each pixel of a new image takes its samples from, as the numbers of a picture's pixels. */
export type Sampling = Size & { starts: Int32Array };

/** `h` maps the new image to the picture. Beyond the picture, its edge is repeated. */
export function samplingOf(picture: Picture, h: Homography, width: number, height: number): Sampling {
  const [middle, next] = [0, 1].map((step) => project(h, width / 2 + step, height / 2 + step));
  const side = clamp(Math.round(distance(middle, next) / Math.SQRT2) || 0, 2, 4);
  const starts = new Int32Array(width * height * side * side);
  const [right, bottom, step] = [picture.width - 1, picture.height - 1, 1 / side];
  for (let row = 0, to = 0; row < height; row++)
    for (let column = 0; column < width; column++)
      for (let down = 0.5; down < side; down++)
        for (let across = 0.5; across < side; across++) {
          const x = column + across * step;
          const y = row + down * step;
          const scale = 1 / (h[6] * x + h[7] * y + h[8]);
          const u = Math.min(right, Math.max(0, ((h[0] * x + h[1] * y + h[2]) * scale) | 0));
          const v = Math.min(bottom, Math.max(0, ((h[3] * x + h[4] * y + h[5]) * scale) | 0));
          starts[to++] = v * (right + 1) + u;
        }
  return { width, height, starts };
}

/** The logarithms of each new pixel's red, green and blue. */
export function resample({ data }: Picture, { width, height, starts }: Sampling): Raster {
  const values = new Float32Array(3 * width * height);
  const pixels = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  const count = (starts.length / (width * height)) | 0;
  const logOfTotal = logsOfTotals[Math.sqrt(count)];
  for (let to = 0, sample = 0; to < values.length; to += 3) {
    // Red and blue are added up in the two halves of one number.
    let redAndBlue = 0;
    let green = 0;
    for (const end = sample + count; sample < end; sample++) {
      const pixel = pixels[starts[sample]];
      redAndBlue = (redAndBlue + (pixel & 0xff00ff)) | 0;
      green = (green + (pixel & 0xff00)) | 0;
    }
    values[to] = logOfTotal[redAndBlue & 0xffff];
    values[to + 1] = logOfTotal[green >> 8];
    values[to + 2] = logOfTotal[redAndBlue >> 16];
  }
  return { width, height, values };
}

/** Each square of `side` pixels becomes one, which is their mean. */
export function pooled({ width, height, values: from }: Raster, side: number): Raster {
  const [depth, columns] = [(from.length / (width * height)) | 0, (width / side) | 0];
  const values = new Float32Array(from.length / side ** 2);
  for (let y = 0, to = 0; y < height; y += side)
    for (let x = 0; x < width; x += side)
      for (let part = 0; part < depth; part++) {
        let total = 0;
        for (let row = y; row < y + side; row++)
          for (let at = row * width + x; at < row * width + x + side; at++) total += from[at * depth + part];
        values[to++] = total / (side * side);
      }
  return { width: columns, height: height / side, values };
}

export function greyOf({ width, height, values: colours }: Raster): Raster {
  const values = new Float32Array(width * height);
  for (let at = 0; at < values.length; at++)
    values[at] = (colours[3 * at] + colours[3 * at + 1] + colours[3 * at + 2]) / 3;
  return { width, height, values };
}

/** The picture in grey, at a fraction of its size. */
export function shrunk(picture: Picture, shrink: number): Raster {
  const [width, height] = [picture.width, picture.height].map((side) => Math.floor(side / shrink));
  return greyOf(resample(picture, samplingOf(picture, scaling(shrink), width, height)));
}

export function meanColourOf(values: Float32Array): number[] {
  return [0, 1, 2].map((part) => {
    let total = 0;
    for (let at = part; at < values.length; at += 3) total += values[at];
    return (3 * total) / values.length;
  });
}

/** Changes the values in place. */
export function lessMeanColour(values: Float32Array): Float32Array {
  for (const [part, mean] of meanColourOf(values).entries())
    for (let at = part; at < values.length; at += 3) values[at] -= mean;
  return values;
}

/** Each grey becomes a weighted mean of itself and its neighbours. */
export function smooth({ width, height, values }: Raster): Raster {
  const pass = (from: Float32Array, step: number): Float32Array => {
    const to = from.slice();
    for (let at = step; at < from.length - step; at++)
      to[at] = (from[at - step] + 2 * from[at] + from[at + step]) / 4;
    return to;
  };
  return { width, height, values: pass(pass(values, 1), width) };
}

/** Each colour becomes the least or the greatest of itself and its four neighbours. */
export function spread({ width, height, values: from }: Raster, pick: typeof Math.min): Raster {
  const [values, row] = [from.slice(), 3 * width];
  for (let start = row; start < from.length - row; start += row)
    for (let at = start + 3; at < start + row - 3; at++)
      values[at] = pick(from[at], from[at - 3], from[at + 3], from[at - row], from[at + row]);
  return { width, height, values };
}

export const contains = ({ width, height }: Size, { x, y }: Xy): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

export const valueAt = ({ width, height, values }: Raster, { x, y }: Xy): number =>
  values[clamp(Math.floor(y), 0, height - 1) * width + clamp(Math.floor(x), 0, width - 1)];

export interface Peak extends Xy {
  strength: number;
}

/** The places that are above `weakest` and the highest within `reach` pixels, the strongest first. */
export function peaksOf(raster: Raster, weakest: number, reach: number): Peak[] {
  const { width, values } = raster;
  const peakAt = (at: number): Peak[] => {
    const [column, row] = [at % width, Math.floor(at / width)];
    let [x, y, total] = [0, 0, 0];
    for (let down = -reach; down <= reach; down++)
      for (let across = -reach; across <= reach; across++) {
        const other = at + down * width + across;
        if (!contains(raster, { x: column + across, y: row + down })) continue;
        if (values[other] > values[at] || (values[other] === values[at] && other < at)) return [];
        const weight = values[other] ** 2;
        x += across * weight;
        y += down * weight;
        total += weight;
      }
    return [{ x: column + 0.5 + x / total, y: row + 0.5 + y / total, strength: values[at] }];
  };
  const peaks: Peak[] = [];
  for (let at = 0; at < values.length; at++) if (values[at] > weakest) peaks.push(...peakAt(at));
  return peaks.sort((a, b) => b.strength - a.strength);
}
