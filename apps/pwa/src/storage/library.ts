import { scoreOf } from '@fox-geese/match';
import { type GameStore, withGames } from './database.ts';
import { announceChange, queueWrite, retryUnsaved, unsaved, writesDone } from './games.ts';
import { askOnceToPersist } from './persist.ts';
import { matchIdOf, nextGameId, parseSavedGame, type SavedGame, salvage } from './saved-game.ts';
import { reportTrouble } from './trouble.ts';

/** Rows are read and written this many at a time, which keeps each task short. */
const BATCH = 250;

function* batchesOf<T>(items: readonly T[]): Generator<T[]> {
  for (let start = 0; start < items.length; start += BATCH) yield items.slice(start, start + BATCH);
}

async function storedIds(store: GameStore<'readonly'>): Promise<string[]> {
  const [dated, count] = await Promise.all([store.index('updatedAt').getAllKeys(), store.count()]);
  dated.reverse();
  // A row whose date is damaged is missing from the index, and comes last.
  return dated.length === count ? dated : [...new Set([...dated, ...(await store.getAllKeys())])];
}

/** The id of every game, the most recently played first. */
export async function gameIds(): Promise<string[]> {
  await writesDone();
  const stored = await withGames('readonly', storedIds).catch((error): string[] => {
    reportTrouble(error);
    return [];
  });
  if (unsaved.size === 0) return stored;
  const waiting = [...unsaved.values()].sort((a, b) => b.updatedAt - a.updatedAt);
  return [...new Set([...waiting.map(({ id }) => id), ...stored])];
}

/** Neighbouring rows come in one request, which is several times faster. So ask for many games in the order of their ids. */
async function getRows(store: GameStore<'readonly'>, ids: readonly string[]): Promise<unknown[]> {
  const inOrder = ids.length > 1 && ids.every((id, index) => index === 0 || ids[index - 1] < id);
  const run = inOrder ? await store.getAll(IDBKeyRange.bound(ids[0], ids.at(-1)), ids.length) : [];
  const byId = new Map(run.map((row) => [row.id, row]));
  return Promise.all(ids.map((id) => byId.get(id) ?? store.get(id)));
}

async function readRows(ids: readonly string[]): Promise<unknown[]> {
  try {
    return await withGames('readonly', (store) => getRows(store, ids));
  } catch {
    // One unreadable row fails its whole transaction, so find it and keep the others.
    return ids.length === 1 ? [undefined] : (await Promise.all(ids.map((id) => readRows([id])))).flat();
  }
}

/** The games with these ids, in batches. One that is missing or unreadable is undefined. Rules are loaded, moves unchecked. */
export async function* readGames(ids: readonly string[]): AsyncGenerator<(SavedGame | undefined)[]> {
  for (const batch of batchesOf(ids)) {
    const rows = await readRows(batch);
    yield batch.map((id, index) => unsaved.get(id) ?? parseSavedGame(rows[index]));
  }
}

export async function readAllGames(ids: readonly string[]): Promise<(SavedGame | undefined)[]> {
  const games: (SavedGame | undefined)[] = [];
  for await (const batch of readGames(ids)) games.push(...batch);
  return games;
}

/** Those that can be read. */
export const readableGames = async (ids: readonly string[]): Promise<SavedGame[]> =>
  (await readAllGames(ids)).filter((game) => game !== undefined);

/** Those of `ids` that may be copies of these games. The latest are among them, since not every copy's id tells. */
export function readCopies(
  games: readonly Pick<SavedGame, 'id' | 'linkId'>[],
  ids: readonly string[],
): Promise<SavedGame[]> {
  const wanted = new Set(games.flatMap((game) => [game.id, matchIdOf(game)]));
  return readableGames(ids.filter((id, index) => index < BATCH || wanted.has(matchIdOf({ id }))));
}

/** A second game carries the first one's score only for where that game is missing. This takes it from the game. */
export async function withFirstGame<Found extends SavedGame | undefined>(
  game: Found,
  ids: readonly string[],
): Promise<Found> {
  const firstId = game?.pair?.first && previousIds(ids).get(matchIdOf(game));
  const [stored] = firstId ? await readableGames([firstId]) : [];
  const first = stored && salvage(stored);
  return first ? { ...game, pair: { first: scoreOf(first) } } : game;
}

const previous = new WeakMap<readonly string[], Map<string, string>>();

/** By the id of a game, the id of the one that it follows. Of several copies, the one played last counts. */
function previousIds(ids: readonly string[]): Map<string, string> {
  const known = previous.get(ids) ?? new Map([...ids].reverse().map((id) => [nextGameId({ id }), id]));
  previous.set(ids, known);
  return known;
}

/** Stores games under their own ids, leaving alone any id that is taken. What storage refuses is kept in memory. */
export function addGames(games: readonly SavedGame[]): Promise<void> {
  return queueWrite(async () => {
    for (const batch of batchesOf(games))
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
  await writesDone();
  const games = await readableGames(ids);
  const gone = new Set(ids.filter((id) => unsaved.get(id)?.revision === 0));
  await queueWrite(async () => {
    try {
      for (const batch of batchesOf(ids)) {
        await withGames('readwrite', (store) => Promise.all(batch.map((id) => store.delete(id))));
        for (const id of batch) gone.add(id);
      }
    } catch (error) {
      reportTrouble(error);
    }
    for (const id of gone) unsaved.delete(id);
    announceChange();
  });
  // There may be room now.
  retryUnsaved();
  return { games: games.filter(({ id }) => gone.has(id)), deleted: gone.size };
}
