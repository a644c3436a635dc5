import { App } from '../../pwa/e2e/app.ts';
import { expect, test } from './support/test.ts';

test('a simulated board keeps the seat in a live game, through a takeback', async ({
  room,
  page,
  browser,
}) => {
  const { origin } = new URL((await room.bridge(['--simulate']).next('listening')).url);
  const ann = new App(page, `${origin}/`);
  const bob = new App(await browser.newPage({ serviceWorkers: 'block' }), `${origin}/`);
  const cell = (name) => page.locator(`[data-cell=${name}]`);
  await ann.open('#/new/classic');
  await page.getByRole('radio', { name: 'Live', exact: true }).check();
  await ann.button('Invite').click();
  await bob.open(new URL(await page.getByLabel('Invitation', { exact: true }).inputValue()).hash);
  await bob.button('Join').click();
  await page.getByText('Your opponent is here').waitFor();
  await ann.menu('Play on a real board');
  await page.getByRole('link', { name: 'Move the simulated pieces' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fox to move');

  await cell('d8').dragTo(cell('c7'));
  await bob.expectMoves(['d8-c7']);
  await ann.button('Take back').click();
  await bob.button('Accept').click();
  await expect(page.locator('.table-fault')).toContainText('Put the pieces back');
  await ann.button('Put the pieces in place').click();
  await expect(page.locator('.table-fault')).toBeHidden();
  await bob.expectMoves([]);
  await cell('d8').dragTo(cell('e7'));
  await bob.expectMoves(['d8-e7']);
  await bob.play('c1-d2');
  await expect(page.locator('.table-computer b')).toHaveText('c1-d2');
  await bob.page.close();
});
