import { variants } from '@fox-geese/rules';
import {
  assign,
  boardTag,
  esEntry,
  expect,
  expectPlies,
  movesOf,
  oneFile,
  part,
  tap,
  test,
} from './fixtures.ts';

const builds = { 'the one file': oneFile, 'the ES entry': esEntry };

test('the computer moves in every game, all in one worker', async ({ page, open }) => {
  await open(
    [...variants.map(({ id }) => id), 'house:board=alquerque']
      .map((id, index) => boardTag(`variant="${id}" computer="both" level="${index % 3}"`))
      .join(''),
    esEntry,
  );
  await page.waitForFunction(
    () =>
      [...document.querySelectorAll('fox-geese-board')].filter(({ moves }) => moves?.length >= 2).length ===
      17,
  );
  expect(page.workers()).toHaveLength(1);
});

test("the user cannot move the computer's side, and undo goes back to their own turn", async ({
  open,
  events,
}) => {
  const board = await open(boardTag('computer="geese" controls'));
  await expect(board.getByRole('gridcell').first()).toHaveAccessibleName('h1, empty');
  await tap(board, 'd8', 'c7');
  await expectPlies(board, 2);
  expect((await events('move')).map(({ by }) => by)).toEqual(['user', 'computer']);
  await board.getByRole('button', { name: 'Undo' }).click();
  expect(await movesOf(board)).toEqual([]);
  const selectable = await board.evaluate(async (board) => {
    board.play('d8-c7');
    await board.updateComplete;
    board.shadowRoot
      .querySelector('[data-square=a1]')
      .dispatchEvent(new Event('click', { bubbles: true, composed: true }));
    await board.updateComplete;
    return board.shadowRoot.querySelectorAll('[aria-selected]').length;
  });
  expect(selectable).toBe(0);
});

test('a reply to a game that has since changed is never played', async ({ open, events }) => {
  const board = await open(boardTag('variant="renard" computer="fox" level="6"'));
  await expect(part(board, 'status')).toContainText('thinking');
  await assign(board, { variant: 'classic', level: 1 });
  await expectPlies(board, 1);
  expect(await events('illegalmove')).toEqual([]);
  expect((await movesOf(board))[0]).toMatch(/^d8-/);
});

for (const [build, script] of Object.entries(builds)) {
  test(`${build} finishes a game under default-src 'self' with no violation`, async ({
    page,
    server,
    open,
    events,
  }) => {
    server.site.headers = { 'content-security-policy': "default-src 'self'" };
    const board = await open(
      boardTag('position="8/8/8/8/8/4f3/8/G7 f" computer="fox" level="6" controls marks="d4"'),
      script,
    );
    await expectPlies(board, 1);
    await tap(board, 'a1', 'b2');
    await expect(part(board, 'status')).toContainText('Fox wins');
    const { width, height } = await part(board, 'board').boundingBox();
    expect([width, height]).toEqual([560, 560]);
    expect(page.workers()).toHaveLength(1);
    expect(await events('securitypolicyviolation')).toEqual([]);
  });

  test(`${build} thinks in slices where workers are forbidden`, async ({ server, open }) => {
    server.site.headers = { 'content-security-policy': "default-src 'self'; worker-src 'none'" };
    const board = await open(boardTag('variant="renard" level="6"'), script);
    await board.getByRole('grid').waitFor();
    const { frames, longestShare } = await board.evaluate(
      (board) =>
        new Promise((resolve) => {
          const times = [performance.now()];
          board.computer = 'fox';
          const tick = () => {
            times.push(performance.now());
            if (!board.moves.length) return requestAnimationFrame(tick);
            const gaps = times.slice(1).map((time, index) => time - times[index]);
            resolve({ frames: gaps.length, longestShare: Math.max(...gaps) / (times.at(-1) - times[0]) });
          };
          tick();
        }),
    );
    // A frozen page would spend nearly all of the time in one frame, however fast or slow the machine is.
    expect(frames).toBeGreaterThan(5);
    expect(longestShare).toBeLessThan(0.6);
  });

  test(`${build} finds its tables, and plays by search without them`, async ({ page, server, open }) => {
    const tag = boardTag('variant="polish" computer="fox" level="6"');
    const table = page.waitForResponse(/\/dist\/tables\/polish/);
    await expectPlies(await open(tag, script), 1);
    expect((await table).status()).toBe(200);

    server.site.folders = { '/dist/tables/': '/no-such-folder', ...server.site.folders };
    const board = await open(tag, script);
    await expectPlies(board, 1);
    expect(server.missed.join()).toContain('/dist/tables/');
    await expect(board.getByRole('alert')).toHaveCount(0);
  });
}

test('a board that is moved in the page goes on thinking', async ({ open }) => {
  const board = await open(boardTag('computer="geese"'));
  await tap(board, 'd8', 'c7');
  await board.evaluate((board) => document.body.append(board));
  await expectPlies(board, 2);
});

test('where a bundler has left the worker behind, the computer still plays', async ({ page, open }) => {
  const asked = page.waitForRequest(/chunks\/worker-/);
  await page.context().route(/chunks\/worker-/, (route) => route.fulfill({ status: 404 }));
  const fallback = page.waitForResponse(/chunks\/main-thread-/);
  await expectPlies(await open(boardTag('computer="fox"'), esEntry), 1);
  await asked;
  expect((await fallback).status()).toBe(200);
});

test('a plan is found beside the script, as a table is', async ({ page, open }) => {
  const plan = page.waitForResponse(/\/dist\/tables\/cross-17/);
  await expectPlies(
    await open(boardTag('variant="renard" moves="d4-d5" computer="geese" level="6"'), esEntry),
    2,
  );
  expect((await plan).status()).toBe(200);
});
