import { attempt } from './attempt.ts';
import { withGames } from './database.ts';
import type { reconcile } from './merge.ts';
import { t } from './messages.ts';
import { notify } from './notices.ts';
import { newId, parseSavedGame, type SavedGame, salvage } from './saved-game.ts';
import { askOnceToPersist, reportTrouble, reportWorking } from './trouble.ts';

/** Games that storage refused. They last as long as this page does, and the library lists and exports them. */
export const unsaved = new Map<string, SavedGame>();

/** Firefox refuses a channel where cookies are blocked. Tabs then have no games in common anyway. */
const otherTabs = attempt(() => new BroadcastChannel('fox-geese-games'));
const thisTab = new EventTarget();
let lastWrite: Promise<unknown> = Promise.resolve();

/** Resolves once every write asked for so far has ended. */
export const writesDone = (): Promise<unknown> => lastWrite;

/** Runs writes one after another. `write` must not reject. */
export function queueWrite<T>(write: () => Promise<T>): Promise<T> {
  const done = lastWrite.then(write);
  lastWrite = done;
  return done;
}

const LAST_CHANGE = 'fox-geese:last-change';
let lastSeen: unknown = null;

// A tab in the background may be frozen, and miss what the others say. So each change also leaves a mark.
globalThis.addEventListener?.('visibilitychange', () => {
  const mark = attempt(() => localStorage.getItem(LAST_CHANGE));
  if (!document.hidden && mark !== lastSeen) thisTab.dispatchEvent(new MessageEvent('message'));
  lastSeen = mark;
});

/** Says that one game has changed or, with no id, that many have. */
export function announceChange(id?: string): void {
  attempt(() => localStorage.setItem(LAST_CHANGE, newId()));
  otherTabs?.postMessage(id);
  thisTab.dispatchEvent(new MessageEvent('message', { data: id }));
}

export function onChangeElsewhere(listener: (id?: string) => void, signal?: AbortSignal): void {
  otherTabs?.addEventListener('message', ({ data }) => listener(data), { signal });
}

/** Listens for any change, in this tab or another. */
export function onLibraryChange(listener: (id?: string) => void, signal?: AbortSignal): void {
  onChangeElsewhere(listener, signal);
  thisTab.addEventListener('message', (event) => listener((event as MessageEvent).data), { signal });
}

/** Undefined if another tab has written the game since it was read, and there is no `merge`. */
const put = (game: SavedGame, merge?: typeof reconcile): Promise<SavedGame | undefined> =>
  withGames('readwrite', async (store) => {
    const stored = parseSavedGame(await store.get(game.id));
    const mine = stored && stored.revision !== game.revision ? merge?.(game, stored) : game;
    const next = mine && { ...mine, revision: Math.max(mine.revision, stored?.revision ?? 0) + 1 };
    if (next) await store.put(next);
    return next;
  });

/**
 * Writes a game and returns it as stored: merged with what another tab has written or, if they have parted ways,
 * under a new id. It never rejects: trouble is reported and the game is kept in memory.
 */
export async function writeGame(game: SavedGame): Promise<SavedGame> {
  try {
    const written = (await put(game)) ?? (await put(game, (await import('./merge.ts')).reconcile)) ?? game;
    unsaved.delete(game.id);
    announceChange(written.id);
    reportWorking();
    askOnceToPersist();
    retryUnsaved();
    return written;
  } catch (error) {
    unsaved.set(game.id, game);
    reportTrouble(error);
    return game;
  }
}

/** Writes a game as changed just now, after any writes that are waiting. */
export const saveGame = (game: SavedGame): Promise<SavedGame> =>
  queueWrite(() => writeGame({ ...game, updatedAt: Date.now() }));

export const hasGames = (): Promise<boolean> =>
  withGames('readonly', (store) => store.count()).then(Boolean, () => false);

/** Deletes a game, unless another tab has written it since it was read. False if storage refused. */
export async function dropGame({ id, revision }: SavedGame): Promise<boolean> {
  unsaved.delete(id);
  if (revision === 0) return true;
  try {
    await withGames('readwrite', async (store) => {
      if ((await store.get(id))?.revision === revision) await store.delete(id);
    });
    announceChange(id);
    return true;
  } catch (error) {
    reportTrouble(error);
    return false;
  }
}

/** Gives a game that was refused earlier its turn. If that works, so does the next. */
export function retryUnsaved(): void {
  if (unsaved.size === 0) return;
  queueWrite(async () => {
    const [waiting] = unsaved.values();
    if (waiting) await writeGame(waiting);
  });
}

// A game that has ended brings no further write, and the player may have left the app to free some space.
globalThis.addEventListener?.('visibilitychange', retryUnsaved);

/** A stored game whose moves are all legal, or undefined. Of a damaged one it gives what can be read, and says so. */
export async function getGame(id: string): Promise<SavedGame | undefined> {
  await writesDone();
  try {
    const row = unsaved.get(id) ?? (await withGames('readonly', (store) => store.get(id)));
    if (row === undefined) return undefined;
    const parsed = parseSavedGame(row);
    const game = parsed && salvage(parsed);
    if (!game) notify(t('gameDamaged'));
    else if (game.moves.length < parsed.moves.length)
      notify(t('gamePartlyDamaged', { read: game.moves.length, moves: parsed.moves.length }));
    return game;
  } catch (error) {
    reportTrouble(error);
    return undefined;
  }
}
