import { expect, test } from 'vitest';
import { checkerboardGrid } from './grid.ts';
import { findPrintedBoard, TARGET_RADIUS, targetsOf } from './printed.ts';
import { Dice } from './scenes/index.ts';

const grid = { ...checkerboardGrid(7), checkered: false };

function pictureOf(levelAt: (x: number, y: number) => number) {
  const data = new Uint8ClampedArray(640 * 480 * 4).map((_, at) =>
    levelAt((at >> 2) % 640, Math.floor(at / 4 / 640)),
  );
  return { width: 640, height: 480, data };
}

test('the targets are where boards that have already been printed have them', () => {
  expect(
    targetsOf({ ...grid, columns: 5 })
      .map(({ x, y }) => `${x} ${y}`)
      .join(', '),
  ).toBe('-0.42 -0.42, 1 -0.42, 5.42 -0.42, 5.42 2, 5.42 7.42, 1 7.42, -0.42 7.42, -0.42 2');
  expect(TARGET_RADIUS).toBe(0.32);
});

test('neither a checkered cloth nor a jumble of black and white is taken for a printed board', () => {
  const dice = new Dice(1);
  const jumble = Array.from({ length: 64 * 48 }, () => dice.pick([30, 220]));
  for (const side of [10, 24, 60]) {
    const block = (at: number): number => Math.floor(at / side);
    expect(
      findPrintedBoard(
        pictureOf((x, y) => ((block(x) + block(y)) % 2 ? 30 : 220)),
        grid,
      ),
    ).toBeUndefined();
    expect(
      findPrintedBoard(
        pictureOf((x, y) => jumble[64 * block(y) + block(x)]),
        grid,
      ),
    ).toBeUndefined();
  }
});
