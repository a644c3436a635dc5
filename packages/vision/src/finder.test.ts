import { expect, test } from 'vitest';
import { findBoard } from './finder.ts';
import { distance } from './geometry.ts';
import { checkerboardGrid, landmarksOf, placeBoard } from './grid.ts';
import { Dice, ordinaryStaging, renderedScenery, Tabletop } from './scenes/index.ts';
import { crossGrid } from './scenes/styles.ts';

function tabletopOf(size, { pose = {}, board = {} } = {}) {
  const grid = checkerboardGrid(size);
  const usual = ordinaryStaging(grid);
  const staging = { ...usual, pose: { ...usual.pose, ...pose }, board: { ...usual.board, ...board } };
  const contents = grid.points.map((cell) => {
    const row = Math.floor(cell / size);
    return (row + cell) % 2 === 0 ? 'empty' : row < 3 ? 'dark' : row >= size - 3 ? 'light' : 'empty';
  });
  return new Tabletop(renderedScenery(grid, staging, new Dice(1)), contents, new Dice(2));
}

function expectFound(tabletop, size) {
  const found = findBoard(tabletop.frame());
  expect(found?.size).toBe(size);
  for (const [at, corner] of tabletop.marks.entries())
    expect(distance(corner, found.corners[at])).toBeLessThan(3);
}

test.each([
  [8, 90, 0],
  [8, 40, 25],
  [10, 55, -30],
  [12, 70, 10],
])('finds a board of %i with pieces on it, from %i degrees up and %i round', (size, elevation, bearing) => {
  expectFound(tabletopOf(size, { pose: { elevation, bearing } }), size);
});

test('finds a board of dark wood in a dark frame on a dark table', () => {
  const dark = [0.03, 0.017, 0.01];
  expectFound(tabletopOf(8, { board: { light: [0.11, 0.06, 0.03], dark, frame: dark, table: dark } }), 8);
});

test('finds nothing, and does not fail, in a picture with too few grid lines', () => {
  const dice = new Dice(3);
  const painted = (width, height, level) => ({
    width,
    height,
    data: new Uint8ClampedArray(4 * width * height).map((_, at) =>
      level((at >> 2) % width, Math.floor(at / 4 / width)),
    ),
  });
  const pictures = [
    painted(0, 0, () => 0),
    painted(1, 1, () => 255),
    painted(160, 120, () => 0),
    painted(160, 120, () => dice.between(0, 255)),
    painted(160, 120, (x) => (x & 16 ? 220 : 30)),
    tabletopOf(4).frame(),
  ];
  expect(pictures.map((picture) => findBoard(picture))).toEqual(pictures.map(() => undefined));
});

test('marks that cross over or lie in a line place no board', () => {
  const [a, b, c, d] = landmarksOf(crossGrid);
  expect(placeBoard(crossGrid, [a, b, c, d])).toBeDefined();
  for (const marks of [
    [a, c, b, d],
    [d, c, b, a],
    [a, a, c, d],
    [a, b, c],
  ])
    expect(placeBoard(crossGrid, marks)).toBeUndefined();
});
