import { review, setTableLoader } from '@fox-geese/engine';
import { Game } from '@fox-geese/rules';
import { expect, test } from 'vitest';
import { commentAt, describePlay, moveMarks } from './commentary.ts';

// Without its plan, the cross can only be estimated.
setTableLoader(() => Promise.reject('offline'));

const foxWon = { winner: 'fox', reason: 'resignation' };

async function reviewed(variant, moves) {
  const game = new Game(variant, { moves: moves.split(' ') });
  const found = await review(game, { nodes: 4000 });
  return { found, at: (ply, outcome = null) => commentAt(game, found, ply, outcome) };
}

test('a proven blunder lost the game only if the game was lost', async () => {
  const { found, at } = await reviewed('classic', 'd8-e7 c1-b2 e7-d6');
  expect(at(2, foxWon)).toMatchObject({ heading: 'c1-b2 lost the game', proven: true });
  expect(at(2)).toMatchObject({
    heading: 'c1-b2 threw away the win',
    text: 'The geese could have won with a1-b2, c1-d2, e1-d2 or others.',
  });
  expect([...moveMarks(found)]).toEqual([[2, { text: '??', label: 'blunder', tone: 'bad' }]]);
});

test('a game with no turning point is summed up', async () => {
  const { at } = await reviewed('classic', 'd8-e7 a1-b2');
  expect(at(1)).toMatchObject({
    heading: 'Geese win in 22 moves',
    text: expect.stringContaining('No move would'),
  });
  expect(at(2, { ...foxWon, winner: 'geese' }).text).toContain('never slipped');
  expect(at(2, foxWon).text).toBe(
    'The geese were winning from the start, and still could have won from here.',
  );
});

test('an estimate is never worded as a proof', async () => {
  const { found, at } = await reviewed('cross', 'd4-d5 d3-d4 d5xd3');
  expect(at(2)).toMatchObject({ heading: expect.stringMatching(/^d3-d4 looks like/), proven: false });
  expect(moveMarks(found).get(2).text).toMatch(/^≈/);
  for (const ply of [0, 1, 2, 3])
    expect(Object.values(at(ply, foxWon)).join()).not.toMatch(/\bw[io]ns?\b|true/);
});

test('each player’s mistakes are counted, and a count that is not proven says so', async () => {
  const { found } = await reviewed('classic', 'd8-e7 c1-b2 e7-d6');
  expect([describePlay(found, 'fox'), describePlay(found, 'geese')]).toEqual(['no mistakes', '1 blunder']);
  const moves = ['blunder', 'mistake', 'good', 'mistake'].map((verdict) => ({ side: 'fox', verdict }));
  const guessed = { moves: [...moves, { side: 'geese', verdict: 'best' }] };
  expect(describePlay(guessed, 'fox')).toBe('≈ 1 blunder and 2 mistakes');
  expect(describePlay(guessed, 'geese')).toBe('no mistakes found');
});
