import { describe, expect, test } from 'vitest';
import { distance } from './geometry.ts';
import { checkerboardGrid, marksOf, placeBoard } from './grid.ts';
import { range } from './numbers.ts';
import { likeliest } from './piece-set.ts';
import { crossGrid } from './scenes/styles.ts';
import { checkerboard, crossLater, crossOpening, later, opening, WatchedTable } from './scenes/watched.ts';
import { BoardWatcher } from './watcher.ts';

const boards = [
  ['a checkerboard', checkerboard, opening, later],
  ['the cross', crossGrid, crossOpening, crossLater],
];
const roomy = ({ pose }) => Object.assign(pose, { fill: 0.7 });

/** A part of a larger board is never found, and so has to be marked. */
function markedByHand() {
  const large = checkerboardGrid(10);
  const within = (contents) =>
    range(100).map((cell) =>
      cell % 10 < 8 && cell < 80 ? contents[cell - 2 * Math.floor(cell / 10)] : 'empty',
    );
  const scene = new WatchedTable(large, within(opening));
  const mark = () => scene.watcher.place(marksOf(checkerboard, placeBoard(large, scene.tabletop.marks)));
  scene.watcher = new BoardWatcher(checkerboard);
  scene.watcher.expect(opening);
  expect(scene.look(1).problem).toBe('other-size');
  mark();
  expect(scene.look().stage).toBe('watching');
  return { scene, within };
}

test('follows the cross when it is pushed by just one row, where it matches itself', () => {
  const scene = new WatchedTable(crossGrid, crossOpening, roomy);
  scene.look();
  scene.tabletop.nudge({ x: 1, y: 0 }, 0);
  scene.tabletop.arrange(crossLater);
  expect(scene.read()).toEqual(crossLater);
});

describe.each(boards)(
  'the cells of %s keep their numbers, with a move made meanwhile,',
  (_, grid, first, second) => {
    test.each([
      ['when the phone is turned', (scene) => (scene.tabletop.quarterTurns = 1)],
      ['when the board is turned a quarter', (scene) => scene.tabletop.nudge({ x: 0, y: 0 }, Math.PI / 2)],
      ['when the board is turned right round', (scene) => scene.tabletop.nudge({ x: 0, y: 0 }, Math.PI)],
      [
        'through a reload and a nudge',
        (scene) => {
          scene.reload();
          scene.tabletop.nudge({ x: 0.5, y: -0.3 }, 0.04);
        },
      ],
      [
        'through a reload and a turn of the phone',
        (scene) => {
          scene.reload();
          scene.tabletop.quarterTurns = 3;
        },
      ],
    ])('%s', (_, mishap) => {
      const scene = new WatchedTable(grid, first, roomy);
      scene.look();
      mishap(scene);
      scene.tabletop.arrange(second);
      // The referee must never be shown the board another way round, even for a frame.
      for (const { reading } of range(8).map(() => scene.look(1)))
        if (reading && !reading.hidden.includes(true))
          expect(reading.cells.map((odds) => (odds ? likeliest(odds) : 'empty'))).toEqual(second);
      expect(scene.read()).toEqual(second);
    });
  },
);

test('follows a board that was marked by hand when it is pushed', () => {
  const { scene, within } = markedByHand();
  scene.tabletop.nudge({ x: -0.6, y: 0.3 }, 0.08);
  scene.tabletop.arrange(within(later));
  expect(scene.read()).toEqual(later);
});

test.each([
  ['watching', 0],
  ['learning', 0.9],
])('after a reload, marks that were made by hand are trusted only if the position shows: %s', (stage, y) => {
  const { scene } = markedByHand();
  scene.reload(checkerboard);
  scene.watcher.expect(opening);
  scene.tabletop.nudge({ x: 0, y }, 0);
  expect(scene.look().stage).toBe(stage);
});

test.each([
  [0.2, 0, 0],
  [-0.5, 0.3, 0.1],
  [1, -1, 0],
])('follows a checkerboard that is pushed by %f and %f squares and turned by %f', (x, y, angle) => {
  const scene = new WatchedTable(checkerboard, opening, ({ pose }) => Object.assign(pose, { fill: 0.72 }));
  scene.look();
  scene.tabletop.nudge({ x, y }, angle);
  expect(scene.read()).toEqual(opening);
  const { marks } = scene.look(1);
  for (const [at, mark] of scene.tabletop.marks.entries()) expect(distance(mark, marks[at])).toBeLessThan(3);
});

test('keeps to a pushed board with an arm along one edge', () => {
  const scene = new WatchedTable(checkerboard, opening, roomy);
  scene.look();
  scene.tabletop.nudge({ x: 0.7, y: 0 }, 0);
  const resting = scene.tabletop.reachFor(0, 0);
  const { marks } = range(6)
    .map(() => scene.watcher.see(resting))
    .at(-1);
  for (const [at, mark] of scene.tabletop.marks.entries()) expect(distance(mark, marks[at])).toBeLessThan(4);
});

test('holds the grid still under a still camera, whatever hands do', () => {
  const scene = new WatchedTable();
  const { marks } = scene.look();
  for (const frame of scene.tabletop.move(later)) expect(scene.watcher.see(frame).marks).toEqual(marks);
  expect(scene.look().marks).toEqual(marks);
});

test('reads a move on a grid that was placed slightly off by hand', () => {
  const scene = new WatchedTable();
  scene.watcher.place(scene.tabletop.marks.map(({ x, y }, at) => ({ x: x + 4, y: y + (at % 2 ? 3 : -3) })));
  expect(scene.look()).toMatchObject({ stage: 'watching', misplaced: [] });
  scene.tabletop.arrange(later);
  expect(scene.read()).toEqual(later);
});

test('what was learnt by daylight holds under a dim lamp, and in a shadow', () => {
  const scene = new WatchedTable();
  scene.look();
  scene.tabletop.gain = [0.5, 0.3, 0.1];
  scene.tabletop.shade(true);
  scene.tabletop.arrange(later);
  expect(scene.read()).toEqual(later);
});

test.each([
  ['lost', 140],
  ['dark', 0],
])(
  'gives no reading of a board that is gone, says "%s", and takes it up again when it is back',
  (problem, level) => {
    const scene = new WatchedTable();
    scene.look();
    const blank = scene.tabletop.frame();
    blank.data.fill(level);
    expect(
      range(18)
        .map(() => scene.watcher.see(blank))
        .at(-1),
    ).toMatchObject({ problem, reading: undefined });
    expect(scene.look(8).problem).toBeUndefined();
    expect(scene.read()).toEqual(opening);
  },
);

test('says that the board is covered when an arm stays over it', () => {
  const scene = new WatchedTable();
  scene.look();
  const resting = scene.tabletop.reachFor(26, 0.3);
  const problems = range(105).map(() => scene.watcher.see(resting).problem);
  expect([problems[50], problems[104]]).toEqual([undefined, 'covered']);
  expect(scene.look().problem).toBeUndefined();
});

test('looks for the board again if it is taken away before its pieces have been learnt', () => {
  const scene = new WatchedTable(checkerboard, opening.with(58, 'empty'));
  scene.watcher.expect(opening);
  expect(scene.look().stage).toBe('learning');
  const blank = scene.tabletop.frame();
  blank.data.fill(140);
  const seen = range(20).map(() => scene.watcher.see(blank));
  expect(seen.at(-1)).toEqual({ stage: 'placing', problem: 'no-board', misplaced: [] });
  scene.tabletop.arrange(opening);
  expect(scene.look().stage).toBe('watching');
});

test.each([
  ['glare', ({ lighting }) => Object.assign(lighting.glare, { x: 4, y: 4, radius: 2, strength: 3 })],
  ['cut-off', ({ pose }) => Object.assign(pose, { fill: 1.2, elevation: 85 })],
])('names the problem with a picture: %s', (problem, restage) => {
  expect(new WatchedTable(checkerboard, opening, restage).look(1).problem).toBe(problem);
});

test('says that a picture is too dark, whether or not the board can be found in it', () => {
  for (const gain of [0.02, 0]) {
    const scene = new WatchedTable();
    scene.tabletop.gain = [gain, gain, gain];
    expect(scene.look(1).problem).toBe('dark');
  }
});

test('says that a picture which never keeps still is shaky', () => {
  const { tabletop, watcher } = new WatchedTable();
  const frames = [tabletop.frame()];
  tabletop.nudge({ x: 0.15, y: 0.1 }, 0);
  frames.push(tabletop.frame());
  expect(
    range(24)
      .map((at) => watcher.see(frames[at % 2]))
      .at(-1),
  ).toMatchObject({ problem: 'shaky', stage: 'learning' });
});

test.each([
  ['three geese', [28, 29, 30]],
  ['every piece', crossGrid.points.filter((cell) => crossOpening[cell] !== 'empty')],
])('places that are wrong alike do not vouch for one another: %s missing', (_, missing) => {
  const shown = crossOpening.map((content, cell) => (missing.includes(cell) ? 'empty' : content));
  const scene = new WatchedTable(crossGrid, shown);
  scene.watcher.expect(crossOpening);
  const { stage, misplaced } = scene.look();
  expect(stage).toBe('learning');
  expect(misplaced.length).toBeGreaterThan(missing.length / 2);
});

test('a checkerboard that was marked by hand is not taken a row along when it is turned a quarter', () => {
  const scene = new WatchedTable(checkerboard, opening, roomy);
  scene.watcher.place(scene.tabletop.marks);
  scene.look();
  scene.tabletop.nudge({ x: 0, y: 0 }, Math.PI / 2);
  expect(scene.read()).toEqual(opening);
});
