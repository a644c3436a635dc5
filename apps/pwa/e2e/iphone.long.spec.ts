// Chromium, made to behave as an iPhone does: an installed app with storage of its own, and a grudging wake lock.
import { readFileSync } from 'node:fs';
import type { BrowserContext } from '@playwright/test';
import games from '../fixtures/games-v2.json' with { type: 'json' };
import rules from '../fixtures/house-rules-v1.json' with { type: 'json' };
import learning from '../fixtures/learning-v1.json' with { type: 'json' };
import seats from '../fixtures/seats-v1.json' with { type: 'json' };
import { makeLink } from '../src/storage/link.ts';
import { App, expect, test } from './app.ts';
import { expectAccessible } from './looks.ts';
import { StandInBoard } from './stand-in-serial.ts';

const iPhone = (version: string) => ({
  userAgent: `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148`,
  viewport: { width: 390, height: 664 },
});
test.use(iPhone('18_4'));

const install = (context: BrowserContext) =>
  context.addInitScript(() => {
    const { matchMedia } = window;
    window.matchMedia = (query) => matchMedia(query === '(display-mode: standalone)' ? 'all' : query);
  });

/** Tests that run side by side would share the real one. */
const giveClipboard = (context: BrowserContext, clipboard: { text: string }) =>
  Promise.all([
    // The app keeps up with the seats that are pasted, whose server does not exist.
    context.routeWebSocket(/live$/, (socket) => socket.close()),
    context.exposeFunction('readClipboard', () => clipboard.text),
    context.exposeFunction('writeClipboard', (text: string) => Object.assign(clipboard, { text })),
    context.addInitScript(
      'Object.assign(navigator.clipboard, { readText: () => readClipboard(), writeText: (text) => writeClipboard(text) })',
    ),
  ]);

const stored = (app: App, name: string) =>
  app.page.evaluate((name) => JSON.parse(localStorage.getItem(`fox-geese:${name}`)), name);

test('all that was in Safari is carried into the installed app, once', async ({
  app,
  page,
  context,
  browser,
}) => {
  const clipboard = { text: '' };
  await giveClipboard(context, clipboard);
  await app.seed(games);
  const records = {
    'house-rules': rules.stored,
    learning,
    seats,
    settings: { theme: 'dark', name: 'Åsa', level: 4 },
  };
  await page.evaluate((records) => {
    for (const [name, record] of Object.entries(records))
      localStorage.setItem(`fox-geese:${name}`, JSON.stringify(record));
  }, records);
  await app.open('#/library');
  await app.button('Bring my games').click();
  await app.button('Copy my games').click();
  await expect.poll(() => clipboard.text).toContain('"seats":[]');
  await app.dialog.getByRole('checkbox', { name: 'Include my seats' }).check();
  await app.button('Copy my games').click();
  await expect.poll(() => clipboard.text).toContain(seats.seats[0].secret);
  await expect(app.dialog).toContainText(`Copied ${games.length} games`);
  await expectAccessible(page);

  const home = await browser.newContext(iPhone('18_4'));
  await Promise.all([install(home), giveClipboard(home, clipboard)]);
  const installed = new App(await home.newPage(), app.url);
  await installed.open();
  await installed.page.evaluate(() =>
    localStorage.setItem('fox-geese:settings', '{"level":1,"newcomer":true}'),
  );
  await installed.toasts.getByRole('button', { name: 'Bring my games' }).click();
  await installed.button('Paste my games').click();
  await expect(installed.toasts).toContainText(`Imported ${games.length} games. Your progress`);
  await expect(installed.toasts).not.toContainText('Have you played');
  await expect(installed.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await installed.button('Paste a link').click();
  await expect(installed.toasts).toContainText(`Already in the library: ${games.length} games`);

  expect(await installed.storedGames()).toMatchObject(await app.storedGames());
  expect(await stored(installed, 'house-rules')).toEqual(rules.stored);
  expect(await stored(installed, 'seats')).toEqual(seats);
  expect(await stored(installed, 'learning')).toMatchObject({
    steps: learning.steps,
    solved: learning.solved,
  });
  expect(await stored(installed, 'settings')).toMatchObject({ name: 'Åsa', level: 1, newcomer: false });
  await home.close();
});

test('a copy of version 1 is taken in, and one that is cut short changes nothing', async ({
  app,
  context,
}) => {
  const whole = readFileSync(new URL('../fixtures/belongings-v1.txt', import.meta.url), 'utf8');
  const clipboard = { text: whole.slice(0, -40) };
  await giveClipboard(context, clipboard);
  await app.open('#/library');
  await app.button('Paste a link').click();
  await expect(app.dialog).toContainText('Part of the copy is missing');
  await app.button('Done').click();
  expect(await stored(app, 'house-rules')).toBeNull();
  clipboard.text = whole;
  await app.button('Paste a link').click();
  await app.expectStored(...games.map(({ moves }) => moves));
  expect(await stored(app, 'house-rules')).toEqual(rules.stored);
});

test('a message with a link from another site opens, from the clipboard or by hand', async ({
  app,
  page,
  context,
}) => {
  const clipboard = { text: `Schau mal: „https://club.example/fox/${rules.links[0]}“!` };
  await giveClipboard(context, clipboard);
  await app.open('#/library');
  await app.button('Paste a link').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Granny’s pegs');

  clipboard.text = 'Milk, eggs';
  await app.goTo('Library');
  await app.button('Paste a link').click();
  await expect(app.dialog).toContainText('There is no link');
  const link = makeLink({ variant: 'classic', moves: ['d8-c7'] });
  await app.dialog.getByRole('textbox').fill(`Your move (https://club.example/${link}).`);
  await app.button('Open').click();
  await app.expectMoves(['d8-c7']);
});

async function sitAtTable(app: App): Promise<void> {
  const board = new StandInBoard('open');
  await board.install(app.page.context());
  app.page.on('close', () => board.device.unplug());
  board.granted = true;
  board.setUp();
  await app.open('#/table');
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Fox to move');
}

test('a refused wake lock is asked for again on a tap, and a second refusal is explained', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      if (!window.allowed) throw new DOMException('Permission was denied', 'NotAllowedError');
      window.lock = { released: false, release: () => Object.assign(window.lock, { released: true }) };
      return window.lock;
    };
  });
  await sitAtTable(app);
  const tap = () => page.getByRole('heading', { level: 1 }).click();
  await expect(app.toasts).toContainText('Tap anywhere');
  await tap();
  await expect(app.toasts).toContainText('cannot be kept on');
  await page.evaluate('allowed = true');
  await tap();
  await expect(app.toasts).toBeEmpty();
  expect(await page.evaluate('lock.released')).toBe(false);
  await app.goTo('Games');
  await expect.poll(() => page.evaluate('lock.released')).toBe(true);
});

test.describe(() => {
  test.use(iPhone('18_3_2'));
  test('an installed app before iOS 18.4 says that the screen will go dark', async ({
    app,
    page,
    context,
  }) => {
    await install(context);
    await page.addInitScript('navigator.wakeLock.request = async () => ({ release() {} })');
    await sitAtTable(app);
    await expect(app.toasts).toContainText('cannot be kept on');
  });
});
