import { Game, variants } from '@fox-geese/rules';
import { untranslatedText } from '@fox-geese/testkit/pseudo-language';
import { type App, expect, randomGame, rowOf, test } from './app.ts';
import { HENS_IN_TWO, LOST_BY_A_SLIP, puzzleMoves, readyToMove, visit, words } from './learning.ts';
import { expectAccessible, expectLargeControls, expectNoScrolling } from './looks.ts';

const sizes = [
  { width: 568, height: 320 },
  { width: 740, height: 340 },
  { width: 390, height: 664 },
  { width: 768, height: 1024 },
];

const badge = (app: App): Promise<void> => words(app).locator('.lead > .badge').waitFor();

/** Each board screen, brought to its fullest state. */
const boardScreens: Record<string, (app: App) => Promise<unknown>> = {
  '#/lesson/far-end': async (app) => {
    await readyToMove(app);
    await app.play('d2-e3');
    await app.button('Show why').waitFor();
  },
  '#/puzzles?grade=hard&position=8/4f3/5G2/2G1G3/3G4/8/8/8+g&moves=c5-b6': async (app) => {
    await app.play((await puzzleMoves(app)).right);
    await app.button('Next puzzle').waitFor();
  },
  '#/review/lost': badge,
  '#/review/guessed?ply=2': badge,
  '#/analysis?moves=d8-e7': badge,
  '#/analysis?variant=renard&moves=d4-d5': badge,
  '#/editor?variant=schapendief': (app) => app.button('Clear the board').click(),
};

async function expectAllInView(app: App): Promise<void> {
  await expectNoScrolling(app.page);
  await expectLargeControls(app.page);
  const hidden = await words(app).evaluateAll((all) =>
    all
      .filter((box) => box.scrollHeight > box.clientHeight + 2)
      .map((box) => `${innerWidth}: ${box.textContent}`),
  );
  expect(hidden).toEqual([]);
  for (const move of await app.page.locator('analysis-screen move-list [aria-current]').all())
    await expect(move).toBeInViewport();
}

for (const [colorScheme, viewport, alsoAt] of [
  ['light', { width: 320, height: 568 }, sizes],
  ['dark', { width: 1280, height: 800 }, []],
] as const)
  test.describe(`Learn, ${colorScheme}, ${viewport.width} px wide`, () => {
    test.use({ colorScheme, viewport });

    test('board screens fit without scrolling, and axe finds nothing', async ({ app, page }) => {
      test.slow();
      const guessed = new Game('cross', { moves: ['d4-d5', 'd3-d4', 'd5xd3'] });
      await app.seed([rowOf(LOST_BY_A_SLIP, 'lost'), rowOf(guessed, 'guessed')]);
      for (const [hash, prepare] of Object.entries(boardScreens))
        await test.step(hash, async () => {
          await visit(app, hash);
          await prepare(app);
          for (const size of [...alsoAt, viewport]) {
            await page.setViewportSize(size);
            await expectAllInView(app);
          }
          await expectAccessible(page);
        });
    });

    test('axe finds nothing on the hub or the rules', async ({ app, page }) => {
      for (const hash of ['#/learn', colorScheme === 'light' ? '#/rules/classic' : '#/rules/schapendief']) {
        await visit(app, hash);
        await expectAccessible(page);
        await expectLargeControls(page);
        expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
      }
    });
  });

test('every game can be analysed', async ({ app, page }) => {
  for (const { id } of variants) {
    await visit(app, `#/analysis?variant=${id}`);
    await expect(page.locator('.lines button')).toHaveCount(Math.min(3, new Game(id).moves().length));
  }
});

test('house rules and the relatives have analysis, an editor, review and puzzles', async ({ app, page }) => {
  test.slow();
  const ids = ['house:board=cross-plain,capture=huff', 'adugo'];
  await app.seed(ids.map((id, index) => rowOf(randomGame(id, 1, 3), `game${index}`)));
  for (const [index, id] of ids.entries()) {
    await visit(app, `#/review/game${index}`);
    await page.reload();
    await words(app).locator('.lead > .badge').waitFor();
    await app.button('Analyse').click();
    await expect(
      page.getByRole('group', { name: 'The best lines' }).getByRole('button').first(),
    ).toBeVisible();
    await app.button('Edit the position').click();
    await app.button('Clear the board').waitFor();
    await app.button('Analyse').click();
    await app.menu('Puzzles in this game');
    await app.button('Hint').waitFor();
    expect((await app.game()).variant).toBe(id);
  }
});

test('the form says whether its rules are fair, and says it again when they change', async ({
  app,
  page,
}) => {
  await app.open('#/house/house:board=checker8,geese=forward,jumps=none,fox-goal=home,geese-goal=far-row');
  const note = page.locator('fairness-note');
  await expect(note).toContainText(/Proven.*the geese win/s, { timeout: 60_000 });
  await page.getByRole('gridcell', { name: 'a1,' }).click();
  await expect(note).toContainText(/Proven.*the fox wins/s, { timeout: 60_000 });
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('everything works after one visit, and a missing table is explained', async ({
    app,
    page,
    server,
  }) => {
    await app.seed([rowOf(LOST_BY_A_SLIP, 'lost')]);
    await visit(app, '#/more');
    await app.waitUntilOffline();
    await server.close();
    await page.reload();

    await visit(app, '#/rules/buffalo');
    await expect(page.getByRole('gridcell', { name: 'f6, chief' }).first()).toBeVisible();
    await visit(app, '#/lesson');
    await readyToMove(app);
    await app.play('d4-c5');
    await expect(words(app)).toContainText('Well done');
    await visit(app, '#/puzzles?variant=polish');
    await app.play((await puzzleMoves(app)).right);
    await expect(app.button('Next puzzle')).toBeVisible();
    await visit(app, '#/puzzles/daily');
    await app.button('Hint').waitFor();
    await visit(app, '#/review/lost');
    await expect(words(app)).toContainText('d2-e3 lost the game');
    await visit(app, '#/editor?variant=polish');
    await app.button('Analyse').click();
    await expect(words(app)).toContainText(/Geese are winning\s*Proven/);

    await visit(app, '#/analysis?variant=koti-keliya');
    await expect(words(app).locator('.lead > .badge')).toHaveText('Estimate');
    await expect(page.locator('.remark')).toHaveText(/^The table .* could not be loaded/);
    await visit(app, '#/puzzles?variant=koti-keliya');
    await expect(words(app)).toContainText(/No puzzle yet.*table/s);
  });
});

test.describe('in the pseudo-language', () => {
  test.use({ locale: 'en-XA' });

  test('every word under Learn comes from a catalogue', async ({ app, page }) => {
    await app.seed([rowOf(LOST_BY_A_SLIP, 'lost')]);
    for (const [hash, ready] of [
      ['#/learn', '.studies'],
      ['#/lesson', '.words .piece'],
      [HENS_IN_TWO, '.words .piece'],
      ['#/review/lost', '.graph'],
      ['#/analysis?moves=d8-e7', '.lines button'],
      ['#/analysis?variant=adugo', '.lines button'],
      ['#/editor', 'fox-geese-editor button'],
    ]) {
      await visit(app, hash);
      await page.locator(ready).first().waitFor();
      expect.soft(await untranslatedText(page), hash).toEqual([]);
    }
  });

  test('the gallery, the form and the rules pages take all their text from catalogues', async ({
    app,
    page,
  }) => {
    await app.open('#/games');
    await expect(page.locator('.shelf .thumbnail')).toHaveCount(variants.length);
    for (const [hash, shown] of [
      ['#/games', 'gallery-screen'],
      ['#/house', '.shelf'],
      ['#/house/renard', 'fox-geese-editor button'],
      ['#/rules/diamond', 'rule-diagram'],
      ['#/rules/bagh-chal', 'rule-diagram'],
      ['#/rules/house:capture=huff', 'rule-diagram'],
    ]) {
      await page.goto('about:blank');
      await app.open(hash);
      await page.locator(shown).first().waitFor();
      expect(await untranslatedText(page), hash).toEqual([]);
    }
  });
});

test.describe('the examples page', () => {
  test.beforeEach(({ page, app }) => page.goto(`${app.url}examples.html`));

  test('the builder offers every game, and shows a mistake in place', async ({ page }) => {
    const builder = page.locator('#builder');
    await builder.getByRole('combobox', { name: 'What it is for' }).selectOption('A diagram');
    for (const { name } of variants) {
      await builder.getByRole('combobox', { name: 'Game', exact: true }).selectOption(name);
      await expect(builder.getByRole('grid')).toHaveAccessibleName(name);
    }
    await expect(builder.locator('pre')).not.toContainText('computer');

    const typed = '"><b>8/8';
    await builder.getByRole('textbox', { name: 'Position' }).fill(typed);
    await expect(builder.getByRole('alert')).toContainText('Invalid position');
    await expect(builder.locator('fox-geese-board')).toHaveAttribute('position', typed);
  });

  for (const [colorScheme, width] of [
    ['light', 1200],
    ['dark', 320],
  ] as const)
    test(`axe finds nothing, and nothing overflows, in ${colorScheme} at ${width} px`, async ({ page }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await page.setViewportSize({ width, height: 800 });
      await expect(page.locator('#replay').getByRole('button', { name: 'd8-c7' })).toBeVisible();
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });
});
