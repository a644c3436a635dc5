import { type Crossing, findCrossings } from './crossings.ts';
import {
  type Correspondence,
  clamp,
  distance,
  fitHomography,
  fitWithoutOutliers,
  type Homography,
  invert,
  median,
  project,
  range,
  type Xy,
} from './geometry.ts';
import { checkerboardGrid, cornersOf, turnsOfMarks } from './grid.ts';
import { contains, greyOf, type Picture, type Raster, smooth, valueAt } from './picture.ts';

export interface FoundBoard {
  /** Squares along a side. */
  size: number;
  /** The outer corners of the squares, clockwise from the picture's top left. */
  corners: Xy[];
  /** How much of it looks like a checkerboard, up to 1. */
  likeness: number;
}

/** Crossings that lie on one grid, and the map from that grid's whole numbers to the picture. */
interface Lattice {
  toPicture: Homography;
  members: Map<Crossing, Xy>;
}

const checkerboardSizes = [8, 10, 12];
const leastLikeness = 0.4;
const convincingLikeness = 0.7;
const mostSeeds = 40;

const alike = (a: Crossing, b: Crossing): boolean => Math.cos(a.phase - b.phase) > 0;

/** Finds a checkerboard, with or without pieces on it. Its frame plays no part. */
export function findBoard(picture: Picture, sizes = checkerboardSizes): FoundBoard | undefined {
  const usual = Math.max(1, Math.round(Math.max(picture.width, picture.height) / 560));
  // Then for a board that is far away or crowded, and for one that is near or blurred.
  const tries = [
    { shrink: usual, radius: 4 },
    { shrink: Math.ceil(usual / 2), radius: 3 },
    { shrink: usual * 2, radius: 4 },
  ];
  let best: FoundBoard | undefined;
  for (const { shrink, radius } of tries) {
    const grey = smooth(greyOf(picture, shrink));
    for (const lattice of latticesOf(findCrossings(grey, radius))) {
      const board = boardOn(lattice, grey, sizes);
      if (!board || board.likeness <= (best?.likeness ?? leastLikeness)) continue;
      best = { ...board, corners: board.corners.map(({ x, y }) => ({ x: x * shrink, y: y * shrink })) };
    }
    if (best && best.likeness > convincingLikeness) break;
  }
  return best;
}

function latticesOf(crossings: readonly Crossing[]): Lattice[] {
  const lattices: Lattice[] = [];
  for (const seed of crossings.slice(0, 4 * mostSeeds).filter((_, rank) => rank % 4 === 0)) {
    if (lattices.some(({ members }) => members.size >= 36 && members.has(seed))) continue;
    const square = squareAt(seed, crossings);
    const lattice = square && grow(square, crossings);
    if (lattice && lattice.members.size >= 14) lattices.push(lattice);
  }
  return lattices.sort((a, b) => b.members.size - a.members.size).slice(0, 3);
}

/** The smallest square that has this crossing as a corner, clockwise. */
function squareAt(seed: Crossing, crossings: readonly Crossing[]): Crossing[] | undefined {
  const peers = crossings.filter((other) => other !== seed && other.strength > seed.strength / 3);
  const near = peers
    .filter((other) => !alike(other, seed))
    .sort((a, b) => distance(a, seed) - distance(b, seed))
    .slice(0, 6);
  for (const [index, one] of near.entries())
    for (const other of near.slice(0, index)) {
      const [long, short] = [distance(one, seed), distance(other, seed)];
      const sine =
        ((one.x - seed.x) * (other.y - seed.y) - (one.y - seed.y) * (other.x - seed.x)) / long / short;
      if (short < 8 || long > 2 * short || Math.abs(sine) < 0.7) continue;
      const opposite = { x: one.x + other.x - seed.x, y: one.y + other.y - seed.y };
      const fourth = peers.find((peer) => alike(peer, seed) && distance(peer, opposite) < 0.2 * short);
      if (fourth) return sine > 0 ? [seed, one, fourth, other] : [seed, other, fourth, one];
    }
  return undefined;
}

/** Spreads outwards from one square, fitting the map again at each step. */
function grow(square: Crossing[], crossings: readonly Crossing[]): Lattice | undefined {
  const unit = cornersOf(checkerboardGrid(1));
  let members = new Map(square.map((crossing, index) => [crossing, unit[index]]));
  const pairs = (): Correspondence[] => [...members].map(([to, from]) => ({ from, to }));
  let toPicture = fitHomography(pairs());
  for (const reach of [1, 2, 3, 4, 6, 8, 11, 11]) {
    if (!toPicture) return undefined;
    const toGrid = invert(toPicture);
    const taken = new Set<number>();
    members = new Map();
    for (const crossing of crossings) {
      const place = project(toGrid, crossing.x, crossing.y);
      const node = { x: Math.round(place.x), y: Math.round(place.y) };
      const key = node.x * 100 + node.y;
      if (Math.max(Math.abs(node.x - 0.5), Math.abs(node.y - 0.5)) > reach + 0.5 || taken.has(key)) continue;
      if (distance(place, node) > 0.17 || alike(crossing, square[0]) !== ((node.x + node.y) % 2 === 0))
        continue;
      taken.add(key);
      members.set(crossing, node);
    }
    toPicture = members.size > 12 ? fitWithoutOutliers(pairs()) : fitHomography(pairs());
  }
  return toPicture && { toPicture, members };
}

/**
 * Chooses the part of a lattice that is the board. Each pair of neighbouring squares votes for it if their
 * corners, which pieces seldom hide, differ as a checkerboard's should.
 */
function boardOn({ toPicture, members }: Lattice, grey: Raster, sizes: number[]): FoundBoard | undefined {
  const nodes = [...members.values()];
  const middle = { x: median(nodes.map(({ x }) => x)), y: median(nodes.map(({ y }) => y)) };
  const step = (x: number, y: number, across: Xy, along: number): number => {
    const [a, b] = [1, -1].map((side) =>
      project(toPicture, x + side * across.x + along * across.y, y + side * across.y + along * across.x),
    );
    if (!contains(grey, a) || !contains(grey, b)) return Number.NaN;
    return (valueAt(grey, a) - valueAt(grey, b)) * ((x + y) % 2 === 0 ? 1 : -1) * Math.sign(along);
  };
  const inset = 0.14;
  const [right, down] = [
    { x: inset, y: 0 },
    { x: 0, y: inset },
  ];
  const contrast = median(nodes.map(({ x, y }) => step(x, y, right, 1) || 0));
  const vote = (difference: number): number =>
    Number.isNaN(difference) ? -0.05 : clamp((2 * difference) / contrast, -1, 1) - 0.5;

  const reach = Math.max(...sizes);
  const origin = { x: middle.x - reach, y: middle.y - reach };
  const votes = range(2 * reach).map((row) =>
    range(2 * reach).map((column) => {
      const [x, y] = [origin.x + column, origin.y + row];
      return {
        left: vote(step(x, y, right, 1)) + vote(step(x, y + 1, right, -1)),
        top: vote(step(x, y, down, 1)) + vote(step(x + 1, y, down, -1)),
      };
    }),
  );
  let best = { total: 0, size: 0, left: 0, top: 0 };
  for (const size of sizes)
    for (let top = reach - size; top <= reach; top++)
      for (let left = reach - size; left <= reach; left++) {
        let total = 0;
        for (let row = 0; row < size; row++)
          for (let column = 0; column < size; column++) {
            const cell = votes[top + row][left + column];
            total += (column > 0 ? cell.left : 0) + (row > 0 ? cell.top : 0);
          }
        if (total > best.total) best = { total, size, left, top };
      }
  const { total, size, left, top } = best;
  if (size === 0) return undefined;
  const corners = cornersOf(checkerboardGrid(size)).map(({ x, y }) =>
    project(toPicture, origin.x + left + x, origin.y + top + y),
  );
  return { size, corners: upright(corners), likeness: total / (2 * size * (size - 1)) };
}

/** Starts from the corner that makes the board's rows run most nearly left to right. */
function upright(corners: Xy[]): Xy[] {
  const rightward = ([a, b, c, d]: Xy[]): number =>
    (b.x - a.x) / distance(a, b) +
    (c.x - d.x) / distance(c, d) +
    (d.y - a.y) / distance(a, d) +
    (c.y - b.y) / distance(b, c);
  return turnsOfMarks(corners).reduce((best, turn) => (rightward(turn) > rightward(best) ? turn : best));
}
