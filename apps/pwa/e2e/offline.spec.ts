// Making the offline copy takes longer than most whole tests do, so each test here asks much of one copy.
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tableFiles } from '@fox-geese/engine/tables';
import { launchOptions } from '@fox-geese/testkit/chromium';
import { repoPath } from '@fox-geese/testkit/paths';
import { type BrowserContext, chromium } from '@playwright/test';
import { App, appFolder, BASE, expect, test } from './app.ts';

test.use({ serviceWorkers: 'allow' });

const largeTable = `${BASE}tables/${tableFiles.find(({ variant }) => variant === 'koti-keliya')?.file}`;
const plan = `${BASE}tables/${tableFiles.find(({ name }) => name === 'cross-17')?.file}`;
const noNetwork = 'could not be loaded, so the computer judges less well';

/** Counts the downloads of a file, and holds them back until they are released. */
async function holdBack(context: BrowserContext, path: string) {
  const held = { downloads: 0, release(): void {} };
  const released = new Promise<void>((resolve) => {
    held.release = resolve;
  });
  await context.route(`**${path}`, async (route) => {
    held.downloads++;
    await released;
    await route.continue();
  });
  return held;
}

test('after one visit under a sub-path and the manual’s policy, nothing needs the server', async ({
  app,
  page,
  server,
}) => {
  test.slow();
  const [policy] = /default-src[^`]+/.exec(await readFile(repoPath('docs/hosting.md'), 'utf8'));
  server.site.headers = { 'content-security-policy': policy.replace(/\s+/g, ' ') };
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

  await test.step('with no reload, a game that was never opened has its network', async () => {
    await app.open('#/analysis?variant=buffalo');
    await expect(page.getByRole('main')).toContainText(/depth/i);
    await expect(page.getByRole('main')).not.toContainText(noNetwork);
  });

  await test.step('the language changes at once, and is remembered', async () => {
    await app.open('#/more');
    await page.getByLabel('Language').selectOption('Nederlands');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Meer');
    await expect(page.getByRole('navigation')).toContainText('Meer');
    await expect(page).toHaveTitle(/^Meer/);
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('lang', 'nl');
    await page.getByLabel('Taal').selectOption('');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('More');
  });

  await test.step('a whole game against the computer is played, reviewed and exported', async () => {
    await app.start('classic', /Master/);
    await app.playToTheEnd();
    await expect(app.status).toHaveText('Geese win The fox has no move.');
    await page.getByRole('link', { name: 'Review' }).click();
    await expect(page).toHaveTitle(/Review/);
    await app.goTo('Library');
    await expect(page.locator('.cards li')).toContainText('You lost');
    const { bytes } = await app.download(() => app.button('Export all').click());
    expect(String(bytes)).toContain('[Result "1-0"]');
  });

  await test.step('the other screens load, and so does another game’s table', async () => {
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

  await test.step('each page loads whatever its query, and other paths stay the host’s', async () => {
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
  expect(violations).toEqual([]);
});

test('a large table and a plan download once, when Master first needs them, and are then there offline @long', async ({
  app,
  page,
  server,
  context,
}) => {
  const [heldTable, heldPlan] = [await holdBack(context, largeTable), await holdBack(context, plan)];
  await app.open('#/more');
  await app.waitUntilOffline();
  await expect(page.getByText('The 12×12 table is not on this device')).toBeVisible();
  await app.start('renard', 'Fox', /Master/);
  expect([heldTable.downloads, heldPlan.downloads]).toEqual([0, 0]);

  await app.play('d4-d5');
  await expect(app.toasts.getByRole('progressbar', { name: /winning plan/ })).toBeVisible();
  heldPlan.release();
  await expect(page.locator('move-list button')).toHaveCount(2);
  await expect(app.toasts).toBeEmpty();

  await app.start('koti-keliya', 'Geese', /Master/);
  await expect(app.toasts.getByRole('progressbar', { name: 'Downloading the 12×12 table' })).toBeVisible();
  heldTable.release();
  await expect(app.status).toHaveText('Your move');
  await expect(app.toasts).toBeEmpty();

  await server.close();
  await page.reload();
  await app.play('a1-b2');
  await expect(page.locator('move-list button')).toHaveCount(3);
  await expect(app.toasts).toBeEmpty();
  await app.goTo('More');
  await expect(page.getByText('The 12×12 table is on this device')).toBeVisible();
  await app.open('#/analysis?variant=renard');
  await expect(page.getByRole('main')).toContainText(/Hens are winning\s*Proven/);
  await expect(page.getByRole('main')).not.toContainText(/win in \d/);
  expect([heldTable.downloads, heldPlan.downloads]).toEqual([1, 1]);
});

test('a new version is offered after one that failed, is forced on no tab, and loses nothing @long', async ({
  app,
  page,
  server,
}) => {
  await app.start('classic', 'A friend');
  await app.waitUntilOffline();
  await app.play('d8-c7');
  const other = await app.openTab('#/new/asalto');
  await other.page.evaluate(() => Object.assign(window, { sameVisit: true }));

  const built = (file: string): Promise<string> => readFile(join(appFolder, file), 'utf8');
  const install = (pages: Record<string, string>): Promise<unknown> => {
    server.site.pages = pages;
    return page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const ended = new Promise((resolve) =>
        registration.addEventListener('updatefound', () => {
          const { installing } = registration;
          installing.addEventListener('statechange', () => resolve(installing.state));
        }),
      );
      await registration.update();
      return ended;
    });
  };
  const worker = await built('sw.js');
  const failing = `${worker}\naddEventListener('install', (event) => event.waitUntil(Promise.reject()));`;
  expect(await install({ [`${BASE}sw.js`]: failing })).toBe('redundant');
  await expect(app.toasts).toBeEmpty();

  // The next version has another page, and no longer has this one's script for the library.
  const script = (await readdir(join(appFolder, 'assets'))).find((name) =>
    /^library-screen.*\.js$/.test(name),
  );
  expect(worker).toContain(`assets/${script}`);
  const next = {
    [`${BASE}index.html`]: (await built('index.html')).replace('<body>', '<body data-build="B">'),
    [`${BASE}assets/next.js`]: '',
    [`${BASE}sw.js`]: worker
      .replace(/(url:"index\.html",revision:")/, '$1B')
      .replace(`assets/${script}`, 'assets/next.js'),
  };
  expect(await install(next)).toBe('installed');
  await expect(app.toasts).toContainText('A new version is ready');
  await app.play('a1-b2');
  await expect(page.locator('body[data-build]')).toHaveCount(0);

  await app.goTo('More');
  await page.getByRole('main').getByRole('button', { name: 'Update' }).click();
  await expect(page.locator('body[data-build=B]')).toHaveCount(1);
  await app.goTo('Play');
  await app.expectMoves(['d8-c7', 'a1-b2']);

  await server.close();
  await other.goTo('Library');
  await expect(other.page.locator('.cards li')).toHaveCount(1);
  expect(await other.page.evaluate(() => 'sameVisit' in window)).toBe(true);
});

test('Chromium finds the app installable, and a copy at a path above leaves it working offline @long', async ({
  server,
}) => {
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

    server.site.folders = { ...server.site.folders, '/': appFolder };
    const above = new App(await context.newPage(), `${server.url}/`);
    await above.open();
    await above.waitUntilOffline();
    expect(server.missed.filter((path) => path !== '/favicon.ico')).toEqual([]);
    await server.close();
    await app.page.reload();
    await expect(app.status).toHaveText('Your move');
  } finally {
    await context.close();
    await rm(profile, { recursive: true, force: true });
  }
});

test.describe('with no offline copy', () => {
  test.use({ serviceWorkers: 'block' });

  test('a download that is not the table is not kept, and the computer plays on @long', async ({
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

  test('where WebAssembly is forbidden, the computer plays on, and an analysis says what it lacks', async ({
    app,
    page,
    server,
  }) => {
    server.site.headers = { 'content-security-policy': "script-src 'self'" };
    await app.start('buffalo', 'Chief', /Master/);
    await expect(page.locator('move-list button')).toHaveCount(1);
    await app.open('#/analysis?variant=buffalo');
    await expect(page.getByRole('main')).toContainText(noNetwork);
  });
});
