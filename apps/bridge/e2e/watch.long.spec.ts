import { expectAccessible } from '../../pwa/e2e/looks.ts';
import { foxWins } from './support/board.ts';
import { expect, test } from './support/test.ts';

const phone = { viewport: { width: 390, height: 664 } };

test('a club page shows the games that are added by its link or its code, a live one too', async ({
  person,
  server,
}) => {
  const [projector, ann, bob, cy] = [
    await person(server.url),
    await person(server.url, phone),
    await person(server.url, phone),
    await person(server.url, phone),
  ];
  await projector.open('#/more');
  await projector.page.getByRole('link', { name: 'Start a club page' }).click();
  const link = await projector.page.getByRole('link', { name: 'QR code' }).getAttribute('href');

  await ann.page.goto(link);
  await ann.button('Show my games here').click();
  await ann.open('#/new/classic');
  for (const name of ['Live', '10 min']) await ann.page.getByRole('radio', { name, exact: true }).check();
  await ann.page.getByLabel('Your name').fill('Ann');
  await ann.button('Invite').click();
  await bob.page.goto(await ann.page.getByLabel('Invitation', { exact: true }).inputValue());
  await bob.page.getByLabel('Your name').fill('Bob');
  await bob.button('Join').click();
  await expect(ann.status).toHaveText('Your move');
  await ann.play(foxWins[0]);
  await bob.expectMoves(foxWins.slice(0, 1));
  await ann.page.close();

  await cy.start('classic', 'Wooden board');
  await cy.menu('Let others watch');
  await cy.button('Start showing').click();
  await cy.page
    .getByLabel('Club page’s code')
    .fill((await projector.page.locator('.invitation b').innerText()).toLowerCase());
  await cy.page.keyboard.press('Enter');

  const boards = projector.page.locator('watched-board');
  await expect(boards).toHaveText([/Ann\s+10:00.*Bob\s+10:00/s, /Fox to move/]);
  // The page follows the room itself, and so does not need Ann.
  await bob.button('Resign').click();
  await bob.dialog.getByRole('button', { name: 'Resign' }).click();
  await expect(boards.first()).toHaveText(/Ann\s+1\s.*Bob\s+0\s.*Fox wins/s);
  await expectAccessible(projector.page);
  await cy.button('Stop showing').click();
  await expect(boards).toHaveCount(1);
});
