import { expect, test, vi } from 'vitest';
import { findBoard } from './finder.ts';
import { distance, project, range } from './geometry.ts';
import { checkerboardGrid, cornersOf, placeBoard } from './grid.ts';
import { impressionOf } from './network.ts';
import { likeliest } from './piece-set.ts';
import { Dice, ordinaryStaging, renderedScenery, Tabletop } from './scenes/index.ts';
import { crossGrid } from './scenes/styles.ts';
import { BoardWatcher } from './watcher.ts';

vi.mock('./finder.ts', { spy: true });
vi.mock('./network.ts', { spy: true });

const checkerboard = checkerboardGrid(8);
const position = (grid, light, dark) =>
  range(grid.columns * grid.rows).map((cell) =>
    light.includes(cell) ? 'light' : dark.includes(cell) ? 'dark' : 'empty',
  );
const opening = position(checkerboard, [56, 58, 60, 62], [3]);
const later = position(checkerboard, [56, 49, 60, 62], [12]);
const flock = crossGrid.points.filter((cell) => cell >= 28);

function watched({ grid = checkerboard, shown = opening, expected = shown, restage = () => {} } = {}) {
  const staging = ordinaryStaging(grid);
  restage(staging);
  const tabletop = new Tabletop(renderedScenery(grid, staging, new Dice(1)), shown, new Dice(2));
  const scene = {
    tabletop,
    watcher: new BoardWatcher(grid),
    look: (frames = 6) =>
      range(frames)
        .map(() => scene.watcher.see(tabletop.frame()))
        .at(-1),
    read() {
      const { reading } = scene.look(4);
      expect(reading.hidden).not.toContain(true);
      return reading.cells.map((odds) => (odds ? likeliest(odds) : 'empty'));
    },
  };
  scene.watcher.expect(expected);
  return scene;
}

test('learns the pieces from the opening lying any way round, and reads what follows', () => {
  const scene = watched({ expected: opening.toReversed() });
  expect(scene.look().stage).toBe('watching');
  scene.tabletop.arrange(later);
  expect(scene.read()).toEqual(later);
});

test('waits for the opening, and says which squares are wrong, unless a person insists', () => {
  const scene = watched({ shown: opening.with(58, 'empty'), expected: opening });
  expect(scene.look()).toMatchObject({ stage: 'learning', misplaced: [58] });
  scene.watcher.insist();
  expect(scene.look(1).stage).toBe('watching');
});

test('reads marbles on the cross from four tapped points, and follows it when pushed', () => {
  const scene = watched({ grid: crossGrid, shown: position(crossGrid, flock, [17]) });
  expect(scene.look(1).stage).toBe('placing');
  scene.watcher.place(scene.tabletop.marks);
  expect(scene.look().stage).toBe('watching');
  const moved = position(crossGrid, [21, ...flock.slice(1)], [10]);
  scene.tabletop.nudge({ x: -0.6, y: 0.3 }, 0.08);
  scene.tabletop.arrange(moved);
  expect(scene.read()).toEqual(moved);
});

test.each([
  [0.2, 0, 0],
  [-0.5, 0.3, 0.1],
  [1, -1, 0],
])('follows a checkerboard that is pushed by %f and %f squares and turned by %f', (x, y, angle) => {
  const scene = watched({ restage: ({ pose }) => Object.assign(pose, { fill: 0.72 }) });
  scene.look();
  scene.tabletop.nudge({ x, y }, angle);
  expect(scene.read()).toEqual(opening);
  const { marks } = scene.look(1);
  for (const [at, mark] of scene.tabletop.marks.entries()) expect(distance(mark, marks[at])).toBeLessThan(3);
});

test('keeps to a pushed board though the finder is a row out, as with an arm over one edge', () => {
  const scene = watched({ restage: ({ pose }) => Object.assign(pose, { fill: 0.72 }) });
  scene.look();
  scene.tabletop.nudge({ x: 0.7, y: 0 }, 0);
  const truth = placeBoard(checkerboard, scene.tabletop.marks);
  const corners = cornersOf(checkerboard).map(({ x, y }) => project(truth, x, y + 1));
  findBoard.mockClear().mockReturnValueOnce({ size: 8, corners, likeness: 0.6 });
  expect(scene.read()).toEqual(opening);
  expect(findBoard).toHaveBeenCalled();
});

test('reads again where a hand has been, since a dark piece hardly changes a dark square', () => {
  const scene = watched();
  scene.look();
  scene.watcher.see(scene.tabletop.reachFor(26, 0.3));
  impressionOf.mockClear();
  scene.look(2);
  expect(impressionOf.mock.calls.map(([, cell]) => cell)).toEqual(expect.arrayContaining([26, 27, 28]));
});

test('holds the grid still under a still camera, whatever hands do', () => {
  const scene = watched();
  const { marks } = scene.look();
  for (const frame of scene.tabletop.move(later)) expect(scene.watcher.see(frame).marks).toEqual(marks);
  expect(scene.look().marks).toEqual(marks);
});

test('keeps frames quick: the network reads a few squares of a still board, and never all at once', () => {
  const scene = watched();
  const looksInFrame = () => {
    impressionOf.mockClear();
    scene.look(1);
    return impressionOf.mock.calls.length;
  };
  expect(Math.max(...range(6).map(looksInFrame))).toBe(32);
  expect(looksInFrame()).toBeLessThan(4);
});

test('a hand that rests on the board hides squares, and changes none', () => {
  const scene = watched();
  scene.look();
  const resting = scene.tabletop.reachFor(26, 0.3);
  for (const { reading } of range(6).map(() => scene.watcher.see(resting))) {
    expect(reading.hidden[28]).toBe(true);
    expect(reading.cells.map(likeliest)).toEqual(opening);
  }
  expect(scene.read()).toEqual(opening);
});

test('reads a move on a grid that was placed slightly off by hand', () => {
  const scene = watched();
  scene.watcher.place(scene.tabletop.marks.map(({ x, y }, at) => ({ x: x + 4, y: y + (at % 2 ? 3 : -3) })));
  expect(scene.look()).toMatchObject({ stage: 'watching', misplaced: [] });
  scene.tabletop.arrange(later);
  expect(scene.read()).toEqual(later);
});

test('what was learnt by daylight holds under a dim lamp, and in a shadow', () => {
  const scene = watched();
  scene.look();
  scene.tabletop.gain = [0.5, 0.3, 0.1];
  scene.tabletop.shade(true);
  scene.tabletop.arrange(later);
  expect(scene.read()).toEqual(later);
});

test('carries on from a stored calibration, with the board moved and played on meanwhile', () => {
  const scene = watched();
  scene.look();
  scene.watcher = new BoardWatcher(checkerboard, JSON.parse(JSON.stringify(scene.watcher.calibration)));
  scene.tabletop.nudge({ x: 0.4, y: 0 }, 0.05);
  scene.tabletop.arrange(later);
  expect(scene.read()).toEqual(later);
});

test('says when the board is gone, and takes it up again when it is back', () => {
  const scene = watched();
  scene.look();
  const blank = scene.tabletop.frame();
  blank.data.fill(140);
  const { problem, reading } = range(64)
    .map(() => scene.watcher.see(blank))
    .at(-1);
  expect(problem).toBe('lost');
  expect(reading.hidden).not.toContain(false);
  expect(scene.look().problem).toBeUndefined();
  expect(scene.read()).toEqual(opening);
});

test('looks for the board again if it is taken away before its pieces have been learnt', () => {
  const scene = watched({ shown: opening.with(58, 'empty'), expected: opening });
  expect(scene.look().stage).toBe('learning');
  const blank = scene.tabletop.frame();
  blank.data.fill(140);
  const seen = range(70).map(() => scene.watcher.see(blank));
  expect(seen.at(-1)).toEqual({ stage: 'placing', problem: 'no-board', misplaced: [] });
  scene.tabletop.arrange(opening);
  expect(scene.look().stage).toBe('watching');
});

test.each([
  ['glare', ({ lighting }) => Object.assign(lighting.glare, { x: 4, y: 4, radius: 2, strength: 3 })],
  ['cut-off', ({ pose }) => Object.assign(pose, { fill: 1.2, elevation: 85 })],
])('names the problem with a picture: %s', (problem, restage) => {
  expect(watched({ restage }).look(1).problem).toBe(problem);
});

test('says that a picture is too dark, whether or not the board can be found in it', () => {
  for (const gain of [0.02, 0]) {
    const scene = watched();
    scene.tabletop.gain = [gain, gain, gain];
    expect(scene.look(1).problem).toBe('dark');
  }
});

test('says that a picture which never keeps still is shaky', () => {
  const { tabletop, watcher } = watched();
  const frames = [tabletop.frame()];
  tabletop.nudge({ x: 0.15, y: 0.1 }, 0);
  frames.push(tabletop.frame());
  expect(
    range(24)
      .map((at) => watcher.see(frames[at % 2]))
      .at(-1).problem,
  ).toBe('shaky');
});

test('says that the board in sight is not the size of the game’s', () => {
  expect(new BoardWatcher(checkerboardGrid(10)).see(watched().tabletop.frame()).problem).toBe('other-size');
});
