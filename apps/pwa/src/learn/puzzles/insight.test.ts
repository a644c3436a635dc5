import * as engine from '@fox-geese/engine';
import { expect, test } from 'vitest';
import { gameAt } from '../../ui/scene.ts';
import { explainPuzzle } from './insight.ts';

const explain = (scene, solution) =>
  explainPuzzle(
    { variant: 'classic', position: gameAt('classic', scene).position, side: scene.turn, solution },
    engine,
  );

test('names the threat that the geese had to meet', async () => {
  expect(await explain({ turn: 'geese', f: 'd6', G: 'a5 d4 e5 g5' }, 'd4-c5')).toEqual([
    'Left alone, the fox would have won with d6-c5.',
  ]);
});

test('says when there was no threat', async () => {
  const [quiet] = await explain({ turn: 'geese', f: 'd6', G: 'b4 d4 f4 g1' }, 'g1-f2');
  expect(quiet).toMatch(/^Nothing was threatened/);
});

test('names the fox’s threats, and not its retreats', async () => {
  const sentences = await explain({ turn: 'fox', f: 'e5', G: 'b2 d2 f2 c1' }, 'e5-f4');
  expect(sentences.at(-1)).toBe('Now you threaten f4-g3 and f4-e3, and no reply holds.');
});

test('real puzzles of every grade have something to teach', async () => {
  for (const grade of ['easy', 'medium', 'hard'])
    for (let seed = 1; seed <= 4; seed++) {
      const sentences = await explainPuzzle(await engine.findPuzzle({ grade, seed }), engine);
      expect(sentences[0]).toMatch(/^(Left alone|Nothing was threatened)/);
    }
});
