import { App } from '../../pwa/e2e/app.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

test('pieces moved on the simulator page are refereed by the bridge, and other screens follow @long', async ({
  room,
  page,
  context,
}) => {
  const bridge = room.bridge(['--simulate']);
  const { origin } = new URL((await bridge.next('listening')).url);
  await bridge.next('ready');
  const table = await context.newPage();
  await table.goto(`${origin}/#/table`);
  await page.goto(`${origin}/#/simulator`);
  await page.bringToFront();
  const cell = (name) => page.locator(`[data-cell=${name}]`);

  await cell('d8').dragTo(cell('d7'));
  await expect(table.locator('.table-fault')).toContainText('d7 is a light square');
  await cell('d7').dragTo(cell('c7'));
  expect(await bridge.next('move')).toMatchObject({ move: 'd8-c7' });

  const referee = new App(table, origin);
  await referee.menu('Let others watch');
  await referee.button('Start showing').click();
  const spectator = new App(await context.newPage(), origin);
  await spectator.page.goto(await table.getByRole('link', { name: 'QR code' }).getAttribute('href'));
  await referee.button('Close').click();
  await spectator.expectMoves(['d8-c7']);

  await table.getByRole('button', { name: 'Take back' }).click();
  expect(await bridge.next('takeback')).toMatchObject({ move: 'd8-c7' });
  await page.getByRole('button', { name: 'Put the pieces in place' }).click();
  await expect(table.getByRole('heading', { level: 1 })).toHaveText('Fox to move');

  // A dialog that was opened before another screen began a game does not end it unasked.
  await table.getByRole('button', { name: 'New game' }).click();
  await page.getByRole('button', { name: 'New game' }).click();
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await cell('d8').dragTo(cell('e7'));
  await expect(table.locator('.table-last')).toContainText('d8-e7');
  await spectator.expectMoves(['d8-e7']);
  await table.getByRole('button', { name: 'Start', exact: true }).click();
  await expect(table.getByRole('dialog')).toContainText('ends here, unfinished');
});

test('the simulator page waits for a bridge that is down, and its board grows with the game', async ({
  room,
  page,
}) => {
  const bridge = room.bridge(['--simulate']);
  const { origin } = new URL((await bridge.next('listening')).url);
  let isDown = true;
  await page.routeWebSocket('**/ws', (socket) => (isDown ? socket.close() : socket.connectToServer()));
  await page.goto(`${origin}/#/simulator`);
  await expect(page.getByRole('main')).toContainText('The bridge is not answering');
  isDown = false;

  await page.getByRole('button', { name: 'New game' }).click();
  await expect(page.getByLabel('Kind of board')).toHaveCount(0);
  await page.getByRole('dialog').getByRole('combobox').selectOption('koti-keliya');
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.locator('[data-cell]')).toHaveCount(144);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('to move');
});

test('the mirror on the examples page starts from the bridge that served it', async ({ room, page }) => {
  const { origin, host } = new URL((await room.bridge(['--simulate']).next('listening')).url);
  await page.goto(`${origin}/examples.html`);
  await expect(page.locator('#mirror').getByLabel('address')).toHaveValue(`ws://${host}/ws`);
});
