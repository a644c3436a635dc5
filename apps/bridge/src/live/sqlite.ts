// SQLite through libsql, which has a build for every system that we name, but is sound only when it is used like this.
import { createRequire } from 'node:module';
import type Database from 'libsql';
import { causeOf, codeOf, Failure, orFail } from '../failure.ts';

export type SqlValue = string | number | null;

/** The whole server waits, so it is not for long. */
const LOCK_WAIT_MS = 250;

export const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error) ?? '');
export const isLock = (error: unknown): boolean => /^SQLITE_BUSY/.test(codeOf(error) ?? '');

/** The cause and its remedy, as the end of a sentence. */
export function explain(error: unknown): string {
  if (error instanceof Failure) return error.message.replace(/\.$/, '');
  const code = codeOf(error) ?? '';
  if (isLock(error)) return 'another program has locked the database. Close that program';
  if (code === 'SQLITE_FULL' || code === 'ENOSPC') return 'the disk is full. Free some space';
  return `${causeOf(error)}. Check that the folder is there, and that its disk has room and can be written`;
}

export const explained = <Result>(failing: string, work: () => Result): Result =>
  orFail((error) => `${failing}: ${explain(error)}.`, work);

const notLoaded = (error: unknown): string =>
  `SQLite could not be loaded: ${causeOf(error)}. It is an optional dependency, so install again without --omit=optional.`;
const loadDriver = (): typeof Database => orFail(notLoaded, () => createRequire(import.meta.url)('libsql'));

/** A connection in which a file is the schema `games`. */
export class Sqlite {
  // libsql closes its main file only when every statement has been collected. An attached one is closed at once.
  readonly #driver = new (loadDriver())(':memory:');
  readonly #schemas: string[] = [];
  readonly #statements = new Map<string, Database.Statement>();

  constructor(file: string) {
    this.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`);
    this.attach(file, 'games');
  }

  attach(file: string, schema: string): void {
    this.exec(`ATTACH '${file.replaceAll("'", "''")}' AS ${schema}`);
    this.#schemas.push(schema);
  }

  /** Unlike a prepared statement, this leaves nothing open when it meets a lock. */
  exec(sql: string): void {
    this.#driver.exec(sql);
  }

  /** A change is made only inside `write`. Always by `all`: `get` and `run` repeat a statement's last error. */
  run(sql: string, ...values: SqlValue[]): (ArrayBuffer | null)[][] {
    const statement = this.#statements.get(sql) ?? this.#driver.prepare(sql);
    this.#statements.set(sql, statement);
    return statement.all(values).map((row) => Object.values(row as object));
  }

  /** Each value as text. It is fetched as bytes, since libsql ends the process at text that is not UTF-8. */
  select(columns: string[], from: string, ...values: SqlValue[]): (string | null)[][] {
    const sql = `SELECT ${columns.map((column) => `CAST(${column} AS BLOB)`)} FROM ${from}`;
    const read = (): (ArrayBuffer | null)[][] => this.run(sql, ...values);
    const rows = this.#driver.inTransaction
      ? read()
      : this.#transaction('BEGIN; PRAGMA games.user_version', read);
    return rows.map((row) => row.map((bytes) => bytes && Buffer.from(bytes).toString()));
  }

  number(column: string, from: string): number {
    return Number(this.select([column], from)[0]?.[0] ?? 0);
  }

  /** The version of our schema. */
  get version(): number {
    return Number(this.run('PRAGMA games.user_version')[0][0]);
  }

  /** All of it is on the disk when this returns, and none if it throws. */
  write<Result>(work: () => Result): Result {
    return this.#transaction('BEGIN IMMEDIATE', work);
  }

  close(): void {
    for (const schema of this.#schemas.splice(0)) this.exec(`DETACH ${schema}`);
    this.#driver.close();
  }

  /** `begin` takes the locks, because a prepared statement that meets one stays open and blocks every later commit. */
  #transaction<Result>(begin: string, work: () => Result): Result {
    try {
      this.exec(begin);
      const result = work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      // On a full disk SQLite has rolled back already.
      if (this.#driver.inTransaction) this.exec('ROLLBACK');
      throw error;
    }
  }
}
