import { readFileSync } from 'node:fs';
import { copyGame, parseVariant, variants } from '@fox-geese/rules';
import { repoPath } from '@fox-geese/testkit/paths';
import { findPrintedBoard } from '@fox-geese/vision';
import jsQR from 'jsqr';
import { gridOf } from '../src/table/camera/board-grid.ts';
import { type App, expect, randomGame, rowOf, test } from './app.ts';
import { expectAccessible, expectLargeControls } from './looks.ts';
import { countPages, type PrintedPage, printOut } from './paper.ts';
import { photograph, printKit, watch } from './paper-table.ts';

const HOUSE = 'house:start=free,capture=huff,fox-goal=home,geese-goal=fortress';

async function openKit(app: App, address: string): Promise<void> {
  await app.page.goto('about:blank');
  await app.open(`#/print/${address}`);
}

/** The share of a page that would be covered if all its ink were black. */
function inkOn({ data }: PrintedPage): number {
  let total = 0;
  for (let at = 0; at < data.length; at += 4) total += 765 - data[at] - data[at + 1] - data[at + 2];
  return total / 765 / (data.length / 4);
}

test('every kit is three pages on A4 and on Letter, and its rules fit when 35% longer', async ({
  app,
  page,
}) => {
  await app.open('#/print');
  for (const id of [...variants.map(({ id }) => id), 'schapendief:start=free,rules=plain', HOUSE]) {
    await page.evaluate((address) => location.assign(address), `#/print/${id}`);
    await expect(page.getByLabel('Game')).toHaveValue(id === HOUSE ? id : id.split(':')[0]);
    const { spills, points } = await page
      .locator('kit-screen')
      .evaluate(async (screen: HTMLElement & { requestUpdate(): void; updateComplete: unknown }) => {
        for (const words of screen.querySelectorAll('.sheet :is(p, h3)')) {
          const text = words.textContent ?? '';
          words.append(` ${text.slice(0, Math.ceil(0.35 * text.length))}`);
        }
        screen.requestUpdate();
        await screen.updateComplete;
        const boxes = [...screen.querySelectorAll('.sheet, .sheet-heading')];
        return {
          spills: boxes.filter(
            (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth,
          ).length,
          points: Number.parseFloat(screen.querySelector<HTMLElement>('.fitted')?.style.fontSize ?? ''),
        };
      });
    expect({ id, spills }).toEqual({ id, spills: 0 });
    expect(points, id).toBeGreaterThanOrEqual(9);
    expect([await countPages(page, 'A4'), await countPages(page, 'Letter')], id).toEqual([3, 3]);
  }
});

test('the camera finds a printed board of each shape with no taps, and reads its cut-out pieces', async ({
  app,
  page,
}) => {
  for (const [id, sheets, elevation, bearing] of [
    ['classic', 1, 45, 20],
    ['asalto', 4, 45, 200],
    ['adugo', 1, 90, 100],
    ['buffalo', 2, 55, 340],
    ['aadu-puli-attam', 1, 60, 160],
  ] as const) {
    await openKit(app, `${id}?sheets=${sheets}`);
    const kit = await printKit(page);
    const game = randomGame(id, 1, 2);
    const pose = { elevation, bearing, fill: 0.65, away: 2 };
    const { miss, misread } = watch(kit, [copyGame(game, 0), game], pose, 1);
    expect(miss, id).toBeLessThan(2);
    expect(misread, id).toEqual([0, 0]);
    // No board is taken for one of another size.
    expect(
      findPrintedBoard(photograph(kit, game, pose, 1).frame(), gridOf(parseVariant('bagh-chal'))),
    ).toBeUndefined();
  }
});

test.describe('offline, in the dark theme', () => {
  test.use({ serviceWorkers: 'allow', colorScheme: 'dark', viewport: { width: 320, height: 640 } });

  test('a kit prints light, with spare hens, and its code opens the referee for its rules', async ({
    app,
    page,
    context,
  }) => {
    await app.open('#/rules/renard');
    await app.waitUntilOffline();
    await context.setOffline(true);
    await page.getByRole('link', { name: 'Print a board' }).click();
    await page.getByRole('radio', { name: 'May be chained' }).check();
    await expect(page.getByRole('img', { name: 'hen', exact: true })).toHaveCount(32);
    await expectAccessible(page);
    await expectLargeControls(page);
    const pages = await printOut(page, 'Letter');
    for (const sheet of pages) expect(inkOn(sheet)).toBeLessThan(0.12);
    const { data, width, height, text } = pages[2];
    expect(text.replace(/\s+/g, ' ')).toContain('The fox may jump again');
    const address = jsQR(data, width, height)?.data ?? '';
    expect(address).toBe(`${app.url}#/table?game=renard:jumps=multi`);

    await page.goto(address);
    await expect(page.locator('.table-wanted')).toContainText('Renard et les Poules (jumps: may be chained)');
    await app.button('Use the camera').click();
    await expect(page.locator('.table-setting-up')).toContainText(
      'Renard et les Poules (jumps: may be chained)',
    );
    await expect(page).toHaveURL(/#\/table$/);
  });
});

test('house rules print under their name, and their code also leads to tapping the moves in', async ({
  app,
  page,
}) => {
  await app.open(`#/house/${HOUSE}`);
  await page.getByRole('textbox').fill('Oma’s <b>rules');
  await page.getByRole('link', { name: 'Print a board' }).click();
  await page.locator('.fitted').waitFor();
  const { data, width, height, text } = (await printOut(page))[2];
  expect(text).toContain('Oma’s <b>rules');
  await page.goto(jsQR(data, width, height)?.data ?? '');
  await app.button('Tap the moves in').click();
  await expect(page).toHaveURL(/#\/wooden/);
  expect((await app.game()).variant).toBe(HOUSE);
});

test('a printed code asks before it ends a game that is under way', async ({ app, page }) => {
  const match = readFileSync(repoPath('packages/referee/fixtures/match-v1.json'), 'utf8');
  await page.addInitScript((text) => localStorage.setItem('fox-geese:table-match', text), match);
  await app.open(`#/table?game=${HOUSE}`);
  await app.button('Use the camera').click();
  await expect(app.dialog.getByRole('combobox', { name: 'Game' })).toHaveValue(HOUSE);
  await expect(page.locator('.table-setting-up')).toContainText('Fox and Geese');
  await app.button('Start').click();
  await expect(page.locator('.table-setting-up')).toContainText('House rules');
});

test('a game prints with every move, and puzzles with their solutions apart', async ({ app, page }) => {
  const game = randomGame('schapendief', 3);
  const annotations = [{ ply: 2, glyphs: [], comments: ['A long remark. '.repeat(300)], variations: [] }];
  await app.seed([rowOf(game, 'long', { mode: 'imported', annotations, tags: { Fox: 'Anna' } })]);
  await app.open('#/play/long');
  await app.menu('Share');
  await app.button(/Print the game/).click();
  await expect(page.locator('.sheet')).toContainText('Thief: Anna');
  await expectAccessible(page);
  const record = await printOut(page, 'Letter', 1);
  expect(record).toHaveLength(2);
  const printed = record.map(({ text }) => text.replace(/\s/g, '')).join('');
  expect(game.history.filter((move) => !printed.includes(move))).toEqual([]);

  await app.open('#/puzzles?variant=classic&grade=easy');
  await app.button('Share').click();
  await app.button('Print a sheet of puzzles').click();
  await expect(page.locator('.answers li')).toHaveCount(6);
  await expectAccessible(page);
  const solutions = await page.locator('.answers b').allTextContents();
  const [questions, answers, ...more] = await printOut(page, 'Letter', 1);
  expect(more).toEqual([]);
  expect(solutions.map((move) => [questions.text.includes(move), answers.text.includes(move)])).toEqual(
    Array(6).fill([false, true]),
  );
  await page.reload();
  await expect(page.locator('.answers b')).toHaveText(solutions);
});
