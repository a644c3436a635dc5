import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repoPath } from '@fox-geese/testkit/paths';
import { cliPath } from './support/bridge.ts';
import { SocketScreen } from './support/screen.ts';
import { expect, test } from './support/test.ts';

const fixtures = repoPath('apps/bridge/fixtures');

function run(...words) {
  return spawnSync(process.execPath, [cliPath, ...words], { encoding: 'utf8', timeout: 30_000 });
}

test.use({ serviceWorkers: 'block' });

test('--version and --help', () => {
  const { version } = JSON.parse(readFileSync(repoPath('package.json'), 'utf8'));
  expect(run('--version').stdout.trim()).toBe(version);
  expect(run('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/bridge.*ports.*check.*analyse.*Examples/s),
  });
});

test('a bad command line exits with 2, and a failure with 1, each with its cause', ({ room }) => {
  const file = join(room.folder, 'notes.txt');
  writeFileSync(file, 'mine');
  const simulate = ['--simulate', '--http-port', '0', '--data-dir'];
  for (const [words, status, cause] of [
    [['chek'], 2, "unknown command 'chek'"],
    [['--board', 'wood'], 2, 'auto, dgt, chesslink, certabo, open'],
    [['--variant', 'chess'], 2, 'Unknown variant "chess": choose classic'],
    [['--simulate', '--pegasus-key', 'secret'], 2, 'twelve hex digits'],
    [['--settle', '-5'], 2, 'whole number'],
    [['--simulate', '--port', file], 2, 'cannot be used with'],
    [['--replay', file], 1, 'not a capture'],
    [[...simulate, file], 1, 'Choose another folder with --data-dir'],
    [[...simulate, room.data, '--record', file], 1, 'a file of that name exists'],
  ]) {
    const { stderr, ...result } = run(...words);
    expect([result.status, stderr]).toEqual([status, expect.stringContaining(cause)]);
    expect(stderr).not.toContain('    at ');
  }
  expect(readFileSync(file, 'utf8')).toBe('mine');
});

test('with no board it serves the app, keeps its folder to itself, and stops cleanly', async ({ room }) => {
  const bridge = room.bridge();
  const { url } = await bridge.next('listening');
  expect(await (await fetch(url)).text()).toMatch(/fox-geese-bridge.*<app-shell>/s);
  expect(await (await fetch(`${url}health`)).json()).toMatchObject({ status: 'ok' });
  expect(await (await fetch(`${url}home`)).json()).toEqual({ admitted: true, owner: true, phone: null });
  const screen = new SocketScreen(url);
  expect((await screen.view()).board).toBeNull();
  const second = room.bridge();
  expect([await second.exited, second.stderr]).toEqual([
    1,
    expect.stringContaining('Another bridge is using'),
  ]);
  expect(await bridge.stop('SIGTERM')).toBe(0);
});

test('where SQLite cannot load only Live is missing, and the app says why', async ({ room, page }) => {
  const { url } = await room.bridge(['--simulate'], ['--no-addons']).next('listening');
  await page.goto(`${url}#/new/classic`);
  await expect(page.getByText(/cannot offer live games\. SQLite could not be loaded/)).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Live', exact: true })).toHaveCount(0);
  await page.goto(`${url}#/table`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fox to move');
});

test('closing the terminal stops the bridge cleanly', async ({ room }) => {
  const bridge = room.bridge();
  await bridge.next('listening');
  expect(await bridge.stop('SIGHUP')).toBe(0);
});

test('the simulator fits the game, speaks in prose, and keeps its match in the usual folder', async ({
  room,
}) => {
  const env = { ...process.env, HOME: room.folder, XDG_DATA_HOME: '' };
  const child = spawn(process.execPath, [cliPath, '--simulate', '--variant', 'polish', '--http-port', '0'], {
    env,
  });
  let output = '';
  child.stdout.on('data', (text) => {
    output += text;
  });
  try {
    await expect
      .poll(() => output)
      .toMatch(/is at http:.*The pieces match the game \(polish\)\. Fox to move\./s);
  } finally {
    child.kill('SIGINT');
  }
  expect(await once(child, 'exit')).toEqual([0, null]);
  const usual = process.platform === 'darwin' ? 'Library/Application Support' : '.local/share';
  expect(readdirSync(join(room.folder, usual, 'fox-geese/simulator'))).toContain('match.json');
});

for (const variant of [
  'bagh-chal',
  'house:setup=7.2f1f2.GG3GG.GGGGGGG.GGGGGGG.2GGG2.2GGG2,first=geese,geese=no-back,fox-wins-at=8',
])
  test(`the bridge referees ${variant.split(':')[0]}, and the computer plays it`, async ({ room }) => {
    const bridge = room.bridge(['--simulate', '--variant', variant]);
    const screen = new SocketScreen((await bridge.next('listening')).url);
    expect((await bridge.next('ready')).variant).toMatch(variant.split(':')[0]);
    await screen.view();
    screen.send({ type: 'computer', computer: { side: 'geese', level: 1 } });
    expect((await bridge.next('computer')).move).toMatch(/[a-g]\d/);
  });

test('a damaged match is set aside, not overwritten', async ({ room }) => {
  mkdirSync(room.data);
  writeFileSync(join(room.data, 'match.json'), '{"version":1,"mo');
  const bridge = room.bridge();
  await expect.poll(() => bridge.stderr).toContain('damaged');
  const aside = readdirSync(room.data).find((name) => name.includes('unreadable'));
  expect(readFileSync(join(room.data, aside), 'utf8')).toBe('{"version":1,"mo');
  await bridge.next('listening');
});

test('a version 1 data folder opens', async ({ room }) => {
  test.skip(process.platform !== 'linux', 'Elsewhere 127.0.0.2 is not an address of the computer.');
  cpSync(join(fixtures, 'data-v1'), room.data, { recursive: true });
  const { url } = await room.bridge(['--host', '127.0.0.2']).next('listening');
  expect(url).toContain('?token=example-example-example');
  const screen = new SocketScreen(url);
  expect((await screen.view()).game.moves).toEqual(['d8-c7', 'c1-d2']);
  screen.send({ type: 'watch', topics: ['games'] });
  await expect.poll(() => screen.latest.games?.games[0].record).toContain('f2-g1');
});

test('a version 1 capture replays', async ({ room }) => {
  const bridge = room.bridge(['--replay', join(fixtures, 'capture-v1.jsonl')]);
  expect(await bridge.exited).toBe(0);
  expect(bridge.moves).toEqual(['d8-c7', 'c1-d2']);
});

test('a recording replays to the same events, and then stops @long', async ({ room }) => {
  const file = join(room.folder, 'capture.jsonl');
  const board = room.board('dgt');
  const live = room.bridge(['--board', 'dgt', '--record', file]);
  await live.next('ready');
  for (const move of ['d8-c7', 'c1-d2']) {
    board.move(move);
    await live.next('move');
  }
  await live.stop('SIGKILL');

  const replay = room.bridge(['--replay', file]);
  expect(await replay.exited).toBe(0);
  expect(replay.events.slice(2)).toEqual(live.events.slice(2));
  expect(replay.moves).toEqual(['d8-c7', 'c1-d2']);
});

test('when the engine’s thread fails, another takes over and the computer moves', async ({ room }) => {
  const [failed, script] = [join(room.folder, 'failed'), join(room.folder, 'fail-once.cjs')];
  writeFileSync(
    script,
    `if (!require('node:worker_threads').isMainThread && !require('node:fs').existsSync(${JSON.stringify(failed)})) {
      require('node:fs').writeFileSync(${JSON.stringify(failed)}, '');
      throw new Error('out of luck');
    }`,
  );
  const bridge = room.bridge(['--simulate'], ['--require', script]);
  const screen = new SocketScreen((await bridge.next('listening')).url);
  await Promise.all([bridge.next('ready'), screen.view()]);
  screen.send({ type: 'computer', computer: { side: 'fox', level: 1 } });
  expect((await bridge.next('computer')).move).toMatch(/^d8-[ce]7$/);
  expect(readdirSync(room.folder)).toContain('failed');
});
