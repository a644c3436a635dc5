import { type DBSchema, deleteDB, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import type { SavedGame } from './saved-game.ts';

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame; indexes: { updatedAt: number } };
}

type Database = IDBPDatabase<Schema>;

const NAME = 'fox-geese';
/** Some browsers never answer when storage is locked, and the board must not wait for ever. */
const PATIENCE_MS = 8000;

/** Rows are upgraded as they are read. Version 2 is there to stop a version 1 tab, which would drop their players. */
const VERSION = 2;

/** Safari drops a background page's connection with one of these, and sends no `close` event. */
const LOST_CONNECTION = ['InvalidStateError', 'UnknownError', 'AbortError'];
/** The pause before each further try. The browser needs a moment to restart its storage. */
const RETRY_MS = [0, 500];

let opening: Promise<Database> | undefined;
let connected: Database | undefined;

function disconnect(connection: Database): void {
  connection.close();
  if (connection === connected) opening = connected = undefined;
}

async function open(): Promise<Database> {
  const database: Database = await openDB<Schema>(NAME, VERSION, {
    upgrade(upgrading, oldVersion) {
      if (oldVersion === 0)
        upgrading.createObjectStore('games', { keyPath: 'id' }).createIndex('updatedAt', 'updatedAt');
    },
    // A newer version of the app, in another tab, is waiting to upgrade.
    blocking: () => disconnect(database),
    terminated: () => disconnect(database),
  });
  if (database.objectStoreNames.length > 0) return database;
  // An interrupted first visit can leave a database with no stores. It holds nothing, so start again.
  database.close();
  await deleteDB(NAME);
  return open();
}

/** The open database. It rejects when storage is blocked or damaged, and tries again on the next call. */
function database(): Promise<Database> {
  if (opening) return opening;
  const attempt = open();
  const silence = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS, new Error('No answer')));
  opening = Promise.race([attempt, silence]);
  // While the attempt hangs, callers get the same refusal at once.
  attempt.then(
    (connection) => ([connected, opening] = [connection, attempt]),
    () => (opening = undefined),
  );
  return opening;
}

/** Runs `work` in one transaction, and resolves once that has committed. `work` may await only the store. */
export async function withGames<Mode extends 'readonly' | 'readwrite', T>(
  mode: Mode,
  work: (store: IDBPObjectStore<Schema, ['games'], 'games', Mode>) => Promise<T>,
): Promise<T> {
  for (let tries = 0; ; tries++) {
    let connection: Database | undefined;
    try {
      connection = await database();
      const { store, done } = connection.transaction('games', mode);
      const [result] = await Promise.all([work(store), done]);
      return result;
    } catch (error) {
      if (tries === RETRY_MS.length || !LOST_CONNECTION.includes((error as Error)?.name)) throw error;
      if (connection) disconnect(connection);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS[tries]));
    }
  }
}
