// Every game, and the puzzles from lost games, are in proven.long.test.ts.

import { copyGame } from '@fox-geese/rules';
import { expect, test } from 'vitest';
import { engine, faultsOf, openPuzzle } from '../../../bench/check-puzzle.ts';
import links from '../../../fixtures/puzzle-links-v1.json';
import { searchJudge } from '../drill/judges.ts';
import { gameOf, posed } from './pose.ts';

test.each([
  ['classic', 'hard', 1],
  ['cross', 'easy', 2],
  ['house:board=alquerque,capture=huff', 'easy', 1],
])('%s: a %s puzzle passes the verifier, and reopens from its link', async (variant, grade, seed) => {
  expect(await faultsOf(posed(await engine.findPuzzle({ variant, grade, seed })))).toEqual([]);
});

test('the moves that are left are counted in turns, though the hens place and then move', async () => {
  const query = 'variant=renard&goal=finish&position=2GG3/2GG3/GGGG1GG/G1GGf1G/2G4/7/7+g&moves=d5-e5';
  const puzzle = await openPuzzle(`#/puzzles?${query}`);
  const game = copyGame(gameOf(puzzle));
  for (const move of ['e4-e3', '@c1', 'c5-d5']) game.play(move);
  const { demand } = await searchJudge(engine, puzzle).mark(game);
  expect([puzzle.plies, demand.plies]).toEqual([7, 5]);
});

test.each(links)(
  'a link made by 1.1.0 opens the same puzzle, to $goal by $solution',
  async ({ address, ...task }) => {
    expect(await openPuzzle(address)).toMatchObject(task);
  },
);
