import { Game, variants } from '@fox-geese/rules';
import { expect, rowOf, test } from './app.ts';

test('it opens on a board that is ready, the computer answers, and the game survives a reload', async ({
  app,
  page,
}) => {
  await app.open();
  await expect(app.status).toHaveText('Your move');
  await app.play('d8-c7');
  await expect(page.locator('move-list button')).toHaveCount(2);
  const { history } = await app.game();
  await app.expectStored(history);
  await page.reload();
  await app.expectMoves(history);
  await app.open();
  await app.expectMoves(history);
});

test('the gallery pictures every game, and two taps start one with the remembered choices', async ({
  app,
  page,
}) => {
  await app.start('renard', 'Hens', /Hard/, 'May be chained');
  await app.open('#/games');
  await page.reload();
  await expect(page.locator('.shelf .thumbnail')).toHaveCount(variants.length);
  await page.getByRole('link', { name: 'Renard et les Poules' }).click();
  await app.button('Play').click();
  await expect(page.getByText('level 4: Hard')).toBeVisible();
  await expect(app.status).toHaveText(/Your move|Hens to place/);
  expect((await app.game()).toJSON()).toMatchObject({
    variant: 'renard:jumps=multi',
    moves: [expect.any(String)],
  });
});

test('a game that nobody has moved in does not hide the unfinished one', async ({ app }) => {
  await app.start('classic', 'A friend');
  await app.play('d8-c7');
  await app.start('buffalo', 'A friend');
  await app.button('1 other game is not finished').waitFor();
  await app.open();
  await app.expectMoves(['d8-c7']);
});

test('a menu whose code arrives late does not open over the next screen', async ({ app, page }) => {
  await app.start('classic', 'A friend');
  const asked = new Promise((resolve) => page.route(/game-menu/, resolve));
  await app.button('Menu').click();
  const route = await asked;
  await app.goTo('More');
  await page.getByRole('heading', { name: 'More' }).waitFor();
  await route.continue();
  await page.evaluate(
    (url) => import(url).then(() => new Promise(requestAnimationFrame)),
    route.request().url(),
  );
  await expect(app.dialog).toHaveCount(0);
});

test('Back and Forward walk through the screens, and close a dialog', async ({ app, page }) => {
  await app.start('classic', 'A friend');
  await app.play('d8-c7');
  await app.goTo('Games');
  await page.getByRole('link', { name: 'Buffalo' }).click();
  await app.button('Play').click();
  await app.button('Menu').click();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Choose a game' })).toBeVisible();
  await expect(app.dialog).toHaveCount(0);
  await page.goBack();
  await app.expectMoves(['d8-c7']);
  await page.goForward();
  await page.goForward();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Buffalo');
  await app.expectStored(['d8-c7']);
});

test('hint, undo, redo, flip and looking back, against the computer', async ({ app, page }) => {
  // The fox is one step from home.
  const game = new Game('classic', { position: '8/8/8/G1G3G1/8/8/5f2/6G1 f' });
  await app.seed([rowOf(game, 'g', { mode: 'computer', computer: { side: 'geese', level: 1 } })]);
  await app.open('#/play/g');
  await app.button('Hint').click();
  await expect(app.status).toHaveText('Try: Fox from f2 to e1');
  await expect(app.board).toHaveJSProperty('arrows', [{ move: 'f2-e1', kind: 'hint' }]);

  await app.play('f2-g3');
  await expect(page.locator('move-list button')).toHaveCount(2);
  await expect(app.board).toHaveJSProperty('arrows', []);
  const { history } = await app.game();
  await app.button('Undo').click();
  await app.expectMoves([]);
  await app.button('Redo').click();
  await app.expectMoves(history);

  await app.button('f2-g3').click();
  await expect(app.board).toHaveJSProperty('ply', 1);
  await app.button('Back to the game').click();
  await app.menu('Moves');
  await app.dialog.getByRole('button', { name: 'f2-g3' }).click();
  await expect(app.board).toHaveJSProperty('ply', 1);
  await page.keyboard.press('ArrowLeft');
  await expect(app.status).toHaveText('The start');
  await app.button('Back to the game').click();
  await expect(app.status).toHaveText('Your move');

  await expect(app.board).toHaveJSProperty('orientation', 'fox');
  await app.button('Flip').click();
  await expect(app.board).toHaveJSProperty('orientation', 'geese');
});

test('undo while the computer thinks drops its answer', async ({ app }) => {
  await app.start('asalto', 'Soldiers', /Master/);
  const [first, second] = (await app.game()).moves();
  await app.play(first);
  await app.button('Undo').click();
  await app.play(second);
  await expect(app.status).toHaveText('Your move');
  expect((await app.game()).history).toEqual([second, expect.any(String)]);
});

test('resigning asks first, the ending says why and leads to the review, and a rematch swaps sides', async ({
  app,
  page,
}) => {
  await app.open();
  await app.play('d8-c7');
  await app.button('Resign').click();
  await app.button('Cancel').click();
  await expect(app.status).toHaveText('Your move');
  await app.button('Resign').click();
  await app.dialog.getByRole('button', { name: 'Resign' }).click();
  await expect(app.status).toHaveText('Geese win The fox resigned.');

  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page).toHaveTitle(/Review/);
  await page.goBack();
  await app.button('Rematch').click();
  await expect(page.locator('.player')).toHaveText([/Fox\s*Computer/, /Geese\s*You/]);
  await expect(app.status).toHaveText('Your move');
  expect((await app.game()).turn).toBe('geese');
});

test('a move makes a sound until the game is muted, which is remembered', async ({ app, page }) => {
  let notes = 0;
  await page.exposeFunction('heard', () => notes++);
  await page.addInitScript(`{
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { heard(); start.call(this, at); };
  }`);
  await app.start('classic', 'A friend');
  await app.play('d8-c7');
  await app.expectStored(['d8-c7']);
  await expect.poll(() => notes).toBeGreaterThan(0);
  await app.button('Mute').click();
  await page.reload();
  notes = 0;
  await app.play('a1-b2');
  await app.expectStored(['d8-c7', 'a1-b2']);
  expect(notes).toBe(0);
  await expect(app.button('Unmute')).toBeVisible();
});

test('the clock runs for the side to move, waits while the board is away, and ends the game', async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.start('classic', 'A friend', '3 min');
  await app.play('d8-c7');
  await page.clock.fastForward('01:00');
  await expect(page.locator('.clock')).toHaveText(['3:00', /^(2:00|1:\d\d)$/]);
  await app.goTo('Games');
  await page.getByRole('heading', { name: 'Choose a game' }).waitFor();
  await page.clock.fastForward('10:00');
  await app.goTo('Play');
  await expect(app.status).toHaveText('Clock paused. Geese to move');
  await app.button(/left for Geese/).click();
  await page.clock.fastForward('02:01');
  await expect(app.status).toHaveText('Fox wins The geese ran out of time.');
});

test('two people referee a game on a wooden board, each reading from their own side @long', async ({
  app,
  page,
}) => {
  await app.start('classic', 'Wooden board');
  const [far, near] = [
    page.getByRole('region', { name: 'Fox' }),
    page.getByRole('region', { name: 'Geese' }),
  ];
  await expect(far).toHaveCSS('rotate', '180deg');
  await expect(far).toContainText('Your move');
  await expect(near).toContainText('Fox to move');

  await app.play('d8-c7', 'g1-h2', 'c7-d8', 'h2-g3', 'd8-c7', 'g3-h2');
  for (const end of [far, near]) await expect(end).toContainText('Not allowed A goose cannot move backward.');
  await page.reload();
  await expect(near).toContainText('Your move Fox from d8 to c7');
  await far.getByRole('button', { name: 'Undo' }).click();
  await app.play(
    'd8-e7',
    'g3-h4',
    'e7-f6',
    'a1-b2',
    'f6-e5',
    'b2-a3',
    'e5-f4',
    'a3-b4',
    'f4-g3',
    'b4-a5',
    'g3-h2',
    'a5-b6',
    'h2-g1',
  );
  for (const end of [far, near]) await expect(end).toContainText('Fox wins The fox got past the geese.');
  await app.goTo('Library');
  await expect(page.locator('.cards li')).toHaveText(/On a wooden board\s*Fox wins\s*9 moves/);
});
