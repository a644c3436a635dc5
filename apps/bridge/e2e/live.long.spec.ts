// The app's model test does these below the browser, on every run.
import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { repoPath } from '@fox-geese/testkit/paths';
import { serveStatic } from '@fox-geese/testkit/static-server';
import { cliPath } from './support/bridge.ts';
import { invite, move } from './support/live-game.ts';
import { TestServer } from './support/live-server.ts';
import { expect, test } from './support/test.ts';

test('an app on a static site is pointed at a server, where offers and a second game are agreed', async ({
  person,
}) => {
  const site = await serveStatic({ folders: { '/': repoPath('apps/pwa/dist') } });
  const server = await new TestServer(['--allow-origin', site.url]).start();
  const [ann, bob] = [await person(`${site.url}/`), await person(`${site.url}/`)];
  await ann.open('#/new/hare-and-hounds');
  await expect(ann.page.getByRole('radio', { name: 'Live' })).toHaveCount(0);
  await ann.goTo('More');
  await ann.page.getByLabel('Server address').fill(server.url);
  await ann.button('Use this server').click();
  await expect(ann.page.getByText('Live is now among the opponents')).toBeVisible();

  await bob.page.goto(await invite(ann, 'two-foxes', 'Two games', 'Over days'));
  await bob.button('Join').click();
  const game = await ann.game();
  const [first, second] = game.turn === 'fox' ? [ann, bob] : [bob, ann];
  await move(first, game.moves()[0]);
  await expect(second.status).toHaveText('Your move');
  await first.button('Ask to take back').click();
  await second.button('Accept').click();
  await move(first, game.moves()[1]);
  await expect(second.status).toHaveText('Your move');
  await second.button('Offer a draw').click();
  await first.button('Decline').click();
  await expect(second.page.getByText('The draw was declined')).toBeVisible();

  await bob.button('Resign').click();
  await bob.dialog.getByRole('button', { name: 'Resign' }).click();
  await ann.button('Second game').click();
  await bob.button('Accept').click();
  await expect(ann.page.getByText('Game 2 of 2: Your friend 0–1 Ann')).toBeVisible();
  await expect(ann.board).toHaveJSProperty('orientation', 'geese');
  await bob.page.close();
  await expect(ann.page.getByText('Your opponent is away')).toBeVisible();
  await ann.expectStored([game.moves()[1]], []);
  await Promise.all([site.close(), server.remove()]);
});

test('a withdrawn invitation leaves nothing behind, and a restored backup takes no move from a library', async ({
  person,
  server,
}) => {
  const [ann, bob] = [await person(server.url), await person(server.url)];
  await bob.page.goto(await invite(ann, 'classic'));
  await expect(bob.button('Join')).toBeVisible();
  await ann.expectStored([]);
  await ann.button('Withdraw the invitation').click();
  await expect(ann.button('Invite')).toBeVisible();
  await expect(bob.page.getByText('may have been withdrawn')).toBeVisible();
  await ann.expectStored();

  await bob.page.goto(await invite(ann, 'classic'));
  await bob.button('Join').click();
  await move(ann, 'd8-c7');
  await expect(bob.status).toHaveText('Your move');
  const backup = join(server.dataDir, 'backup.db');
  execFileSync(process.execPath, [cliPath, 'serve', '--data-dir', server.dataDir, '--backup', backup]);
  await move(bob, 'a1-b2');
  await move(ann, 'c7-d6');
  await expect(bob.status).toHaveText('Your move');
  await bob.button('Resign').click();
  await bob.dialog.getByRole('button', { name: 'Resign' }).click();
  await expect(ann.status).toContainText('Fox wins');

  await server.stop('SIGKILL');
  copyFileSync(backup, join(server.dataDir, 'live', 'games.db'));
  await server.start();
  await move(bob, 'c1-d2');
  await expect(ann.status).toHaveText('Your move');
  for (const player of [ann, bob]) {
    await player.goTo('Library');
    await expect(player.page.locator('.cards li')).toHaveCount(2);
    await player.expectStored(['d8-c7', 'a1-b2', 'c7-d6'], ['d8-c7', 'c1-d2']);
  }
});

test('games follow their player to any screen, through a lost server, and to another device by choice', async ({
  person,
  server,
}) => {
  const [ann, bob, third] = [await person(server.url), await person(server.url), await person(server.url)];
  const invitation = await invite(ann, 'classic', '10 min');
  await ann.goTo('Library');
  await bob.page.goto(invitation.slice(0, -3));
  await expect(bob.page.getByText('cut short')).toBeVisible();
  await bob.page.goto(invitation);
  await bob.page.getByLabel('Your name').fill('Bob');
  await bob.button('Join').click();
  await expect(ann.toasts).toContainText('Bob has joined');
  await expect(ann.page).toHaveTitle(/^Your move/);
  await expect(ann.page.locator('.cards li')).toContainText('Your move');
  await expect(bob.page.getByText('Your opponent is away')).toBeVisible();
  await third.page.goto(invitation);
  await expect(third.page.getByText('This invitation has been used')).toBeVisible();

  await ann.start('classic', 'A friend');
  await ann.play('d8-e7');
  await ann.button('Your move in 1 other game').click();
  await ann.dialog.getByRole('link', { name: 'Bob' }).click();
  await ann.expectMoves([]);
  await move(ann, 'd8-c7');
  await move(bob, 'a1-b2');
  await ann.expectStored(['d8-e7'], ['d8-c7', 'a1-b2']);

  await ann.page.routeWebSocket(/live/, (socket) => socket.close());
  await ann.open();
  await ann.expectMoves(['d8-c7', 'a1-b2']);
  await expect(ann.page.locator('.clock.running')).toHaveCount(1);
  await move(ann, 'c7-d6');
  await expect(ann.page.getByText('will be sent as soon as it is back')).toBeVisible();
  const tab = await ann.openTab('#/library');
  await bob.expectMoves(['d8-c7', 'a1-b2', 'c7-d6']);

  const backup = async (withSeats: boolean): Promise<string> => {
    await tab.button('Export all').click();
    await tab.dialog.getByRole('checkbox').setChecked(withSeats);
    return String(
      (await tab.download(() => tab.dialog.getByRole('button', { name: 'Export' }).click())).bytes,
    );
  };
  expect(await backup(false)).not.toContain('seat=');
  await third.goTo('Library');
  await third.button('Import').click();
  await third.dialog.getByRole('textbox').fill(await backup(true));
  await third.button('Import the text').click();
  await move(bob, 'c1-d2');
  await expect(third.page).toHaveTitle(/^Your move/);
});
