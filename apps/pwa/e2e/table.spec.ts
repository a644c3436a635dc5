import { Game } from '@fox-geese/rules';
import { untranslatedText } from '@fox-geese/testkit/pseudo-language';
import type { Page } from '@playwright/test';
import { type App, test as base, expect, rowOf } from './app.ts';
import { listen } from './ios-speech.ts';
import { puzzleMoves, words } from './learning.ts';
import { expectAccessible, expectLargeControls, expectNoScrolling } from './looks.ts';
import { StandInBoard } from './stand-in-serial.ts';

const test = base.extend<{ board: StandInBoard }>({
  board: async ({ context }, use) => {
    const board = new StandInBoard('open');
    await board.install(context);
    await use(board);
    board.device.unplug();
  },
});

// The headless shell would refuse it, and the notice that says so lies over the board.
test.use({ permissions: ['screen-wake-lock'] });

const heading = (page: Page) => page.getByRole('heading', { level: 1 });

async function connect(app: App, board: StandInBoard): Promise<void> {
  board.granted = true;
  board.setUp();
  await app.open('#/table');
  await expect(heading(app.page)).toHaveText('Fox to move');
}

async function play(app: App, board: StandInBoard, moves: string): Promise<void> {
  for (const move of moves.split(' ')) {
    board.move(move);
    await expect(app.page.locator('.table-last')).toContainText(move);
  }
}

async function expectGoodLooks(page: Page): Promise<void> {
  await expectAccessible(page);
  await expectLargeControls(page);
}

test('referees a game over Web Serial, from choosing the port to the library', async ({
  app,
  board,
  page,
}) => {
  await app.open('#/table');
  await expect(heading(page)).toHaveText('Play on a real board');
  await expectGoodLooks(page);
  await app.button('Connect by USB').click();
  await expect(page.locator('.table-fault')).toContainText('a1 c1 e1 g1');
  board.setUp();
  await expect(heading(page)).toHaveText('Fox to move');
  board.tell('serialError', 'FramingError');

  // A move is drawn before it has settled, and named only afterwards.
  const seen = app.board.evaluate(
    (element) =>
      new Promise((resolve) => {
        const report = () => resolve([element.game.history, document.querySelector('.table-last')]);
        new MutationObserver(report).observe(element, { attributeFilter: ['data-provisional'] });
        document.body.dataset.watching = '';
      }),
  );
  await page.locator('body[data-watching]').waitFor({ state: 'attached' });
  await play(app, board, 'd8-c7 c1-d2 c7-d6');
  expect(await seen).toEqual([['d8-c7'], null]);

  board.move('d2-c1');
  await expect(page.locator('.table-fault')).toHaveText(
    /A goose cannot move backward\.\s+Clear\s+c1\s+Put the goose on\s+d2/,
  );
  await expect.poll(() => board.simulator.lit).toEqual([board.cell('d2'), board.cell('c1')]);
  await expectGoodLooks(page);
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    await expectNoScrolling(page);
  }
  board.move('c1-d2');
  await expect(page.locator('.table-fault')).toBeHidden();

  await app.menu('Resign');
  await app.button('Fox resigns').click();
  await expect(heading(page)).toHaveText('Geese win');
  await app.expectStored(['d8-c7', 'c1-d2', 'c7-d6']);
  await app.goTo('Library');
  await expect(page.getByRole('main')).toContainText('Geese win');
});

test('catches up after a pulled cable, a reload and a second tab @long', async ({ app, board, page }) => {
  await connect(app, board);
  board.device.unplug();
  await expect(page.locator('.table-connection')).toContainText('No board connected');
  await expect(app.button('Connect the board')).toBeVisible();
  board.move('d8-c7');
  board.device.plug();
  await app.expectMoves(['d8-c7']);

  await page.reload();
  await play(app, board, 'c1-d2');
  const second = await app.openTab('#/table');
  await second.page.setViewportSize({ width: 390, height: 664 });
  await expect(second.page.getByText('Another tab has the board')).toBeInViewport();
  await play(app, board, 'c7-d6');
  await page.close();
  await second.expectMoves(['d8-c7', 'c1-d2', 'c7-d6']);
});

test('referees and keeps a game where the browser refuses locks', async ({ app, board, page }) => {
  await page.addInitScript(() => {
    navigator.locks.request = () => Promise.reject(new DOMException('Access is denied', 'SecurityError'));
  });
  await connect(app, board);
  await play(app, board, 'd8-c7');
  await app.menu('Resign');
  await app.button('Fox resigns').click();
  await app.expectStored(['d8-c7']);
});

test("speaks the computer's move, takes it back, and keeps the display awake", async ({
  app,
  board,
  page,
}) => {
  await page.addInitScript(() => {
    const asked = Object.assign(window, { said: [], wakeLocks: 0 });
    speechSynthesis.speak = ({ text }) => void (text && asked.said.push(text));
    navigator.wakeLock.request = async () => ({ id: ++asked.wakeLocks, release() {} });
  });
  await connect(app, board);
  await app.button('Speak').click();
  await app.button('Computer').click();
  await app.dialog.getByRole('radio', { name: 'Geese' }).check();
  await expectGoodLooks(page);
  await app.button('Play on').click();
  await play(app, board, 'd8-c7');
  const reply = await page.locator('.table-computer b').innerText();
  await expect.poll(() => board.simulator.lit.toSorted()).toEqual(reply.split('-').map(board.cell).sort());
  await play(app, board, reply);
  expect(await page.evaluate(() => [window.wakeLocks, ...window.said])).toEqual([
    1,
    'Moves will be spoken.',
    'Fox from D 8 to C 7.',
    expect.stringMatching(/^The computer plays: Goose from [A-H] 1 to [A-H] 2\.$/),
  ]);

  await app.button('Take back').click();
  await expect(page.locator('.table-fault')).toContainText('Put the pieces back as shown.');
  await app.expectMoves([]);
});

test('asks for the tap that iOS needs before it speaks again after a reload', async ({
  app,
  board,
  page,
}) => {
  const said = await listen(page);
  await connect(app, board);
  await app.button('Speak').click();
  await page.reload();
  await expect(heading(page)).toHaveText('Fox to move');
  await play(app, board, 'd8-c7');
  await app.button('Turn on the voice').click();
  await expect.poll(() => said.at(-1)).toBe('Fox from D 8 to C 7.');
});

test('plays a video to stay awake where there is no wake lock', async ({ app, board, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.wakeLock);
  await connect(app, board);
  await expect
    .poll(() => page.locator('video').evaluate((video) => !video.paused && video.videoWidth > 0))
    .toBe(true);
  await app.goTo('Games');
  await expect(page.locator('video')).toHaveCount(0);
});

test('counts the raw changes of each sensor in the self-test', async ({ app, board, page }) => {
  board.granted = true;
  await app.open('#/self-test');
  const cell = page.locator('[data-cell=e4]');
  await expect(cell).toHaveAccessibleName('e4, empty, changes: 0');
  board.simulator.put(board.cell('e4'), { kind: 'P', tag: 1 });
  await expect(cell).toHaveAccessibleName('e4, occupied, changes: 1');
  board.simulator.lift(board.cell('e4'));
  await expect(page.getByRole('main').getByRole('status')).toHaveText('1 of 64 squares have answered.');
  await expectGoodLooks(page);
});

test('lets pieces be tapped, dragged and keyed anywhere on a simulated board, and asks when it cannot tell @long', async ({
  app,
  page,
}) => {
  const cell = (name: string) => page.locator(`[data-cell=${name}]`);
  await app.open('#/simulator');
  await expect(heading(page)).toHaveText('Fox to move');
  await cell('d8').click();
  await expect(cell('c7')).toHaveAccessibleName('c7, empty, lit');
  await cell('c7').click();
  await app.expectMoves(['d8-c7']);
  await cell('c1').dragTo(cell('c2'));
  await expect(page.locator('.table-fault')).toContainText('c2 is a light square');
  await expectGoodLooks(page);
  await cell('c2').click();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await app.expectMoves(['d8-c7', 'c1-d2']);

  await app.button('New game').click();
  await app.dialog.getByRole('combobox').selectOption('De Schapendief');
  await app.button('Start').click();
  await expect(heading(page)).toHaveText('Shepherd to move');
  await page.locator('[data-cell=b2]').dragTo(page.locator('[data-cell=b3]'));
  await app.expectMoves(['b2-b3']);
  await page.locator('[data-cell=d3]').dragTo(page.locator('[data-cell=b3]'));
  await app.button('d3xb3').waitFor();
  await expectAccessible(page);
  await app.button('d3xb3').click();
  await app.expectMoves(['b2-b3', 'd3xb3']);

  await page.getByLabel('Kind of board').selectOption('Chessnut Air');
  await expect(page.locator('.table-battery')).toHaveText(/^Battery \d+%$/);
});

test('plays two games with names and a clock, a corrected move and an agreed draw @long', async ({
  app,
  board,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await connect(app, board);
  await app.button('New game').click();
  await app.dialog.getByLabel('Who plays the fox?').fill('Ann');
  await app.dialog.getByLabel('Who plays the geese?').fill('<b>Bo');
  for (const name of ['5 min', '2 s', 'Two games'])
    await app.dialog.getByRole('radio', { name, exact: true }).check();
  await app.button('Start').click();
  await play(app, board, 'd8-c7');
  await expect(page.locator('.player', { has: page.locator('.clock.running') })).toContainText('<b>Bo');
  await expect(page.locator('.player').first()).toContainText('5:02');

  await page.locator('.clock.running').click();
  await page.reload();
  await expect(page.locator('.table-connection.good')).toBeVisible();
  await expect(page.locator('.clock')).toHaveCount(2);
  await expect(page.locator('.clock.running')).toHaveCount(0);

  await app.button('Correct').click();
  await expect(page.getByRole('group', { name: 'Correct a move' })).toContainText('in place of d8-c7');
  await expectGoodLooks(page);
  await app.play('d8-e7');
  await expect(page.locator('.table-fault')).toContainText(/Clear\s+c7\s+Put the fox on\s+e7/);
  await expectNoScrolling(page);
  board.move('c7-e7');
  await expect(heading(page)).toHaveText('Geese to move');

  await app.menu('Offer a draw');
  await page.getByRole('button', { name: /^Accept/ }).click();
  await expect(heading(page)).toHaveText('Draw');
  await app.expectStored(['d8-e7']);
  board.move('e7-d8');
  await expect(page.getByRole('main')).toContainText('Game 2 of 2: <b>Bo ½–½ Ann');
});

test('asks before a New game dialog ends a game that began under it', async ({ app, board, page }) => {
  await connect(app, board);
  await app.button('New game').click();
  await play(app, board, 'd8-c7 c1-d2');
  await app.button('Start').click();
  await expect(app.dialog).toContainText('ends here, unfinished');
  await app.button('Cancel').click();
  await play(app, board, 'c7-d6');
  await app.expectMoves(['d8-c7', 'c1-d2', 'c7-d6']);
  await expect(page.locator('.table-fault')).toHaveCount(0);
});

test('lets two people tap their moves in, and go on so when the camera fails @long', async ({
  app,
  board,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotReadableError'));
  });
  await app.open('#/table');
  await app.button('Tap the moves in').click();
  await app.play('d8-c7', 'c1-d2');
  await expect
    .poll(() => app.storedGames())
    .toMatchObject([
      {
        mode: 'wooden',
        moves: ['d8-c7', 'c1-d2'],
        players: { fox: { kind: 'here' }, geese: { kind: 'here' } },
      },
    ]);

  await connect(app, board);
  await play(app, board, 'd8-e7');
  await app.menu('Board and connection');
  await app.button('Use the camera').click();
  await expect(page.locator('camera-panel [role=alert]')).toBeVisible();
  await app.button('Menu').click();
  await expect(app.dialog.getByRole('button', { name: 'Resign' })).toBeVisible();
  await app.button('Start from these pieces').click();
  await page.locator('photo-reader').waitFor();
  await page.keyboard.press('Escape');
  await app.button('Tap the moves in').click();
  await app.play('a1-b2');
  await app.expectMoves(['d8-e7', 'a1-b2']);
  await page.reload();
  await app.menu('Resign');
  await app.button('Fox resigns').click();
  await app.expectStored(['d8-c7', 'c1-d2'], ['d8-e7', 'a1-b2']);
});

test('takes up an adjourned game, and then a position as it stands on the board @long', async ({
  app,
  board,
  page,
}) => {
  const game = new Game('classic', { moves: ['d8-c7', 'c1-d2', 'c7-d6'] });
  await app.seed([rowOf(game, 'adjourned')]);
  await connect(app, board);
  await app.open('#/play/adjourned');
  await app.menu('Play on a real board');
  await expect(page.locator('.table-fault')).toContainText(/Clear\s+c1 d8/);
  board.show(game);
  await expect(heading(page)).toHaveText('Geese to move');
  await play(app, board, 'd2-c3');
  await app.menu('Resign');
  await app.button('Fox resigns').click();
  await app.expectStored([...game.history, 'd2-c3']);

  await app.menu('Start from these pieces');
  await expectAccessible(page);
  await app.button('Start').click();
  await expect(heading(page)).toHaveText('Fox to move');
  await play(app, board, 'd6-e5');
  expect((await app.game()).toJSON()).toMatchObject({
    position: '8/8/3f4/8/8/2G5/8/G3G1G1 f',
    moves: ['d6-e5'],
  });
});

test.describe('in the pseudo-language', () => {
  test.use({ locale: 'en-XA' });

  test('words a fault and the dialogs from catalogues', async ({ app, page }) => {
    await app.open('#/simulator');
    await page.locator('[data-cell=d8][aria-label*=fox]').waitFor();
    await expect(heading(page)).toContainText('move');
    await page.locator('[data-cell=d8]').dragTo(page.locator('[data-cell=d7]'));
    await page.locator('.table-fault').waitFor();
    await page.getByRole('button', { name: 'New game' }).click();
    expect(await untranslatedText(page)).toEqual([]);
  });
});

test('solves a puzzle on the board, after a wrong move, and leaves the table free @long', async ({
  app,
  board,
  page,
}) => {
  await connect(app, board);
  await play(app, board, 'd8-c7');
  await app.open('#/puzzles?grade=easy&position=8/6f1/8/2G1G3/3G3G/8/8/8+f&moves=g7-f6');
  const { right, wrong } = await puzzleMoves(app);
  await app.menu('Use a real board');
  await expect(app.dialog).toContainText('ends here, unfinished');
  await app.button('Start').click();
  await expect(page.locator('.table-fault')).toContainText(/fox on\s+f6/);
  board.show(await app.game());
  await page.locator('[data-phase=playing]').waitFor();

  board.move(wrong);
  await expect(words(app)).toContainText(`${wrong} loses`);
  await app.button('Try again').click();
  await expect(page.locator('.table-fault')).toContainText('Put the pieces back');
  await expectAccessible(page);
  board.move(wrong.split('-').reverse().join('-'));
  await expect(page.locator('.table-fault')).toBeHidden();
  board.move(right);
  await expect(words(app)).toContainText(`${right} wins`);

  await app.goTo('Table');
  board.show(new Game());
  await expect(heading(page)).toHaveText('Fox to move');
  await play(app, board, 'd8-e7');
  await app.expectStored(['d8-c7']);
});

test('follows the pieces in analysis, with the best moves, and through a reload @long', async ({
  app,
  board,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => (window.wakeLock = { release() {} });
  });
  await connect(app, board);
  await app.open('#/analysis');
  await page.getByRole('heading', { name: 'Analysis' }).waitFor();
  await app.menu('Use a real board');
  await page.locator('[data-phase=playing]').waitFor();
  board.move('d8-c7');
  await app.expectMoves(['d8-c7']);
  await page.reload();
  await page.locator('[data-phase=playing]').waitFor();
  board.move('c1-d2');
  await app.expectMoves(['d8-c7', 'c1-d2']);
  await expect(page.getByRole('button', { name: /c7-[bd]6/ }).first()).toBeVisible();
  await expect(words(app)).toContainText('Fox to move');
  expect(await page.evaluate(() => 'wakeLock' in window)).toBe(true);
  board.move('d2-c1');
  await app.expectMoves(['d8-c7']);

  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('.table-fault')).toContainText(/Clear\s+c7\s+Put the fox on\s+d8/);
  await expect(page.locator('.table-connection')).toBeInViewport({ ratio: 0.99 });
  await expectNoScrolling(page);
  await app.expectMoves([]);
});
