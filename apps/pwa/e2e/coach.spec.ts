import { analyse } from '@fox-geese/engine';
import { Game } from '@fox-geese/rules';
import { expect, rowOf, test } from './app.ts';
import {
  copied,
  HENS_IN_TWO,
  LOST_BY_A_SLIP,
  onAnotherDevice,
  readyToMove,
  visit,
  words,
} from './learning.ts';

const asGeese = { mode: 'computer', computer: { side: 'fox', level: 1 } };

test('Show why plays out what a losing move allows, and names the gap', async ({ app }) => {
  await app.seed([rowOf(LOST_BY_A_SLIP, 'lost')]);
  await visit(app, '#/review/lost');
  await app.button('Show why').click();
  await expect(words(app)).toContainText('The fox gets through at d2');
  await expect.poll(async () => (await app.game()).result?.winner).toBe('fox');
  expect((await app.game()).history.slice(9, 11)).toEqual(['d2-e3', 'c3-d2']);

  await app.button('Show why').click();
  await app.button('First move').click();
  await expect(words(app)).toContainText('This is where the game began.');
  await app.expectMoves([]);
});

test('a Renard puzzle shows the hen that falls, is played to its end, and can be sent @long', async ({
  app,
  page,
  browser,
}) => {
  await visit(app, HENS_IN_TWO);
  await readyToMove(app);
  await expect(words(app)).toContainText('Win in 2 moves as the hens');
  await app.play('c3-d3');
  await expect(words(app)).toContainText('c3-d3 does not win in time');
  await app.button('Show why').click();
  await expect(words(app)).toContainText('The hen on e5 falls.');
  await app.expectMoves(['c6-d6', 'c3-d3', 'd6xf4']);

  await app.button('Try again').click();
  await readyToMove(app);
  await app.play('g4-f4');
  await expect(words(app)).toContainText('You have one move left.');
  const game = await app.game();
  const trap = game
    .moves()
    .find((move) => new Game('renard', { position: game.position, moves: [move] }).result);
  await app.play(trap ?? '');
  await expect(words(app)).toContainText(/g4-f4 wins\s+The fox has no move/);
  await expect(page.locator('header')).not.toContainText('in a row');

  const link = await copied(app, 'Share', 'Link to this puzzle');
  await onAnotherDevice(browser, app, async (other) => {
    await other.page.goto(link);
    await expect(words(other)).toContainText('Win in 2 moves as the hens');
  });
});

test('a lost game comes back as a puzzle until it is solved unaided @long', async ({ app, page }) => {
  const lost = new Game('classic', {
    position: '8/6f1/8/2G1G3/3G3G/8/8/8 f',
    moves: ['g7-f6', 'c5-d6', 'f6-g5'],
  });
  await app.seed([
    rowOf(lost, 'lost', { ...asGeese, outcome: { winner: 'fox', reason: 'resignation' } }),
    rowOf(LOST_BY_A_SLIP, 'won', { mode: 'computer', computer: { side: 'geese', level: 1 } }),
  ]);
  await visit(app, '#/puzzles/mine');
  await readyToMove(app);
  await app.button('Hint').click();
  await app.play('h4-g5');
  await app.button('Next puzzle').click();
  await expect(words(app)).toContainText('No lost game is waiting');

  await page.reload();
  await readyToMove(app);
  await app.play('h4-g5');
  await expect(words(app)).toContainText('h4-g5 wins');
  await page.reload();
  await expect(words(app)).toContainText('No lost game is waiting');
});

test('after a resignation, trying again keeps the player’s side', async ({ app }) => {
  // The computer's geese slipped, and the fox resigned all the same.
  const game = new Game('classic', { moves: ['d8-e7', 'c1-b2'] });
  const ending = {
    mode: 'computer',
    computer: { side: 'geese', level: 1 },
    outcome: { winner: 'geese', reason: 'resignation' },
  };
  await app.seed([rowOf(game, 'resigned', ending)]);
  await visit(app, '#/review/resigned');
  await expect(words(app)).toContainText('c1-b2 threw away the win');
  await app.button('Try again from here').click();
  await expect(app.status).toHaveText('Your move');
  await app.expectMoves(game.history);
  await expect(app.board).toHaveJSProperty('orientation', 'fox');
});

test('the three best lines are stepped through, and a plan has no distance', async ({ app, page }) => {
  await visit(app, '#/analysis?moves=d8-e7');
  const lines = page.getByRole('group', { name: 'The best lines' }).getByRole('button');
  await expect(lines).toHaveCount(3);
  const moves = (await lines.nth(1).getAttribute('aria-label'))?.split(':')[0].split(' ') ?? [];
  await lines.nth(1).click();
  await app.button('Next move').click();
  await page.keyboard.press('ArrowRight');
  await app.expectMoves(['d8-e7', ...moves.slice(0, 3)]);
  await expect(lines.nth(1).locator('mark')).toHaveText(moves[2]);
  await app.button('Back to the game').click();
  await app.expectMoves(['d8-e7']);
  await expect(page.locator('move-list button')).toHaveCount(1);

  await visit(app, '#/analysis?variant=renard&moves=d4-d5');
  await expect(words(app)).toContainText(/Hens are winning\s*Proven/);
  await expect(lines.first()).toHaveAccessibleName(/: wins$/);
});

test('a beginner who asks is warned before a losing move, and may still play it @long', async ({ app }) => {
  await app.start('classic', 'Geese', /Master/, 'Warn me');
  await expect(app.status).toHaveText('Your move');
  const game = await app.game();
  const { moves } = await analyse(game);
  const [best, worst] = [moves[0].move, moves[moves.length - 1].move];
  await app.play(worst);
  await expect(app.dialog).toContainText(/That move loses.*The fox/s);
  await app.button('Choose another move').click();
  await app.dialog.waitFor({ state: 'detached' });
  await app.expectMoves(game.history);

  await app.play(best);
  await expect.poll(async () => (await app.game()).history.length).toBe(3);
  await app.button('Undo').click();
  await app.expectMoves(game.history);
  await app.play(worst);
  await app.button('Play it anyway').click();
  await expect.poll(async () => (await app.storedGames())[0].moves[1]).toBe(worst);
});
