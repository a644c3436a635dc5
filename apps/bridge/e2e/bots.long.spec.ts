import { readRecords } from '@fox-geese/rules/records';
import { App } from '../../pwa/e2e/app.ts';
import { bot, start, stopAll } from './support/command.ts';
import { expect, test } from './support/test.ts';

const patiently = expect.configure({ timeout: 30_000 });

test.afterEach(stopAll);

test("a bot takes the app's invitation, and comes back after a restart of the server or itself", async ({
  page,
  server,
}) => {
  const ann = new App(page, server.url);
  await ann.open('#/new/classic');
  for (const name of ['Live', 'Fox']) await page.getByRole('radio', { name, exact: true }).check();
  await ann.button('Invite').click();
  const link = await page.getByLabel('Invitation', { exact: true }).inputValue();
  const first = start(['join', link, bot(), '--name', 'Gander']);
  const move = async (text) => {
    await patiently(ann.status).toHaveText('Your move');
    await ann.play(text);
  };
  await move('d8-c7');
  await patiently(page.getByText('Gander').first()).toBeVisible();
  await server.stop();
  await server.start();
  await move('c7-d6');
  await patiently(ann.status).toHaveText('Your move');
  first.child.kill();
  const [, seat] = /--seat (\w+)/.exec((await first.done).stderr);

  const stranger = await start(['join', link, bot()]).done;
  expect(stranger).toMatchObject({ status: 1, stderr: expect.stringContaining('taken this seat') });
  const second = start(['join', link, bot('crash'), '--seat', seat]);
  await move('d6-e5');
  const { status, stdout, stderr } = await second.done;
  expect([status, stderr]).toEqual([0, expect.stringContaining('The bot resigns, as it crashed')]);
  expect(readRecords(stdout).records).toMatchObject([
    { moves: { length: 5 }, tags: { Geese: 'Gander' }, outcome: { winner: 'fox', reason: 'resignation' } },
  ]);
});
