import type { Homography, Xy } from './geometry.ts';
import { bend, compose, distance, fitHomography, invert, project, rigidMotion } from './geometry.ts';
import { bestOf, range, sum } from './numbers.ts';

/**
 * A board as a grid of cells, numbered row by row from the top left. In board coordinates a cell is one unit
 * wide, so the first cell's centre is at (0.5, 0.5).
 */
export interface BoardGrid {
  columns: number;
  rows: number;
  /** The cells are alternately light and dark. */
  checkered: boolean;
  /** The cells on which a piece can stand. */
  points: readonly number[];
  /** For a board whose points are off that grid: its size in the same units, each cell's centre, and its lines. */
  figure?: { columns: number; rows: number; centres: readonly Xy[]; strokes: Xy[][] };
}

export interface PlacedBoard {
  grid: BoardGrid;
  /** From board coordinates to a picture's pixels. */
  toPicture: Homography;
}

/** The size of the board itself, in board coordinates. */
export const extentOf = (grid: BoardGrid): { columns: number; rows: number } => grid.figure ?? grid;

export const checkerboardGrid = (size: number): BoardGrid => ({
  columns: size,
  rows: size,
  checkered: true,
  points: range(size * size),
});

export const checkerboardSizes = [8, 10, 12];

/** A board, and after it the checkerboards that are not to be taken for it. */
export const withOtherSizes = (grid: BoardGrid): BoardGrid[] => [
  grid,
  ...checkerboardSizes.filter((size) => grid.checkered && size !== grid.columns).map(checkerboardGrid),
];

export const centreOf = ({ columns, figure }: BoardGrid, cell: number): Xy =>
  figure?.centres[cell] ?? { x: (cell % columns) + 0.5, y: Math.floor(cell / columns) + 0.5 };

/** The grid's outer corners, clockwise from the top left. */
function cornersOf(grid: BoardGrid): Xy[] {
  const { columns, rows } = extentOf(grid);
  return [0, columns, columns, 0].map((x, corner) => ({ x, y: corner < 2 ? 0 : rows }));
}

const bendsOf = (quad: readonly Xy[]): number[] =>
  quad.map((corner, index) => bend(corner, quad[(index + 1) % 4], quad[(index + 2) % 4]));

/**
 * The four places that a person marks to show where the board is, clockwise: a checkerboard's outer corners, or
 * the four points of another board that enclose the most of it.
 */
export function landmarksOf(grid: BoardGrid): Xy[] {
  if (grid.checkered) return cornersOf(grid);
  const centres = grid.points.map((cell) => centreOf(grid, cell));
  const farthest = (angle: number): Xy =>
    bestOf(centres, ({ x, y }) => x * Math.cos(angle) + y * Math.sin(angle));
  const quads = range(8)
    .map((step) => range(4).map((side) => farthest((Math.PI / 2) * (side + 2.55 + step / 8))))
    .filter((quad) => bendsOf(quad).every((turn) => turn > 0));
  return bestOf(quads, (quad) => sum(bendsOf(quad)));
}

export const marksOf = (grid: BoardGrid, toPicture: Homography): Xy[] =>
  landmarksOf(grid).map(({ x, y }) => project(toPicture, x, y));

/** How far the farthest landmark is from where another map puts it, in cells. */
export function shiftFrom({ grid, toPicture }: PlacedBoard, other: Homography): number {
  const shift = compose(invert(toPicture), other);
  return Math.max(...landmarksOf(grid).map((mark) => distance(mark, project(shift, mark.x, mark.y))));
}

/** The map from board to picture. Undefined if no camera could see the landmarks at these marks. */
export function placeBoard(grid: BoardGrid, marks: readonly Xy[]): Homography | undefined {
  if (marks.length !== 4 || !bendsOf(marks).every((turn) => turn > 0)) return undefined;
  const h = fitHomography(landmarksOf(grid).map((from, index) => ({ from, to: marks[index] })));
  return h && cornersOf(grid).every(({ x, y }) => h[6] * x + h[7] * y + h[8] > 0) ? h : undefined;
}

export function cellNearest({ grid, toPicture }: PlacedBoard, pixel: Xy): number {
  const place = project(invert(toPicture), pixel.x, pixel.y);
  return bestOf(grid.points, (cell) => -distance(centreOf(grid, cell), place));
}

/** The cell on which a motion of the board puts another, or -1 if that is off the grid. */
function movedCell(grid: BoardGrid, motion: Homography, cell: number): number {
  const { x, y } = project(motion, centreOf(grid, cell).x, centreOf(grid, cell).y);
  return x > 0 && x < grid.columns ? Math.floor(y) * grid.columns + Math.floor(x) : -1;
}

/** The quarter turns, and then if wanted their mirror images, that leave a board on its points. The first is none. */
export function turnsOf(grid: BoardGrid, mirrors = false): Homography[] {
  const { columns, rows, points, figure } = grid;
  const turns = range(4).map((turn) => rigidMotion({ x: columns / 2, y: rows / 2 }, (-turn * Math.PI) / 2));
  // A figure's cells do not turn with it. Its targets, or the order of its marks, tell which way it lies.
  if (figure) return turns.slice(0, 1);
  const mirrored = mirrors ? turns.map((turn) => compose(turn, [-1, 0, columns, 0, 1, 0, 0, 0, 1])) : [];
  return [...turns, ...mirrored].filter((turn) =>
    points.every((cell) => points.includes(movedCell(grid, turn, cell))),
  );
}

/** What is on the cells, as it is numbered after each of `turnsOf`. */
export const symmetriesOf = <T>(grid: BoardGrid, cells: readonly T[], mirrors = true): T[][] =>
  grid.figure
    ? [[...cells]]
    : turnsOf(grid, mirrors).map((turn) => cells.map((_, cell) => cells[movedCell(grid, turn, cell)]));

/**
 * Draughts and its kin are played on one colour. Once enough pieces show which, this gives the log odds to add
 * for a piece on each cell, so that a shadow on the other colour is not taken for one.
 */
export function colourBias(grid: BoardGrid, occupied: readonly { cell: number }[]): (cell: number) => number {
  const colourOf = (cell: number): number => (Math.floor(cell / grid.columns) + (cell % grid.columns)) % 2;
  const share = sum(occupied.map(({ cell }) => colourOf(cell))) / occupied.length;
  if (!grid.checkered || occupied.length < 4 || Math.abs(share - 0.5) < 0.35) return () => 0;
  return (cell) => (colourOf(cell) === Math.round(share) ? 0 : -3);
}

/** The points next to a cell, diagonals included. */
export function neighboursOf(grid: BoardGrid, cell: number): number[] {
  const centre = centreOf(grid, cell);
  return grid.points.filter((other) => other !== cell && distance(centre, centreOf(grid, other)) < 1.9);
}
