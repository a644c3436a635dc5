import { readFileSync } from 'node:fs';
import { Game } from '@fox-geese/rules';
import { readRecords } from '@fox-geese/rules/records';
import type { Page } from '@playwright/test';
import rows from '../fixtures/games-v1.json' with { type: 'json' };
import { parseSavedGame } from '../src/storage/saved-game.ts';
import { expect, randomGame, rowOf, test } from './app.ts';

/** The version 1 rows as they are written again. */
const upgraded = JSON.parse(JSON.stringify(rows.map((row) => parseSavedGame(row))));
const entries = (page: Page) => page.locator('.cards li');
const count = (page: Page) => page.locator('library-screen header [role=status]');
const record = (event: string) => `[Variant "classic"]\n[Event "${event}"]\n1. d8-c7 a1-b2 *\n`;

test('a version 1 database opens: its games resume and replay', async ({ app, page }) => {
  await app.seed(rows);
  await app.open('#/library');
  await expect(entries(page)).toHaveText([
    /level 3/,
    /wooden board\s*Hens win/,
    /By link/,
    /Hélène – Åke · Club night/,
  ]);

  await page.getByRole('link', { name: 'Club night' }).click();
  await app.button('First move').click();
  await app.button('Next move').click();
  await app.button('Next move').click();
  await expect(page.getByText('This opens the line.')).toBeVisible();
  await page.goBack();
  await page.getByRole('link', { name: 'level 3' }).click();
  await app.play('c7-d6');
  await expect(page.locator('move-list button')).toHaveCount(4);
});

test('deleting can be undone, more than once, and so can deleting everything', async ({ app, page }) => {
  await app.seed(rows);
  await app.open('#/library');
  for (const left of ['3 games', '2 games']) {
    await app.button('Delete').first().click();
    await expect(count(page)).toHaveText(left);
  }
  await app.toasts.getByRole('button', { name: 'Undo' }).click();
  await app.button('Undo delete').click();
  await expect(count(page)).toHaveText('4 games');

  await app.button('Delete all').click();
  await app.dialog.getByRole('button', { name: 'Delete all' }).click();
  await expect(page.getByText('No games yet')).toBeVisible();
  await app.button('Undo delete').click();
  await expect(count(page)).toHaveText('4 games');
  expect(await app.storedGames()).toEqual(expect.arrayContaining(upgraded));
});

test('Enter on Delete, pressed twice or held, deletes one game', async ({ app, page }) => {
  await app.seed(rows);
  await app.open('#/library');
  await app.button('Delete').first().focus();
  await page.keyboard.down('Enter');
  await expect(count(page)).toHaveText('3 games');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await page.keyboard.press('Enter');
  await expect(entries(page).first()).toBeFocused();
  await app.toasts.getByRole('button', { name: 'Undo' }).click();
  await expect(count(page)).toHaveText('4 games');
});

test('after the browser wipes storage, an export brings every game back, once', async ({
  app,
  page,
  context,
}) => {
  await app.seed(rows);
  await app.open('#/library');
  const one = await app.download(() => app.button('Export').first().click());
  expect(readRecords(one.bytes).records).toMatchObject([{ moves: rows[0].moves }]);
  const { name, bytes } = await app.download(() => app.button('Export all').click());
  expect(name).toMatch(/^fox-and-geese-\d{4}-\d\d-\d\d\.pdn$/);

  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', { origin: new URL(app.url).origin, storageTypes: 'all' });
  await page.reload();
  await expect(page.getByText('No games yet')).toBeVisible();
  for (const report of ['Imported 4 games', 'Already in the library: 4 games']) {
    await app.button('Import').click();
    await page.locator('[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: bytes });
    await expect(app.toasts).toContainText(report);
  }
  const stored = await app.storedGames();
  expect(stored).toHaveLength(4);
  for (const { revision: _, ...row } of upgraded)
    expect(stored.find(({ id }) => id === row.id)).toMatchObject(row);
});

test('an export that has gone another way since is added beside the stored game', async ({ app, page }) => {
  await app.seed([{ ...rows[0], moves: ['d8-e7'] }]);
  await app.open('#/library');
  await app.button('Import').click();
  await page
    .getByLabel('Paste a record')
    .fill(readFileSync(new URL('../fixtures/export-v1.pdn', import.meta.url), 'utf8'));
  await app.button('Import the text').click();
  await app.expectStored(['d8-e7'], ...rows.map(({ moves }) => moves));
});

test('records come in by drop and by paste, in any encoding, and names stay text', async ({ app, page }) => {
  await app.open();
  const utf16 = [...Buffer.from(`\ufeff${record('Fête <img src=x>')}`, 'utf16le')];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], 'game.pdn'));
    return transfer;
  }, utf16);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(entries(page)).toHaveText([/Fête <img src=x>/]);

  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    `${record('Good')}\n${record('Bad').replace('a1-b2', 'a1-a2')}`,
  );
  await expect(app.dialog).toContainText('Imported 1 game.');
  await expect(app.dialog).toContainText(/Game 2: line 7: .*a1-a2/);
  await app.button('Done').click();
  await expect(entries(page)).toHaveText([/Good/, /Fête/]);
});

test('10,000 games are paged and searched, and Back returns to the same page @long', async ({
  app,
  page,
}) => {
  const game = rowOf(randomGame('classic', 1, 6), '');
  const many = Array.from({ length: 9999 }, (_, index) => ({
    ...game,
    id: `g${index}`,
    updatedAt: 1e12 + index,
  }));
  await app.seed([...many, rowOf(new Game('buffalo'), 'oldest', { updatedAt: 1, tags: { Fox: 'Hélène' } })]);
  await app.open('#/library');
  await expect(count(page)).toHaveText('10,000 games');
  await expect(entries(page)).toHaveCount(24);

  await app.button('Oldest games').click();
  await page.getByRole('link', { name: 'Buffalo' }).click();
  await app.board.waitFor();
  await page.goBack();
  await expect(page.getByText('417 of 417')).toBeVisible();
  await page.getByRole('searchbox').fill('helene');
  await expect(count(page)).toHaveText('1 of 10,000 games', { timeout: 60_000 });
});

test('a pasted record with a typo can be mended without typing it again', async ({ app, page }) => {
  await app.open('#/library');
  await app.button('Import').click();
  await app.dialog.getByRole('textbox').fill('[Variant "classic"] 1. d8-c7 a1-b2 2. c7-d6 b2-a1');
  await app.button('Import the text').click();
  await app.button('Edit the text').click();
  const text = await app.dialog.getByRole('textbox').inputValue();
  await app.dialog.getByRole('textbox').fill(text.replace('b2-a1', 'b2-a3'));
  await app.button('Import the text').click();
  await expect(page.locator('.cards li')).toHaveText(/2 moves/);
});

test('the search finds the words that the cards show', async ({ app, page }) => {
  await app.seed(rows);
  await app.open('#/library');
  for (const words of ['level 3', 'hens win', 'by link']) {
    await page.getByRole('searchbox').fill(words);
    await expect(entries(page)).toHaveText([new RegExp(words, 'i')]);
  }
});

test('importing a later copy of a stored game brings that game up to date', async ({ app, page }) => {
  await app.seed([{ ...rows[0], moves: rows[0].moves.slice(0, 1) }]);
  await app.open('#/library');
  await app.button('Import').click();
  await page
    .getByLabel('Paste a record')
    .fill(readFileSync(new URL('../fixtures/export-v1.pdn', import.meta.url), 'utf8'));
  await app.button('Import the text').click();
  await expect(app.toasts).toContainText('Imported 3 games. Brought 1 game up to date.');
  await app.expectStored(...rows.map(({ moves }) => moves));
});

test('a held Enter takes back one move at the table', async ({ app, page }) => {
  const cell = (name: string) => page.locator(`[data-cell=${name}]`);
  await app.open('#/simulator');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fox to move');
  await cell('d8').dragTo(cell('c7'));
  await app.expectMoves(['d8-c7']);
  await cell('c1').dragTo(cell('d2'));
  await app.expectMoves(['d8-c7', 'c1-d2']);
  await app.button('Take back').focus();
  await page.keyboard.down('Enter');
  await app.expectMoves(['d8-c7']);
  await page.evaluate(() => addEventListener('click', () => Object.assign(window, { clicked: true })));
  await page.keyboard.down('Enter');
  expect(await page.evaluate('window.clicked')).toBeUndefined();
});

test('results are counted by player, side and level, and a third win offers the next level', async ({
  app,
  page,
}) => {
  const players = { fox: { kind: 'here', name: 'Ann' }, geese: { kind: 'computer', level: 1 } };
  const played = (id: string, winner?: string) =>
    rowOf(new Game('classic', { moves: ['d8-c7', 'a1-b2'] }), id, {
      version: 2,
      mode: 'computer',
      players,
      outcome: { winner, reason: 'resignation' },
    });
  await app.seed([played('a', 'fox'), played('b', 'fox'), played('c', 'fox'), played('d', 'geese')]);
  await app.open('#/library');
  await page.getByRole('link', { name: 'Results' }).click();
  await expect(page.getByRole('row', { name: /Level 1/ })).toHaveText(/Fox\s*3\s*0\s*1/);
  await app.open('#/play/a');
  await app.button(/^Try level 2/).click();
  await expect(page.getByText('Computer, level 2')).toBeVisible();
});
