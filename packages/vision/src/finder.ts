// Finding a board of any shape: the centres of its cells lie on a lattice, of which the board is one part.
import { findCentres } from './centres.ts';
import { compose, type Homography, project, rigidMotion, scaling, translation } from './geometry.ts';
import { type BoardGrid, centreOf, type PlacedBoard, shiftFrom, turnsOf } from './grid.ts';
import { type Lattice, latticeOn, latticesOf, weightOf } from './lattice.ts';
import { bestOf, median, range, sum } from './numbers.ts';
import { contains, type Picture } from './picture.ts';
import { findPrintedBoard } from './printed.ts';

interface Placing extends PlacedBoard {
  /** The sum, over its points, of how much surer than `doubt` the network is of each. */
  score: number;
  /** How much more it scores than the same shape shifted. */
  lead: number;
  /** The share of the lattice that it covers. */
  share: number;
}

/** Pixels to a cell if the board filled the picture: for a board that does, and for those farther off. */
const searchScales = [24, 44, 80];
/** The second look is from above, at this many pixels to a cell, and this many cells beyond the board. */
const CLOSE_SCALE = 16;
const CLOSE_MARGIN = 2;
const doubt = 0.3;
const leastMeanScore = 0.15;
const leastLead = 0.9;
const leastShare = 0.7;

/** From a low angle, a diagonal may be taken for a row. */
const shears: Homography[] = [
  scaling(1),
  ...[1, -1].map((across) => [1, across, 0, 0, 1, 0, 0, 0, 1]),
  ...[1, -1].map((down) => [1, 0, 0, down, 1, 0, 0, 0, 1]),
];
const quarterTurns = range(4).map((turn) => rigidMotion({ x: 0, y: 0 }, (turn * Math.PI) / 2));
const firstCentre = scaling(1, 0.5);

/** The place on a lattice where one of these boards has the most of its points. */
function bestPlacing(picture: Picture, lattice: Lattice, grids: readonly BoardGrid[]): Placing {
  const { members } = lattice;
  const reach = 2 * Math.max(...grids.flatMap(({ columns, rows }) => [columns, rows]));
  const side = 2 * reach + 1;
  // The evidence is a square table of nodes, with the middle of the lattice at its middle.
  const [left, top] = (['x', 'y'] as const).map(
    (axis) => median(members.map(({ from }) => from[axis])) - reach,
  );
  const toPicture = compose(lattice.toPicture, translation(left, top));
  // Nothing can be told of what lies outside the picture.
  const evidence = new Float32Array(side * side).map((_, at) =>
    contains(picture, project(toPicture, at % side, Math.floor(at / side))) ? -doubt : -doubt / 4,
  );
  for (const { from, to } of members)
    if (contains({ width: side, height: side }, { x: from.x - left, y: from.y - top }))
      evidence[(from.y - top) * side + from.x - left] = to.strength - doubt;

  const steps = range(2 * Math.ceil(reach / 4) + 1).map((step) => reach + step - Math.ceil(reach / 4));
  const shifts = steps.flatMap((y) => steps.map((x) => y * side + x));
  function bestShift(grid: BoardGrid, axes: Homography): Placing {
    const centred = compose(axes, translation(-0.5 - (grid.columns >> 1), -0.5 - (grid.rows >> 1)));
    const places = grid.points
      .map((cell) => project(centred, centreOf(grid, cell).x, centreOf(grid, cell).y))
      .map(({ x, y }) => Math.round(y) * side + Math.round(x));
    const [{ shift, score }, next] = shifts
      .map((shift) => ({ shift, score: sum(places.map((at) => evidence[at + shift])) }))
      .sort((a, b) => b.score - a.score);
    const h = compose(toPicture, compose(translation(shift % side, Math.floor(shift / side)), centred));
    const share = (score + doubt * places.length) / weightOf(lattice);
    return { grid, toPicture: h, score, lead: score - next.score, share };
  }
  const placings = grids.flatMap((grid) => {
    const turns = quarterTurns.slice(0, 4 / turnsOf(grid).length);
    return shears.flatMap((shear) => turns.map((turn) => bestShift(grid, compose(shear, turn))));
  });
  return bestOf(placings, ({ score }) => score);
}

/** Looks from above at where a board seems to be, and follows it if it is not quite there. */
function lookClosely(
  picture: Picture,
  rough: PlacedBoard,
  grids: readonly BoardGrid[],
  tries = 3,
): Placing | undefined {
  const { columns, rows, checkered } = rough.grid;
  const [width, height] = [columns, rows].map((cells) => (cells + 2 * CLOSE_MARGIN) * CLOSE_SCALE);
  const h = compose(rough.toPicture, scaling(1 / CLOSE_SCALE, -CLOSE_MARGIN));
  const centres = findCentres(picture, { h, width, height }, checkered).filter((at) => contains(picture, at));
  const asBefore = latticeOn(latticeOn(compose(rough.toPicture, firstCentre), centres).toPicture, centres);
  const [afresh] = asBefore.members.length > 0.9 * centres.length ? [] : latticesOf(centres);
  const lattice = afresh?.members.length > asBefore.members.length ? afresh : asBefore;
  const best = bestPlacing(picture, lattice, grids);
  if (!(best.score > 0)) return undefined;
  const hasMoved =
    best.grid !== rough.grid || shiftFrom(rough, facing(best, rough.toPicture).toPicture) > 0.5;
  if (hasMoved) return tries > 1 ? lookClosely(picture, best, grids, tries - 1) : undefined;
  const isWhole = best.lead > leastLead && best.share > leastShare;
  return isWhole && best.score > leastMeanScore * best.grid.points.length ? best : undefined;
}

function searchPicture(picture: Picture, grids: readonly BoardGrid[]): Placing | undefined {
  const [{ columns, rows, checkered }] = grids;
  for (const scale of searchScales) {
    const shrink = Math.sqrt((0.75 * picture.width * picture.height) / (columns * rows)) / scale;
    if (!(shrink > (scale === searchScales[0] ? 0.3 : 0.9))) return undefined;
    const area = { h: scaling(shrink), width: picture.width / shrink, height: picture.height / shrink };
    for (const lattice of latticesOf(findCentres(picture, area, checkered)).slice(0, 2)) {
      const rough = bestPlacing(picture, lattice, grids);
      const isWorthIt = lattice.members.length > rough.grid.points.length / 4;
      const found = isWorthIt && lookClosely(picture, rough, grids);
      if (found) return found;
    }
  }
  return undefined;
}

/** The same board, numbered from the side that makes its rows and columns run most nearly as in `wanted`. */
function facing({ grid, toPicture }: PlacedBoard, wanted: Homography): PlacedBoard {
  const directionsOf = (h: Homography): number[] => {
    const [x, y] = [grid.columns / 2, grid.rows / 2];
    const middle = project(h, x, y);
    return [project(h, x + 1, y), project(h, x, y + 1)].map((to) =>
      Math.atan2(to.y - middle.y, to.x - middle.x),
    );
  };
  const aims = directionsOf(wanted);
  const agreement = (h: Homography): number =>
    sum(directionsOf(h).map((angle, axis) => Math.cos(angle - aims[axis])));
  const turns = turnsOf(grid).map((turn) => compose(toPicture, turn));
  return { grid, toPicture: bestOf(turns, agreement) };
}

/**
 * Finds whichever of these boards is in a picture: the first, or checkerboards of other sizes that might be taken
 * for it. It is numbered from the picture's top left, or as it was at its `last` place, where it is looked for first.
 */
export function findBoard(
  picture: Picture,
  grids: readonly BoardGrid[],
  last?: Homography,
): PlacedBoard | undefined {
  const [grid] = grids;
  const printed = grid.checkered ? undefined : findPrintedBoard(picture, grid);
  if (printed) return facing({ grid, toPicture: printed }, last ?? printed);
  if (grid.figure) return undefined;
  const found =
    (last && lookClosely(picture, { grid, toPicture: last }, grids)) || searchPicture(picture, grids);
  return found && facing(found, last ?? scaling(1));
}
