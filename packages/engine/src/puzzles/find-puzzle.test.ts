import { FOX_SIDE, Game, livePosition } from '@fox-geese/rules';
import { expect, it, vi } from 'vitest';
import { useTablesOnDisk } from '../../scripts/disk-tables.ts';
import { faultsOfPuzzle } from '../../verifier/testing/verify-puzzle.ts';
import { analyse } from '../analyse.ts';
import { Pacer } from '../pacer.ts';
import { findPuzzle } from './find-puzzle.ts';
import { Prover } from './prover.ts';

vi.setConfig({ testTimeout: 60_000 });
useTablesOnDisk();

it.each([
  ['renard', 'geese', 'medium', 5],
  ['renard:jumps=multi', 'fox', 'easy', 3],
  ['cross', 'fox', 'medium', 5],
  ['asalto', 'geese', 'easy', 3],
  ['buffalo', 'fox', 'easy', 3],
  ['hare-and-hounds', 'geese', 'medium', 5],
  ['bagh-chal', 'geese', 'easy', 3],
  ['house:board=alquerque,capture=huff', 'fox', 'easy', 3],
])(
  'finds in %s a win for the %s side, %s, that the verifier confirms',
  async (variant, side, grade, plies) => {
    const puzzle = await findPuzzle({ variant, side, grade, seed: 2 });
    expect(puzzle).toMatchObject({ variant, side, grade, proof: 'search', lookahead: plies });
    expect(faultsOfPuzzle({ ...puzzle, goal: 'finish', plies })).toEqual([]);
  },
);

it('gives house rules that amount to a solved game puzzles with their own number of geese', async () => {
  const rules = 'house:board=checker8,geese=forward,jumps=none,fox-goal=home';
  for (const [variant, proof] of [
    [rules, 'table'],
    [`${rules},setup=3f4.8.8.8.8.8.8.G1G1G3`, 'search'],
  ]) {
    const puzzle = await findPuzzle({ variant, grade: 'easy', side: 'geese', seed: 1 });
    const { moves } = await analyse(new Game(variant, { position: puzzle.position }));
    expect([puzzle.proof, ...moves.filter(({ score }) => score === 1).map(({ move }) => move)]).toEqual([
      proof,
      puzzle.solution,
    ]);
  }
});

it('finds the same puzzle by search however the clock runs', async () => {
  const options = { variant: 'renard', grade: 'easy', seed: 20270101 };
  const puzzle = await findPuzzle(options);
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 5000));
  expect(await findPuzzle(options)).toEqual(puzzle);
  clock.mockRestore();
});

it('stops hunting when it is cancelled', async () => {
  const hunt = findPuzzle({ variant: 'cross', side: 'geese', grade: 'hard', signal: AbortSignal.timeout(1) });
  await expect(hunt).rejects.toMatchObject({ name: 'TimeoutError' });
});

it('gives the same puzzle for the same seed, and seldom for another', async () => {
  const puzzle = await findPuzzle();
  expect(await findPuzzle({ seed: puzzle.seed })).toEqual(puzzle);
  expect(await findPuzzle({ seed: puzzle.seed, side: puzzle.side })).toEqual(puzzle);
  const puzzles = [];
  for (let seed = 0; seed < 100; seed++) puzzles.push(await findPuzzle({ seed }));
  expect(new Set(puzzles.map(({ position }) => position)).size).toBeGreaterThan(80);
  expect(new Set(puzzles.map(({ side }) => side)).size).toBe(2);
});

it.each([
  ['already past', '8/8/8/G1G1G1G1/3f4/8/8/8 g', 0],
  ['past all but a goose that is too far aside', '8/8/8/2G1G1G1/1f6/8/8/6G1 g', 0],
  ['in front of a gap', '8/8/8/2f5/1G3G1G/8/8/8 f', 1],
  ['held', '3f4/8/8/8/8/8/8/G1G1G1G1 f', Infinity],
])('counts the plies for a fox that is %s', async (_, position, plies) => {
  const prover = new Prover(
    livePosition(new Game('classic', { position })),
    FOX_SIDE,
    'through',
    new Pacer(),
  );
  expect(await prover.shortest(8)).toBe(plies);
});

it('names bad options', async () => {
  await expect(findPuzzle({ grade: 'cruel' })).rejects.toThrow(
    'grade must be easy, medium or hard, not "cruel"',
  );
  await expect(findPuzzle({ side: 'hens' })).rejects.toThrow('side must be fox or geese, not "hens"');
  await expect(findPuzzle({ seed: Number.NaN })).rejects.toThrow('seed must be a number, not NaN');
});
