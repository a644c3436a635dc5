import { Game } from '@fox-geese/rules';
import { readRecords } from '@fox-geese/rules/records';
import waitingGame from '../fixtures/table-finished-v1.json' with { type: 'json' };
import { type App, expect, rowOf, test } from './app.ts';
import { StandInBoard } from './stand-in-serial.ts';

const gameOf = (...moves: string[]) => new Game('classic', { moves });

async function exportedMoves(app: App): Promise<string[][]> {
  await app.goTo('Library');
  const { bytes } = await app.download(() => app.button('Export all').click());
  return readRecords(bytes).records.map(({ moves }) => moves);
}

test('a second tab follows the game, and either can move', async ({ app }) => {
  await app.start('classic', 'A friend');
  await app.play('d8-c7');
  await app.expectStored(['d8-c7']);
  const other = await app.openTab();
  await other.play('a1-b2');
  await app.expectMoves(['d8-c7', 'a1-b2']);
  await app.play('c7-d6');
  await other.expectMoves(['d8-c7', 'a1-b2', 'c7-d6']);
  await app.expectStored(['d8-c7', 'a1-b2', 'c7-d6']);
});

test('two tabs that miss each other’s moves keep both games', async ({ app, context }) => {
  // As when a phone has frozen the tab in the background.
  await context.addInitScript('BroadcastChannel.prototype.postMessage = () => {}');
  await app.seed([rowOf(gameOf('d8-c7'), 'shared')]);
  await app.open('#/play/shared');
  const other = await app.openTab('#/play/shared');
  await app.play('a1-b2');
  await app.expectStored(['d8-c7', 'a1-b2']);
  await other.play('g1-h2', 'c7-d6');
  await expect(other.toasts).toContainText('Both versions are kept');
  await app.expectStored(['d8-c7', 'a1-b2'], ['d8-c7', 'g1-h2', 'c7-d6']);
  await other.page.reload();
  await other.expectMoves(['d8-c7', 'g1-h2', 'c7-d6']);
});

test('when storage is full it says so, plays on, and saves once there is room', async ({
  app,
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  const origin = new URL(app.url).origin;
  await app.open('#/games');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await app.start('classic', 'A friend');
  await app.play('d8-c7', 'a1-b2');
  await expect(app.toasts).toContainText('Storage is full');
  expect(await exportedMoves(app)).toEqual([['d8-c7', 'a1-b2']]);
  await expect(page.locator('.cards li')).toContainText('Not saved');

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await app.goTo('Play');
  await app.play('c7-d6');
  await expect(app.toasts).toContainText('being saved again');
  await app.expectStored(['d8-c7', 'a1-b2', 'c7-d6']);
});

test('when storage throws it says so, plays on, and the game outlives a reload and exports', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'caches', 'BroadcastChannel'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
  });
  await app.start('classic', 'A friend');
  await app.play('d8-c7');
  await expect(app.toasts).toContainText('blocking storage');
  await page.reload();
  await app.expectMoves(['d8-c7']);
  expect(await exportedMoves(app)).toEqual([['d8-c7']]);
  await app.goTo('Play');
  await app.play('a1-b2');
  await app.expectMoves(['d8-c7', 'a1-b2']);
});

test('when storage is damaged it says so, and keeps what can be read', async ({ app, page }) => {
  await app.seed([
    rowOf(gameOf('d8-e7'), 'whole', { updatedAt: 3 }),
    rowOf(gameOf(), 'part', { moves: ['d8-c7', 'a1-b2', '\0\0', 'c1-d2'], updatedAt: 2 }),
    { id: 'lost', moves: 7 },
  ]);
  await page.evaluate(() =>
    localStorage.setItem('fox-geese:settings', '{"current":"lost","game":"chess","level":"x"}'),
  );
  await app.open();
  await expect(app.toasts).toContainText('damaged and cannot be read');
  await expect(app.status).toHaveText('Your move');

  expect(await exportedMoves(app)).toEqual([['d8-e7'], ['d8-c7', 'a1-b2']]);
  await expect(app.toasts).toContainText('Left out as damaged: 1 game');
  await expect(page.locator('.cards li')).toHaveText([/1 move/, /Partly damaged/, /cannot be read/]);
  await page.getByRole('link', { name: 'Partly damaged' }).click();
  await expect(app.toasts).toContainText('2 of its 4 moves could be read');
  await app.play('c7-d6');
  await app.expectMoves(['d8-c7', 'a1-b2', 'c7-d6']);
});

test('a database left empty by an interrupted visit is made again', async ({ app, page }) => {
  await page.goto(`${app.url}icon.svg`);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('fox-geese', 1);
        opening.onsuccess = () => resolve(opening.result.close());
      }),
  );
  await app.start('classic', 'A friend');
  await app.play('d8-c7');
  await app.goTo('Library');
  await expect(page.locator('.cards li')).toHaveCount(1);
  await app.expectStored(['d8-c7']);
});

test('a tab makes way for a newer database, and says why it cannot save', async ({ app, page }) => {
  await app.start('classic', 'A friend');
  await app.play('d8-c7');
  await app.expectStored(['d8-c7']);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('fox-geese', 1000);
        opening.onsuccess = () => resolve(opening.result.close());
      }),
  );
  await app.play('a1-b2');
  await expect(app.toasts).toContainText('A newer version of the app has your games');
  expect(await exportedMoves(app)).toEqual([['d8-c7', 'a1-b2']]);
});

test('the browser is asked to keep the games as soon as one is stored', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persisted = async () => window.asked > 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await app.open('#/more');
  await expect(app.button('Ask to keep them')).toBeVisible();
  await app.start('classic', 'A friend');
  await app.play('d8-c7', 'a1-b2');
  await app.expectStored(['d8-c7', 'a1-b2']);
  await app.goTo('More');
  await expect(page.getByText('has promised to keep your games')).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test('a connection that Safari has closed or lost is opened again, and is never called damage', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const lost = new WeakSet();
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...inputs) {
      addEventListener('suspend', () => this.close());
      addEventListener('lose', () => lost.add(this));
      if (lost.has(this) || window.staysLost)
        throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
      return transaction.apply(this, inputs);
    };
  });
  await app.start('classic', 'A friend');
  await app.play('d8-c7');
  await app.expectStored(['d8-c7']);
  const moves = ['d8-c7'];
  for (const [mishap, move] of [
    ['suspend', 'a1-b2'],
    ['lose', 'c7-d6'],
  ]) {
    await page.evaluate((mishap) => dispatchEvent(new Event(mishap)), mishap);
    await app.play(move);
    moves.push(move);
    await app.expectStored(moves);
    await expect(app.toasts).toBeEmpty();
  }

  await page.evaluate('staysLost = true');
  await app.play('c1-d2');
  await expect(app.toasts).toContainText('Storage is not answering');
  await page.evaluate('staysLost = false');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await app.expectStored([...moves, 'c1-d2']);
});

/** Makes one kind of write fail until the page is reloaded. */
const refuse = (app: App, method: 'put' | 'delete') =>
  app.page.evaluate((method) => {
    IDBObjectStore.prototype[method] = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  }, method);

test('a delete or an import that storage refuses is not reported as done', async ({ app, page }) => {
  await app.seed([rowOf(gameOf('d8-c7'), 'kept')]);
  await app.open('#/library');
  await refuse(app, 'delete');
  await app.button('Delete').click();
  await expect(app.toasts).toContainText('would not delete 1 game');
  await expect(app.toasts).not.toContainText('Deleted');
  await expect(app.button('Undo delete')).toHaveCount(0);

  await refuse(app, 'put');
  await app.button('Import').click();
  await page.getByLabel('Paste a record').fill('[Variant "classic"] 1. d8-e7');
  await app.button('Import the text').click();
  await expect(app.toasts).toContainText('Not saved, so lost when the app closes: 1 game.');
});

test('a study that storage refuses is not called saved', async ({ app }) => {
  await app.open('#/analysis?variant=classic&moves=d8-c7');
  await refuse(app, 'put');
  await app.menu('Save as a study');
  await app.button('Save').click();
  await expect(app.toasts).toContainText('Storage is full');
  expect(await app.toasts.textContent()).not.toContain('Saved in the library');
});

test('a setting that storage refuses is said not to be kept', async ({ app, page }) => {
  await app.open('#/more');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect(app.toasts).toContainText('not keeping settings');
});

for (const [mishap, fail] of Object.entries({
  'the library refuses it': (app: App) => refuse(app, 'put'),
  'the tab closes before it is written': (app: App) =>
    app.page.evaluate(
      () => void navigator.locks.request('fox-geese-table-games', () => new Promise(() => {})),
    ),
}))
  test(`a table's game outlives the next one when ${mishap}`, async ({ app, page, context }) => {
    const board = new StandInBoard('open');
    await board.install(context);
    board.granted = true;
    board.setUp();
    await app.open('#/table');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fox to move');
    board.move('d8-c7');
    await app.expectMoves(['d8-c7']);
    await fail(app);
    await app.button('New game').click();
    await app.button('Start').click();
    await app.expectMoves([]);
    expect(await app.storedGames()).toEqual([]);
    await page.close();
    board.device.unplug();

    const next = await app.openTab('#/library');
    await next.expectStored(['d8-c7']);
    await next.button('Delete').click();
    await expect(next.toasts).toContainText('Deleted 1 game');
    expect(await next.page.evaluate(() => Object.keys(localStorage).join())).not.toContain('table-finished');
  });

test('a waiting table game of version 1 reaches the library', async ({ app, page }) => {
  await app.seed([]);
  await page.evaluate(
    (game) => localStorage.setItem(`fox-geese:table-finished:${game.id}`, JSON.stringify(game)),
    waitingGame,
  );
  await app.open('#/library');
  await expect(page.locator('.cards li')).toContainText('Sensor board');
  await app.expectStored(['d8-c7', 'a1-b2']);
});
