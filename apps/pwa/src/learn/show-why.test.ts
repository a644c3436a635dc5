import * as released from '@fox-geese/engine';
import { coach } from '@fox-geese/engine/coach';
import { Game } from '@fox-geese/rules';
import { expect, test } from 'vitest';
import { findLoss } from './show-why.ts';

const engine = { ...released, ...coach };
const lossAfter = (moves, using = engine) =>
  findLoss(using, new Game('classic', { moves: moves.split(' ') }));

test('a move that throws the game away is a loss, with the reason', async () => {
  expect(await lossAfter('d8-e7 c1-b2')).toMatchObject({ proven: true, refutation: { side: 'geese' } });
});

test.each([
  ['keeps the win', 'd8-e7 a1-b2'],
  ['is made in a game that was lost from the start', 'd8-e7'],
  ['is made in a game that an earlier move lost', 'd8-e7 c1-b2 e7-d6 b2-a3'],
])('a move that %s is no loss', async (_, moves) => expect(await lossAfter(moves)).toBeUndefined());

test.each([
  [0, undefined],
  [0.5, false],
])('an estimated blunder by the geese that leaves the fox at %d is proven: %s', async (score, proven) => {
  const review = async () => ({
    moves: [{ side: 'geese', verdict: 'blunder', exact: false, better: ['a1-b2'] }],
    positions: [{ score: -0.5 }, { score }],
  });
  expect((await lossAfter('d8-e7 c1-b2', { ...engine, review }))?.proven).toBe(proven);
});
