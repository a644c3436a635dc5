import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stampOf, timeLeft } from '@fox-geese/match';
import { newSecret } from '@fox-geese/match/live-client';
import { repoPath } from '@fox-geese/testkit/paths';
import { Sqlite } from '../src/live/sqlite.ts';
import { cliPath } from './support/bridge.ts';
import { Caller, seatTwo } from './support/caller.ts';
import { expect, test } from './support/test.ts';

const move = (text) => ({ type: 'move', move: text });
const sees = (caller, plies) => expect.poll(() => caller.room.match.moves.length).toBe(plies);
/** The fox's clock is running after it. */
async function open({ fox, geese }) {
  await fox.act(move('d8-c7'));
  await sees(geese, 1);
  await geese.act(move('a1-b2'));
  await sees(fox, 2);
}
const folderOf = (server) => join(server.dataDir, 'live');
const databaseOf = (server) => join(folderOf(server), 'games.db');
const cli = (...args) => spawnSync(process.execPath, [cliPath, ...args], { encoding: 'utf8' });

async function returnTo(server, room, { seat }) {
  const caller = await Caller.call(server.url, { seat });
  expect(await caller.enter(room)).toBe('ok');
  return caller;
}

test('it serves the app and its health on loopback, and lets no second server use its games', async ({
  server,
}) => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await (await fetch(server.url)).text();
  expect([page.includes('fox-geese-live'), page.includes('fox-geese-bridge')]).toEqual([true, false]);
  expect(await (await fetch(`${server.url}health`)).json()).toMatchObject({ status: 'ok', admitted: true });
  expect(cli('serve', '--http-port', '0', '--data-dir', server.dataDir).stderr).toContain(
    'Another server is using',
  );
});

test('a clean stop tells the players, and leaves every game in the one file', async ({ server }) => {
  test.skip(process.platform === 'win32', 'There a signal from another process runs no handler.');
  const { fox, room } = await seatTwo(server.url);
  await fox.act(move('d8-c7'));
  const closed = once(fox.socket, 'close');
  expect(await server.stop()).toBe(0);
  expect((await closed)[0]).toBe(1012);
  expect(readdirSync(folderOf(server)).filter((name) => name !== 'lock')).toEqual(['games.db']);
  expect((await returnTo(await server.start(), room, fox)).room.match.moves).toEqual(['d8-c7']);
});

test('only the invitation takes the seat, once, and nobody moves for another', async ({ server }) => {
  const [host, guest, stranger] = await Promise.all([1, 2, 3].map(() => Caller.call(server.url)));
  const invitation = newSecret();
  const create = {
    type: 'create',
    seat: host.seat,
    invitation,
    variant: 'classic',
    side: 'fox',
    name: '<b>Zoë</b>',
  };
  await host.ask(create);
  const room = host.room.id;
  await host.ask(create);
  expect(host.room.id).toBe(room);
  expect(await host.act(move('d8-c7'))).toBe('live.no-guest');

  await guest.enter(room);
  expect([guest.you, guest.room.vacant, guest.room.match.players.fox.name]).toEqual([
    null,
    'geese',
    '<b>Zoë</b>',
  ]);
  const sit = (caller, secret) => caller.ask({ type: 'join', room, seat: caller.seat, invitation: secret });
  expect(await sit(stranger, newSecret())).toBe('live.bad-invitation');
  expect([await sit(guest, invitation), await sit(guest, invitation), guest.you]).toEqual([
    'ok',
    'ok',
    'geese',
  ]);
  expect(await sit(stranger, invitation)).toBe('live.seat-taken');

  await stranger.enter(room);
  expect(await stranger.act(move('d8-c7'))).toBe('live.watching');
  expect(await guest.act(move('d8-c7'))).toBe('live.not-your-turn');
  expect(await host.act(move('d8-d7'))).toBe('live.rules');
  expect(await guest.act({ type: 'resign', side: 'fox' })).toBe('ok');
  expect(guest.room.match.outcome.winner).toBe('fox');

  await server.stop();
  const stored = readdirSync(folderOf(server)).map((file) =>
    readFileSync(`${folderOf(server)}/${file}`, 'latin1'),
  );
  const visible = [server.output, JSON.stringify(stranger.room), ...stored].join();
  for (const secret of [host.seat, guest.seat, invitation]) expect(visible).not.toContain(secret);
  expect(stored.join()).not.toContain('127.0.0.1');
});

test('a repeated move counts once, offers are answered, and a rematch swaps the seats', async ({
  server,
}) => {
  const { fox, geese } = await seatTwo(server.url, { variant: 'house:board=cross-plain', twoGames: true });
  const at = stampOf(fox.room.match);
  expect([await fox.act(move('d4-d5'), at), await fox.act(move('d4-d5'), at)]).toEqual(['ok', 'live.stale']);
  await fox.act({ type: 'offer', kind: 'takeback' });
  await expect.poll(() => geese.room.match.offer?.status).toBe('open');
  await geese.act({ type: 'accept', kind: 'takeback' });
  await sees(fox, 0);
  await fox.act({ type: 'resign' });
  await fox.act({ type: 'offer', kind: 'rematch' });
  await expect.poll(() => geese.room.match.offer?.kind).toBe('rematch');
  await geese.act({ type: 'accept', kind: 'rematch' });
  expect([geese.you, geese.room.match.pair.first.winner]).toEqual(['fox', 'geese']);
  expect(await geese.act(move('d4-d5'))).toBe('ok');

  fox.socket.close();
  await expect.poll(() => geese.room.present).toEqual({ fox: true, geese: false });
});

test('a kill loses no acknowledged move, and the time down is not charged', async ({ server }) => {
  const { fox, geese, room } = await seatTwo(server.url, { clock: { initialMs: 600_000, incrementMs: 0 } });
  const started = Date.now();
  await open({ fox, geese });
  await server.stop('SIGKILL');
  const upMs = Date.now() - started;
  await sleep(1500);
  const back = await returnTo(await server.start(), room, geese);
  const { match, now } = back.room;
  expect([back.you, match.moves, match.clock.running.side]).toEqual(['geese', ['d8-c7', 'a1-b2'], 'fox']);
  expect(600_000 - timeLeft(match.clock, 'fox', now)).toBeLessThanOrEqual(upMs);
});

test('the server lets a flag fall', async ({ server }) => {
  const { fox, geese } = await seatTwo(server.url, { clock: { initialMs: 1000, incrementMs: 0 } });
  await open({ fox, geese });
  await expect.poll(() => fox.room.match.outcome).toEqual({ winner: 'geese', reason: 'time' });
});

test('while the disk is full moves are refused and the clock stops, and then play goes on', async ({
  server,
}) => {
  test.skip(process.platform !== 'linux', 'It needs prlimit.');
  const { fox, geese, room } = await seatTwo(server.url, { clock: { initialMs: 600_000, incrementMs: 0 } });
  await open({ fox, geese });
  const limitFiles = (bytes) =>
    execFileSync('prlimit', ['--pid', `${server.process.pid}`, `--fsize=${bytes}:`]);
  limitFiles(0);
  expect(await fox.act(move('c7-d6'))).toBe('live.not-saved');
  await expect.poll(() => fox.room.match.clock.running).toBe(null);
  expect([fox.room.match.moves, (await fetch(`${server.url}health`)).status]).toEqual([
    ['d8-c7', 'a1-b2'],
    503,
  ]);
  expect(server.output).toContain('moves are refused');

  limitFiles('unlimited');
  expect(await fox.act(move('c7-d6'))).toBe('ok');
  await server.stop('SIGKILL');
  expect((await returnTo(await server.start(), room, fox)).room.match.moves).toEqual([
    'd8-c7',
    'a1-b2',
    'c7-d6',
  ]);
});

for (const signal of ['SIGTERM', 'SIGKILL'])
  test(`a clock that a full disk stopped is still stopped after ${signal} and a restart`, async ({
    server,
  }) => {
    test.skip(process.platform !== 'linux', 'It needs prlimit.');
    const { fox, geese, room } = await seatTwo(server.url, { clock: { initialMs: 600_000, incrementMs: 0 } });
    await open({ fox, geese });
    const { size } = statSync(`${databaseOf(server)}-wal`);
    execFileSync('prlimit', ['--pid', `${server.process.pid}`, `--fsize=${size}:`]);
    expect(await fox.act(move('c7-d6'))).toBe('live.not-saved');
    await server.stop(signal);
    expect((await returnTo(await server.start(), room, fox)).room.match.clock.running).toBe(null);
  });

test('while another program locks the database moves are refused, and then play goes on', async ({
  server,
}) => {
  const { fox } = await seatTwo(server.url);
  const other = new Sqlite(databaseOf(server));
  other.exec('BEGIN IMMEDIATE');
  expect(await fox.act(move('d8-c7'))).toBe('live.not-saved');
  await expect.poll(() => server.output).toContain('another program has locked');
  other.exec('ROLLBACK');
  other.close();
  expect(await fox.act(move('d8-c7'))).toBe('ok');
  expect((await fetch(`${server.url}health`)).status).toBe(200);
});

test('a backup that runs out of room leaves no file, and can be tried again', async ({ server }) => {
  test.skip(process.platform !== 'linux', 'It needs prlimit.');
  await seatTwo(server.url);
  const flags = ['serve', '--data-dir', server.dataDir, '--backup', join(server.dataDir, 'copy.db')];
  const { status, stderr } = spawnSync('prlimit', ['--fsize=8192', process.execPath, cliPath, ...flags]);
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining('Cannot write')]);
  expect(readdirSync(server.dataDir)).toEqual(['live']);
  expect(cli(...flags).status).toBe(0);
});

test('a backup of a running server restores its games', async ({ server }) => {
  const { fox, room } = await seatTwo(server.url);
  await fox.act(move('d8-c7'));
  const copy = join(server.dataDir, 'copy.db');
  const backUp = () => cli('serve', '--data-dir', server.dataDir, '--backup', copy);
  expect(backUp().status).toBe(0);
  expect(backUp().stderr).toContain('exists already');
  await server.stop();
  rmSync(folderOf(server), { recursive: true });
  mkdirSync(folderOf(server));
  copyFileSync(copy, databaseOf(server));
  expect((await returnTo(await server.start(), room, fox)).room.match.moves).toEqual(['d8-c7']);
});

test('a version 1 database opens, without its idle games, and a later one is left alone', async ({
  server,
}) => {
  await server.stop();
  rmSync(folderOf(server), { recursive: true });
  mkdirSync(folderOf(server));
  const run = (sql) => {
    const sqlite = new Sqlite(databaseOf(server));
    sqlite.exec(sql.replace(/(?<=CREATE \w+ |PRAGMA )/g, 'games.'));
    sqlite.close();
  };
  run(readFileSync(repoPath('apps/bridge/fixtures/live-v1.sql'), 'utf8'));
  const fox = await returnTo(await server.start(), 'recent', { seat: 'f'.repeat(32) });
  expect([fox.you, fox.room.match.moves]).toEqual(['fox', ['d8-c7', 'a1-b2']]);
  expect(await fox.act(move('c7-d6'))).toBe('ok');
  expect(await fox.enter('idle')).toBe('live.no-room');

  await server.stop();
  run('PRAGMA user_version = 4');
  await expect(server.start()).rejects.toThrow('written by a later version');
});

test('a school behind one address is within the usual limits', async ({ server }) => {
  const games = [];
  for (let lesson = 0; lesson < 5; lesson++)
    games.push(...(await Promise.all(Array.from({ length: 30 }, () => seatTwo(server.url)))));
  expect(games.filter(({ geese }) => geese.you === 'geese')).toHaveLength(150);
});

test('a household of six devices, each with twenty rooms in two tabs, can all call back at once', async ({
  server,
}) => {
  const games = await Promise.all(Array.from({ length: 60 }, () => seatTwo(server.url)));
  await server.stop();
  await server.start();
  const tabs = games.flatMap(({ room, fox, geese }) =>
    [fox, fox, geese, geese].map((player) => returnTo(server, room, player)),
  );
  expect((await Promise.all(tabs)).filter(({ you }) => you)).toHaveLength(240);
});

test.describe('guards', () => {
  test.use({
    flags: [
      ...['--allow-origin', 'https://club.example', '--behind-proxy', 'https://games.example'],
      ...['--connections-per-address', '20', '--games-per-address', '10'],
    ],
  });
  const from = (address) => ({ headers: { 'x-forwarded-for': `203.0.113.9, ${address}` } });

  test('only named sites and hosts are let in', async ({ server }) => {
    for (const origin of ['https://club.example', 'https://games.example'])
      await Caller.call(server.url, { origin });
    await Caller.call(server.url, { headers: { host: 'games.example' } });
    await expect(Caller.call(server.url, { origin: 'https://other.example' })).rejects.toThrow('403');
    await expect(Caller.call(server.url, { headers: { host: 'other.example' } })).rejects.toThrow('403');
    const health = await fetch(`${server.url}health`, { headers: { origin: 'https://other.example' } });
    expect((await health.json()).admitted).toBe(false);
  });

  test('bad, large and hasty messages are refused', async ({ server }) => {
    const [bad, large, hasty] = await Promise.all([1, 2, 3].map(() => Caller.call(server.url)));
    const create = { type: 'create', seat: bad.seat, invitation: bad.seat, side: 'fox' };
    expect(await bad.ask({ ...create, variant: 'chess' })).toBe('live.rules');
    expect(await bad.ask({ ...create, variant: 'classic', seat: 'short' })).toBe('live.malformed');
    expect(await bad.ask({ v: 2, type: 'ping' })).toBe('live.malformed');
    const closings = [large, hasty].map(async ({ socket }) => (await once(socket, 'close'))[0]);
    large.send({ type: 'ping', padding: 'x'.repeat(32_768) });
    for (let count = 0; count < 500; count++) hasty.send({ type: 'ping' });
    expect(await Promise.all(closings)).toEqual([1009, 1008]);
  });

  test('connections and games are counted for the address that the proxy gives', async ({ server }) => {
    const callers = await Promise.all(
      Array.from({ length: 20 }, () => Caller.call(server.url, from('2001:db8::1'))),
    );
    await expect(Caller.call(server.url, from('2001:db8:0:0:5::2'))).rejects.toThrow('429');
    const create = (caller) =>
      caller.ask({
        type: 'create',
        seat: caller.seat,
        invitation: caller.seat,
        variant: 'classic',
        side: 'fox',
      });
    const answers = await Promise.all(callers.slice(0, 11).map(create));
    expect(answers.filter((answer) => answer !== 'ok')).toEqual(['live.too-many-games']);
    expect(await create(await Caller.call(server.url, from('198.51.100.7')))).toBe('ok');
  });
});
