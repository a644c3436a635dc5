import { Game, variants } from '@fox-geese/rules';
import type { Locator } from '@playwright/test';
import { strategySteps as steps } from '../src/learn/lesson/exercises.ts';
import { type App, expect, randomGame, rowOf, test } from './app.ts';
import { LOST_BY_A_SLIP, puzzleMoves, readyToMove, visit, words } from './learning.ts';

const tap = async (board: Locator, ...squares: string[]): Promise<void> => {
  for (const square of squares) await board.locator(`[data-square=${square}]`).click();
};

const ratings = (app: App): Locator =>
  app.page.getByRole('group', { name: 'Every move' }).getByRole('button');

test('the hub leads to the rules, whose diagrams show, refuse and play', async ({ app, page }) => {
  await visit(app, '#/learn');
  await expect(page.locator('.shelf li')).toHaveCount(variants.length);
  await page.getByRole('group', { name: 'Asalto' }).getByRole('link', { name: 'Rules' }).click();
  const capture = page.locator('rule-diagram', { hasText: 'Only the double jump' });
  await capture.getByRole('button', { name: 'Show me' }).click();
  await expect(capture.getByRole('gridcell', { name: 'f4, officer' })).toBeVisible();
  await capture.getByRole('button', { name: 'Start again' }).click();
  await tap(capture, 'e7', 'e6');
  await expect(capture.locator('[part=notice]')).toContainText(/captur|jump/);

  const storm = page.locator('rule-diagram', { hasText: 'one point is left to fill' });
  await tap(storm, 'd4', 'd5');
  await expect(storm.locator('[part=status]')).toContainText('Soldiers win');

  await expect(page.locator('fairness-note')).toContainText(/Estimate.*one-sided.*played itself \d+ times/s);
  await visit(app, '#/rules/classic');
  await expect(page.locator('fairness-note')).toContainText(/Proven.*the geese win, in 22 moves/s);
  await visit(app, '#/rules/koti-keliya');
  await expect(page.getByRole('listitem').filter({ hasText: 'in favour of' })).toContainText([
    /One or two squares.*in favour of the leopard/s,
  ]);

  await visit(app, '#/rules/schapendief');
  await expect(page.getByText('The set-up is a reconstruction.')).toBeVisible();
  await page.getByRole('link', { name: /^Buffalo/ }).click();
  await expect(page.getByText('Prairie (Pelikan, 1975)')).toBeVisible();
  await page.getByRole('link', { name: 'Learn by playing' }).click();
  await expect(page.getByText('Get one across the river!')).toBeVisible();
  await visit(app, '#/rules/chess');
  await expect(page.getByRole('heading', { name: 'There is no such game' })).toBeVisible();
});

test('the lesson explains a wrong move, remembers its place and ends in a game @long', async ({
  app,
  page,
}) => {
  await visit(app, '#/lesson');
  await readyToMove(app);
  await app.play('a5-b6');
  await expect(words(app)).toContainText('After a5-b6, the fox answers d6-c5 and wins in 5 moves.');
  await app.button('Show why').click();
  await expect.poll(async () => (await app.game()).history.length).toBeGreaterThan(2);
  await app.button('Try again').press('Enter');
  await readyToMove(app);
  await app.play('d4-c5');
  await expect(words(app)).toContainText('Well done');

  await app.goTo('Learn');
  await page.getByRole('link', { name: `1 of ${steps.length} steps done` }).click();
  await expect(words(app)).toContainText('Move at the far end');

  await visit(app, '#/lesson/pen');
  await readyToMove(app);
  await app.play('c7-b8');
  await expect(words(app)).toContainText('there is a quicker way');
  await app.expectMoves([]);

  await visit(app, `#/lesson/${steps.at(-1)?.id}`);
  do {
    await readyToMove(app);
    await app.button('Hint').click();
    await app.play(await words(app).locator('.move').innerText());
  } while (!(await app.game()).result);
  await app.button('Finish').click();
  await app.button('Play the geese').click();
  await expect(page.getByText('Computer, level 6')).toBeVisible();
});

test('puzzles teach after a wrong move, count a run, and survive a reload', async ({ app, page }) => {
  await visit(app, '#/puzzles?grade=easy&position=8/6f1/8/2G1G3/3G3G/8/8/8+f&moves=g7-f6');
  const first = await puzzleMoves(app);
  await app.play(first.right);
  await expect(words(app)).toContainText(new RegExp(`${first.right} wins\\s+(Left alone|Nothing was)`));
  await expect(page.locator('header')).toContainText('1 in a row');

  await app.button('Next puzzle').press('Enter');
  await expect(page).toHaveURL(/position=(?!8%2F6f1%2F8%2F2G1G3%2F3G3G)/);
  await expect(app.board).toBeFocused();
  const second = await puzzleMoves(app);
  await page.reload();
  expect(await puzzleMoves(app)).toEqual(second);
  await app.play(second.wrong);
  await expect(words(app)).toContainText(`${second.wrong} loses`);
  await expect(page.locator('header')).not.toContainText('in a row');

  await app.button('Choose the puzzles').click();
  await app.dialog.getByRole('radio', { name: 'Hard' }).check();
  await app.dialog.getByRole('combobox').selectOption('polish');
  await app.button('Done').click();
  await app.goTo('Learn');
  await page.getByRole('link', { name: /1 solved/ }).click();
  await readyToMove(app);
  await expect(page.locator('header')).toContainText(/Hard puzzle\s+Polish/);
});

test('the review finds the move that lost, and tries again from there', async ({ app, page }) => {
  await app.seed([rowOf(LOST_BY_A_SLIP, 'lost')]);
  await visit(app, '#/play/lost');
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(words(app)).toContainText(/d2-e3 lost the game\s*Proven/);
  await expect(app.board.locator('[data-square=d2]')).toHaveAccessibleName(/arrow to e3, loses/);
  await expect(app.board.locator('[data-square=h2]')).toHaveAccessibleName(/arrow to g3, wins/);

  await expect(page.locator('.graph .summary')).toHaveText([/Fox\s+no mistakes/, /Geese\s+1 blunder/]);
  const graph = page.getByRole('slider');
  await graph.click({ position: { x: 1, y: 10 } });
  await expect(words(app)).toContainText('Geese win in 22 moves');
  await graph.press('End');
  await expect(graph).toHaveAttribute('aria-valuetext', /Fox wins$/);
  await app.button('Next mistake').click();
  await app.button('Try again from here').click();
  await expect(app.status).toHaveText('Your move');
  await app.expectMoves(LOST_BY_A_SLIP.history.slice(0, 9));
  await page.goBack();
  await expect(words(app)).toContainText('d2-e3 lost the game');
});

test('a review by search gives a first look early, can be cancelled, and is marked as an estimate @long', async ({
  app,
  page,
}) => {
  const long = randomGame('schapendief', 2);
  await app.seed([
    rowOf(long, 'long'),
    rowOf(new Game('cross', { moves: ['d4-d5', 'd3-d4', 'd5xd3'] }), 'short'),
  ]);
  await visit(app, '#/review/long');
  await expect
    .poll(() => page.getByRole('progressbar').getAttribute('value').then(Number))
    .toBeGreaterThan(0);
  await expect(page.getByText('A first look')).toBeVisible();
  await app.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(page.getByRole('slider')).toBeVisible();
  await app.button('First move').click();
  await app.expectMoves([]);

  await visit(app, '#/review/short');
  await expect(words(app).locator('.lead > .badge')).toHaveText('Estimate');
  await visit(app, '#/review/gone');
  await expect(page.getByRole('heading', { name: 'This game is not on this device' })).toBeVisible();
});

test('the analysis board marks proofs, thinks on, marks estimates when asked, and keeps its place @long', async ({
  app,
  page,
}) => {
  await visit(app, '#/analysis?moves=d8-e7+a1-b2');
  await page.keyboard.press('ArrowLeft');
  await expect(words(app)).toContainText(/Geese win in 22 moves\s*Proven/);
  await expect(ratings(app)).toHaveCount(7);
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuenow', '0');
  await expect(app.board.locator('[data-square=c1]')).toHaveAccessibleName(/arrow to b2, loses 6/);
  await app.button('c1-b2 loses in 6 moves').click();
  await expect(words(app)).toContainText('Fox wins in 6 moves');
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuenow', '100');
  await app.button('Back to the game').click();
  await app.button('Last move').click();
  await app.play('e7-d6');
  await page.reload();
  await app.expectMoves(['d8-e7', 'a1-b2', 'e7-d6']);

  await app.menu('Choose a game');
  await app.dialog.getByRole('combobox').selectOption('asalto');
  await app.dialog.getByRole('radio', { name: /^Place the officers/ }).check();
  await app.button('Set up the board').click();
  await expect(words(app).locator('.lead > .badge')).toHaveText('Estimate');
  await expect(ratings(app)).toHaveCount(0);
  await expect(app.board.getByRole('gridcell', { name: /estimate|marked/ })).toHaveCount(3);
  const depth = async (): Promise<number> => Number(/Depth (\d+)/.exec(await words(app).innerText())?.[1]);
  await expect(words(app)).toContainText(/Depth \d/);
  const first = await depth();
  await expect.poll(depth, { timeout: 60_000 }).toBeGreaterThan(first);
  await app.button('Mark every move').click();
  await page.reload();
  await expect(ratings(app)).toHaveCount(new Game('asalto:start=free').moves().length);
  await expect(app.board.getByRole('gridcell', { name: /estimate/ })).toHaveCount(9);
});

test('the editor sets up any position, keeps it when the same game is chosen, and refuses one that cannot be played', async ({
  app,
  page,
}) => {
  await visit(app, '#/analysis');
  await app.button('Edit the position').click();
  await app.button('Clear the board').click();
  await expect(page.locator('[part=problem]')).toContainText('must be a fox');
  await expect(app.button('Analyse')).toBeDisabled();
  await app.button('Fox').click();
  await tap(app.board, 'd6');
  await app.button('Goose').click();
  await tap(app.board, 'a5', 'd4', 'e5', 'g5');
  await page.getByRole('combobox', { name: 'Side to move' }).selectOption('geese');
  for (const option of [/^Standard set-up/, /^Place the fox/, /^Standard set-up/]) {
    await app.button('Choose a game').click();
    await app.dialog.getByRole('radio', { name: option }).check();
    await app.button('Set up the board').click();
    await expect(app.board.getByRole('gridcell', { name: 'd6, fox' })).toBeVisible();
  }
  await app.button('Analyse').click();
  await expect(ratings(app).filter({ hasText: '✓' })).toHaveAccessibleName('d4-c5 wins in 7 moves');
});
