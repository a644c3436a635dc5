import { type App, expect, randomGame, rowOf, test } from './app.ts';
import { expectAccessible, expectLargeControls, expectNoScrolling } from './looks.ts';

const clock = { initialMs: 1_200_000, leftMs: { fox: 1_100_000, geese: 9000 } };
const computer = { mode: 'computer', computer: { side: 'geese', level: 3 } };
const note = { ply: 8, glyphs: [], comments: ['A long remark. '.repeat(40)], variations: [] };

/** Between them, every board shape and every state of the panel. */
const rows = [
  rowOf(randomGame('classic', 3, 14), 'computer', computer),
  rowOf(randomGame('classic', 5), 'won', computer),
  rowOf(randomGame('renard', 5, 20), 'timed', { clock }),
  rowOf(randomGame('schapendief', 5), 'scored', { clock }),
  rowOf(randomGame('diamond', 5, 8), 'link', { mode: 'link' }),
  rowOf(randomGame('buffalo', 5, 8), 'record', {
    mode: 'imported',
    annotations: [note],
    tags: { Fox: 'A. Very-Long-Name '.repeat(5) },
  }),
  rowOf(randomGame('renard', 5, 20), 'wooden', { mode: 'wooden', clock }),
  rowOf(randomGame('schapendief', 5), 'wooden-over', { mode: 'wooden' }),
];
const boards = ['computer', 'won', 'timed', 'scored', 'link', 'record']
  .map((id) => `#/play/${id}`)
  .concat('#/wooden/wooden', '#/wooden/wooden-over');

/** Opens a screen in a page of its own, so that the last screen cannot be mistaken for it. */
async function visit(app: App, hash: string): Promise<void> {
  await app.page.goto('about:blank');
  await app.open(hash);
}

test('nothing scrolls during play, and the board fills the screen, at any size', async ({ app, page }) => {
  await app.seed(rows);
  for (const hash of boards) {
    await visit(app, hash);
    for (const [width, height, least] of [
      [320, 568, 300],
      [568, 320, 290],
      [390, 780, 390],
      [768, 1024, 670],
      [1280, 720, 670],
    ]) {
      await page.setViewportSize({ width, height });
      await expectNoScrolling(page);
      await expectLargeControls(page);
      expect(
        (await app.board.locator('svg').first().boundingBox())?.width,
        `${hash} at ${width}`,
      ).toBeGreaterThanOrEqual(least);
    }
  }
});

const screens = [
  '',
  '#/play/timed',
  '#/play/won',
  '#/play/record',
  '#/wooden/wooden',
  '#/games',
  '#/new/renard',
  '#/library',
  '#/more',
  '#/link/1/cut',
];

for (const [colorScheme, width, height] of [
  ['light', 320, 568],
  ['dark', 1280, 720],
] as const)
  test.describe(`${colorScheme}, ${width} px wide`, () => {
    test.use({ colorScheme, viewport: { width, height } });

    test('axe finds nothing, and controls are 44 px, on every screen and dialog', async ({ app, page }) => {
      test.slow();
      const check = async (): Promise<void> => {
        await expectAccessible(page);
        await expectLargeControls(page);
        expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
      };
      await app.seed([...rows.slice(0, 7), { id: 'damaged' }]);
      for (const hash of screens) {
        await visit(app, hash);
        if (hash === '#/library') {
          await app.button('Delete').first().click();
          await app.button('Undo delete').waitFor();
          await check();
          await app.button('Import').click();
        }
        await check();
      }
      await visit(app, '#/play/timed');
      await app.button('Menu').click();
      await check();
      await app.dialog.getByRole('button', { name: 'Share' }).click();
      await app.button(/^Save a picture/).waitFor();
      await check();
    });
  });

test.describe('in German, at 320 px', () => {
  test.use({ locale: 'de', viewport: { width: 320, height: 568 } });

  test('nothing scrolls during play, and no screen or control is too narrow for its words', async ({
    app,
    page,
  }) => {
    const others =
      'games new/schapendief house library more learn lesson puzzles analysis editor review/won rules/renard print/renard table simulator';
    await app.seed(rows);
    for (const hash of ['', ...boards, ...others.split(' ').map((name) => `#/${name}`)]) {
      await visit(app, hash);
      if (boards.includes(hash)) await expectNoScrolling(page);
      if (hash === '#/play/timed') {
        await app.button('Menü').click();
        await app.dialog.waitFor();
      }
      const cramped = await page
        .locator('main, nav a, h1, h2, h3, .button, .tool, .choices label, .player b')
        .evaluateAll((all) =>
          all
            .filter(
              (one) =>
                !one.matches('.visually-hidden') &&
                one.scrollWidth > one.clientWidth + 1 &&
                one.clientWidth > 0,
            )
            .map((one) => one.textContent.trim().slice(0, 80)),
        );
      expect.soft(cramped, hash).toEqual([]);
    }
  });
});

test('the chosen theme overrides the device’s, and is remembered', async ({ app, page }) => {
  await app.open('#/more');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(246, 241, 230)');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(23, 27, 24)');
  await expect(page.locator('meta[name=theme-color]')).toHaveAttribute('content', 'rgb(23, 27, 24)');
});
