import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { repoPath } from '@fox-geese/testkit/paths';
import { serveStatic } from '@fox-geese/testkit/static-server';
import { boardTag, expect, expectPlies, movesOf, oneFile, pageOf, square, tap, test } from './fixtures.ts';

const againstComputer = boardTag('computer="geese" level="3"');

async function expectReplyFromWorker(board) {
  await tap(board, 'd8', 'c7');
  await expectPlies(board, 2);
  expect(board.page().workers()).toHaveLength(1);
}

test('from another origin: the one file without CORS, and the ES entry with it', async ({ open }) => {
  const other = await serveStatic({ folders: { '/': repoPath('dist') } });
  await expectReplyFromWorker(
    await open(againstComputer, `<script src="${other.url}/fox-geese-board.js"></script>`),
  );
  other.site.headers = { 'access-control-allow-origin': '*' };
  await expectReplyFromWorker(
    await open(againstComputer, `<script type="module" src="${other.url}/board.js"></script>`),
  );
  await other.close();
});

test('from file://, with nothing but the one file', async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  copyFileSync(repoPath('dist/fox-geese-board.js'), join(outputDir, 'board.js'));
  const body = againstComputer + boardTag('variant="polish" computer="fox" level="6"');
  writeFileSync(join(outputDir, 'index.html'), pageOf(body, '<script src="board.js"></script>'));
  await page.goto(pathToFileURL(join(outputDir, 'index.html')).href);
  await expectReplyFromWorker(page.locator('fox-geese-board').first());
  await expectPlies(page.locator('fox-geese-board').last(), 1);
});

test('loaded three times over, from different addresses', async ({ page, open }) => {
  const puzzle = boardTag('', '<fox-geese-puzzle solution="d8-c7"></fox-geese-puzzle>');
  const again =
    '<script src="/dist/fox-geese-board.js?again"></script><script type="module" src="/dist/board.js"></script>';
  await expectReplyFromWorker(await open(againstComputer + again + puzzle, oneFile));
  await tap(page.locator('fox-geese-board').last(), 'd8', 'c7');
  await expect(page.getByText('Solved!')).toBeVisible();
});

test('every browser entry can be imported on a server', () => {
  const urls = ['rules', 'engine', 'board', 'fox-geese-board'].map((name) =>
    pathToFileURL(repoPath(`dist/${name}.js`)),
  );
  const script = `const [, , board] = await Promise.all(${JSON.stringify(urls)}.map((url) => import(url)));
    console.log(typeof board.FoxGeeseBoard, typeof document, typeof HTMLElement);`;
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' })).toBe(
    'function undefined undefined\n',
  );
});

test("a page's own game is drawn, played against the computer, and left by a side exit", async ({
  open,
  events,
}) => {
  const description = {
    id: 'lane',
    name: 'The Lane',
    board: { kind: 'points', lines: ['a1-c1', 'a1-a4', 'c1-c4', 'a4-c4'] },
    zones: { gate: 'a2' },
    pieces: {
      f: { name: 'stoat', moves: ['forward', 'sideways', 'back'] },
      G: { name: 'duck', moves: ['forward', 'sideways'], exits: 'gate' },
    },
    setup: '1f1/3/3/G1G',
    first: 'geese',
    goals: [{ kind: 'reach', piece: 'f', zone: 'gate' }],
  };
  const board = await open(
    boardTag('variant="lane" computer="fox"'),
    `<script type="module">import '/dist/board.js'; import { defineGame } from '/dist/rules.js'; defineGame(${JSON.stringify(description)})</script>`,
  );
  await expect(board.getByRole('grid', { name: 'The Lane' })).toBeVisible();
  await expect(square(board, 'b4')).toHaveAccessibleName('b4, stoat');
  await tap(board, 'a1', 'a2');
  await expectPlies(board, 2);
  expect(board.page().workers()).toHaveLength(1);
  await tap(board, 'a2');
  await board.getByRole('button', { name: 'Leave the board' }).click();
  expect((await movesOf(board))[2]).toBe('a2-out');
  expect(await events('badinput')).toEqual([]);
});
