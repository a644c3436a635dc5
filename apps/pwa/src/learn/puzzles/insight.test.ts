import * as engine from '@fox-geese/engine';
import { Game } from '@fox-geese/rules';
import { expect, test } from 'vitest';
import { explainPuzzle } from './insight.ts';

const explain = (position, solution) =>
  explainPuzzle(
    { variant: 'classic', position, side: new Game('classic', { position }).turn, solution },
    engine,
  );

test('names the threat that the geese had to meet', async () => {
  expect(await explain('8/8/3f4/G3G1G1/3G4/8/8/8 g', 'd4-c5')).toEqual([
    'Left alone, the fox would have won with d6-c5.',
  ]);
});

test('says when there was no threat', async () => {
  const [quiet] = await explain('8/8/3f4/8/1G1G1G2/8/8/6G1 g', 'g1-f2');
  expect(quiet).toMatch(/^Nothing was threatened/);
});

test('names the fox’s threats, and not its retreats', async () => {
  const sentences = await explain('8/8/8/4f3/8/8/1G1G1G2/2G5 f', 'e5-f4');
  expect(sentences.at(-1)).toBe('Now you threaten f4-g3 and f4-e3, and no reply holds.');
});

test('real puzzles of every grade have something to teach', async () => {
  for (const grade of ['easy', 'medium', 'hard'])
    for (let seed = 1; seed <= 4; seed++) {
      const sentences = await explainPuzzle(await engine.findPuzzle({ grade, seed }), engine);
      expect(sentences[0]).toMatch(/^(Left alone|Nothing was threatened)/);
    }
});
