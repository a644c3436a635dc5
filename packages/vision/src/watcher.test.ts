import { expect, test, vi } from 'vitest';
import { impressionOf } from './cell-reader.ts';
import { checkerboardGrid } from './grid.ts';
import { range } from './numbers.ts';
import { likeliest } from './piece-set.ts';
import { asDish } from './scenes/scenery.ts';
import { crossGrid, Dice } from './scenes/styles.ts';
import { checkerboard, crossLater, crossOpening, later, opening, WatchedTable } from './scenes/watched.ts';
import { BoardWatcher } from './watcher.ts';

vi.mock('./cell-reader.ts', { spy: true });

const blankOf = (picture) => ({ ...picture, data: picture.data.map(() => 140) });

test('learns the pieces from the opening lying any way round, and reads what follows', () => {
  const scene = new WatchedTable();
  scene.watcher.expect(opening.toReversed());
  expect(scene.look().stage).toBe('watching');
  scene.tabletop.arrange(later);
  expect(scene.read()).toEqual(later);
});

test('keeps its cells’ numbers while the pieces are rearranged, though two come to stand as on a turned board', () => {
  const scene = new WatchedTable();
  scene.look();
  const pieces = { 5: 'light', 7: 'light', 33: 'light', 35: 'light', 26: 'dark' };
  const rearranged = range(64).map((cell) => pieces[cell] ?? 'empty');
  scene.read();
  for (const frame of scene.tabletop.move(rearranged)) scene.watcher.see(frame);
  expect(scene.read()).toEqual(rearranged);
});

test('waits for the opening, and says which squares are wrong, unless a person insists', () => {
  const scene = new WatchedTable(checkerboard, opening.with(58, 'empty'));
  scene.watcher.expect(opening);
  expect(scene.look()).toMatchObject({ stage: 'learning', misplaced: [58] });
  scene.watcher.insist();
  expect(scene.look(1).stage).toBe('watching');
});

test('reads glass marbles in a dish whose hollows are as dark as they are, with no taps', () => {
  const restage = (staging) => {
    Object.assign(staging, asDish(staging, new Dice(4)), { width: 400, height: 320 });
    staging.board.hole = { radius: 0.34, shade: 0.1, hollow: true };
    staging.pieces.light = { ...staging.pieces.light, glass: 0.5, gloss: 0.9, mixed: true };
  };
  const scene = new WatchedTable(crossGrid, crossOpening, restage);
  expect(scene.look().stage).toBe('watching');
  scene.tabletop.arrange(crossLater);
  const isEmpty = (content) => content === 'empty';
  expect(scene.read().map(isEmpty)).toEqual(crossLater.map(isEmpty));
});

test('after a reload it reads nothing until it has found the board again', () => {
  const scene = new WatchedTable(crossGrid, crossOpening);
  scene.look();
  scene.reload();
  expect(scene.watcher.see(blankOf(scene.tabletop.frame()))).toEqual({
    stage: 'placing',
    problem: 'no-board',
    misplaced: [],
  });
  expect(scene.read()).toEqual(crossOpening);
});

test('reads again where a hand has been, since a dark piece hardly changes a dark square', () => {
  const scene = new WatchedTable();
  scene.look();
  scene.watcher.see(scene.tabletop.reachFor(26, 0.3));
  impressionOf.mockClear();
  scene.look(2);
  expect(impressionOf.mock.calls.map(([, cell]) => cell)).toEqual(expect.arrayContaining([26, 27, 28]));
});

test('keeps frames quick: the network reads a few squares of a still board, and never all at once', () => {
  const scene = new WatchedTable();
  const looksInFrame = () => {
    impressionOf.mockClear();
    scene.look(1);
    return impressionOf.mock.calls.length;
  };
  expect(Math.max(...range(6).map(looksInFrame))).toBe(32);
  expect(looksInFrame()).toBeLessThan(4);
});

test('a hand that rests on the board hides squares, and changes none', () => {
  const scene = new WatchedTable();
  scene.look();
  const resting = scene.tabletop.reachFor(26, 0.3);
  for (const { reading } of range(6).map(() => scene.watcher.see(resting))) {
    expect(reading.hidden[28]).toBe(true);
    expect(reading.cells.map(likeliest)).toEqual(opening);
  }
  expect(scene.read()).toEqual(opening);
});

test('says that the board in sight is not the size of the game’s', () => {
  expect(new BoardWatcher(checkerboardGrid(10)).see(new WatchedTable().tabletop.frame()).problem).toBe(
    'other-size',
  );
});
