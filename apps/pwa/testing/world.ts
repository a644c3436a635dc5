// Devices and a live server in one process, on the test's clock. Only the browser and the network are stood in for.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTask } from 'node:timers/promises';
import { liveRequestSchema } from '@fox-geese/match/live-messages';
import { repoPath } from '@fox-geese/testkit/paths';
import * as indexedDb from 'fake-indexeddb';
import * as v from 'valibot';
import { build } from 'vite';
import { RoomDatabase } from '../../bridge/src/live/database.ts';
import { Lobby } from '../../bridge/src/live/lobby.ts';
import { OpenGames } from '../../bridge/src/live/open-games.ts';

/** One script, so that each visit can run it afresh with globals of its own. */
export async function buildPage(): Promise<string> {
  const entry = repoPath('apps/pwa/testing/page.ts');
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'no-engine',
        load: (id) => (id.endsWith('/engine/engine.ts') ? 'export const engine = {};' : null),
      },
    ],
    build: { write: false, minify: false, lib: { entry, name: 'app', formats: ['iife'] } },
  });
  return output[0].code;
}

/** Resolves once storage and the network have nothing left to do. */
export async function settle(): Promise<void> {
  do await nextTask();
  while (process.getActiveResourcesInfo().includes('Immediate'));
}

/** From the test's seed. */
function randomValues(array) {
  new Uint8Array(array.buffer).set(Array.from({ length: array.byteLength }, () => Math.random() * 256));
  return array;
}

export class Server {
  readonly #folder = mkdtempSync(join(tmpdir(), 'fox-geese-model-'));
  readonly #database = new RoomDatabase(join(this.#folder, 'games.db'));
  readonly #sockets = new Set();
  readonly #ids = new Set<string>();
  #lobby = this.#newLobby();

  #newLobby() {
    return new Lobby(this.#database, new OpenGames(1000), () => Date.now());
  }

  get rooms() {
    return [...this.#ids].flatMap((id) => this.#database.read(id) ?? []);
  }

  /** Hangs up on everyone, and comes back with these rooms as they were. */
  restore(rooms) {
    for (const socket of this.#sockets) socket.close();
    const gone = [...this.#ids].map((id) => [id, null]);
    this.#database.write(new Map([...gone, ...rooms.map((room) => [room.id, room])]), Date.now());
    this.#lobby = this.#newLobby();
  }

  watchClocks() {
    this.#lobby.watchClocks();
  }

  close() {
    this.#database.close();
    rmSync(this.#folder, { recursive: true });
  }

  /** A WebSocket. `open` holds those of one page. */
  connect(open, isReachable) {
    const lobby = this.#lobby;
    const later = (work) => setImmediate(() => open.has(socket) && work());
    const hear = (data) => {
      const { room } = JSON.parse(data);
      if (room?.id) this.#ids.add(room.id);
      later(() => socket.onmessage?.({ data }));
    };
    const visitor = { address: 'home', lagMs: 0, send: (_, text) => hear(text) };
    const socket = {
      readyState: 0,
      send: (text) =>
        later(() => {
          const request = v.parse(liveRequestSchema, JSON.parse(text));
          if (request.type === 'ping') return hear('{"v":1,"type":"pong"}');
          lobby.request(visitor, request);
          lobby.settle();
        }),
      close: () => {
        if (!open.delete(socket)) return;
        this.#sockets.delete(socket);
        socket.readyState = 3;
        lobby.leave(visitor);
        lobby.settle();
        socket.onclose?.();
      },
    };
    open.add(socket);
    this.#sockets.add(socket);
    later(() => {
      if (!isReachable()) return socket.close();
      socket.readyState = 1;
      socket.onopen?.();
    });
    return socket;
  }
}

export class Device {
  /** Undefined while the app is closed. */
  page;
  online = true;
  #database = new indexedDb.IDBFactory();
  #items = new Map();
  #history = { state: null, hash: '' };
  #timers = new Set();
  #sockets = new Set();
  #events = new EventTarget();

  constructor(
    readonly name: string,
    private readonly script: string,
    private readonly server: Server,
  ) {}

  /** A reload keeps the address and the history entry. */
  launch({ reload = false } = {}) {
    this.kill();
    if (!reload) this.#history = { state: null, hash: '' };
    const globals = this.#globals();
    const run = new Function('globalThis', ...Object.keys(globals), `${this.script}\nreturn app.page;`);
    this.page = run(globals, ...Object.values(globals));
  }

  /** The page is given no chance to store anything. */
  kill() {
    this.page = undefined;
    for (const socket of this.#sockets) {
      socket.onclose = null;
      socket.close();
    }
    for (const timer of this.#timers) clearTimeout(timer);
  }

  wipe() {
    this.kill();
    this.#database = new indexedDb.IDBFactory();
    this.#items = new Map();
  }

  setOnline(online) {
    this.online = online;
    if (online) this.page && this.#events.dispatchEvent(new Event('online'));
    else for (const socket of this.#sockets) socket.close();
  }

  #globals() {
    const entry = this.#history;
    const events = new EventTarget();
    this.#events = events;
    const timed =
      (set) =>
      (...given) => {
        const timer = set(...given);
        this.#timers.add(timer);
        return timer;
      };
    const replaceState = (state, _, hash) => Object.assign(entry, { state: structuredClone(state), hash });
    const connect = () => this.server.connect(this.#sockets, () => this.online);
    return {
      ...Object.fromEntries(Object.entries(indexedDb).filter(([name]) => name.startsWith('IDB'))),
      indexedDB: this.#database,
      localStorage: {
        getItem: (key) => this.#items.get(key),
        setItem: (key, text) => this.#items.set(key, text),
      },
      location: Object.assign(entry, { href: 'https://games.example/', hostname: 'games.example' }),
      history: Object.assign(entry, { replaceState, pushState: replaceState }),
      document: { querySelector: () => null },
      navigator: {},
      crypto: { getRandomValues: randomValues },
      addEventListener: events.addEventListener.bind(events),
      dispatchEvent: events.dispatchEvent.bind(events),
      HashChangeEvent: Event,
      BroadcastChannel: undefined,
      WebSocket: Object.assign(new Proxy(Object.bind(), { construct: connect }), { OPEN: 1 }),
      setTimeout: timed(setTimeout),
      setInterval: timed(setInterval),
      reportError: (error) => Promise.reject(error),
    };
  }
}
