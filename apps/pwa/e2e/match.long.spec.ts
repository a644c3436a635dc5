import { Game } from '@fox-geese/rules';
import { leaflets } from '@fox-geese/rules/leaflets';
import { untranslatedText } from '@fox-geese/testkit/pseudo-language';
import { makeLink } from '../src/storage/link.ts';
import { expect, rowOf, test } from './app.ts';
import { listen } from './ios-speech.ts';

const computer = (side: string) => ({ mode: 'computer', computer: { side, level: 1 } });

test('names are remembered, and stand on the screen and in the record with the clock', async ({
  app,
  page,
}) => {
  await app.open('#/new/classic');
  for (const name of ['A friend', '5 min', '10 s'])
    await page.getByRole('radio', { name, exact: true }).check();
  await page.getByLabel('Who plays the fox?').fill('Ann <b>');
  await page.getByLabel('Who plays the geese?').fill('Bob');
  await page.reload();
  await app.button('Play').click();
  await app.play('d8-c7');
  await expect(page.locator('.player')).toHaveText([/Ann <b>\s*5:10/, /Bob/]);
  await app.menu('Names');
  await page.getByLabel('Who plays the geese?').fill('Cy');
  await page.keyboard.press('Enter');
  await expect(page.locator('.player').last()).toContainText('Cy');
  await app.goTo('Library');
  const { bytes } = await app.download(() => app.button('Export all').click());
  for (const tag of ['[Fox "Ann <b>"]', '[Geese "Cy"]', '[TimeControl "300+10"]'])
    expect(String(bytes)).toContain(tag);
});

test('a reload does not refund the time on a running clock', async ({ app, page }) => {
  await page.clock.install();
  await app.start('classic', 'A friend', '3 min');
  await app.play('d8-c7');
  await app.expectStored(['d8-c7']);
  await page.clock.fastForward('01:01');
  await expect(page.locator('.clock').last()).toHaveText(/^1:\d\d$/);
  await page.reload();
  await expect(page.locator('.clock')).toHaveText(['3:00', /^1:\d\d$/]);
});

test('two games are played with the sides swapped, and the shorter win takes the match', async ({
  app,
  page,
}) => {
  const here = (name: string) => ({ kind: 'here', name });
  const game = new Game('classic', { position: '8/8/8/G5G1/8/4f3/8/8 f' });
  const players = { fox: here('Ann'), geese: here('Bob') };
  await app.seed([rowOf(game, 'g', { version: 2, players, pair: { first: null } })]);
  await app.open('#/play/g');
  await expect(page.getByText('If each player wins one, the shorter win decides')).toBeVisible();
  await app.play('e3-f4', 'a5-b6', 'f4-e3', 'b6-a7', 'e3-d2', 'g5-h6', 'd2-c1');
  await expect(page.getByText('Game 1 of 2: Ann 1–0 Bob')).toBeVisible();
  await expect.poll(async () => (await app.storedGames())[0].outcome).not.toBeNull();

  await app.open();
  await app.button('Second game').click();
  await expect.poll(async () => (await app.storedGames()).length).toBe(2);
  await page.goto('about:blank');
  await app.open();
  await expect(page.getByText('The first game was won in 4 moves')).toBeVisible();
  await app.play('e3-d2');
  await app.open('#/play/g');
  await app.button('Second game').click();
  await app.expectMoves(['e3-d2']);
  await app.play('a5-b6', 'd2-c1');
  await expect(page.getByText('Game 2 of 2: Bob 1–1 Ann')).toBeVisible();
  await expect(
    page.getByText('Bob wins the match. Each player won once, first in 4 moves and then in 2.'),
  ).toBeVisible();
  await app.goTo('Library');
  await expect(page.locator('.cards li').first()).toContainText(/Bob won\s*Match: Bob/);

  const second = await page.locator('.cards a').first().getAttribute('href');
  await app.open('#/play/g');
  await app.menu('Take back');
  await app.open(second);
  await expect(page.getByText('The first game is not finished')).toBeVisible();
});

test('De Schapendief is two games by default, decided by counters, and other games are one', async ({
  app,
  page,
}) => {
  await app.open('#/new/schapendief');
  await expect(page.getByRole('radio', { name: 'Two games' })).toBeChecked();
  await expect(page.getByText('the win by more counters decides')).toBeVisible();
  await app.open('#/new/classic');
  await expect(page.getByRole('radio', { name: 'One game' })).toBeChecked();
});

test('the computer declines a draw when it is winning, and takes one when it is losing', async ({
  app,
  page,
}) => {
  const game = new Game('classic', { position: '8/8/8/G1G3G1/8/8/5f2/6G1 f' });
  await app.seed([
    rowOf(game, 'losing', computer('geese')),
    rowOf(
      new Game('classic', { position: '5G2/f7/1G1G4/8/1G6/8/8/8 g', moves: ['d6-c7'] }),
      'winning',
      computer('geese'),
    ),
  ]);
  await app.open('#/play/winning');
  await app.menu('Offer a draw');
  await expect(page.getByText('The draw was declined.')).toBeVisible();
  await app.open('#/play/losing');
  await app.menu('Offer a draw');
  await expect(app.status).toHaveText('Draw The players agreed to a draw.');
});

test('on a wooden board a draw is offered at one end and accepted at the other', async ({ app, page }) => {
  await app.start('classic', 'Wooden board');
  await app.play('d8-c7');
  const [fox, geese] = ['Fox', 'Geese'].map((name) => page.getByRole('region', { name }));
  await fox.getByRole('button', { name: 'Resign' }).click();
  await app.button('Offer a draw').click();
  await expect(fox).toContainText('You have offered a draw');
  await geese.getByRole('button', { name: 'Accept' }).click();
  await expect(fox).toContainText('The players agreed to a draw');
});

test('at a wooden board the computer shows and speaks its move, and the player makes it', async ({
  app,
  page,
}) => {
  const said = await listen(page);
  await app.start('classic', 'Wooden board', 'The computer', /^0 ?,/);
  await app.play('d8-c7');
  await expect(app.status).toContainText('Make the computer’s move');
  await expect.poll(async () => (await app.storedGames())[0].chosen).not.toBeNull();
  const chosen = (await app.storedGames())[0].chosen as string;
  const [from, to] = chosen.split('-');
  await expect(page.getByRole('region', { name: 'Geese' })).toContainText(`Goose from ${from} to ${to}`);
  await expect(app.board).toHaveJSProperty('arrows', [{ move: chosen, kind: 'hint' }]);
  await expect.poll(() => said).toEqual([expect.stringMatching(/^Goose from [A-H] 1 to [A-H] 2$/)]);

  await page.reload();
  await app.button('Turn on the voice').click();
  await expect.poll(() => said).toEqual([said[0], said[0]]);
  await app.play(chosen === 'a1-b2' ? 'g1-h2' : 'a1-b2');
  await expect(app.status).toContainText('The computer chose another move');
  await app.button('Done').dblclick();
  await app.expectStored(['d8-c7', chosen]);
  await expect(app.status).toContainText('Your move');
});

test('an owed hen is explained with the jump that was missed, and with what to do', async ({ app, page }) => {
  const game = new Game('renard', { position: '7/7/7/3f3/3G3/2G4/2G4 f' });
  await app.seed([rowOf(game, 'g')]);
  await app.open('#/play/g');
  await app.play('d4-d5');
  await expect(page.locator('.note')).toHaveText(
    'The fox could have jumped from d4 to d2 and did not, so the hens are owed an extra hen. Put it on d1 or e1, then move as usual.',
  );
  await expect(app.board).toHaveJSProperty('arrows', [{ move: 'd4xd2', kind: 'loss' }]);
  await app.play('@e1', 'c2-d2', 'd5-d6');
  await expect(page.locator('.note')).toHaveCount(0);
});

test('a game in which only the computer has moved survives a reload, but is not in the library', async ({
  app,
  page,
}) => {
  await app.start('classic', 'Geese');
  await expect(page.locator('move-list button')).toHaveCount(1);
  const { history } = await app.game();
  await page.reload();
  await app.expectMoves(history);
  await app.goTo('Library');
  await app.goTo('Play');
  await app.expectMoves(history);
  await app.expectStored();
});

test('Left arrow and Home step back after a move is tapped on the board', async ({ app, page }) => {
  await app.start('classic', 'A friend');
  await app.play('d8-c7', 'a1-b2', 'c7-d6');
  await page.keyboard.press('ArrowLeft');
  await expect(app.status).toHaveText('Goose from a1 to b2');
  await page.keyboard.press('Home');
  await expect(app.status).toHaveText('The start');
});

test('a resignation that was being confirmed does not end a game that has since been taken back', async ({
  app,
}) => {
  await app.start('classic', 'A friend');
  await app.play('d8-c7', 'a1-b2');
  await app.expectStored(['d8-c7', 'a1-b2']);
  await app.menu('Resign');
  const other = await app.openTab();
  await other.button('Undo').click();
  await app.expectMoves(['d8-c7']);
  await app.button('Fox resigns').click();
  await expect(app.toasts).toContainText('nothing was done');
  await expect(app.status).toHaveText('Geese to move');
});

test('house rules are played on a wooden board and remembered, and a relative opens from a link', async ({
  app,
  page,
}) => {
  const { variant } = leaflets.find(({ variant }) => variant.includes('setup=')) ?? leaflets[0];
  const game = new Game(variant);
  game.play(game.moves()[0]);
  await app.start(encodeURIComponent(variant), 'Wooden board');
  await app.play(...game.history);
  await app.expectStored(game.history);
  await page.reload();
  expect((await app.game()).toJSON()).toEqual(game.toJSON());
  await app.goTo('Library');
  await page.reload();
  await expect(page.locator('.cards li')).toContainText('On a wooden board');

  const tab = await app.openTab(makeLink({ variant: 'bagh-chal', moves: ['@c3'] }));
  await expect(tab.page.getByRole('heading', { level: 1 })).toHaveText(/Bagh/);
  await tab.expectMoves(['@c3']);
});

test.describe('in the pseudo-language', () => {
  test.use({ locale: 'en-XA' });

  test('every word of a match comes from a catalogue', async ({ app, page }) => {
    const owing = new Game('renard', { position: '7/7/7/3f3/3G3/2G4/2G4 f', moves: ['d4-d5'] });
    const more = {
      version: 2,
      pair: { first: { winner: 'fox', turns: 9, counters: null } },
      clock: { initialMs: 60_000, incrementMs: 0, leftMs: { fox: 60_000, geese: 60_000 } },
      offer: { kind: 'draw', by: 'fox', status: 'open' },
    };
    const players = { fox: { kind: 'elsewhere' }, geese: { kind: 'here' } };
    await app.seed([
      rowOf(owing, 'link', { ...more, mode: 'link', players }),
      rowOf(owing, 'wooden', { ...more, mode: 'wooden' }),
      rowOf(owing, 'over', { ...more, offer: null, outcome: { winner: 'fox', reason: 'resignation' } }),
    ]);
    for (const address of [
      '#/new/schapendief',
      '#/results',
      '#/link/1/cut',
      '#/wooden/wooden',
      '#/play/over',
      '#/play/link',
    ]) {
      await app.open(address);
      expect(await untranslatedText(page), address).toEqual([]);
    }
    for (const name of [/Menu/, /Share/]) {
      await app.button(name).last().click();
      await app.dialog.getByRole('button', { name: name.test('Menu') ? /Names/ : /Export/ }).waitFor();
      expect(await untranslatedText(page)).toEqual([]);
    }
  });
});
