// The even rows and columns among scattered places in a picture.
import type { Homography, Xy } from './geometry.ts';
import { distance, fitHomography, fitWithoutOutliers, invert, project } from './geometry.ts';
import { sum } from './numbers.ts';
import type { Peak } from './picture.ts';

export interface Lattice {
  /** From whole numbers to the picture. */
  toPicture: Homography;
  /** Those whole numbers at which a peak lies. */
  members: { from: Xy; to: Peak }[];
}

/** In cells. It allows for a wide lens, and for a board that was drawn by hand. */
const mostMiss = 0.25;
const mostSeeds = 24;
const fewestToFit = 7;

export const weightOf = ({ members }: Lattice): number => sum(members.map(({ to }) => to.strength));

/** The lattice that this map roughly gives, fitted to the peaks within `reach` cells of its origin. */
export function latticeOn(toPicture: Homography, peaks: readonly Peak[], reach = 20): Lattice {
  const toLattice = invert(toPicture);
  const taken = new Set<number>();
  const members = peaks.flatMap((peak) => {
    const place = project(toLattice, peak.x, peak.y);
    const node = { x: Math.round(place.x), y: Math.round(place.y) };
    const key = node.x * 100 + node.y;
    const isNear = Math.max(Math.abs(node.x), Math.abs(node.y)) <= reach && distance(place, node) < mostMiss;
    if (!isNear || taken.has(key)) return [];
    taken.add(key);
    return [{ from: node, to: peak }];
  });
  const fit = members.length > 2 * fewestToFit ? fitWithoutOutliers : fitHomography;
  return { toPicture: (members.length >= fewestToFit && fit(members)) || toPicture, members };
}

/** A first cell, from a peak to its two nearest neighbours that are not in line. It is never a mirror image. */
function cellAt(seed: Peak, peaks: readonly Peak[]): Homography | undefined {
  const [one, ...others] = peaks
    .filter((peak) => peak !== seed && peak.strength > seed.strength / 3)
    .sort((a, b) => distance(a, seed) - distance(b, seed))
    .slice(0, 5)
    .map(({ x, y }): Xy => ({ x: x - seed.x, y: y - seed.y }));
  const sineTo = ({ x, y }: Xy): number =>
    (one.x * y - one.y * x) / Math.hypot(x, y) / Math.hypot(one.x, one.y);
  const other = others.find((step) => Math.abs(sineTo(step)) > 0.6);
  if (!other) return undefined;
  const [across, down] = sineTo(other) > 0 ? [one, other] : [other, one];
  return [across.x, down.x, seed.x, across.y, down.y, seed.y, 0, 0, 1];
}

/** Spreads outwards from the surest peaks, fitting the map again at each step. The fullest lattices come first. */
export function latticesOf(peaks: readonly Peak[]): Lattice[] {
  const lattices: Lattice[] = [];
  const seeds = peaks.filter((_, rank) => rank % Math.ceil(peaks.length / (2 * mostSeeds)) === 0);
  for (const seed of seeds.slice(0, mostSeeds)) {
    const toPicture = cellAt(seed, peaks);
    if (!toPicture) continue;
    let lattice: Lattice = { toPicture, members: [] };
    for (const reach of [1, 2, 3, 4, 6, 8, 11, 11]) lattice = latticeOn(lattice.toPicture, peaks, reach);
    if (lattice.members.length >= fewestToFit) lattices.push(lattice);
    if (weightOf(lattice) > 0.85 * sum(peaks.map(({ strength }) => strength))) break;
  }
  const found = new Set<Peak>();
  return lattices
    .sort((a, b) => weightOf(b) - weightOf(a))
    .filter(({ members }) => {
      const isNew = members.filter(({ to }) => found.has(to)).length < members.length / 2;
      for (const { to } of members) found.add(to);
      return isNew;
    });
}
