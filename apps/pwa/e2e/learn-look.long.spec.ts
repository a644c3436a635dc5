import { Game, variants } from '@fox-geese/rules';
import { type App, expect, randomGame, rowOf, test } from './app.ts';
import { LOST_BY_A_SLIP, puzzleMoves, readyToMove, visit, words } from './learning.ts';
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
