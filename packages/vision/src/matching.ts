// Finding a board again after a nudge, by matching the picture to an earlier top view of it.
import type { Homography, Xy } from './geometry.ts';
import { compose, fitWithoutOutliers, missOf, project, rigidMotion, scaling } from './geometry.ts';
import { type BoardGrid, centreOf, extentOf } from './grid.ts';
import { range } from './numbers.ts';
import { type Picture, pooled, type Raster, smooth } from './picture.ts';
import { CELL, MARGIN, type TopView, topViewOf } from './top-view.ts';

/** The rough search looks this many cells each way, at this many pixels to a cell, and at these turns. */
const FARTHEST = 2;
const ROUGH = 4;
const roughAngles = range(9).map((step) => (step - 4) * 0.07);
/** The close search looks this many pixels of the top view each way. */
const NEAREST = 4;

/** A small copy, less its local mean, so that shadows count for little. */
function outlineOf(grey: Raster): Raster {
  const small = pooled(grey, CELL / ROUGH);
  const mean = range(5).reduce(smooth, small).values;
  return { ...small, values: small.values.map((value, at) => Math.tanh(4 * (value - mean[at]))) };
}

/** The shift and turn that best lay the earlier view on the picture, to within a fraction of a cell. */
export function searchWidely(picture: Picture, anchor: TopView, h: Homography): Homography {
  const { columns, rows } = extentOf(anchor.grid);
  const pad = FARTHEST + 1;
  const wider = { ...anchor.grid, figure: undefined, columns: columns + 2 * pad, rows: rows + 2 * pad };
  const now = outlineOf(topViewOf({ picture, grid: wider, toPicture: compose(h, scaling(1, -pad)) }).grey);
  const then = outlineOf(anchor.grey);
  const middle = { x: then.width / 2, y: then.height / 2 };
  const reach = FARTHEST * ROUGH;
  let best = { score: Number.NEGATIVE_INFINITY, angle: 0, shift: { x: 0, y: 0 } };
  for (const angle of roughAngles) {
    const turn = rigidMotion(middle, angle, { x: pad * ROUGH, y: pad * ROUGH });
    const places = Int32Array.from(then.values, (_, at) => {
      const { x, y } = project(turn, (at % then.width) + 0.5, Math.floor(at / then.width) + 0.5);
      return Math.floor(y) * now.width + Math.floor(x);
    });
    for (let y = -reach; y <= reach; y++)
      for (let x = -reach; x <= reach; x++) {
        let score = 0;
        for (let at = 0; at < places.length; at++) {
          const place = places[at] + y * now.width + x;
          if (place >= 0 && place < now.values.length) score += then.values[at] * now.values[place];
        }
        if (score > best.score) best = { score, angle, shift: { x: x / ROUGH, y: y / ROUGH } };
      }
  }
  return compose(h, rigidMotion({ x: columns / 2, y: rows / 2 }, best.angle, best.shift));
}

/** Where a board has detail that pieces leave alone: a checkerboard's crossings. Another has only its points. */
function detailsOf(grid: BoardGrid): Xy[] {
  const centres = grid.points.map((cell) => centreOf(grid, cell));
  if (!grid.checkered) return centres;
  // Half of them are plenty.
  return centres
    .filter(({ x, y }) => x > 1 && y > 1 && (x + y) % 2 === 1)
    .map(({ x, y }) => ({ x: x - 0.5, y: y - 0.5 }));
}

/** Where the block around one detail has gone, if it is still to be seen nearby. */
function trace(then: Raster, now: Raster, from: Xy, half: number): Xy | undefined {
  const { width } = now;
  const centre = { x: MARGIN + from.x * CELL, y: MARGIN + from.y * CELL };
  const side = half + 1;
  const [left, top] = [centre.x, centre.y].map((middle) => Math.round(middle) - half);
  const places = new Int32Array(side * side).map(
    (_, at) => (top + 2 * Math.floor(at / side)) * width + left + 2 * (at % side),
  );
  const block = Float32Array.from(places, (at) => then.values[at] ?? 0);
  const mean = block.reduce((total, value) => total + value) / block.length;
  const spread = block.reduce((total, value) => total + (value - mean) ** 2, 0);

  const span = 2 * NEAREST + 1;
  const scores = new Float32Array(span * span);
  let best = 0;
  for (let shift = 0; shift < scores.length; shift++) {
    const moved = (Math.floor(shift / span) - NEAREST) * width + (shift % span) - NEAREST;
    let product = 0;
    let total = 0;
    let squares = 0;
    for (let at = 0; at < places.length; at++) {
      const value = now.values[places[at] + moved];
      product += value * (block[at] - mean);
      total += value;
      squares += value * value;
    }
    scores[shift] = product / Math.sqrt(spread * (squares - (total * total) / places.length) + 1e-6);
    if (scores[shift] > scores[best]) best = shift;
  }
  const [x, y] = [(best % span) - NEAREST, Math.floor(best / span) - NEAREST];
  if (!(scores[best] > 0.65) || Math.max(Math.abs(x), Math.abs(y)) === NEAREST) return undefined;
  const [dx, dy] = [1, span].map((step) => {
    const [before, after] = [scores[best - step], scores[best + step]];
    return (before - after) / (2 * (before + after - 2 * scores[best])) || 0;
  });
  return { x: from.x + (x + dx) / CELL, y: from.y + (y + dy) / CELL };
}

/**
 * The small map that takes each place in the earlier view to where it is in this one. Undefined unless about half
 * of the board agrees on it.
 */
export function searchClosely(view: TopView, anchor: TopView): Homography | undefined {
  const [then, now] = [smooth(anchor.grey), smooth(view.grey)];
  const details = detailsOf(view.grid);
  const pairs = details.flatMap((from) => {
    const to = trace(then, now, from, view.grid.checkered ? 5 : 9);
    return to ? [{ from, to }] : [];
  });
  const drift = fitWithoutOutliers(pairs);
  const agreed = drift ? pairs.filter((pair) => missOf(drift, pair) < 0.08).length : 0;
  return agreed >= Math.max(6, 0.45 * details.length) ? drift : undefined;
}
