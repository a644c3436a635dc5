import type { App } from '../../pwa/e2e/app.ts';
import { expectAccessible } from '../../pwa/e2e/looks.ts';
import { foxWins } from './support/board.ts';
import { expect, test } from './support/test.ts';

const phone = { viewport: { width: 390, height: 664 }, permissions: ['screen-wake-lock'] };
const words = ({ page }: App) => page.locator('watched-board p[role=status]');

test('a wooden board is watched through a takeback, a reload, a restart and the next game, until it is stopped', async ({
  person,
  server,
}) => {
  const [referee, projector] = [await person(server.url, phone), await person(server.url)];
  await referee.start('classic', 'Wooden board');
  await referee.play(foxWins[0]);
  await referee.menu('Let others watch');
  await referee.button('Start showing').click();
  await projector.page.goto(await referee.dialog.getByRole('link', { name: 'QR code' }).getAttribute('href'));
  await expectAccessible(referee.page);
  await referee.button('Close').click();
  await projector.expectMoves(foxWins.slice(0, 1));

  await referee.button('Undo').first().click();
  await projector.expectMoves([]);
  await referee.page.reload();
  await referee.play(foxWins[0]);
  await projector.expectMoves(foxWins.slice(0, 1));

  await server.stop('SIGKILL');
  await expect(words(projector)).toHaveText(/last known position/);
  await expect(referee.button(/cannot be reached/)).toBeVisible();
  await referee.play(foxWins[1]);
  await server.start();
  await projector.expectMoves(foxWins.slice(0, 2));
  await expect(words(projector)).toHaveText('Fox to move');

  await referee.page.goto('about:blank');
  await expect(words(projector)).toHaveText(/last known position/);
  await referee.start('asalto', 'Wooden board');
  await expect(projector.page.getByRole('heading', { level: 2 })).toHaveText('Asalto');
  await referee.button('Others can watch your games').click();
  await referee.button('Stop showing').click();
  await expect(words(projector)).toHaveText('This game is no longer shown.');
});
