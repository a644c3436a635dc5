import { launchOptions } from '@fox-geese/testkit/chromium';
import { untranslatedText } from '@fox-geese/testkit/pseudo-language';
import { expect, test } from './app.ts';
import { EmulatedChessnut } from './emulated-bluetooth.ts';
import { expectAccessible, expectLargeControls } from './looks.ts';
import { StandInHid } from './stand-in-hid.ts';

// Linux has no Web Bluetooth without this.
test.use({
  launchOptions: { ...launchOptions, args: [...launchOptions.args, '--enable-features=WebBluetooth'] },
});

const foxWins = 'd8-e7 a1-b2 e7-f6 b2-a3 f6-g5 a3-b4 g5-h4 b4-a5 h4-g3 g1-h2 g3-f2 a5-b6 f2-g1'.split(' ');
const heading = (page) => page.getByRole('heading', { level: 1 });

async function play(page, board, moves) {
  for (const move of moves) {
    board.move(move);
    await expect(page.locator('.table-last')).toContainText(move);
  }
}

test('a Chessnut plays a whole game by Bluetooth, through a lost link and a reload', async ({
  app,
  page,
}) => {
  const board = await EmulatedChessnut.switchOn(page);
  try {
    board.setUp();
    await app.open('#/table');
    await app.button('Connect by Bluetooth').click();
    await expect(heading(page)).toHaveText('Fox to move');
    await expect(page.locator('.table-connection')).toContainText(/Chessnut.*80/s);
    const fox = board.simulator.lift(board.cell('d8'));
    await expect
      .poll(() => board.simulator.lit)
      .toEqual(expect.arrayContaining(['c7', 'e7'].map(board.cell)));
    board.simulator.put(board.cell('d8'), fox);
    await play(page, board, foxWins.slice(0, 6));

    await board.leaveRange();
    await expect(page.getByRole('main')).toContainText('The Bluetooth link was lost');
    board.move(foxWins[6]);
    board.comeBack();
    await expect(page.locator('.table-last')).toContainText(foxWins[6]);
    await play(page, board, foxWins.slice(7, 9));

    await page.reload();
    await expect(page.getByRole('main')).toContainText('connect by Bluetooth again');
    await board.advertise();
    await app.button('Connect the board').click();
    await app.button('Connect by Bluetooth').click();
    await play(page, board, foxWins.slice(9));
    await expect(heading(page)).toHaveText('Fox wins');
    await app.expectStored(foxWins);
  } finally {
    await board.switchOff();
  }
});

test('a Chessnut is reached by the USB button, and found again after a replug and a reload', async ({
  app,
  page,
}) => {
  const board = new StandInHid(page);
  await board.install();
  board.setUp();
  await app.open('#/table');
  await app.button('Connect by USB').click();
  await app.button('Show the second list').click();
  await expect(heading(page)).toHaveText('Fox to move');
  await play(page, board, ['d8-e7']);
  await board.plug(false);
  await expect(page.getByRole('main')).toContainText('The board was unplugged');
  await board.plug(true);
  await play(page, board, ['a1-b2']);
  await page.reload();
  await play(page, board, ['e7-f6']);
});

test('the board settings keep a developer key, refuse a bad one, and open the lights setting of version 1', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    localStorage['fox-geese:table'] ??= '{"version":1,"speak":true,"leds":"revelation"}';
  });
  await app.open('#/table');
  await page.getByText('Board settings').click();
  await expect(page.getByLabel('lights')).toHaveValue('revelation');
  const key = page.getByLabel('Developer key');
  for (const text of ['a1 b2 c3 d4 e5 f6', 'a1 b2']) {
    await key.fill(text);
    await key.blur();
  }
  await expect(page.getByRole('main')).toContainText('This one was not saved');
  const stored = JSON.parse(await page.evaluate(() => localStorage['fox-geese:table']));
  expect(stored).toMatchObject({ speak: true, leds: 'revelation', pegasusKey: 'A1B2C3D4E5F6' });
  await expectAccessible(page);
  await expectLargeControls(page);
});

for (const [where, secure, words] of [
  ['on an iPhone', true, /none on an iPhone or iPad can.*Connect the board to a computer/s],
  ['over plain HTTP', false, /only from an https address/],
] as const)
  test(`a browser that cannot connect, as ${where}, is told why and what else to do`, async ({
    app,
    page,
  }) => {
    await page.addInitScript((secure) => {
      for (const name of ['bluetooth', 'serial', 'hid']) delete Navigator.prototype[name];
      Object.defineProperty(window, 'isSecureContext', { value: secure });
    }, secure);
    await app.open('#/table');
    await expect(page.locator('connect-buttons')).toHaveText(words);
    await expect(app.button(/Connect by/)).toHaveCount(0);
  });

test.describe('on Android', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (Linux; Android 14) Chrome/150 Mobile',
    isMobile: true,
    hasTouch: true,
  });

  test('Web Serial is not offered as USB, and the camera comes first', async ({ app, page }) => {
    await page.addInitScript(() => delete Navigator.prototype.hid);
    await app.open('#/table');
    expect(await page.evaluate(() => 'serial' in navigator)).toBe(true);
    await expect(page.locator('main .primary')).toHaveText(['Use the camera']);
    await expect(app.button('Connect by USB')).toHaveCount(0);
    await expect(page.locator('main code')).toHaveCount(0);
  });
});

test.describe('in the pseudo-language', () => {
  test.use({ locale: 'en-XA' });

  test('every word about connecting comes from a catalogue', async ({ app, page }) => {
    await new StandInHid(page).install();
    await app.open('#/table');
    await app.button(/Connect by USB/).click();
    await app.button(/second list/).waitFor();
    expect(await untranslatedText(page)).toEqual([]);
  });
});
