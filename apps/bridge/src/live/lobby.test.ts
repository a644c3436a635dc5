import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { applyCommand, newMatch, stampOf, timeLeft } from '@fox-geese/match';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RoomDatabase } from './database.ts';
import { DAY_MS, liveLimits } from './limits.ts';
import { Lobby } from './lobby.ts';
import { OpenGames } from './open-games.ts';
import { Sqlite } from './sqlite.ts';

let folder: string;
let file: string;
let database: RoomDatabase;
let lobby: Lobby;
let now: number;
let callers = 0;

const start = () => {
  database = new RoomDatabase(file);
  lobby = new Lobby(database, new OpenGames(2), () => now);
};

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'fox-geese-lobby-'));
  file = join(folder, 'games.db');
  now = 1000;
  start();
});
afterEach(() => {
  vi.restoreAllMocks();
  database.close();
  rmSync(folder, { recursive: true });
});

function caller({ seat = `seat ${callers++}`, address = '203.0.113.77', lagMs = 0 } = {}) {
  const self = {
    secret: seat,
    address,
    lagMs,
    view: undefined,
    heard: [],
    send(_, text) {
      const message = JSON.parse(text);
      self.view = message.room?.match ? message.room : self.view;
      self.heard.push(message.code ?? message.type);
    },
    /** The first thing that it hears in answer. */
    ask(request) {
      self.heard = [];
      lobby.request(self, { seat, ...request });
      lobby.settle();
      return self.heard[0];
    },
    create: (game = {}) =>
      self.ask({ type: 'create', invitation: 'i', variant: 'classic', side: 'fox', ...game }),
    act: (action) => self.ask({ type: 'act', action, at: stampOf(self.view.match) }),
    move: (move) => self.act({ type: 'move', move }),
  };
  return self;
}

function seatTwo(game = {}, guest = {}) {
  const [fox, geese] = [caller(), caller(guest)];
  expect(fox.create(game)).toBe('room');
  geese.ask({ type: 'join', room: fox.view.id, invitation: 'i' });
  return { fox, geese, room: fox.view.id };
}

const clock = { initialMs: 60_000, incrementMs: 0 };
/** The geese's clock is running after it. */
function open({ fox, geese }) {
  fox.move('d8-c7');
  geese.move('a1-b2');
  fox.move('c7-d6');
}
const fillDisk = () =>
  vi.spyOn(database, 'write').mockImplementation(() => {
    throw new Error('full');
  });

test.each([
  ['in good time', 20_000, 40_400],
  ['within its lag allowance', 60_300, 100],
])(
  'a move that is refused %s stops the clock, though both leave and the server restarts',
  (_, after, left) => {
    const { fox, geese, room } = seatTwo({ clock }, { lagMs: 400 });
    open({ fox, geese });
    const disk = fillDisk();
    now += after;
    expect([geese.move('b2-a3'), fox.view.match.clock.running]).toEqual(['live.not-saved', null]);
    lobby.leave(fox);
    lobby.leave(geese);
    const look = () => {
      now += 100_000;
      expect(geese.ask({ type: 'enter', room })).toBe('room');
      lobby.leave(geese);
      return [geese.view.match.outcome, timeLeft(geese.view.match.clock, 'geese', now)];
    };
    expect(look()).toEqual([null, left]);
    disk.mockRestore();
    lobby.watchClocks();
    database.close();
    start();
    expect(look()).toEqual([null, left]);
  },
);

test('a clock that was stopped while nothing could be saved is still stopped after a crash', () => {
  const { fox, geese, room } = seatTwo({ clock });
  open({ fox, geese });
  const other = new Sqlite(file);
  other.exec('BEGIN IMMEDIATE');
  now += 20_000;
  expect(geese.move('b2-a3')).toBe('live.not-saved');
  other.exec('ROLLBACK');
  other.close();
  const crashAndLook = () => {
    database.close();
    now = 1000;
    start();
    now += 100_000;
    geese.ask({ type: 'enter', room });
    lobby.watchClocks();
    return geese.view.match;
  };
  for (const _ of [1, 2]) expect(crashAndLook()).toMatchObject({ outcome: null, clock: { running: null } });
  geese.move('b2-a3');
  expect(crashAndLook().clock.running).toMatchObject({ side: 'fox' });
});

test('a move within its lag allowance stands, whatever happens in the room meanwhile', () => {
  const { fox, geese, room } = seatTwo({ clock }, { lagMs: 400 });
  open({ fox, geese });
  now += 60_200;
  fox.act({ type: 'offer', kind: 'draw' });
  caller().ask({ type: 'enter', room });
  lobby.watchClocks();
  now += 100;
  geese.move('b2-a3');
  expect([fox.view.match.outcome, fox.view.match.moves.at(-1)]).toEqual([null, 'b2-a3']);
});

test("nobody's time runs before their first move, in a rematch too, though they are connected", () => {
  const game = seatTwo({ clock });
  for (const [first, second] of [
    [game.fox, game.geese],
    [game.geese, game.fox],
  ]) {
    first.move('d8-c7');
    now += DAY_MS;
    lobby.watchClocks();
    expect([first.view.match.outcome, timeLeft(first.view.match.clock, 'geese', now)]).toEqual([
      null,
      60_000,
    ]);
    second.move('a1-b2');
    now += 62_000;
    lobby.watchClocks();
    expect(first.view.match.outcome).toEqual({ winner: 'geese', reason: 'time' });
    first.act({ type: 'offer', kind: 'rematch' });
    second.act({ type: 'accept', kind: 'rematch' });
  }
});

test('each piece of advice at the limit of games is true', () => {
  const { fox, geese } = seatTwo();
  const host = caller();
  host.create();
  const refused = () => expect(caller().create()).toBe('live.too-many-games');
  refused();
  expect(caller({ address: '198.51.100.7' }).create()).toBe('room');

  fox.act({ type: 'resign' });
  expect(caller().create()).toBe('room');
  refused();
  fox.act({ type: 'offer', kind: 'rematch' });
  expect(geese.act({ type: 'accept', kind: 'rematch' })).toBe('live.too-many-games');

  host.ask({ type: 'withdraw', room: host.view.id });
  expect(geese.act({ type: 'accept', kind: 'rematch' })).toBe('room');
  refused();

  // The computer has slept, so the server's own time has not moved.
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + DAY_MS);
  expect([caller().create(), caller().create()]).toEqual(['room', 'room']);
  expect(readFileSync(`${file}-wal`).includes('203.0.113.77')).toBe(false);
});

test('a game that could not be saved does not count', () => {
  const disk = fillDisk();
  for (let count = 0; count < 3; count++) expect(caller().create()).toBe('live.not-saved');
  disk.mockRestore();
  expect(caller().create()).toBe('room');
});

test('only its host withdraws an invitation, until it is taken, and may ask twice', () => {
  const [host, guest] = [caller(), caller()];
  host.create();
  const withdraw = { type: 'withdraw', room: host.view.id };
  guest.ask({ type: 'enter', room: withdraw.room });
  expect(guest.ask(withdraw)).toBe('live.watching');
  const disk = fillDisk();
  expect(host.ask(withdraw)).toBe('live.not-saved');
  disk.mockRestore();
  host.ask(withdraw);
  expect([host.heard, guest.heard.at(-1)]).toEqual([['withdrawn'], 'live.no-room']);
  expect(host.ask(withdraw)).toBe('withdrawn');
  expect(guest.ask({ type: 'join', room: withdraw.room, invitation: 'i' })).toBe('live.no-room');

  const { fox, room } = seatTwo();
  expect(fox.ask({ type: 'withdraw', room })).toBe('live.begun');
});

test('an invitation lapses after a week, and an idle game after a month', () => {
  const { fox } = seatTwo();
  const host = caller();
  host.create();
  const after = (days) => {
    now = 1000 + days * DAY_MS;
    lobby.removeExpired();
    return [database.size, host.heard.at(-1), fox.heard.at(-1)];
  };
  expect(after(6.9)).toEqual([2, 'room', 'room']);
  expect(after(7.1)).toEqual([1, 'live.no-room', 'room']);
  expect(after(29.9)[0]).toBe(1);
  expect(after(30.1)).toEqual([0, 'live.no-room', 'live.no-room']);
});

test('on a server that is nearly full the oldest finished games make way, and no others', () => {
  const [oldest, older, newer] = [1, 2, 3].map((number) => {
    now++;
    const game = seatTwo();
    if (number > 1) game.fox.act({ type: 'resign' });
    return game.room;
  });
  vi.spyOn(database, 'size', 'get').mockReturnValue(liveLimits.gamesKept + 1);
  lobby.removeExpired();
  expect([oldest, older, newer].map((id) => database.read(id)?.id)).toEqual([oldest, undefined, newer]);
});

test('a lock during the tidy stops saving only while it is held', () => {
  caller().create();
  now += 8 * DAY_MS;
  const { fox } = seatTwo();
  const other = new Sqlite(file);
  other.exec('BEGIN IMMEDIATE');
  lobby.removeExpired();
  expect(fox.move('d8-c7')).toBe('live.not-saved');
  other.exec('ROLLBACK');
  expect([fox.move('d8-c7'), lobby.trouble]).toEqual(['room', undefined]);
  lobby.removeExpired();
  expect(other.number('count(*)', 'rooms')).toBe(1);
  other.close();
});

test('a game in which damage has changed a move is called damaged, and is not shown', () => {
  const { fox, geese, room } = seatTwo();
  fox.move('d8-c7');
  lobby.leave(fox);
  lobby.leave(geese);
  const other = new Sqlite(file);
  other.exec(`UPDATE rooms SET match = replace(match, 'd8-c7', 'd8-c3')`);
  other.close();
  expect(fox.ask({ type: 'enter', room })).toBe('live.damaged');
});

const played = (moves = [], setup = {}) => newMatch({ id: 'one', variant: 'classic', moves, ...setup });
const show = (sender, match, more = {}) =>
  sender.ask({ type: 'show', secret: sender.secret, match, now: 0, ...more });
function spectate(room) {
  const spectator = caller();
  spectator.ask({ type: 'enter', room });
  return spectator;
}

test('a relayed game follows its sender through takebacks, the next game and a restart, until it is stopped', () => {
  const sender = caller();
  show(sender, played(['d8-c7', 'a1-b2']));
  const room = sender.view.id;
  let spectator = spectate(room);
  expect(spectator.view).toMatchObject({ relayed: true, vacant: null, present: { fox: true, geese: true } });
  expect(spectator.view.match.players.fox.kind).toBe('elsewhere');
  show(sender, played(['d8-c7']));
  expect(spectator.view.match.moves).toEqual(['d8-c7']);
  show(sender, played([], { id: 'two', variant: 'asalto' }));
  lobby.leave(sender);
  lobby.settle();
  expect(spectator.view.present).toEqual({ fox: false, geese: false });

  database.close();
  start();
  spectator = spectate(room);
  expect([spectator.view.match.id, spectator.view.present.fox]).toEqual(['two', false]);
  expect([show(sender), show(sender), spectator.heard.at(-1), database.size]).toEqual([
    'withdrawn',
    'withdrawn',
    'live.no-room',
    0,
  ]);
});

test("only its sender changes a relayed game, and showing never touches the sender's live game", () => {
  const { fox, geese, room } = seatTwo();
  show(fox, played(['d8-c7']));
  const relay = fox.view.id;
  expect([relay === room, geese.view.match.moves]).toEqual([false, []]);
  const spectator = spectate(relay);
  expect([
    spectator.move('a1-b2'),
    spectator.ask({ type: 'withdraw', room: relay }),
    spectator.ask({ type: 'join', room: relay, invitation: 'i' }),
    fox.act({ type: 'resign' }),
  ]).toEqual(['live.watching', 'live.watching', 'live.bad-invitation', 'live.watching']);
  show(spectator);
  expect(database.read(relay).match).toMatchObject({ moves: ['d8-c7'], outcome: null });
});

test("a relayed clock goes onto the server's time, and only its owner lets the flag fall", () => {
  const sender = caller();
  const { match } = applyCommand(played([], { clock }), { type: 'move', move: 'd8-c7' }, 5e9);
  show(sender, match, { now: 5e9 + 15_000 });
  expect(timeLeft(sender.view.match.clock, 'geese', now + 5000)).toBe(40_000);
  now += 100_000;
  lobby.watchClocks();
  expect(spectate(sender.view.id).view.match.outcome).toBe(null);
});

test.each([
  ['live.rules', () => ({ moves: ['d8-d1'] })],
  ['live.rules', () => ({ variant: 'chess' })],
  ['live.too-long', () => ({ moves: Array(1001).fill('d8-c7') })],
  ['live.not-saved', () => void fillDisk()],
])('a game that is refused with %s leaves the last one, marked as out of date', (code, spoil) => {
  const sender = caller();
  show(sender, played(['d8-c7']));
  const spectator = spectate(sender.view.id);
  expect(show(sender, { ...played(), ...spoil() })).toBe(code);
  expect([spectator.view.match.moves, spectator.view.present.fox]).toEqual([['d8-c7'], false]);
});

test('a club page lists its boards in order, a live room once, and forgets them after the afternoon', () => {
  const club = 'ABCD2345';
  const { fox, geese, room } = seatTwo();
  const [wooden, stranger] = ['one', 'two'].map((address) => caller({ address }));
  show(wooden, played(), { club });
  show(stranger, played(), { club: 'WXYZ6789' });
  for (const { secret } of [fox, geese])
    show(caller({ seat: secret, address: secret }), fox.view.match, { club, original: room });
  show(wooden, played(['d8-c7']), { club });
  database.close();
  start();
  expect(lobby.roomsOf(club)).toEqual([wooden.view.id, room]);
  expect(readFileSync(file).includes(club)).toBe(false);
  show(wooden, played());
  expect(lobby.roomsOf(club)).toEqual([room]);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + DAY_MS / 2 + 1);
  expect(lobby.roomsOf(club)).toEqual([]);
  now += 7.1 * DAY_MS;
  lobby.removeExpired();
  expect(database.size).toBe(1);

  for (let board = 0; board < 40; board++) show(caller({ address: `${board}` }), played(), { club });
  expect(lobby.roomsOf(club)).toHaveLength(32);
});

test('a relayed game that has been damaged is mended by its sender', () => {
  const sender = caller();
  show(sender, played(['d8-c7']));
  lobby.leave(sender);
  const other = new Sqlite(file);
  other.exec(`UPDATE rooms SET match = ''`);
  other.close();
  expect([show(sender, played(['d8-c7'])), sender.view.match.moves]).toEqual(['room', ['d8-c7']]);
});
