import { distance, fitHomography, type Homography, project, range, sum, type Xy } from './geometry.ts';

// The page needs this much to draw the grid, and leaves the rest of the package to its worker.
export { project, type Xy };

/**
 * A board as a grid of cells, numbered row by row from the top left. In board coordinates a cell is one unit
 * wide, so the first cell's centre is at (0.5, 0.5).
 */
export interface BoardGrid {
  columns: number;
  rows: number;
  /** The cells are alternately light and dark, and so the board can be found with no help. */
  checkered: boolean;
  /** The cells on which a piece can stand. */
  points: readonly number[];
  /** For a board whose points are off that grid: its size in the same units, each cell's centre, and its lines. */
  figure?: { columns: number; rows: number; centres: readonly Xy[]; strokes: Xy[][] };
}

/** The size of the board itself, in board coordinates. */
export const extentOf = (grid: BoardGrid): { columns: number; rows: number } => grid.figure ?? grid;

export const checkerboardGrid = (size: number): BoardGrid => ({
  columns: size,
  rows: size,
  checkered: true,
  points: range(size * size),
});

export const centreOf = ({ columns, figure }: BoardGrid, cell: number): Xy =>
  figure?.centres[cell] ?? { x: (cell % columns) + 0.5, y: Math.floor(cell / columns) + 0.5 };

/** The grid's outer corners, clockwise from the top left. */
export function cornersOf(grid: BoardGrid): Xy[] {
  const { columns, rows } = extentOf(grid);
  return [
    { x: 0, y: 0 },
    { x: columns, y: 0 },
    { x: columns, y: rows },
    { x: 0, y: rows },
  ];
}

/** Twice the area of a triangle: positive if it runs clockwise on a screen. */
const bend = (a: Xy, b: Xy, c: Xy): number => (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
const bendsOf = (quad: readonly Xy[]): number[] =>
  quad.map((corner, index) => bend(corner, quad[(index + 1) % 4], quad[(index + 2) % 4]));

/**
 * The four places that a person marks to show where the board is, clockwise: a checkerboard's outer corners, or
 * the four points of another board that enclose the most of it.
 */
export function landmarksOf(grid: BoardGrid): Xy[] {
  if (grid.checkered) return cornersOf(grid);
  const centres = grid.points.map((cell) => centreOf(grid, cell));
  const farthest = (angle: number): Xy => {
    const reach = ({ x, y }: Xy): number => x * Math.cos(angle) + y * Math.sin(angle);
    return centres.reduce((best, centre) => (reach(centre) > reach(best) ? centre : best));
  };
  return range(8)
    .map((step) => range(4).map((side) => farthest((Math.PI / 2) * (side + 2.55 + step / 8))))
    .filter((quad) => bendsOf(quad).every((turn) => turn > 0))
    .reduce((best, quad) => (sum(bendsOf(quad)) > sum(bendsOf(best)) ? quad : best));
}

export const marksOf = (grid: BoardGrid, toPicture: Homography): Xy[] =>
  landmarksOf(grid).map(({ x, y }) => project(toPicture, x, y));

/** The map from board to picture. Undefined if no camera could see the landmarks at these marks. */
export function placeBoard(grid: BoardGrid, marks: readonly Xy[]): Homography | undefined {
  if (marks.length !== 4 || !bendsOf(marks).every((turn) => turn > 0)) return undefined;
  const h = fitHomography(landmarksOf(grid).map((from, index) => ({ from, to: marks[index] })));
  return h && cornersOf(grid).every(({ x, y }) => h[6] * x + h[7] * y + h[8] > 0) ? h : undefined;
}

/** The same four marks, started from each in turn. */
export const turnsOfMarks = (marks: readonly Xy[]): Xy[][] =>
  range(4).map((first) => range(4).map((index) => marks[(first + index) % 4]));

/** What is on the cells, listed for each turn and mirror image of the board that leaves it on its points. */
export function symmetriesOf<T>(
  { columns, rows, points, figure }: BoardGrid,
  cells: readonly T[],
  mirrors = true,
): T[][] {
  // A figure's cells do not turn with it. Its targets, or the order of its marks, tell which way it lies.
  if (figure) return [[...cells]];
  return (mirrors ? range(8) : [0, 5, 3, 6])
    .filter((way) => way < 4 || columns === rows)
    .map((way) => (cell: number) => {
      const [column, row] = [cell % columns, Math.floor(cell / columns)];
      const [x, y] = [way & 1 ? columns - 1 - column : column, way & 2 ? rows - 1 - row : row];
      return way & 4 ? x * columns + y : y * columns + x;
    })
    .filter((turn) => points.every((cell) => points.includes(turn(cell))))
    .map((turn) => cells.map((_, cell) => cells[turn(cell)]));
}

/**
 * Draughts and its kin are played on one colour. Once enough pieces show which, this gives the log odds to add
 * for a piece on each cell, so that a shadow on the other colour is not taken for one.
 */
export function colourBias(
  { checkered, columns }: BoardGrid,
  occupied: readonly number[],
): (cell: number) => number {
  const colourOf = (cell: number): number => (Math.floor(cell / columns) + (cell % columns)) % 2;
  const share = sum(occupied.map(colourOf)) / occupied.length;
  if (!checkered || occupied.length < 4 || Math.abs(share - 0.5) < 0.35) return () => 0;
  return (cell) => (colourOf(cell) === Math.round(share) ? 0 : -3);
}

/** The points next to a cell, diagonals included. */
export function neighboursOf(grid: BoardGrid, cell: number): number[] {
  const centre = centreOf(grid, cell);
  return grid.points.filter((other) => other !== cell && distance(centre, centreOf(grid, other)) < 1.9);
}
