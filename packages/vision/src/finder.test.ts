import { expect, test } from 'vitest';
import { findBoard } from './finder.ts';
import { distance } from './geometry.ts';
import { checkerboardGrid, landmarksOf, marksOf, placeBoard, withOtherSizes } from './grid.ts';
import { range } from './numbers.ts';
import { Dice, ordinaryStaging, renderedScenery, Tabletop } from './scenes/index.ts';
import { asDish } from './scenes/scenery.ts';
import { alquerqueGrid, crossGrid } from './scenes/styles.ts';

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

const anyCheckerboard = withOtherSizes(checkerboardGrid(8));

function expectFound(tabletop, size, grids = anyCheckerboard) {
  const found = findBoard(tabletop.frame(), grids);
  expect(found?.grid.columns).toBe(size);
  for (const [at, mark] of marksOf(found.grid, found.toPicture).entries())
    expect(distance(mark, tabletop.marks[at])).toBeLessThan(3.5);
}

function pointsOf(grid, staging) {
  const contents = range(grid.columns * grid.rows).map((cell) =>
    !grid.points.includes(cell)
      ? 'empty'
      : cell >= 3 * grid.columns
        ? 'light'
        : cell === 10
          ? 'dark'
          : 'empty',
  );
  return new Tabletop(renderedScenery(grid, staging, new Dice(1)), contents, new Dice(2));
}

test.each([
  ['pegs on the cross', crossGrid, ordinaryStaging(crossGrid, 'peg')],
  ['marbles on the cross', crossGrid, ordinaryStaging(crossGrid)],
  ['a dish with spare marbles', crossGrid, asDish(ordinaryStaging(crossGrid), new Dice(4))],
  ['the alquerque board', alquerqueGrid, ordinaryStaging(alquerqueGrid, 'peg')],
])('finds %s', (_, grid, staging) => {
  expectFound(pointsOf(grid, staging), grid.columns, [grid]);
});

test('takes no board for another, or for a part of itself', () => {
  const cross = pointsOf(crossGrid, ordinaryStaging(crossGrid)).frame();
  const large = tabletopOf(10).frame();
  expect(findBoard(cross, [alquerqueGrid])).toBeUndefined();
  expect(findBoard(cross, anyCheckerboard)).toBeUndefined();
  expect(findBoard(large, [crossGrid])).toBeUndefined();
  expect(findBoard(large, [checkerboardGrid(8)])).toBeUndefined();
});

test('finds a checkerboard whose colours differ only in hue', () => {
  expectFound(tabletopOf(8, { board: { light: [0.04, 0.3, 0.05], dark: [0.3, 0.04, 0.05] } }), 8);
});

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
  expect(pictures.map((picture) => findBoard(picture, anyCheckerboard))).toEqual(
    pictures.map(() => undefined),
  );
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
