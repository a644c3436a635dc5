import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tableFiles } from '@fox-geese/engine/tables';
import { Game, opponent, sideName, variantOf, variants } from '@fox-geese/rules';
import { launchOptions } from '@fox-geese/testkit/chromium';
import { chromium } from '@playwright/test';
import { App, appFolder, BASE, expect, test } from './app.ts';

test.use({ serviceWorkers: 'allow' });

const largeTable = `${BASE}tables/${tableFiles.find(({ variant }) => variant === 'koti-keliya')?.file}`;

test('after one visit under a sub-path, a whole game against the computer needs no server', async ({
  app,
  page,
  server,
}) => {
  // The policy that the manual gives to hosts.
  server.site.headers = {
    'content-security-policy': "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'",
  };
  const violations: string[] = [];
  page.on(
    'console',
    (message) => /Content Security Policy/.test(message.text()) && violations.push(message.text()),
  );
  await app.open('#/more');
  await expect(page.getByText('Ready to use offline')).toBeVisible();
  await app.waitUntilOffline();
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(app.url);
  await server.close();

  await page.reload();
  await app.start('classic', /Master/);
  await app.playToTheEnd();
  await expect(app.status).toHaveText('Geese win The fox has no move.');
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page).toHaveTitle(/Review/);
  await app.goTo('Library');
  await expect(page.locator('.cards li')).toContainText('You lost');
  const { bytes } = await app.download(() => app.button('Export all').click());
  expect(String(bytes)).toContain('[Result "1-0"]');
  expect(violations).toEqual([]);
});

test('offline, the computer opens every game, and the other screens load', async ({ app, page, server }) => {
  await app.open();
  await app.waitUntilOffline();
  await server.close();
  await page.reload();
  for (const { id } of variants) {
    const game = new Game(id);
    await app.start(id, sideName(variantOf(game), opponent(game.turn)));
    await expect(page.locator('move-list button')).toHaveCount(1);
  }
  for (const [hash, title] of [
    ['#/learn', /Learn/],
    ['#/lesson', /Lesson/],
    ['#/puzzles', /Puzzle/],
  ] as const) {
    await app.open(hash);
    await expect(page).toHaveTitle(title);
    await expect(page.getByText('could not be loaded')).toHaveCount(0);
  }
  const polish = tableFiles.find(({ variant }) => variant === 'polish');
  const size = await page.evaluate(
    async (url) => (await (await fetch(url)).blob()).size,
    `tables/${polish?.file}`,
  );
  expect(size).toBe(polish?.bytes);
});

test('offline, each page loads whatever its query, and other paths stay the host’s', async ({
  app,
  page,
  server,
}) => {
  await app.open();
  await app.waitUntilOffline();
  await server.close();
  for (const path of [
    '?ref=mail',
    'index.html?token=A-b&x#/',
    '?=#/',
    'examples.html?ref=mail',
    'embed.html?x=1',
  ]) {
    await page.goto(app.url + path);
    await expect(app.board.first()).toBeVisible();
  }
  await expect(page.goto(`${app.url}blog?ref=mail`)).rejects.toThrow('ERR_');
});

test('the 12×12 table downloads once, with progress, and is then there offline', async ({
  app,
  page,
  server,
  context,
}) => {
  let downloads = 0;
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await context.route(`**${largeTable}`, async (route) => {
    downloads++;
    await released;
    await route.continue();
  });
  await app.open('#/more');
  await app.waitUntilOffline();
  await expect(page.getByText('The 12×12 table is not on this device')).toBeVisible();
  expect(downloads).toBe(0);

  await app.start('koti-keliya', 'Geese', /Master/);
  await expect(app.toasts.getByRole('progressbar', { name: 'Downloading the 12×12 table' })).toBeVisible();
  release();
  await expect(app.status).toHaveText('Your move');
  await expect(app.toasts).toBeEmpty();

  await server.close();
  await page.reload();
  await app.play('a1-b2');
  await expect(page.locator('move-list button')).toHaveCount(3);
  await expect(app.toasts).toBeEmpty();
  await app.goTo('More');
  await expect(page.getByText('The 12×12 table is on this device')).toBeVisible();
  expect(downloads).toBe(1);
});

test('a download that is not the table is not kept, and the computer plays on', async ({
  app,
  page,
  server,
}) => {
  server.site.pages = { [largeTable]: '<h1>Sign in to this network</h1>' };
  await app.start('koti-keliya', 'Geese', /Master/);
  await expect(app.toasts).toContainText('The computer plays on, but not at its best');
  await expect(app.status).toHaveText('Your move');
  await app.goTo('More');
  await expect(page.getByText('is not on this device. The download did not finish')).toBeVisible();
  server.site.pages = {};
  await app.button('Download 1.2 MB').click();
  await expect(page.getByText('The 12×12 table is on this device')).toBeVisible();
});

test('a new version is offered, is forced on no tab, and loses nothing', async ({ app, page, server }) => {
  await app.start('classic', 'A friend');
  await app.waitUntilOffline();
  await app.play('d8-c7');
  const other = await app.openTab('#/new/asalto');
  await other.page.evaluate(() => Object.assign(window, { sameVisit: true }));

  const built = (file: string): Promise<string> => readFile(join(appFolder, file), 'utf8');
  const newPage = (await built('index.html')).replace('<body>', '<body data-build="B">');
  server.site.pages = {
    [`${BASE}index.html`]: newPage,
    [`${BASE}sw.js`]: (await built('sw.js')).replace(/(url:"index\.html",revision:")/, '$1B'),
  };
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(app.toasts).toContainText('A new version is ready');
  await app.play('a1-b2');
  await expect(page.locator('body[data-build]')).toHaveCount(0);

  await app.goTo('More');
  await page.getByRole('main').getByRole('button', { name: 'Update' }).click();
  await expect(page.locator('body[data-build=B]')).toHaveCount(1);
  await app.goTo('Play');
  await app.expectMoves(['d8-c7', 'a1-b2']);
  expect(await other.page.evaluate(() => 'sameVisit' in window)).toBe(true);
});

test('an update that fails to install does not hide the next', async ({ app, page, server }) => {
  await app.open();
  await app.waitUntilOffline();
  const worker = await readFile(join(appFolder, 'sw.js'), 'utf8');
  const install = (addition: string): Promise<unknown> => {
    server.site.pages = { [`${BASE}sw.js`]: `${worker}\n${addition}` };
    return page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const { installing } = registration;
      return new Promise((resolve) =>
        installing?.addEventListener('statechange', () => resolve(installing.state)),
      );
    });
  };
  expect(await install("addEventListener('install', (event) => event.waitUntil(Promise.reject()));")).toBe(
    'redundant',
  );
  await expect(app.toasts).toBeEmpty();
  expect(await install('// The next version.')).toBe('installed');
  await expect(app.toasts).toContainText('A new version is ready');
});

test('a copy at a path above leaves this one working offline', async ({ app, page, server, context }) => {
  server.site.folders = { ...server.site.folders, '/': appFolder };
  await app.open();
  await app.waitUntilOffline();
  const above = new App(await context.newPage(), `${server.url}/`);
  await above.open();
  await above.waitUntilOffline();
  await server.close();
  await page.reload();
  await expect(app.status).toHaveText('Your move');
});

test('Chromium finds the app installable, with icons that load', async ({ server }) => {
  // The usual test context is incognito, where nothing is installable.
  const profile = await mkdtemp(join(tmpdir(), 'fox-geese-'));
  const context = await chromium.launchPersistentContext(profile, launchOptions);
  try {
    const app = new App(await context.newPage(), server.url + BASE);
    await app.open();
    await app.waitUntilOffline();
    const devtools = await context.newCDPSession(app.page);
    expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    const { errors, manifest } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ startUrl: app.url, scope: app.url, icons: { length: 4 } });
    for (const { url } of manifest.icons ?? []) expect((await fetch(url)).ok).toBe(true);
  } finally {
    await context.close();
    await rm(profile, { recursive: true, force: true });
  }
});
