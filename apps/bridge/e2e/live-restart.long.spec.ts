import { foxWins } from './support/board.ts';
import { invite, move } from './support/live-game.ts';
import { expect, test } from './support/test.ts';

test('two people play a whole game across a server restart, while a third watches', async ({
  person,
  server,
}) => {
  const [ann, bob, watcher] = [await person(server.url), await person(server.url), await person(server.url)];
  const invitation = await invite(ann, 'classic', '10 min');
  await expect(ann.page.getByRole('img', { name: 'QR code' })).toBeVisible();

  // Opening the invitation, as a chat's preview does, takes no seat.
  await watcher.page.goto(invitation);
  await expect(watcher.button('Join')).toBeVisible();
  await bob.page.goto(invitation);
  await expect(bob.page.getByRole('heading', { level: 1 })).toHaveText('Ann invites you to a game');
  await expect(bob.page.getByText('You play the geese.')).toBeVisible();
  await expect(bob.page.getByText('Each player has 10 minutes.')).toBeVisible();
  await bob.page.getByLabel('Your name').fill('Bob');
  await bob.button('Join').click();
  await expect(ann.page.getByText('Your opponent is here')).toBeVisible();
  await expect(ann.button('Hint')).toHaveCount(0);
  await watcher.page.goto(ann.page.url());
  await expect(watcher.page.getByText('Live · You are watching')).toBeVisible();

  for (const [ply, text] of foxWins.entries()) {
    const player = ply % 2 ? bob : ann;
    if (ply === 4) {
      await expect(player.status).toHaveText('Your move');
      await server.stop('SIGKILL');
    }
    await move(player, text);
    if (ply !== 4) continue;
    await player.page.setViewportSize({ width: 390, height: 664 });
    await expect(player.page.getByText('will be sent as soon as it is back')).toBeInViewport({ ratio: 1 });
    await player.goTo('Library');
    await server.start();
    await player.goTo('Play');
    await bob.page.reload();
  }
  for (const app of [ann, bob, watcher]) await expect(app.status).toContainText('Fox wins');
  for (const player of [ann, bob]) {
    await player.expectStored(foxWins);
    await player.goTo('Library');
    await expect(player.page.locator('.cards li')).toHaveText([/Ann.*Bob/s]);
    await player.page.locator('.cards a').click();
    await expect(player.page.getByRole('link', { name: 'Review' })).toBeVisible();
  }
  await watcher.expectStored();
});
