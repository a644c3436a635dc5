// Every game of this device's that is not finished, kept up to date on whichever screen is open.

import { gameOf } from '@fox-geese/match';
import { followRooms, openRooms, roomChanges } from '../live/rooms.ts';
import { roomAddress } from '../live/server.ts';
import { yourMoves } from '../platform/changes.ts';
import { onLibraryChange } from '../storage/games.ts';
import { gameIds, readGames } from '../storage/library.ts';
import {
  isUnderWay,
  matchIdOf,
  nextGameId,
  ownSide,
  type SavedGame,
  salvage,
} from '../storage/saved-game.ts';
import { gameAddress, goesOn } from './start.ts';

export interface WaitingGame {
  game: SavedGame;
  address: string;
  /** What someone elsewhere is waiting for, if anything. */
  due?: 'move' | 'answer' | 'link';
}

const unfinished = new Map<string, SavedGame>();
const matches = new Set<string>();

function dueIn(game: SavedGame): WaitingGame['due'] {
  const own = ownSide(game);
  if (!own || (game.mode !== 'link' && game.mode !== 'live')) return undefined;
  if (!game.outcome && gameOf(game).turn === own) return 'move';
  if (game.offer?.status === 'open' && game.offer.by !== own) return 'answer';
  return game.unsent ? 'link' : undefined;
}

/** Those in which something is due come first, and then the latest. */
export function waitingGames(): WaitingGame[] {
  const live = openRooms().flatMap(({ match: game, address, you, pending, isVacant }): WaitingGame[] => {
    if (!game || !address || you.length === 0 || !isUnderWay(game)) return [];
    return [{ game, address: roomAddress(address), due: pending || isVacant ? undefined : dueIn(game) }];
  });
  const here = [...unfinished.values()]
    .filter((game) => !game.outcome || game.unsent || !matches.has(nextGameId(game)))
    .sort((a, b) => b.updatedAt - a.updatedAt)
    .map((game): WaitingGame => ({ game, address: gameAddress(game), due: dueIn(game) }));
  return [...live, ...here].sort((a, b) => Number(!a.due) - Number(!b.due));
}

function note(stored: SavedGame | undefined): void {
  if (!stored) return;
  matches.add(matchIdOf(stored));
  // Only in a game by link does it matter whose turn it is, so the others are not played through.
  const game = !stored.room && goesOn(stored) && (stored.mode === 'link' ? salvage(stored) : stored);
  if (game) unfinished.set(game.id, game);
}

async function read(id?: string): Promise<void> {
  if (!id) for (const known of [unfinished, matches]) known.clear();
  for await (const batch of readGames(id ? [id] : (await gameIds()).sort())) {
    if (id) unfinished.delete(id);
    batch.forEach(note);
  }
}

function count(): void {
  yourMoves.count = waitingGames().filter(({ due }) => due).length;
  navigator.setAppBadge?.(yourMoves.count).catch(() => {});
  yourMoves.announce();
}

/** For as long as the page lives. */
export function followGames(): void {
  let reading = Promise.resolve();
  const changed = (id?: string): void => {
    // Another tab, or an import, may have taken a seat.
    followRooms();
    reading = reading.then(() => read(id)).then(count);
  };
  onLibraryChange(changed);
  roomChanges.subscribe(count);
  changed();
}
