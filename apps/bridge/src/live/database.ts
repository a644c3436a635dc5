import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { matchSchema } from '@fox-geese/match/schema';
import * as v from 'valibot';
import { attempt } from '../failure.ts';
import { warn } from '../output.ts';
import { openDatabaseFile } from './database-file.ts';
import type { Room } from './room.ts';
import { isDamage, isLock, type Sqlite, type SqlValue } from './sqlite.ts';

/** Opening reads the whole file, and may copy it. */
const REOPEN_MS = 10_000;

/** Unlike `REPLACE` it keeps the row's number, which is a board's place on its club page. */
const UPSERT = `INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT DO UPDATE SET
  (match, fox_seat, geese_seat, invitation, finished, changed_at, club, listed, listed_at)
  = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)`;

function rowOf({ id, match, seats, invitation, listing }: Room, now: number): SqlValue[] {
  const { club = null, room = null, at = null } = listing ?? {};
  const finished = match.outcome ? 1 : 0;
  return [id, JSON.stringify(match), seats.fox, seats.geese, invitation, finished, now, club, room, at];
}

/** The live server's games. Their times are the server's own, which stands still while the server is down. */
export class RoomDatabase {
  /** Why it is closed, after a repair has failed. */
  #sqlite: Sqlite | { error: unknown; at: number };
  /** This file is there from a write that fails until one succeeds. Being empty, it can be made on a full disk. */
  readonly #notSaving: string;

  constructor(private readonly file: string) {
    this.#notSaving = `${file}.not-saving`;
    this.#sqlite = openDatabaseFile(file);
  }

  /** The last time at which the server is known to have been running. */
  get lastTime(): number {
    return this.#use((sqlite) => sqlite.number('time', 'server'));
  }

  get size(): number {
    return this.#use((sqlite) => sqlite.number('count(*)', 'rooms'));
  }

  /** Throws if the room is there and cannot be read. */
  read(id: string): Room | undefined {
    const columns = ['match', 'fox_seat', 'geese_seat', 'invitation', 'club', 'listed', 'listed_at'];
    const [row] = this.#use((sqlite) => sqlite.select(columns, 'rooms WHERE id = ?', id));
    if (!row) return undefined;
    const [json, fox, geese, invitation, club, room, at] = row;
    const match = v.parse(matchSchema, JSON.parse(String(json)));
    const listing = club && room ? { club, room, at: Number(at) } : undefined;
    return { id, match, seats: { fox, geese }, invitation: String(invitation), listing };
  }

  /** The rooms that a club page lists, for the games that have changed `since`. */
  listed(club: string, since: number, most: number): string[] {
    const from = 'rooms WHERE club = ? AND listed_at >= ? GROUP BY listed ORDER BY min(rowid) LIMIT ?';
    return this.#use((sqlite) => sqlite.select(['listed'], from, club, since, most)).map(String);
  }

  /** Null removes a room. All of them are on the disk when it returns, and none if it throws. */
  write(rooms: ReadonlyMap<string, Room | null>, now: number): void {
    const put = (sqlite: Sqlite): void => {
      for (const [id, room] of rooms)
        if (room) sqlite.run(UPSERT, ...rowOf(room, now));
        else sqlite.run('DELETE FROM rooms WHERE id = ?', id);
      sqlite.run('UPDATE server SET time = ?', now);
    };
    try {
      this.#use((sqlite) => sqlite.write(() => put(sqlite)));
    } catch (error) {
      attempt(() => writeFileSync(this.#notSaving, ''));
      throw error;
    }
    attempt(() => rmSync(this.#notSaving, { force: true }));
  }

  /** If the last run ended while nothing could be saved, the rooms whose running clocks it may have stopped. */
  interrupted(): string[] {
    const from = `rooms WHERE NOT finished AND instr(match, '"running":{')`;
    return existsSync(this.#notSaving) ? this.#use((sqlite) => sqlite.select(['id'], from)).map(String) : [];
  }

  /** The ids of the rooms that last changed before these times, and of the `surplus` oldest finished ones. */
  expired({ games, invitations, surplus }: Record<'games' | 'invitations' | 'surplus', number>): string[] {
    const from = `rooms WHERE changed_at < iif(fox_seat != geese_seat, ?, ?)
      OR id IN (SELECT id FROM rooms WHERE finished ORDER BY changed_at LIMIT max(0, ?))`;
    return this.#use((sqlite) => sqlite.select(['id'], from, games, invitations, surplus)).map(String);
  }

  /** Moves every game into the one file, even if another program has it open, and so frees the log's space. */
  emptyLog(): void {
    if (!('error' in this.#sqlite)) this.#sqlite.exec('PRAGMA games.wal_checkpoint(TRUNCATE)');
  }

  close(): void {
    if ('error' in this.#sqlite) return;
    try {
      this.emptyLog();
      // The file now says that it has no log, so a copy that is put back is never mixed with a later one.
      this.#sqlite.exec('PRAGMA games.journal_mode = DELETE');
    } catch (error) {
      if (!isLock(error)) throw error;
    } finally {
      this.#sqlite.close();
      const log = `${this.file}-wal`;
      if (statSync(log, { throwIfNoEntry: false })?.size)
        warn(`Some games may be only in ${log}. Keep that file, and copy the games with --backup.`);
    }
  }

  /** Work that meets damage is done again, on a repaired file. */
  #use<Result>(work: (sqlite: Sqlite) => Result): Result {
    const sqlite = this.#sqlite;
    if (!('error' in sqlite))
      try {
        return work(sqlite);
      } catch (error) {
        if (!isDamage(error)) throw error;
        sqlite.close();
      }
    else if (performance.now() - sqlite.at < REOPEN_MS) throw sqlite.error;
    try {
      this.#sqlite = openDatabaseFile(this.file);
    } catch (error) {
      this.#sqlite = { error, at: performance.now() };
      throw error;
    }
    return work(this.#sqlite);
  }
}
