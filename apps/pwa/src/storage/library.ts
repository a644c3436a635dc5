import { scoreOf } from '@fox-geese/match';
import { chunk } from 'es-toolkit/array';
import { withGames } from './database.ts';
import { announceChange, onLibraryChange, queueWrite, retryUnsaved, unsaved, writesDone } from './games.ts';
import { matchIdOf, nextGameId, parseSavedGame, type SavedGame, salvage } from './saved-game.ts';
import { askOnceToPersist, reportTrouble } from './trouble.ts';

/** Rows are read and written this many at a time, which keeps each task short. */
const BATCH = 250;

/** Every game by its id. One that cannot be read is undefined. Rules are loaded, and moves unchecked. */
export type Library = Map<string, SavedGame | undefined>;

/** `ids` are neighbours in the store, since one request for them all is several times faster. */
async function readRows(ids: readonly string[], into: Library): Promise<Library> {
  try {
    const rows = await withGames('readonly', (store) => store.getAll(IDBKeyRange.bound(ids[0], ids.at(-1))));
    for (const id of ids) into.delete(id);
    for (const row of rows) into.set(row.id, parseSavedGame(row));
  } catch {
    // One unreadable row fails its whole transaction, so find it and keep the others.
    if (ids.length === 1) into.set(ids[0], undefined);
    else await Promise.all(ids.map((id) => readRows([id], into)));
  }
  return into;
}

async function readStore(): Promise<Library> {
  const rows: Library = new Map();
  const ids = await withGames('readonly', (store) => store.getAllKeys()).catch(reportTrouble);
  // Storage may answer next time.
  if (!ids) stored = undefined;
  await Promise.all(chunk(ids ?? [], BATCH).map((batch) => readRows(batch, rows)));
  return rows;
}

/** The store is read once, and after that only the game that has changed. */
let stored: Promise<Library> | undefined;
onLibraryChange((id) => (stored = id ? stored?.then((rows) => readRows([id], rows)) : undefined));

/** The most recently played game comes first. */
export async function readLibrary(): Promise<Library> {
  await writesDone();
  stored ??= readStore();
  const all = [...new Map([...(await stored), ...unsaved])].reverse();
  return new Map(all.sort(([, a], [, b]) => (b?.updatedAt ?? -1) - (a?.updatedAt ?? -1)));
}

/** Those that can be read. */
export const gamesIn = (library: Library): SavedGame[] => [...library.values()].filter((game) => !!game);

export const allGames = async (): Promise<SavedGame[]> => gamesIn(await readLibrary());

/** A second game carries the first one's score only for where that game is missing. This takes it from the game. */
export function scoredFrom(games: readonly SavedGame[]): (game: SavedGame) => SavedGame {
  // Of several copies, the one played last counts.
  const firsts = games.filter(({ pair }) => pair?.first === null).reverse();
  const previous = new Map(firsts.map((first) => [nextGameId(first), first]));
  return (game) => {
    const row = game.pair?.first && previous.get(matchIdOf(game));
    const first = row && salvage(row);
    return first ? { ...game, pair: { first: scoreOf(first) } } : game;
  };
}

/** Stores games under their own ids, leaving alone any id that is taken. What storage refuses is kept in memory. */
export function addGames(games: readonly SavedGame[]): Promise<void> {
  return queueWrite(async () => {
    for (const batch of chunk(games, BATCH))
      try {
        await withGames('readwrite', (store) =>
          Promise.all(batch.map(async (game) => (await store.getKey(game.id)) ?? store.put(game))),
        );
        askOnceToPersist();
      } catch (error) {
        for (const game of batch) unsaved.set(game.id, game);
        reportTrouble(error);
      }
    announceChange();
  });
}

/** `games` are those of the deleted that could be read, for `addGames` to bring back. Storage may refuse some. */
export async function deleteGames(ids: readonly string[]): Promise<{ games: SavedGame[]; deleted: number }> {
  const games = await allGames();
  const gone = new Set(ids.filter((id) => unsaved.get(id)?.revision === 0));
  await queueWrite(async () => {
    try {
      for (const batch of chunk(ids, BATCH)) {
        await withGames('readwrite', (store) => Promise.all(batch.map((id) => store.delete(id))));
        for (const id of batch) gone.add(id);
      }
    } catch (error) {
      reportTrouble(error);
    }
    for (const id of gone) unsaved.delete(id);
    announceChange(ids.length === 1 ? ids[0] : undefined);
  });
  // There may be room now.
  retryUnsaved();
  return { games: games.filter(({ id }) => gone.has(id)), deleted: gone.size };
}
