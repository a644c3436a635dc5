import { readFileSync } from 'node:fs';
import { Game } from '@fox-geese/rules';
import type { Locator } from '@playwright/test';
import { appFolder, expect, rowOf, test } from './app.ts';
import { copied } from './learning.ts';

test.beforeEach(({ page, app }) => page.goto(`${app.url}examples.html`));

const square = (within: Locator, name: string) => within.locator(`[data-square=${name}]`);

async function move(within: Locator, text: string) {
  for (const name of text.split('-')) await square(within, name).click();
}

test('each use works, beside the markup that makes it', async ({ page }) => {
  await move(page.locator('#two-players'), 'a2-a3');
  await expect(page.locator('#two-players').getByText('Thief to move').first()).toBeVisible();

  await move(page.locator('#computer'), 'd8-c7');
  await expect(page.locator('#computer').getByRole('gridcell', { name: /2, goose/ })).toHaveCount(1);

  await expect(square(page.locator('#diagram'), 'd6')).toHaveAccessibleName(/fox.*arrow to d4 to f4/);

  await page.locator('#replay').getByRole('button', { name: 'Last move' }).click();
  await expect(square(page.locator('#replay'), 'g1')).toHaveAccessibleName('g1, fox');

  const puzzle = page.locator('#puzzle');
  await move(puzzle, 'd6-c7');
  await expect(square(puzzle, 'b8')).toHaveAccessibleName('b8, fox');
  await move(puzzle, 'b6-a7');
  await expect(puzzle.getByText('Solved!')).toBeVisible();

  await page.locator('#editor').getByRole('button', { name: 'Clear' }).click();
  await expect(square(page.locator('#editor'), 'd1')).toHaveAccessibleName('d1, empty');

  await expect(page.locator('#theme path[stroke*=frame]')).toHaveCSS('stroke', 'rgb(39, 65, 92)');

  await expect(page.locator('#puzzle pre')).toContainText('solution="d6-c7 a7-b8 b6-a7"');
  await expect(page.locator('[part=error]')).toHaveCount(0);
});

test('the mirror opens no connection until asked, then follows the bridge', async ({ page, server }) => {
  const opened: string[] = [];
  const view = { board: {}, phase: 'playing', game: { variant: 'classic', moves: ['d8-e7'] } };
  await page.routeWebSocket(/./, (socket) => {
    opened.push(socket.url());
    socket.send(JSON.stringify({ v: 1, type: 'view', view }));
  });
  await page.reload();
  const mirror = page.locator('#mirror');
  const address = `${server.url.replace('http', 'ws')}/ws`;
  await mirror.getByLabel('address').fill(address);
  await mirror.getByRole('button', { name: 'Connect' }).click();
  await expect(square(mirror, 'e7')).toHaveAccessibleName('e7, fox');
  await expect(mirror.locator('pre')).toContainText(address);
  expect(opened).toEqual([address]);
});

test('on a live server the mirror asks for a watching link', async ({ page, app }) => {
  const marked = readFileSync(`${appFolder}/examples.html`, 'utf8').replace(
    '<head>',
    '$&<meta name="fox-geese-live">',
  );
  await page.route(`${app.url}examples.html`, (route) =>
    route.fulfill({ contentType: 'text/html', body: marked }),
  );
  await page.reload();
  await expect(page.getByLabel('watching link')).toHaveValue('');
  await expect(page.locator('#mirror pre')).toContainText(`${app.url}#/live/`);
});

test('the iframe of a resigned game has its ending and its players', async ({ page, app }) => {
  const players = { fox: { kind: 'here', name: '<b>"Ann"' }, geese: { kind: 'here', name: 'Bo' } };
  const outcome = { winner: 'fox', reason: 'resignation' };
  await app.seed([
    rowOf(new Game('classic', { moves: ['d8-c7'] }), 'given-up', { version: 2, players, outcome }),
  ]);
  await app.open('#/play/given-up');
  const snippet = await copied(app, 'Menu', 'Share', 'iframe');
  await page.goto(/src="(.*?)"/.exec(snippet)[1].replaceAll('&amp;', '&'));
  await expect(page.locator('[part=status]')).toHaveText('Fox wins. The geese resigned.');
  await expect(page.locator('[part=players]')).toHaveText('Fox: <b>"Ann" · Geese: Bo');
});

test('the snippet that the builder copies works in a page of its own @long', async ({
  page,
  context,
  server,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const builder = page.locator('#builder');
  await builder.getByRole('combobox', { name: 'Game', exact: true }).selectOption('Renard et les Poules');
  await builder.getByRole('radio', { name: 'May be chained' }).check();
  await builder.getByRole('combobox', { name: 'Level' }).selectOption({ index: 1 });
  await builder.getByRole('group', { name: 'At the bottom' }).getByLabel('Hens').check();
  await builder.getByLabel('Coordinates').uncheck();
  await builder.getByRole('button', { name: 'Copy' }).click();
  await expect(page.getByText('HTML copied.')).toBeVisible();

  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  expect(snippet.replace(/\s+/g, ' ')).toContain(
    'variant="renard:jumps=multi" computer="geese" level="1" orientation="geese" controls no-coordinates',
  );
  server.site.pages = { '/blog.html': `<!doctype html>${snippet}` };
  await page.goto(`${server.url}/blog.html`);
  const board = page.locator('fox-geese-board');
  await move(board, 'd4-d5');
  await expect.poll(() => board.evaluate((element) => element.moves.length)).toBe(2);
});
