// Every game of this device's that is not finished, kept up to date on whichever screen is open.

import { gameOf } from '@fox-geese/match';
import { followRooms, openRooms, roomChanges } from '../live/rooms.ts';
import { roomAddress } from '../live/server.ts';
import { appChanges, yourMoves } from '../platform/changes.ts';
import { onLibraryChange } from '../storage/games.ts';
import { allGames } from '../storage/library.ts';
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

/** The library's, the latest first. Live games are known by their rooms. */
let unfinished: SavedGame[] = [];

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
  const here = unfinished.map((game) => ({ game, address: gameAddress(game), due: dueIn(game) }));
  return [...live, ...here].sort((a, b) => Number(!a.due) - Number(!b.due));
}

async function read(): Promise<void> {
  const games = await allGames();
  const paired = new Set(games.filter(({ pair }) => pair).map(matchIdOf));
  unfinished = games
    .filter((game) => !game.room && goesOn(game))
    // Only in a game by link does it matter whose turn it is, so the others are not played through.
    .flatMap((game) => (game.mode === 'link' ? (salvage(game) ?? []) : game))
    .filter((game) => !game.outcome || game.unsent || !paired.has(nextGameId(game)));
}

function count(): void {
  yourMoves.count = waitingGames().filter(({ due }) => due).length;
  navigator.setAppBadge?.(yourMoves.count).catch(() => {});
  appChanges.announce();
}

/** For as long as the page lives. */
export function followGames(): void {
  const changed = (): void => {
    // Another tab, or an import, may have taken a seat.
    followRooms();
    read().then(count);
  };
  onLibraryChange(changed);
  roomChanges.subscribe(count);
  changed();
}
