import { type BrowserContext, test as base, expect } from '@playwright/test';
import { App } from '../../pwa/e2e/app.ts';
import { expectAccessible } from '../../pwa/e2e/looks.ts';
import { foxWins } from './support/board.ts';
import { TestServer } from './support/live-server.ts';

const test = base.extend<{ server: TestServer; person: (options?: object) => Promise<App> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await new TestServer().start();
    await use(server);
    await server.remove();
  },
  person: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ serviceWorkers: 'block', ...options });
      contexts.push(context);
      context.on('weberror', (error) => faults.push(String(error.error().stack)));
      return new App(await context.newPage(), server.url);
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

const phone = { viewport: { width: 390, height: 664 } };
const words = ({ page }: App) => page.locator('watched-board p[role=status]');

test('a wooden board is watched through a takeback, a reload, a restart and the next game, until it is stopped', async ({
  person,
  server,
}) => {
  const [referee, projector] = [await person(phone), await person()];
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

test('a club page shows the games that are added by its link or its code, a live one too', async ({
  person,
}) => {
  const [projector, ann, bob, cy] = [
    await person(),
    await person(phone),
    await person(phone),
    await person(phone),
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
