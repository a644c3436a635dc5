import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { repoPath } from '@fox-geese/testkit/paths';
import {
  assign,
  boardTag,
  esEntry,
  expect,
  expectPlies,
  movesOf,
  part,
  square,
  tap,
  test,
} from './fixtures.ts';

const gzipped = (path: string) => gzipSync(readFileSync(repoPath(path)), { level: 9 }).length;

/** Plays a move of `classic` through the ES entry, and weighs every script that this took. */
async function playClassic({ page, open }) {
  const loaded: string[] = [];
  page.on(
    'request',
    (request) => request.resourceType() === 'script' && loaded.push(new URL(request.url()).pathname.slice(1)),
  );
  const board = await open(boardTag(), esEntry);
  await tap(board, 'd8', 'c7');
  expect(await movesOf(board)).toEqual(['d8-c7']);
  return { board, loaded, bytes: loaded.reduce((sum, path) => sum + gzipped(path), 0) };
}

test('a playable classic loads the board and the rules, and the engine only when asked', async ({
  page,
  open,
}) => {
  const { board, loaded } = await playClassic({ page, open });
  expect(loaded.map((path) => path.replace(/-[\w-]{8}\.js$/, '')).sort()).toEqual([
    'dist/board.js',
    'dist/chunks/board',
    'dist/chunks/rules',
  ]);
  expect(page.workers()).toEqual([]);

  await assign(board, { computer: 'geese' });
  await expectPlies(board, 2);
  expect(page.workers()).toHaveLength(1);
});

test('the ES entry stays within 42 kB for a playable classic, and the one file grows no further', async ({
  page,
  open,
}) => {
  const { bytes } = await playClassic({ page, open });
  // Lit alone is 6 kB, so anything less was not measured.
  for (const [weight, most] of [
    [bytes, 42_000],
    [gzipped('dist/fox-geese-board.js'), 100_000],
  ]) {
    expect(weight).toBeGreaterThan(6000);
    expect(weight).toBeLessThanOrEqual(most);
  }
});

test.fail('the one file is at most 85 kB, a target that is not met', () => {
  expect(gzipped('dist/fox-geese-board.js')).toBeLessThanOrEqual(85_000);
});

test('every game is at hand at once, with no complaint from the board or its part', async ({
  open,
  events,
}) => {
  const board = await open(boardTag('', '<fox-geese-puzzle solution="d8-c7"></fox-geese-puzzle>'), esEntry);
  await expect(part(board, 'feedback')).toBeVisible();
  const variant = await board.evaluate(async (board) => {
    board.variant = 'Jogo da Onça';
    board.firstElementChild.solution = 'c3-c4';
    return board.game.variant;
  });
  expect(variant).toBe('adugo');
  await expect(square(board, 'c3')).toHaveAccessibleName('c3, jaguar');
  await tap(board, 'c3', 'c4');
  await expect(part(board, 'feedback')).toContainText('Solved!');
  expect(await events('badinput')).toEqual([]);
});

test('when a later part of the ES build cannot be fetched, the board says so and still plays', async ({
  page,
  open,
}) => {
  await page.route(/overlay|family/, (route) => route.abort());
  const board = await open(boardTag('variant="renard" marks="d4"'), esEntry);
  await expect(board.getByRole('alert')).toContainText('The script for marks did not load');
  await tap(board, 'd4', 'c4');
  expect(await movesOf(board)).toEqual(['d4-c4']);
});
