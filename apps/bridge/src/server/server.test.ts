import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readlinkSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { get } from 'node:http';
import { createConnection } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { limits } from './screens.ts';
import { startServer } from './server.ts';

let folder: string;
let server: { port: number; close(): Promise<void> };
const attached = new Set<(message) => void>();
const received: string[] = [];

vi.mock('../installed-files.ts', () => ({
  get appFolder() {
    return join(folder, 'app');
  },
}));

async function start({ port, usualPort }, table?, token?) {
  const services = { mark: 'fox-geese-bridge', table };
  const { urls, close } = await startServer({ host: '127.0.0.1', token }, services, port, usualPort);
  return { port: Number(new URL(urls[0]).port), close };
}

beforeEach(async () => {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'fox-geese-')));
  mkdirSync(join(folder, 'app'));
  for (const page of ['index', 'examples', 'embed'])
    writeFileSync(join(folder, `app/${page}.html`), '<head></head>');
  writeFileSync(join(folder, 'app/main.js'), 'let fox;');
  writeFileSync(join(folder, 'app-secret.txt'), 'secret');
  received.length = 0;
  const table = {
    attach(send) {
      attached.add(send);
      return { receive: (text) => received.push(text), close: () => attached.delete(send) };
    },
  };
  server = await start({ port: 0 }, table);
});

afterEach(async () => {
  await server.close();
  await vi.waitFor(() => expect(attached.size).toBe(0), 10_000);
  vi.useRealTimers();
  await rm(folder, { recursive: true, maxRetries: 5 });
});

async function ask(path, headers = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port: server.port, path, headers }), 'response');
  return [response.statusCode, (await response.toArray()).join('')];
}

async function connect(options = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/ws`, options);
  await once(socket, 'open');
  return socket;
}

test('marks the app and the examples, and serves the files beside them', async () => {
  for (const path of ['/', '/index.html?__WB_REVISION__=1', '/examples.html'])
    expect(await ask(path)).toEqual([200, expect.stringContaining('<meta name="fox-geese-bridge"')]);
  expect(await ask('/main.js', { range: 'bytes=5-2' })).toEqual([200, 'let fox;']);
});

test('the right token, and no other, is kept in a cookie that scripts cannot read', async () => {
  const { port, close } = await start({ port: 0 }, undefined, 'secret');
  const cookieFor = async (token) =>
    (await fetch(`http://127.0.0.1:${port}/?token=${token}`)).headers.get('set-cookie');
  expect([await cookieFor('secret'), await cookieFor('guess')]).toEqual([
    expect.stringMatching(/^fox-geese-\w{8}=secret; Max-Age=31536000; Path=\/; HttpOnly; SameSite=Lax$/),
    null,
  ]);
  await close();
});

test('lets other sites frame the embed page, and no other', async () => {
  const policyOf = async (path) =>
    (await fetch(`http://127.0.0.1:${server.port}${path}`)).headers.get('content-security-policy');
  expect([await policyOf('/embed.html?variant=cross'), await policyOf('/')]).toEqual([
    null,
    "frame-ancestors 'self'",
  ]);
});

test.each([
  '/../app-secret.txt',
  '/%2e%2e/app-secret.txt',
  '/..%2fapp-secret.txt',
  '/..\\app-secret.txt',
  '/%00',
  '/%',
  '//',
])('has nothing at %s', async (path) => expect((await ask(path))[0]).toBe(404));

test.runIf(process.platform === 'linux')(
  'closes the files of dropped downloads, queued ones too',
  async () => {
    const file = join(folder, 'app/table.bin');
    writeFileSync(file, Buffer.alloc(30_000_000));
    const timesOpen = () =>
      readdirSync('/proc/self/fd').filter((descriptor) => {
        try {
          return readlinkSync(`/proc/self/fd/${descriptor}`) === file;
        } catch {
          return false;
        }
      }).length;
    const socket = createConnection(server.port, '127.0.0.1');
    socket.write('GET /table.bin HTTP/1.1\r\nhost: localhost\r\n\r\n'.repeat(3));
    await vi.waitFor(() => expect(timesOpen()).toBe(3), 10_000);
    socket.destroy();
    await vi.waitFor(() => expect(timesOpen()).toBe(0), 10_000);
    expect((await ask('/table.bin'))[1]).toHaveLength(30_000_000);
  },
);

test('refuses a strange host name, and a socket from another site', async () => {
  expect((await ask('/main.js', { host: 'evil.example' }))[0]).toBe(403);
  await expect(connect({ origin: 'https://evil.example' })).rejects.toThrow('403');
});

test('says so when the port is taken', async () => {
  await expect(start({ port: server.port })).rejects.toThrow(/in use.*--http-port/);
  const other = await start({ usualPort: server.port });
  expect(other.port).not.toBe(server.port);
  await other.close();
});

test('closes a screen that sends too large a message', async () => {
  const socket = await connect();
  socket.send('x'.repeat(limits.messageBytes + 1));
  expect([(await once(socket, 'close'))[0], received]).toEqual([1009, []]);
});

test('closes a screen that sends too many', async () => {
  const socket = await connect();
  for (let count = 0; count < 10 * limits.burst; count++) socket.send('x');
  expect((await once(socket, 'close'))[0]).toBe(1008);
  expect(received.length).toBeGreaterThanOrEqual(limits.burst);
  expect(received.length).toBeLessThan(5 * limits.burst);
});

test('admits only so many screens', async () => {
  const most = limits.screens;
  limits.screens = 1;
  await connect();
  await expect(connect()).rejects.toThrow('503');
  limits.screens = most;
});

test('drops a screen that answers no ping, 10 seconds after the ping and 20 after it was last heard', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const socket = await connect({ autoPong: false });
  vi.advanceTimersByTime(19_999);
  await once(socket, 'ping');
  for (const send of attached) send({ type: 'games' });
  await once(socket, 'message');
  vi.advanceTimersByTime(1);
  expect((await once(socket, 'close'))[0]).toBe(1006);
});

test('a stalled screen holds up no other, and skips to the newest message', async () => {
  const [stalled, prompt] = [await connect(), await connect()];
  const seen = [];
  stalled.on('message', (data) => seen.push(JSON.parse(data).number));
  stalled.pause();
  const padding = 'x'.repeat(200_000);
  for (let number = 1; number <= 200; number++) {
    const message = { type: 'games', number, padding };
    for (const send of attached) send(message);
    expect(JSON.parse((await once(prompt, 'message'))[0]).number).toBe(number);
  }
  stalled.resume();
  await vi.waitFor(() => expect(seen.at(-1)).toBe(200), 20_000);
  expect(seen.length).toBeLessThan(150);
}, 60_000);
