import { once } from 'node:events';
import { Game } from '@fox-geese/rules';
import { writeRecord } from '@fox-geese/rules/records';
import { WebSocketServer } from 'ws';
import {
  assign,
  boardTag,
  drag,
  esEntry,
  expect,
  expectPlies,
  movesOf,
  part,
  square,
  tap,
  test,
} from './fixtures.ts';

const button = (board, name) => board.getByRole('button', { name, exact: true });
const positionOf = (board) => board.evaluate((board) => board.game.position);

test.describe('the replay', () => {
  test('steps through a record, with its comments and its ending', async ({ page, server, open }) => {
    server.site.pages['/game.pdn'] =
      '[Variant "classic"]\n1. d8-e7 *\n\n[Variant "renard"]\n[Fox "<b>Ann</b>"]\n[Termination "resignation"]\n1. d4-d5 {Too shy} d3-d4 1-0';
    const board = await open(
      boardTag('', '<fox-geese-replay src="/game.pdn" game="2"></fox-geese-replay>'),
      esEntry,
    );
    await expect(part(board, 'players')).toHaveText('Fox: <b>Ann</b>');
    await tap(board, 'd4', 'c4');
    await expect(square(board, 'd4')).toHaveAccessibleName('d4, fox');
    await button(board, 'Next move').click();
    await expect(part(board, 'comment')).toHaveText('Too shy');
    await page.keyboard.press('End');
    await expect(part(board, 'status')).toContainText('Hens win. The fox resigned.');
    await button(board, 'd4-d5').click();
    await expect(part(board, 'status')).toContainText('Hens to move');
  });

  test('shows variations with their comments, and steps into them and out again', async ({ page, open }) => {
    const record =
      '[Variant "classic"] [White "Ann"] [Termination "resignation"] 1. d8-c7 a1-b2 $2 {[%clk 0:04:58] Slow.} ({Better is} 1... g1-h2 2. c7-b6 (2. c7-d6 {Deep}) 2... e1-f2) 2. c7-d6 1-0';
    const board = await open(boardTag('', `<fox-geese-replay record='${record}'></fox-geese-replay>`));
    const history = () => board.evaluate((board) => board.game.history.join(' '));
    await expect(part(board, 'players')).toHaveText('Geese: Ann');
    await expect(part(board, 'variation')).toHaveCount(2);
    await button(board, 'a1-b2?').click();
    await expect(part(board, 'comment')).toHaveText('Slow.');
    await page.keyboard.press('ArrowDown');
    await expect(part(board, 'comment')).toHaveText('Better is');
    await page.keyboard.press('End');
    expect(await history()).toBe('d8-c7 g1-h2 c7-b6 e1-f2');
    await expect(part(board, 'status')).toHaveText('Fox to move');
    await button(part(board, 'variation').last(), 'c7-d6').click();
    await expect(part(board, 'comment')).toHaveText('Deep');
    expect(await history()).toBe('d8-c7 g1-h2 c7-d6');
    for (const key of ['ArrowLeft', 'ArrowLeft', 'End']) await page.keyboard.press(key);
    await expect(part(board, 'status')).toContainText('The fox resigned');
    expect(await history()).toBe('d8-c7 a1-b2 c7-d6');
  });

  test('keeps its buttons still in a box of fixed height, however long a comment is', async ({ open }) => {
    const record = `[Variant "classic"] 1. d8-c7 {${'Many words. '.repeat(60)}} a1-b2 *`;
    const board = await open(
      boardTag(
        'style="width:380px;height:560px"',
        `<fox-geese-replay record='${record}'></fox-geese-replay>`,
      ),
    );
    await expect(button(board, 'd8-c7')).toBeVisible();
    const before = await button(board, 'Next move').boundingBox();
    await button(board, 'Next move').click();
    await expect(part(board, 'comment')).toContainText('Many words.');
    expect(await button(board, 'Next move').boundingBox()).toEqual(before);
  });

  test('keeps the move on show in view when its list changes shape', async ({ open }) => {
    const moves =
      'd8-c7 a1-b2 c7-d8 b2-a3 d8-c7 a3-b4 c7-d8 c1-b2 d8-e7 b2-a3 e7-d8 e1-d2 d8-e7 d2-c3 e7-d8 g1-h2';
    const board = await open(
      boardTag(`style="width:320px" moves="${moves}"`, '<fox-geese-replay></fox-geese-replay>'),
    );
    const current = board.getByRole('button', { name: 'g1-h2' });
    await expect(current).toBeInViewport({ ratio: 0.9 });
    await part(board, 'moves').evaluate((list) => list.style.setProperty('height', '90px'));
    await expect(current).toBeInViewport({ ratio: 0.9 });
  });

  test('says what is wrong with a record', async ({ open, events }) => {
    const board = await open(boardTag('', '<fox-geese-replay src="/none.pdn"></fox-geese-replay>'));
    await expect(board.getByRole('alert')).toContainText('the server answered 404');
    await assign(board.locator('fox-geese-replay'), { record: '[Variant "classic"]\n1. d8-c7 a1-a3' });
    await expect(board.getByRole('alert')).toContainText('line 2');
    expect((await events('badinput')).map(({ attribute }) => attribute)).toEqual(['src', 'record']);
  });

  test('keeps apart two chains with the same ends, from play to record to replay', async ({ open }) => {
    const [variant, position] = ['renard:jumps=multi', '7/7/7/2fG3/2G1G2/3G3/7 f'];
    const ends = new Set();
    for (const via of ['e4', 'c2']) {
      const board = await open(boardTag(`variant="${variant}" position="${position}"`));
      await tap(board, 'c4', via, 'e2', 'e2');
      const record = writeRecord(await board.evaluate((board) => board.game.toJSON()));
      const replay = await open(
        boardTag('ply="1"', `<fox-geese-replay record='${record}'></fox-geese-replay>`),
      );
      await expect(button(replay, `c4x${via}xe2`)).toBeVisible();
      ends.add(await positionOf(replay));
    }
    expect(ends.size).toBe(2);
  });
});

test.describe('the puzzle', () => {
  const puzzle = (solution) =>
    boardTag('moves="d8-c7"', `<fox-geese-puzzle solution="${solution}"></fox-geese-puzzle>`);

  test('refuses a wrong move, replies to a right one, and can be tried again', async ({ open, events }) => {
    const board = await open(puzzle('a1-b2 c7-d6 c1-d2|e1-d2'));
    await expect(part(board, 'feedback')).toHaveText('Find the best move for the geese.');
    await tap(board, 'g1', 'h2');
    await expect(part(board, 'feedback')).toContainText('g1-h2 is not it');
    await tap(board, 'a1', 'b2');
    await expectPlies(board, 3);
    await tap(board, 'e1', 'd2');
    await expect(part(board, 'feedback')).toContainText('Solved!');
    expect(await events('puzzleanswer')).toEqual([
      { move: 'g1-h2', correct: false, solved: false },
      { move: 'a1-b2', correct: true, solved: false },
      { move: 'e1-d2', correct: true, solved: true },
    ]);
    await button(board, 'Try again').click();
    expect(await movesOf(board)).toEqual(['d8-c7']);
    await button(board, 'Show the move').click();
    await expectPlies(board, 3);
  });

  for (const [ending, attributes, solution, answers] of [
    ['one reply', 'position="5G2/f7/1G1G4/8/1G6/8/8/8 g"', 'd6-c7 a7-b8', ['d6', 'c7']],
    [
      'a reply of two moves',
      'variant="renard" position="7/7/7/3f3/3G3/7/7 f"',
      'd4-d5 @e1 d3-d4',
      ['d4', 'd5'],
    ],
  ] as const)
    test(`is solved by the user's last move when the solution ends on ${ending}`, async ({
      open,
      events,
    }) => {
      const board = await open(
        boardTag(attributes, `<fox-geese-puzzle solution="${solution}"></fox-geese-puzzle>`),
      );
      await expect(part(board, 'feedback')).toContainText('Find');
      await tap(board, ...answers);
      await expectPlies(board, solution.split(' ').length);
      await expect(part(board, 'feedback')).toContainText('Solved!');
      expect(await events('puzzleanswer')).toEqual([
        { move: answers.join('-'), correct: true, solved: true },
      ]);
    });

  test('reports a solution that is not legal, and frees the board when it is removed', async ({ open }) => {
    const board = await open(puzzle('a1-a3'));
    await expect(board.getByRole('alert')).toContainText('The solution is not legal. a1-a3');
    await board.locator('fox-geese-puzzle').evaluate((puzzle) => puzzle.remove());
    await expect(board.getByRole('alert')).toHaveCount(0);
    await tap(board, 'g1', 'h2');
    await expectPlies(board, 2);
  });
});

test.describe('the editor', () => {
  const editor = (attributes = '') =>
    boardTag(`style="width:450px" ${attributes}`, '<fox-geese-editor></fox-geese-editor>');

  test('edits by drag, tap and keyboard, and hands the position over for play', async ({
    page,
    open,
    events,
  }) => {
    const board = await open(editor());
    await drag(button(board, 'Fox'), square(board, 'd4'));
    await drag(square(board, 'a1'), part(board, 'problem'));
    await tap(board, 'c1', 'c5');
    await button(board, 'Goose').press('Enter');
    await square(board, 'h8').press('Enter');
    await board.getByLabel('Side to move').selectOption('geese');
    const position = '7G/8/8/2G5/3f4/8/8/4G1G1 g';
    expect((await events('positionedit')).at(-1)).toEqual({ position, problem: null });
    await page.locator('fox-geese-editor').evaluate((editor) => editor.remove());
    await tap(board, 'c5', 'd6');
    expect(await board.evaluate((board) => board.game.toJSON())).toEqual({
      variant: 'classic',
      position,
      moves: ['c5-d6'],
    });
  });

  test('edits a relative', async ({ open }) => {
    const board = await open(editor('variant="hare-and-hounds"'), esEntry);
    await drag(button(board, 'Hare'), square(board, 'b5'));
    expect(await positionOf(board)).toBe('1f1/3/3/G1G/1G1 f');
  });

  test('keeps an invalid position on show, and says what is wrong with it', async ({ open }) => {
    const board = await open(editor('variant="diamond"'));
    await button(board, 'Erase').click();
    await tap(board, 'h8');
    await expect(part(board, 'problem')).toHaveText('There must be a fox (f) on the board.');
    await expect(square(board, 'h8')).toHaveAccessibleName('h8, empty');
    await button(board, 'Start position').click();
    await board.getByLabel('Sideways moves left').fill('2');
    await board.getByLabel('Position as text').focus();
    expect(await positionOf(board)).toBe('7f/8/8/8/8/G7/1G6/G1G5 f sideways=7');
    await board.getByLabel('Position as text').fill('8/8 f');
    await board.getByLabel('Position as text').press('Enter');
    await expect(part(board, 'problem')).toContainText('has 8 ranks, not 2');
    await assign(board, { variant: 'buffalo', position: null });
    await expect(button(board, 'Chief')).toBeVisible();
  });
});

test('the mirror follows a bridge, shows its corrections, and reconnects', async ({ open }) => {
  const bridge = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(bridge, 'listening');
  const viewOf = (moves, more = {}) =>
    JSON.stringify({
      v: 1,
      type: 'view',
      view: { board: {}, phase: 'playing', game: new Game('polish', { moves }), ...more },
    });
  const connected = once(bridge, 'connection');
  const board = await open(
    boardTag('', `<fox-geese-mirror url="ws://127.0.0.1:${bridge.address().port}/ws"></fox-geese-mirror>`),
  );
  const [socket] = await connected;

  socket.send(
    viewOf(['f10-e9'], { mismatch: { reason: 'Put it back.', fill: [{ square: 'a1' }], clear: ['a3'] } }),
  );
  await expect(part(board, 'connection')).toHaveText('Put it back.');
  await expect(square(board, 'a1')).toHaveAccessibleName('a1, goose, put a piece here');
  await tap(board, 'c1', 'd2');
  expect(await movesOf(board)).toEqual(['f10-e9']);

  const reconnected = once(bridge, 'connection');
  socket.terminate();
  const [second] = await reconnected;
  await expect(part(board, 'connection')).toContainText('does not answer');
  second.send('{"v":2}');
  await expect(board.getByRole('alert')).toContainText('same version');
  second.send(viewOf(['f10-e9', 'a1-b2'], { outcome: { winner: 'geese', reason: 'resignation' } }));
  await expect(part(board, 'status')).toHaveText('Geese win. The fox resigned.');
  await expect(board.getByRole('alert')).toHaveCount(0);

  await Promise.all([once(second, 'close'), board.evaluate((board) => board.remove())]);
  bridge.close();
});

test('the mirror pings, and gives up a connection that has gone silent', async ({ page, open }) => {
  const heard: string[][] = [];
  await page.clock.install();
  await page.routeWebSocket(/\/ws$/, (socket) => {
    const messages = heard[heard.push([]) - 1];
    socket.onMessage((text) => messages.push(String(text)));
    if (heard.length === 1)
      socket.send(JSON.stringify({ v: 1, type: 'view', view: { board: {}, game: new Game() } }));
  });
  const board = await open(boardTag('', '<fox-geese-mirror></fox-geese-mirror>'));
  await expect(part(board, 'connection')).toHaveText('● Live');
  await page.clock.runFor(11_000);
  await expect(part(board, 'connection')).toContainText('does not answer');
  await expect.poll(() => heard.slice(0, 2)).toEqual([['{"v":1,"type":"ping"}'], []]);
});

test('the mirror watches a live game from its link, and never takes the seat', async ({
  page,
  server,
  open,
}) => {
  const requests: unknown[] = [];
  await page.routeWebSocket(/\/games\/live$/, (socket) =>
    socket.onMessage((text) => {
      const request = JSON.parse(String(text));
      const match = { variant: 'adugo', moves: ['c3-c4'], outcome: { winner: 'fox', reason: 'resignation' } };
      const answer =
        request.room === 'r1'
          ? { type: 'room', room: { match }, you: null }
          : request.room === 'r2'
            ? { type: 'room', room: { match, relayed: true, present: { fox: false } }, you: null }
            : {
                type: 'refused',
                code: 'live.no-room',
                values: { days: 30 },
                message: 'There is no such game.',
              };
      requests.push(request);
      socket.send(JSON.stringify({ v: 1, ...answer }));
    }),
  );
  const board = await open(
    boardTag('', '<fox-geese-mirror url="/games/#/live/r1?invite=secret"></fox-geese-mirror>'),
    esEntry,
  );
  await expect(part(board, 'status')).toHaveText('Jaguar wins. The dogs resigned.');
  expect(requests[0]).toEqual({ v: 1, type: 'enter', room: 'r1' });
  await assign(board.locator('fox-geese-mirror'), { url: '/games/#/watch/r2' });
  await expect(part(board, 'connection')).toContainText('is offline');
  await assign(board.locator('fox-geese-mirror'), { url: `/#/live/gone?server=${server.url}/games` });
  await expect(part(board, 'connection')).toContainText('There is no such game');
  await assign(board, { lang: 'de' });
  await expect(part(board, 'connection')).toContainText('Nach 30 Tagen');
});
