import * as released from '@fox-geese/engine';
import { coach } from '@fox-geese/engine/coach';
import { expect, test } from 'vitest';
import addresses from '../../../fixtures/addresses-v1.json';
import { parseAddress } from '../../platform/address.ts';
import { parseStudy } from '../../platform/study-address.ts';
import { dayOf } from '../progress.ts';
import { dailyPuzzle, gameOf, NotAPuzzle, parseChoice, pose, puzzleAddress } from './pose.ts';

const engine = { ...released, ...coach };
const open = (address) => pose(parseChoice(parseAddress(address).query), engine);

test('version 1 addresses open the puzzle and the analysis that they held', async () => {
  const { address, ...puzzle } = addresses.puzzle;
  expect(await open(address)).toMatchObject(puzzle);
  expect(parseStudy(parseAddress(addresses.analysis.address).query)).toEqual(addresses.analysis.study);
});

test.each([
  ['classic', 'hard'],
  ['classic:far-row=lose', 'easy'],
  ['bagh-chal', 'easy'],
  ['house:board=alquerque,capture=huff', 'easy'],
])('a new puzzle of %s comes back from its address', async (variant, grade) => {
  const choice = { variant, grade };
  const puzzle = await pose(choice, {
    ...engine,
    findPuzzle: (options) => engine.findPuzzle({ ...options, seed: 1 }),
  });
  expect(puzzle).toMatchObject(
    await open(puzzleAddress({ ...choice, game: gameOf(puzzle), goal: puzzle.goal })),
  );
});

test.each([
  ['cut inside its move', addresses.puzzle.address.slice(0, -2)],
  ['cut before its move', addresses.puzzle.address.replace(/&moves.*/, '')],
  ['cut inside its position', addresses.puzzle.address.slice(0, -25)],
  ['of an unknown game', addresses.puzzle.address.replace('classic', 'chess')],
  ['with several winning moves', '#/puzzles?position=3f4/8/8/8/8/8/8/G1G1G1G1+f&moves=d8-c7'],
])('an address %s holds no puzzle', async (_, address) => {
  await expect(open(address)).rejects.toThrow(NotAPuzzle);
});

test('a day has one number from midnight to midnight', () => {
  const [first, last, next] = ['01T00:00', '01T23:59', '02T00:00'].map((time) =>
    dayOf(new Date(`2027-01-${time}`)),
  );
  expect([first, last, next]).toEqual([20_819, 20_819, 20_820]);
});

test('the daily puzzle goes round the games, and never needs a download', async () => {
  const asked = [];
  for (let day = 20_819; day < 20_849; day++)
    await dailyPuzzle({ findPuzzle: async (options) => asked.push(options) }, day);
  const games = new Set(asked.map(({ variant }) => variant));
  expect([...games]).toEqual(expect.arrayContaining(['classic', 'renard', 'adugo']));
  expect(games.has('polish') || games.has('koti-keliya')).toBe(false);
  expect(asked[0].seed).toBe(20_819);
});
