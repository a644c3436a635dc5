import { continues } from '@fox-geese/match';
import type { FinishedGame } from '@fox-geese/match/table-messages';
import * as v from 'valibot';
import { attempt } from '../storage/attempt.ts';
import { checksum } from '../storage/checksum.ts';
import { dropGame, getGame, queueWrite, unsaved, writeGame } from '../storage/games.ts';
import { inTurn } from '../storage/lock.ts';
import { newSavedGame, type SavedGame } from '../storage/saved-game.ts';
import { changeTableSettings, tableSettings } from './table-settings.ts';

/** Several times as many as a bridge offers. */
const REMEMBERED = 1000;

/** The library's id for a table's game. */
export const libraryId = (id: string): string => `table-${id}`;

/** Each game goes into the library once, even with several tabs at it. */
const LOCK = 'fox-geese-table-games';

/** False if the library does not have the game for good. */
async function importOne({ id, record }: FinishedGame): Promise<boolean> {
  // A game that was reopened and has ended differently replaces its first version.
  const mark = `${id} ${checksum(record)}`;
  if (tableSettings().imported.includes(mark)) return true;
  const { readRecords } = await import('@fox-geese/rules/records');
  const [game] = readRecords(record).records;
  if (!game) return false;
  const { variant, position, moves, outcome, tags } = game;

  const draft = { variant, position, moves, outcome, tags, mode: 'sensor' } as const;
  const stored = await getGame(libraryId(id));
  const fresh = { ...newSavedGame(draft, timeOf(id)), id: libraryId(id), revision: stored?.revision ?? 0 };
  // With every move taken back, nothing is left of a game that had ended.
  const isDone = await queueWrite(async () =>
    moves.length === 0 ? dropGame(fresh) : !unsaved.has((await writeGame(fresh)).id),
  );
  if (!isDone) return false;
  await dropAdjourned(fresh);
  const others = tableSettings().imported.filter((known) => !known.startsWith(`${id} `));
  changeTableSettings({ imported: [...others, mark].slice(-REMEMBERED) });
  return true;
}

/** A game that has gone on at the table is not kept twice. One that can be played on a screen stays until it ends. */
async function dropAdjourned(played: SavedGame): Promise<void> {
  for (const id of tableSettings().adjourned) {
    const earlier = id === played.id ? undefined : await getGame(id);
    if (!earlier || earlier.outcome || earlier.annotations?.length || !continues(played, earlier)) continue;
    if (played.outcome || earlier.mode === 'sensor') await queueWrite(() => dropGame(earlier));
    changeTableSettings({ adjourned: tableSettings().adjourned.filter((other) => other !== id) });
  }
}

/** An id begins with the table's local date and time. */
function timeOf(id: string): number {
  return Date.parse(id.replace(/^(.{10})-(\d\d)(\d\d)(\d\d).*/, '$1T$2:$3:$4')) || Date.now();
}

/** For a bridge's games. One that fails now is offered again with the next list. */
export const addToLibrary = (games: readonly FinishedGame[]): Promise<void> =>
  inTurn(LOCK, async () => {
    for (const game of games) await importOne(game);
  });

// The next game overwrites this device's match at once, and the library is slow and may refuse.
// So a finished game waits in local storage, under a key of its own, until the library has it.
const WAITING = 'fox-geese:table-finished:';
const waitingSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(1), id: v.string(), record: v.string() }),
);

export const addWaitingGames = (): Promise<void> =>
  inTurn(LOCK, async () => {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    for (const key of keys.filter((key) => key.startsWith(WAITING))) {
      const text = localStorage.getItem(key);
      const game = v.safeParse(waitingSchema, text);
      // It may have ended differently in the meantime.
      if (game.success && (await importOne(game.output)) && localStorage.getItem(key) === text)
        localStorage.removeItem(key);
    }
  });

/** Throws unless the game is safe on return, so that the table holds on to it. */
export function archiveGame(game: FinishedGame): void {
  try {
    localStorage.setItem(WAITING + game.id, JSON.stringify({ version: 1, ...game }));
    addWaitingGames();
  } catch (error) {
    addToLibrary([game]);
    throw error;
  }
}
