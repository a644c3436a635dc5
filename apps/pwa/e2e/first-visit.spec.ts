import settings from '../fixtures/settings-v1.json' with { type: 'json' };
import { type App, expect, test } from './app.ts';
import { readyToMove, visit } from './learning.ts';
import { expectAccessible, expectLargeControls, expectNoScrolling } from './looks.ts';

const NOTATION_OR_JARGON = /\b[a-l]\d|@|\b(ply|plies|rank|variant|engine)\b/i;

const said = ({ page }: App) => page.locator('plain-words [role=status]');
const invitation = ({ page }: App) => page.getByRole('link', { name: 'Learn to play' });

/** Nothing in view is notation, the board's frame included, and all of it fits. */
async function expectFitForAChild(app: App): Promise<void> {
  const shown = await app.page.locator('main').innerText();
  const onBoard = await app.board
    .locator('[part=coordinates], [part=notice]')
    .filter({ visible: true })
    .count();
  expect([shown.match(NOTATION_OR_JARGON), onBoard]).toEqual([null, 0]);
  expect(await said(app).evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThanOrEqual(2);
}

/** Taps where the arrow points. */
async function followArrow(app: App): Promise<void> {
  const arrow = () => app.board.evaluate((board) => board.arrows[0]?.move);
  await expect.poll(arrow).toBeDefined();
  await expectFitForAChild(app);
  await app.play(await arrow());
}

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: 'no-preference' });

test('a child goes from a first visit to the end of a real game, and never meets notation @long', async ({
  app,
  page,
}) => {
  test.slow();
  await page.addInitScript(() => {
    globalThis.spoken = [];
    speechSynthesis.speak = ({ text }) => text && globalThis.spoken.push(text);
  });
  await app.open();
  await expectNoScrolling(page);
  await invitation(app).click();
  await app.button('Read aloud').click();
  await expectAccessible(page);
  await expectLargeControls(page);

  await app.play('d8-d7');
  await expect(said(app)).toContainText('Stay on the dark squares.');
  await expect(app.board.locator('[part=allowed]')).toHaveCount(2);
  await expectFitForAChild(app);
  await app.play('d8');
  await expect(said(app)).toContainText('Tap the fox');
  await app.play('d6', 'c7');
  for (const moves of ['d4-c5', 'e5-f4 f4-e3 e3-d2 d2-c1', 'c1-d2', 'f6-g7']) {
    await app.button('Next').press('Enter');
    for (const move of moves.split(' ')) {
      await readyToMove(app);
      await expectFitForAChild(app);
      await app.play(move);
    }
    await expect(said(app)).toContainText('Well done!');
  }
  await app.button('Next').press('Enter');
  await readyToMove(app);
  await app.play('c7-b8');
  await expect(said(app)).toContainText('Try again');
  await followArrow(app);
  await readyToMove(app);
  await app.button('Show me').press('Enter');
  await followArrow(app);
  await app.button('Next').press('Enter');
  await expectFitForAChild(app);
  await app.button('Fox').press('Enter');

  await expect(page.getByText('level 0')).toBeVisible();
  await app.play('d8-d7');
  await expect(said(app)).toContainText('Stay on the dark squares.');
  await expectAccessible(page);
  await expectNoScrolling(page);
  await app.button('Show me').click();
  await followArrow(app);
  for (;;) {
    await said(app)
      .getByText(/Your turn|win/)
      .waitFor();
    await expectFitForAChild(app);
    const game = await app.game();
    if (game.result) break;
    // Straight for home, as a child would go.
    await app.play(game.moves().sort((a, b) => a.slice(-1).localeCompare(b.slice(-1)))[0]);
  }
  const spoken = await page.evaluate(() => globalThis.spoken);
  expect(spoken).toContain('Slip past the geese! Run to a ring.');
  expect(spoken.at(-1)).toMatch(/win/);
  expect(spoken.join(' ')).not.toMatch(NOTATION_OR_JARGON);

  await expect.poll(async () => (await app.storedGames())[0]?.outcome).toBeTruthy();
  await page.reload();
  await expect(app.button('Play again')).toBeVisible();
  await app.open();
  await expect(said(app)).toContainText('Your turn');
  await visit(app, '#/learn');
  await expect(page.getByRole('link', { name: /^Learn to play Lesson done/ })).toBeVisible();
});

test('the invitation survives a reload, and is not made to a returning player', async ({ app, page }) => {
  await app.open();
  await page.reload();
  await expect(invitation(app)).toBeVisible();
  await page.evaluate(
    (json) => localStorage.setItem('fox-geese:settings', json),
    JSON.stringify({ ...settings, game: 'classic', opponent: 'computer', side: 'fox' }),
  );
  await app.open();
  await expect(app.status).toHaveText('Your move');
  await expect(invitation(app)).toHaveCount(0);
});
