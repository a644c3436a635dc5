import { readRecords } from '@fox-geese/rules/records';
import type { FrameLocator, Locator } from '@playwright/test';
import { type App, expect, rowOf, test } from './app.ts';
import { copied, HENS_IN_TWO, LOST_BY_A_SLIP, onAnotherDevice, readyToMove, visit } from './learning.ts';

const COMMENT = '<b>Räv</b> & {gäss}';

const tree = ({ page }: App): Locator => page.locator('move-list');

async function editMove(app: App, item: string): Promise<void> {
  await app.button('Comment, promote or delete').click();
  await app.dialog.getByRole('button', { name: item }).click();
}

/** 1. d8-e7 a1-b2 (1… c1-b2?? {COMMENT} 2. e7-d6), with the board on the comment. */
async function writeStudy(app: App): Promise<void> {
  await visit(app, '#/analysis?moves=d8-e7+a1-b2&ply=1');
  await app.play('c1-b2');
  await editMove(app, 'Comment');
  await app.dialog.getByRole('textbox').fill(COMMENT);
  await app.dialog.getByRole('radio', { name: 'Blunder' }).check();
  await app.button('Save').click();
  await app.play('e7-d6');
  await app.page.keyboard.press('ArrowLeft');
}

async function expectStudy(app: App): Promise<void> {
  await expect(tree(app).locator('.variation button')).toHaveText(['1…c1-b2??', '2.e7-d6']);
  await expect(tree(app).locator('.variation p')).toHaveText(COMMENT);
}

/** Pastes a snippet into a page that may run no script of its own. */
async function pasted({ page, url }: App, snippet: string): Promise<FrameLocator> {
  const headers = { 'content-type': 'text/html', 'content-security-policy': "script-src 'none'" };
  await page.route(`${url}blog`, (route) => route.fulfill({ headers, body: snippet }));
  await page.goto(`${url}blog`);
  return page.frameLocator('iframe');
}

test('a study is saved, exported, shared, and opened on another device @long', async ({
  app,
  page,
  browser,
}) => {
  await writeStudy(app);
  await page.reload();
  await expectStudy(app);
  await app.expectMoves(['d8-e7', 'c1-b2']);

  await app.menu('Save as a study');
  await app.dialog.getByRole('textbox').fill('The first slip');
  await app.button('Save').click();
  await app.goTo('Library');
  await page.getByRole('link', { name: /The first slip/ }).click();
  await expectStudy(app);

  await app.menu('Share');
  const { bytes } = await app.download(() => app.dialog.getByRole('button', { name: 'Export' }).click());
  expect(readRecords(bytes).records[0].annotations[0].variations).toMatchObject([
    { moves: ['c1-b2', 'e7-d6'], annotations: [{ glyphs: ['??'], comments: [COMMENT] }] },
  ]);

  const link = await copied(app, 'Menu', 'Share', 'Link to the game');
  await onAnotherDevice(browser, app, async (other) => {
    await other.page.goto(link);
    await expectStudy(other);
    await expect(other.page.getByRole('heading', { level: 1 })).toHaveText('The first slip');
    await other.expectMoves([]);
    await tree(other).getByRole('button', { name: 'e7-d6' }).click();
    await other.expectMoves(['d8-e7', 'c1-b2', 'e7-d6']);
  });
});

test('a study with no variation arrives as a study, with its moves in view on a phone', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await visit(app, '#/analysis?moves=d8-e7+a1-b2&name=Gäss+%26+<b>');
  await page.goto(await copied(app, 'Menu', 'Share', 'Link to the game'));
  await expect(page).toHaveURL(/#\/analysis\?.*ply=0/);
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Gäss & <b>');
  await app.expectMoves([]);
  await expect(tree(app).getByRole('button', { name: 'a1-b2' })).toBeInViewport({ ratio: 1 });
  await app.menu('Save as a study');
  await expect(app.dialog.getByRole('textbox')).toHaveValue('Gäss & <b>');
});

test('a variation is promoted and deleted, and the deletion undone', async ({ app }) => {
  await writeStudy(app);
  await editMove(app, 'Promote variation');
  await expect(tree(app).locator('.variation button')).toHaveText(['1…a1-b2']);
  await editMove(app, 'Delete from here');
  await expect(tree(app).locator('button')).toHaveText(['1.d8-e7', 'a1-b2']);
  await app.toasts.getByRole('button', { name: 'Undo' }).click();
  await expect(tree(app)).toContainText(COMMENT);
});

test('a record’s notes are shown, and writing on a finished game never changes its moves', async ({
  app,
  page,
}) => {
  const variations = [{ moves: ['d8-c7'], annotations: [] }];
  const annotations = [{ ply: 1, glyphs: ['$2'], comments: ['[%clk 0:04:58] Slow.'], variations }];
  await app.seed([rowOf(LOST_BY_A_SLIP, 'read', { mode: 'imported', annotations })]);
  await visit(app, '#/analysis/read');
  await expect(tree(app).locator('button').first()).toHaveText('1.d8-e7?');
  await expect(tree(app).locator('p')).toHaveText('Slow.');

  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  await app.expectMoves(['d8-c7']);
  await editMove(app, 'Promote variation');
  await expect(app.toasts).toContainText('The game itself is as it was.');
  await app.expectStored(LOST_BY_A_SLIP.history, ['d8-c7']);
});

test('an iframe shows a study, a position or a puzzle in a page that allows no scripts @long', async ({
  app,
}) => {
  await writeStudy(app);
  let frame = await pasted(app, await copied(app, 'Menu', 'Share', 'iframe'));
  await frame.getByRole('button', { name: 'c1-b2' }).click();
  await expect(frame.getByRole('group', { name: 'Variation' }).getByText(COMMENT)).toBeVisible();

  await app.open('#/analysis?variant=adugo');
  frame = await pasted(app, await copied(app, 'Menu', 'Share', 'iframe'));
  await expect(frame.getByRole('gridcell', { name: 'c3, jaguar' })).toBeVisible();

  await app.open(HENS_IN_TWO);
  await readyToMove(app);
  frame = await pasted(app, await copied(app, 'Share', 'iframe'));
  await frame.locator('[part=feedback]').waitFor();
  for (const square of ['g4', 'f4']) await frame.locator(`[data-square=${square}]`).click();
  await expect(frame.locator('[part=feedback]')).toContainText(/solved/i);
});
