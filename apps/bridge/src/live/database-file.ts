// The database as a file. A new one, an upgrade, a repair and a backup are all a fresh copy, checked and then named.
import fs from 'node:fs';
import { resolve } from 'node:path';
import * as v from 'valibot';
import { codeOf, Failure } from '../failure.ts';
import { warn } from '../output.ts';
import { renameDurably } from '../storage/files.ts';
import { salvageRecords } from './salvage.ts';
import { explained, isDamage, Sqlite } from './sqlite.ts';

export const databaseIn = (dataDir: string): string => resolve(dataDir, 'live', 'games.db');

/** Version 1 also had `creator`, the host's address, after `invitation`. Version 2 ended at `changed_at`. */
const VERSION = 3;
const schema = `
  CREATE TABLE games.rooms (
    id TEXT PRIMARY KEY,
    match TEXT NOT NULL,
    fox_seat TEXT,
    geese_seat TEXT,
    invitation TEXT NOT NULL,
    finished INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    club TEXT,
    listed TEXT,
    listed_at INTEGER
  );
  CREATE INDEX games.clubs ON rooms (club) WHERE club IS NOT NULL;
  CREATE TABLE games.server (time INTEGER NOT NULL);
  INSERT INTO games.server VALUES (0);
  PRAGMA games.user_version = ${VERSION}`;

/** All that a copy keeps. A game is on its club page again as soon as its sender connects. */
const columns = 'id, match, fox_seat, geese_seat, invitation, finished, changed_at';

const roomId = v.pipe(v.string(), v.regex(/^[\w-]{1,16}$/));
const digest = v.pipe(v.string(), v.regex(/^[\w-]{43}$/));
const seat = v.nullable(digest);
const rowSchema = v.tuple([roomId, v.string(), seat, seat, digest, v.picklist([0, 1]), v.number()]);

const isWhole = (sqlite: Sqlite): boolean =>
  String(sqlite.select(['integrity_check'], 'pragma_integrity_check(1)')) === 'ok';

const holdsNoGames = (file: string): Failure =>
  new Failure(`${file} holds no games. Put a backup in its place, or delete it to start afresh.`);

/** `file` is untouched until `fill` has made a whole database. */
function writeCopy(file: string, fill: (copy: Sqlite) => void): void {
  const draft = `${file}.${process.pid}.partial`;
  fs.rmSync(draft, { force: true });
  try {
    const copy = new Sqlite(draft);
    try {
      copy.exec(`PRAGMA games.journal_mode = MEMORY; PRAGMA games.synchronous = FULL; ${schema}`);
      fill(copy);
      if (!isWhole(copy)) throw new Error('the copy did not read back whole');
    } finally {
      copy.close();
    }
    renameDurably(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** It reads one moment of `source` and takes no lock for writing, so a server may be using it. */
function copyGames(source: string, copy: Sqlite): void {
  copy.attach(source, 'source');
  copy.exec(`
    BEGIN;
    INSERT INTO games.rooms (${columns}) SELECT ${columns} FROM source.rooms;
    UPDATE games.server SET time = (SELECT time FROM source.server);
    COMMIT`);
}

function salvageGames(file: string, copy: Sqlite): void {
  const listed: string[] = [];
  let [records, time] = [0, 0];
  copy.write(() => {
    for (const record of salvageRecords(fs.readFileSync(file))) {
      const row = record.length === 8 ? record.toSpliced(5, 1) : record.slice(0, 7);
      records++;
      if (row.length === 2 && v.is(roomId, row[0])) listed.push(row[0]);
      if (!v.is(rowSchema, row)) continue;
      time = Math.max(time, row[6]);
      // A page that is no longer in use may hold an earlier state of a room.
      copy.run(
        `REPLACE INTO rooms (${columns}) SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7 WHERE NOT EXISTS
           (SELECT 1 FROM rooms WHERE id = ?1 AND (changed_at, length(match)) > (?7, length(?2)))`,
        ...row,
      );
    }
    // The last change is a time that is certainly true, and no clock is charged for going back to it.
    copy.run('UPDATE server SET time = ?', time);
    // What the index names and no page holds is kept unreadable, so that its players are told the truth.
    for (const id of listed)
      copy.run(`INSERT OR IGNORE INTO rooms (${columns}) VALUES (?, '', '', '', '', 1, ?)`, id, time);
  });
  if (records === 0) throw holdsNoGames(file);
}

function repair(file: string): void {
  const kept = `${file}.damaged-${new Date().toISOString().replace(/\D/g, '')}`;
  let lost = 0;
  writeCopy(file, (copy) => {
    salvageGames(file, copy);
    lost = copy.number('count(*)', 'rooms WHERE NOT json_valid(match)');
    fs.copyFileSync(file, kept);
  });
  warn(
    `${file} was damaged, and is repaired. Games that could not be read: ${lost}. The old file is ${kept}.`,
  );
}

/** A copy or a closed file has no log. One that lies beside it is of the database that it replaced, and would wreck it. */
function setAsideStrayLog(file: string): void {
  const header = Buffer.alloc(20);
  const descriptor = fs.openSync(file, 'r');
  fs.readSync(descriptor, header);
  fs.closeSync(descriptor);
  if (header.toString('latin1') === 'SQLite format 3\0\x10\0\x01\x01' && fs.existsSync(`${file}-wal`))
    fs.renameSync(`${file}-wal`, `${file}-wal.replaced`);
}

function versionOf(file: string): number | 'damaged' {
  let sqlite: Sqlite | undefined;
  try {
    sqlite = new Sqlite(file);
    if (sqlite.version < 1) throw holdsNoGames(file);
    if (sqlite.version > VERSION)
      throw new Failure(
        `${file} was written by a later version of Fox & Geese. Update, or change --data-dir.`,
      );
    sqlite.exec(`SELECT ${columns}, time FROM rooms, server LIMIT 0`);
    return isWhole(sqlite) ? sqlite.version : 'damaged';
  } catch (error) {
    // Damage to the text of the schema shows only as a name that is missing.
    if (isDamage(error) || codeOf(error) === 'SQLITE_ERROR') return 'damaged';
    throw error;
  } finally {
    sqlite?.close();
  }
}

/** Makes, upgrades or repairs the file as need be, and opens it. */
export function openDatabaseFile(file: string): Sqlite {
  if (!fs.existsSync(file)) writeCopy(file, () => {});
  setAsideStrayLog(file);
  const version = versionOf(file);
  // A log that outlives our own connection is in use, or could not be written into the file.
  if (version !== VERSION && fs.existsSync(`${file}-wal`))
    throw new Failure(`Cannot rewrite ${file}. Close any program that has it open, or free some space.`);
  if (version === 'damaged') repair(file);
  else if (version < VERSION) writeCopy(file, (copy) => copyGames(file, copy));
  const sqlite = new Sqlite(file);
  try {
    for (const setting of ['journal_mode = WAL', 'synchronous = FULL', 'secure_delete = ON'])
      sqlite.exec(`PRAGMA games.${setting}`);
  } catch (error) {
    sqlite.close();
    throw error;
  }
  return sqlite;
}

export function backUp(file: string, dataDir: string): void {
  const source = databaseIn(dataDir);
  if (!fs.existsSync(source)) throw new Failure(`There is no ${source}. Give the server's own --data-dir.`);
  if (fs.existsSync(file)) throw new Failure(`${file} exists already. Choose a new name for the backup.`);
  explained(`Cannot write ${file}`, () => {
    setAsideStrayLog(source);
    if (versionOf(source) === 'damaged')
      throw new Failure(`No backup was made: ${source} is damaged. Restart the server, which repairs it.`);
    writeCopy(resolve(file), (copy) => copyGames(source, copy));
  });
}
