import { Game } from '@fox-geese/rules';
import { untranslatedText } from '@fox-geese/testkit/pseudo-language';
import { serveStatic } from '@fox-geese/testkit/static-server';
import {
  assign,
  boardTag,
  centreOf,
  esEntry,
  expect,
  oneFile,
  pageOf,
  part,
  speech,
  square,
  tap,
  test,
} from './fixtures.ts';

const replay = `<fox-geese-replay record='[Fox "Ann"] 1. d8-c7 {Look} a1-b2 (1... c1-b2) *'></fox-geese-replay>`;
const button = (board, name) => board.getByRole('button', { name, exact: true });

test('every word of the board and its parts comes from a catalogue', async ({ page, open }) => {
  const uses = {
    play: boardTag('controls marks="d4:win:3 e5" arrows="a1-b2:hint d8xb6xd4"'),
    chain: boardTag('variant="cross" position="7/7/7/3f3/GGGGGG1/2G1G2/2GGG2 f"'),
    pass: boardTag('variant="renard:jumps=multi" position="2GGG2/7/7/3f3/7/7/7 g"'),
    exit: boardTag('variant="schapendief" position="G3f3S/9/9/9/9/G8 g"'),
    reserve: boardTag('variant="bagh-chal"'),
    house: boardTag('variant="house:board=alquerque"'),
    over: boardTag('readonly controls position="8/8/8/8/8/8/1f6/4G3 f" moves="b2-a1"'),
    wrong: boardTag('moves="d8-d7" marks="z9"'),
    replay: boardTag('', replay),
    puzzle: boardTag('', '<fox-geese-puzzle solution="d8-c7 a1-b2 c7-d6"></fox-geese-puzzle>'),
    editor: boardTag('variant="diamond"', '<fox-geese-editor></fox-geese-editor>'),
    mirror: boardTag('', '<fox-geese-mirror></fox-geese-mirror>'),
  };
  await page.routeWebSocket(/\/ws$/, (socket) =>
    socket.send(JSON.stringify({ v: 1, type: 'view', view: { board: {}, game: new Game() } })),
  );
  const body = Object.entries(uses).map(([id, use]) => `<div id="${id}" style="width:240px">${use}</div>`);
  await open(`<div lang="en-XA" style="display:flex;flex-wrap:wrap">${body.join('')}</div>`);
  const use = (id) => page.locator(`#${id} fox-geese-board`);
  // The host's title, what the record's author wrote, and the names of an attribute and a variant.
  const bypassing = () => untranslatedText(page, ['Host', 'Ann', 'Look', 'marks', 'classic']);
  await expect(part(use('mirror'), 'connection')).toHaveText('⟦● Live⟧');
  await expect(part(use('replay'), 'comment')).toContainText('⟦');
  expect(await bypassing()).toEqual([]);

  await tap(use('chain'), 'd4', 'd2');
  await tap(use('exit'), 'a6');
  await tap(use('reserve'), 'c3');
  await tap(use('puzzle'), 'd8', 'e7');
  await use('replay').getByRole('button', { name: 'd8-c7' }).click();
  await use('editor').getByRole('button', { name: 'Erase' }).click();
  await tap(use('editor'), 'h8');
  await tap(use('play'), 'd8', 'd7');
  await expect(speech(use('play'))).toContainText('⟦');
  expect(await bypassing()).toEqual([]);
});

test('a board follows the nearest lang, through shadow roots and as it changes, and its events stay English', async ({
  page,
  open,
  events,
}) => {
  const board = await open(
    `<div lang="en-XA"><template shadowrootmode="open">${boardTag()}</template></div>`,
  );
  await expect(part(board, 'status')).toContainText('⟦');
  await tap(board, 'a1');
  expect(await events('illegalmove')).toMatchObject([{ reason: 'it is the turn of the fox' }]);
  await page.locator('[lang=en-XA]').evaluate((host) => host.removeAttribute('lang'));
  await expect(part(board, 'status')).toHaveText('Fox to move');
});

for (const [build, head] of Object.entries({ 'one file': oneFile, 'ES entry': esEntry }))
  test(`the ${build} fetches each language that its boards need, once, and no other`, async ({
    page,
    open,
  }) => {
    const fetched = [];
    page.on('request', (request) =>
      fetched.push(...(/(?<=\/)(?:de|es|fr|nl|sv)(?=[-.])/.exec(request.url()) ?? [])),
    );
    const board = await open(
      `<div lang="de-CH">${boardTag('controls')}${boardTag('', replay)}</div>${boardTag('lang="pt"')}`,
      head,
    );
    const status = part(page.locator('fox-geese-board'), 'status');
    await expect(status).toHaveText(['Fuchs am Zug', /am Zug/, 'Fox to move']);
    await expect(button(board, 'Neue Partie')).toBeVisible();
    await expect(part(page.locator('fox-geese-board').nth(1), 'comment')).not.toContainText(/start|position/);
    await tap(board, 'd8', 'c7');
    await expect(speech(board)).toContainText('Fuchs');
    await assign(board, { lang: 'NL' });
    await expect(status.first()).toHaveText('Ganzen aan zet');
    expect(fetched).toEqual(['de', 'nl']);
  });

test('a language comes from another origin with no CORS, whatever the encoding of the page', async ({
  page,
  server,
}) => {
  const script = `<script src="${server.url}/dist/fox-geese-board.js"></script>`;
  const headers = { 'content-type': 'text/html; charset=windows-1252' };
  const host = await serveStatic({ headers, pages: { '/': pageOf(boardTag('lang="sv"'), script) } });
  await page.goto(host.url);
  await expect(square(page.locator('fox-geese-board'), 'd8')).toHaveAccessibleName('d8, räv');
  await host.close();
});

test('a board whose language cannot be fetched plays on in English', async ({ page, open }) => {
  await page.route(/languages/, (route) => route.abort());
  const failed = page.waitForEvent('requestfailed');
  const board = await open(boardTag('lang="fr"'));
  await failed;
  await tap(board, 'd8', 'c7');
  await expect(part(board, 'status')).toHaveText('Geese to move');
});

/** Swaps every text node for elements, as Chrome's translation does. */
function translate(element) {
  const visit = (node) => {
    for (const child of [...node.childNodes, ...(node.shadowRoot ? [node.shadowRoot] : [])]) {
      if (!(child instanceof Text)) visit(child);
      else if (/\p{L}|\d/u.test(child.data))
        child.replaceWith(
          Object.assign(document.createElement('font'), { innerHTML: '<font>Übersetzt</font>' }),
        );
    }
  };
  visit(element);
}

test('text goes on changing after the browser has translated the page', async ({ page, open }) => {
  const board = await open(
    boardTag(
      'variant="renard" position="7/7/7/3f3/3G3/7/7 f"',
      '<fox-geese-puzzle solution="d4-d5"></fox-geese-puzzle>',
    ) + boardTag('', replay),
  );
  const second = page.locator('fox-geese-board').last();
  await expect(part(second, 'comment')).not.toBeEmpty();
  await tap(board, 'd4', 'd7');
  await page.locator('main').evaluate(translate);
  await expect(part(board, 'status')).toContainText('Übersetzt');

  await tap(board, 'd4', 'd5');
  await expect(part(board, 'status')).toContainText('Hens to place');
  await expect(part(board, 'counter')).toContainText('1');
  await expect(speech(board)).toContainText('Fox from d4 to d5');
  await expect(part(board, 'feedback')).toContainText('Solved!');
  await expect(button(board, 'Try again')).toBeVisible();
  await assign(second, { ply: 1 });
  await expect(part(second, 'comment')).toHaveText('Look');
});

test('on a right-to-left page, steps and moves still run from left to right, as their arrows do', async ({
  page,
  open,
}) => {
  await open(
    `<div dir="rtl">${boardTag('readonly controls moves="d8-c7"')}${boardTag('moves="d8-c7 a1-b2"', '<fox-geese-replay></fox-geese-replay>')}</div>`,
  );
  const [controls, replayed] = await page.locator('fox-geese-board').all();
  const steps = ['First move', 'Previous move', 'Next move', 'Last move'];
  for (const [board, names] of [
    [controls, steps],
    [replayed, steps],
    [replayed, ['d8-c7', 'a1-b2']],
  ] as const) {
    const places = await Promise.all(names.map(async (name) => (await centreOf(button(board, name))).x));
    expect(places).toEqual(places.toSorted((a, b) => a - b));
  }
});

test.describe('at 320 px', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  for (const attributes of ['', 'bare'])
    test(`a refusal covers no square of a ${attributes || 'whole'} board`, async ({ open }) => {
      const board = await open(boardTag(attributes));
      await tap(board, 'd8', 'd7');
      const notice = part(board, 'notice');
      await expect(notice).toBeInViewport({ ratio: 1 });
      const { y, height } = await square(board, 'a1').boundingBox();
      expect((await notice.boundingBox()).y).toBeGreaterThanOrEqual(y + height);
    });

  test('a refusal comes inside where the page would cut it off', async ({ open }) => {
    const board = await open(`<div style="overflow:clip">${boardTag('bare')}</div>`);
    await tap(board, 'd8', 'd7');
    await expect(part(board, 'notice')).toBeInViewport({ ratio: 1 });
  });
});
