import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { repoPath } from '@fox-geese/testkit/paths';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { damagePage, damages, roomsOnPages } from '../../e2e/support/pages.ts';
import { Failure } from '../failure.ts';
import { warn } from '../output.ts';
import { RoomDatabase } from './database.ts';
import { backUp, databaseIn } from './database-file.ts';
import { createRoom, digestOf, type Room, relayIdOf } from './room.ts';
import { explain, Sqlite } from './sqlite.ts';

vi.mock('../output.ts');

let dataDir: string;
let folder: string;
let file: string;
let copy: string;

function emptyFolder() {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}

beforeEach(() => {
  dataDir = mkdtempSync(join(tmpdir(), "fox-geese-Zoë's #%-"));
  file = databaseIn(dataDir);
  folder = dirname(file);
  copy = join(dataDir, 'copy.db');
  emptyFolder();
});
afterEach(() => rmSync(dataDir, { recursive: true }));

/** Every tenth is too long for a page. */
const rooms = Array.from({ length: 30 }, (_, index) => {
  const seat = `seat ${index}`;
  const room = createRoom({
    type: 'create',
    seat,
    invitation: seat,
    variant: 'classic',
    side: 'fox',
  }) as Room;
  const moves = Array(index % 10 ? index : 400 + 40 * index).fill('d8-c7');
  return { ...room, match: { ...room.match, moves } };
});
const byId = (list: Room[]) => new Map(list.map((room) => [room.id, room]));

function using<T>(work: (database: RoomDatabase) => T, at = file): T {
  const database = new RoomDatabase(at);
  try {
    return work(database);
  } finally {
    database.close();
  }
}

const fill = () => using((database) => database.write(byId(rooms), 5000));
const readAll = (database: RoomDatabase) => rooms.map(({ id }) => database.read(id));

test('after a clean stop the one file holds every game, even if another program has it open', () => {
  fill();
  expect(readdirSync(folder)).toEqual(['games.db']);
  const other = new Sqlite(file);
  using((database) => database.write(new Map(), 6000));
  copyFileSync(file, copy);
  other.close();
  expect(using((database) => [database.lastTime, readAll(database)], copy)).toEqual([6000, rooms]);
});

test('a stop that a reader keeps from emptying the log says so', () => {
  const other = using((database) => {
    const other = new Sqlite(file);
    other.exec('BEGIN; SELECT * FROM rooms');
    database.write(byId(rooms), 5000);
    vi.mocked(warn).mockClear();
    return other;
  });
  other.exec('COMMIT');
  other.close();
  fill();
  expect(vi.mocked(warn).mock.calls).toEqual([[expect.stringContaining(`only in ${file}-wal`)]]);
});

test('a lock fails only the writes that meet it, and is named', () => {
  using((database) => {
    const other = new Sqlite(file);
    database.write(byId(rooms), 1);
    other.exec('BEGIN IMMEDIATE');
    expect(() => database.write(new Map([[rooms[0].id, null]]), 2)).toThrow(
      expect.toSatisfy((error) => explain(error).includes('another program has locked')),
    );
    expect(readAll(database)).toEqual(rooms);
    other.exec('ROLLBACK');
    database.write(new Map([[rooms[0].id, null]]), 3);
    expect(other.number('count(*)', 'rooms')).toBe(rooms.length - 1);
    other.close();
  });
});

test.each(Object.keys(damages))('%s in each page in turn loses only the games on that page', (damage) => {
  fill();
  const whole = readFileSync(file);
  const pages = roomsOnPages(file);
  expect(new Set(pages.flat()).size).toBe(rooms.length);
  for (const [page, onPage] of pages.entries()) {
    emptyFolder();
    writeFileSync(file, whole);
    damagePage(file, page, damage);
    using((database) => {
      const spared = rooms.filter(({ id }) => !onPage.includes(id));
      for (const id of onPage)
        try {
          database.read(id);
        } catch {}
      expect(
        spared.map(({ id }) => database.read(id)),
        `page ${page + 1}`,
      ).toEqual(spared);
      expect(database.lastTime).toBe(5000);
      database.write(byId(rooms), 6000);
      expect(readAll(database)).toEqual(rooms);
    });
  }
});

test('one wrong letter in the schema loses nothing', () => {
  fill();
  const bytes = readFileSync(file);
  bytes[bytes.indexOf('fox_seat')] = 0xee;
  writeFileSync(file, bytes);
  expect(using(readAll)).toEqual(rooms);
});

test('damage that is met while running is repaired, the old file is kept, and a lost game is called damaged', () => {
  fill();
  const pages = roomsOnPages(file);
  const page = pages.findIndex((onPage) => onPage.length > 1);
  using((database) => {
    damagePage(file, page, 'noise');
    const damaged = readFileSync(file);
    // Another connection's write empties this one's cache of pages.
    const other = new Sqlite(file);
    other.exec('UPDATE server SET time = 5001');
    other.close();
    for (const room of rooms)
      if (pages[page].includes(room.id)) expect(() => database.read(room.id)).toThrow();
      else expect(database.read(room.id)).toEqual(room);
    const kept = readdirSync(folder).filter((name) => name.includes('.damaged-'));
    expect(kept.map((name) => readFileSync(join(folder, name)).length)).toEqual([damaged.length]);
  });
});

test.each([
  ['empty', ''],
  ['no database', 'Dear diary, '.repeat(1000)],
])('a file that is %s is refused, and left as it is', (_, text) => {
  writeFileSync(file, text);
  expect(() => new RoomDatabase(file)).toThrow('holds no games');
  expect(() => backUp(copy, dataDir)).toThrow(Failure);
  expect([readdirSync(dataDir), readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([
    ['live'],
    ['games.db'],
    text,
  ]);
});

test('a backup of a damaged database leaves no file, and can be made once that is repaired', () => {
  fill();
  damagePage(file, 1, 'zeros');
  expect(() => backUp(copy, dataDir)).toThrow('No backup was made');
  expect(readdirSync(dataDir)).toEqual(['live']);
  using(() => backUp(copy, dataDir));
  expect(using(readAll, copy)).toEqual(rooms);
});

test.each([
  ['a backup', () => backUp(copy, dataDir)],
  ["a copy of a stopped server's file", () => copyFileSync(file, copy)],
])("%s that is put over a killed server's file is not mixed with its log", (_, makeCopy) => {
  fill();
  makeCopy();
  const log = using((database) => {
    database.write(new Map(rooms.slice(0, 15).map(({ id }) => [id, null])), 6000);
    return readFileSync(`${file}-wal`);
  });
  copyFileSync(copy, file);
  writeFileSync(`${file}-wal`, log);
  expect(using(readAll)).toEqual(rooms);
});

// Made by 1.1.0, from 203.0.113.77, and stopped cleanly.
const [played, invited] = ['XZJlt7IQMWEu83xI', 'XthPZ9609iZFoNjt'];
// On Windows, Node 22's `cpSync` garbles a folder's name that is not ASCII.
function placeVersion1() {
  const fixture = repoPath('apps/bridge/fixtures/live-v1-wal');
  for (const name of readdirSync(fixture)) copyFileSync(join(fixture, name), join(folder, name));
}

const hasAddress = () =>
  readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes('203.0.113.77'));

function expectVersion1Games(database: RoomDatabase) {
  expect(database.read(played)).toMatchObject({
    match: { moves: ['d8-c7', 'a1-b2'], players: { fox: { name: 'Zoë' } } },
    seats: { fox: digestOf('f'.repeat(32)), geese: digestOf('g'.repeat(32)) },
  });
  expect(database.read(invited)).toMatchObject({
    seats: { fox: null },
    invitation: digestOf('i'.repeat(32)),
  });
}

test('games of 1.1.0 that lie only in its log open whole, without their addresses', () => {
  placeVersion1();
  expect(hasAddress()).toBe(true);
  using(expectVersion1Games);
  expect(hasAddress()).toBe(false);
});

test('a backup of a database of 1.1.0 has no addresses, and leaves that database as 1.1.0 needs it', () => {
  placeVersion1();
  backUp(copy, dataDir);
  expect(readFileSync(copy).includes('203.0.113.77')).toBe(false);
  using(expectVersion1Games, copy);
  const source = new Sqlite(file);
  expect(source.version).toBe(1);
  source.close();
});

test('a damaged database of 1.1.0 is repaired and upgraded at once', () => {
  placeVersion1();
  new Sqlite(file).close();
  damagePage(file, 0, 'noise');
  using(expectVersion1Games);
  expect(readFileSync(file).includes('203.0.113.77')).toBe(false);
});

test('the file of 1.1.0 without its log is not taken for an empty server', () => {
  placeVersion1();
  rmSync(`${file}-wal`);
  expect(() => new RoomDatabase(file)).toThrow('holds no games');
});

test('a relayed game of version 3 opens on its club page, and outlives a repair', () => {
  copyFileSync(repoPath('apps/bridge/fixtures/live-v3.db'), file);
  const relay = relayIdOf('s'.repeat(32));
  expect(using((database) => database.listed(digestOf('ABCD2345'), 0, 10))).toEqual([relay]);
  damagePage(file, 0, 'noise');
  expect(using((database) => [database.size, database.read(relay)?.match.moves])).toEqual([3, ['d8-c7']]);
});

test.each([2, 3])('a database of version %i opens, and one of a later version is left alone', (version) => {
  copyFileSync(repoPath(`apps/bridge/fixtures/live-v${version}.db`), file);
  using(expectVersion1Games);
  const later = new Sqlite(file);
  later.exec('PRAGMA games.user_version = 4');
  later.close();
  const before = readFileSync(file);
  expect(() => new RoomDatabase(file)).toThrow('written by a later version');
  expect(readFileSync(file).equals(before)).toBe(true);
});
