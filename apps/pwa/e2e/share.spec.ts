import { Game } from '@fox-geese/rules';
import { makeLink } from '../src/storage/link.ts';
import { App, expect, rowOf, test } from './app.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function copied(app: App, copy: () => Promise<void>): Promise<string> {
  await app.page.bringToFront();
  await copy();
  await expect(app.toasts).toContainText('copied');
  await app.button('Dismiss').click();
  return app.page.evaluate(() => navigator.clipboard.readText());
}

async function share(app: App, way: string): Promise<void> {
  await app.button('Share').click();
  await app.button(new RegExp(`^${way}`)).click();
}

test('two people play by sending links, and each keeps one game @long', async ({ app, browser }) => {
  const context = await browser.newContext();
  const friend = new App(await context.newPage(), app.url);
  const send = async (from: App, to: App): Promise<string> => {
    const link = await copied(from, () => from.button('Send link').click());
    await to.page.goto(link);
    await to.expectMoves((await from.game()).history);
    return link;
  };
  await app.open('#/new/classic');
  await app.page.getByLabel('Your name').fill('Ann');
  await app.start('classic', 'By link');
  await app.play('d8-c7');
  const invitation = await send(app, friend);
  await expect(
    friend.page.getByText('Ann invites you to play the geese. Make your move, then press Send link'),
  ).toBeVisible();
  await expect(friend.board).toHaveJSProperty('orientation', 'geese');
  await friend.play('a1-b2');
  await expect(friend.board).toHaveJSProperty('movable', 'none');
  await send(friend, app);
  await friend.page.goto(invitation);
  await expect(friend.toasts).toContainText('older than your copy');
  await app.menu('Resign');
  await app.button('Fox resigns').click();
  await send(app, friend);
  await expect(friend.status).toHaveText('Geese win The fox resigned.');
  for (const player of [app, friend]) await player.expectStored(['d8-c7', 'a1-b2']);
  await context.close();
});

test('a link holds a position, and a cut or garbled link replaces nothing', async ({ app, page }) => {
  const game = new Game('renard:jumps=multi', { moves: ['d4-e4', 'a5-b5'] });
  await app.seed([rowOf(game, 'mine')]);
  await app.open('#/play/mine');
  const link = await copied(app, () => share(app, 'Link to the game'));
  const positionLink = await copied(app, () => share(app, 'Link to this position'));

  for (const bad of [link.slice(0, -9), link.replace('e4', 'c4'), `${app.url}#/link/%E0%A4%A`]) {
    await page.goto(bad);
    await expect(page.getByText('It was cut short or changed')).toBeVisible();
    await page.getByRole('link', { name: 'Back to the board' }).click();
    await app.expectMoves(game.history);
  }
  await page.goto(link.slice(0, link.indexOf('#') + 4));
  await expect(page.getByText('may have been cut short')).toBeVisible();

  await page.goto(positionLink);
  await expect
    .poll(async () => (await app.game()).toJSON())
    .toEqual({ variant: game.variant, position: game.position, moves: [] });
  await app.goTo('Play');
  await app.expectMoves(game.history);
  await app.expectStored(game.history);
});

test('a link that contradicts the stored game asks first, and both can be kept', async ({ app, page }) => {
  await app.seed([rowOf(new Game('classic', { moves: ['d8-c7', 'a1-b2'] }), 'mine', { mode: 'link' })]);
  const match = { id: 'mine', side: 'fox', names: {} } as const;
  const link = makeLink({ variant: 'classic', moves: ['d8-c7', 'g1-h2'], match });
  await app.open(link);
  await app.button('Keep both games').click();
  await app.expectMoves(['d8-c7', 'g1-h2']);
  await page.goto(app.url + link);
  await app.expectMoves(['d8-c7', 'g1-h2']);
  await app.expectStored(['d8-c7', 'a1-b2'], ['d8-c7', 'g1-h2']);
});

test('the embed snippet shows the ply that is on the screen, and a resignation @long', async ({
  app,
  page,
  server,
}) => {
  const game = new Game('classic', { moves: ['d8-c7', 'a1-b2', 'c7-d6'] });
  await app.seed([
    rowOf(game, 'open'),
    rowOf(game, 'resigned', { outcome: { winner: 'fox', reason: 'resignation' } }),
  ]);
  for (const id of ['open', 'resigned']) {
    await app.open(`#/play/${id}`);
    await app.button('d8-c7').click();
    server.site.pages = { [`/${id}.html`]: await copied(app, () => share(app, 'Copy an embed snippet')) };
    await page.goto(`${server.url}/${id}.html`);
    await app.expectMoves(['d8-c7']);
  }
  await page.getByRole('button', { name: /last|end/i }).click();
  await expect(page.getByText('The geese resigned').first()).toBeVisible();
});

test('the board is saved as a picture, and the embed snippet works in another page', async ({
  app,
  page,
  server,
}) => {
  const game = new Game('asalto', { moves: ['c4-c5'] });
  await app.seed([rowOf(game, 'mine')]);
  await app.open('#/play/mine');
  const { name, bytes } = await app.download(() => share(app, 'Save a picture'));
  expect([name, bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16)]).toEqual(['asalto.png', 'PNG', 1200]);
  // A blank picture of this size is a few kilobytes.
  expect(bytes.length).toBeGreaterThan(50_000);

  server.site.pages = { '/blog.html': await copied(app, () => share(app, 'Copy an embed snippet')) };
  await page.goto(`${server.url}/blog.html`);
  await expect(app.board.locator('[data-square=c5]')).toHaveAccessibleName(/soldier/);
});

test('with no clipboard, the link is shown to be copied by hand', async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await app.open();
  await share(app, 'Link to the game');
  await expect(app.dialog.getByRole('textbox', { name: 'Link' })).toHaveValue(/#\/link\/1\/classic\//);
});
