// A seeded part of the benchmark `puzzles`, and the puzzles that it does not cover.

import { copyGame, Game, opponent, pick, seededRandom, variants } from '@fox-geese/rules';
import { expect, test } from 'vitest';
import { engine, faultsOf } from '../../../bench/check-puzzle.ts';
import { Drill } from '../drill/drill.ts';
import { searchJudge } from '../drill/judges.ts';
import { dayOf } from '../progress.ts';
import { dailyPuzzle, gameOf, posed } from './pose.ts';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** Plays a puzzle to its end as the app does, after each wrong first move has been refuted. */
async function solve(puzzle) {
  const drill = new Drill(gameOf(puzzle), searchJudge(engine, puzzle), engine, () => {}, 0);
  for (const move of drill.game.moves().filter((move) => move !== puzzle.solution)) {
    await drill.ask();
    await drill.answer(move);
    expect(drill.game.result || drill.state.refutation.line[0]).toBeTruthy();
  }
  await drill.ask();
  while (drill.state.phase === 'asking') await drill.answer(drill.marking.right.at(-1));
  return [drill.game.result?.winner, drill.game.history.length - 1];
}

test.each([
  ...variants.map(({ id }) => [id, 'easy', [2]]),
  ['classic', 'hard', upTo(10)],
  // The hens' owed placements once made wins in three moves count as four.
  ['renard', 'hard', [4]],
  ['asalto', 'medium', [11, 23, 57]],
  ['house:board=alquerque,capture=huff', 'easy', [1, 2]],
])('%s: %s puzzles pass the verifier, and reopen from their links', async (variant, grade, seeds) => {
  for (const seed of seeds)
    expect(await faultsOf(posed(await engine.findPuzzle({ variant, grade, seed })))).toEqual([]);
});

test('puzzles of a game that stalling can win are played out in just the stated moves', async () => {
  for (const seed of upTo(8)) {
    const puzzle = posed(await engine.findPuzzle({ variant: 'hare-and-hounds', grade: 'hard', seed }));
    expect(await faultsOf(puzzle)).toEqual([]);
    expect(await solve(puzzle)).toEqual([puzzle.side, puzzle.plies]);
  }
});

test('the daily puzzle of 10 January 2027 is sound', async () => {
  expect(await faultsOf(posed(await dailyPuzzle(engine, dayOf(new Date(2027, 0, 10)))))).toEqual([]);
});

test('puzzles from lost games pass the verifier, and reopen from their links', async () => {
  const goals = new Set();
  for (const variant of ['classic', 'hare-and-hounds', 'two-foxes', 'catch-the-hare', 'jeu-de-renard'])
    for (const seed of upTo(4)) {
      const [game, random] = [new Game(variant), seededRandom(seed)];
      while (!game.result) game.play(pick(game.moves(), random));
      const puzzle = await engine.puzzleFromLoss(copyGame(game), { side: opponent(game.result.winner) });
      if (!puzzle) continue;
      goals.add(puzzle.goal);
      expect(await faultsOf(puzzle)).toEqual([]);
    }
  expect([...goals].sort()).toEqual(['finish', 'hold', 'keep', 'win']);
});
