// What leaves the library in a file, and what a file does to the library.

import { opponent } from '@fox-geese/rules';
import type { ArchivedGame } from './archive.ts';
import { queueWrite, writeGame } from './games.ts';
import { addGames, gamesIn, readLibrary } from './library.ts';
import { closestCopy, diverges } from './merge.ts';
import { forkOf, matchIdOf, ownSide, type SavedGame } from './saved-game.ts';
import { holdSeat, openRoomOf, seatIn } from './seats.ts';

export interface TakenIn {
  added: SavedGame[];
  /** Stored games of which a later copy came. */
  continued: SavedGame[];
}

/** A record from elsewhere has no id of ours, and is known by its tags. An opening alone is shared by many games. */
function occasionOf({ mode, variant, tags = {} }: SavedGame): string | undefined {
  const known = Object.entries(tags).filter(([, value]) => /[^\s?.-]/.test(value));
  return mode === 'imported' && known.length > 0 ? JSON.stringify([variant, known.sort()]) : undefined;
}

/** `taken` is every id in the library, and `stored` those of its games that can be read. */
export function takeIn(
  incoming: readonly SavedGame[],
  stored: readonly SavedGame[],
  taken: ReadonlySet<string>,
): TakenIn {
  const inFile = new Set(incoming.map(matchIdOf));
  const alike = new Map<string | undefined, Set<SavedGame>>();
  for (const game of stored) {
    const key = inFile.has(matchIdOf(game)) ? matchIdOf(game) : occasionOf(game);
    if (key) alike.set(key, (alike.get(key) ?? new Set()).add(game));
  }

  const added: SavedGame[] = [];
  const continued = new Map<string, SavedGame>();
  for (const game of incoming) {
    const sameMatch = alike.get(matchIdOf(game));
    const copies = sameMatch ?? alike.get(occasionOf(game)) ?? new Set();
    const closest = closestCopy(game, copies);
    if (!closest || diverges(closest.relation)) {
      added.push(taken.has(game.id) ? { ...forkOf(game), revision: 1 } : game);
      continue;
    }
    const { ours, match, relation } = closest;
    const { tags, updatedAt } = game;
    const next = { ...match, tags: { ...ours.tags, ...tags }, updatedAt, room: ours.room ?? game.room };
    const isNews = relation === 'newer' || next.room !== ours.room;
    if (isNews) continued.set(ours.id, next);
    // Each record of an occasion stands for one game.
    copies.delete(ours);
    sameMatch?.add(isNews ? next : ours);
  }
  return { added, continued: [...continued.values()] };
}

/** With the seat that would let another device play on in it, if there is one. */
export function withSeat(game: SavedGame): ArchivedGame {
  const room = openRoomOf(game);
  return { ...game, seat: room && seatIn(room)?.secret };
}

/** A record may go to anyone, so it does not say who "you" are, unless that is needed to play on at one device. */
export function withoutOwnSide(game: SavedGame): SavedGame {
  const own = ownSide(game);
  if (!own || (!game.outcome && game.players[opponent(own)].kind === 'computer')) return game;
  return { ...game, players: { ...game.players, [own]: { ...game.players[own], kind: 'elsewhere' } } };
}

/** Takes in the games of a file, and any seats that came with them. */
export async function restore(file: readonly ArchivedGame[]): Promise<TakenIn> {
  const games = file.map(({ seat, ...game }) => {
    const { room } = game;
    if (room && seat && !seatIn(room)) holdSeat({ ...room, secret: seat });
    // Without its seat, a live game is only a record.
    return { ...game, room: room && seatIn(room) && room };
  });
  const library = await readLibrary();
  const taken = takeIn(games, gamesIn(library), new Set(library.keys()));
  await addGames(taken.added);
  for (const game of taken.continued) await queueWrite(() => writeGame(game));
  return taken;
}
