// What a file says of who plays at this device.
import { opponent } from '@fox-geese/rules';
import type { ArchivedGame } from './archive.ts';
import { gameIds, readAllGames } from './library.ts';
import { ownSide, type SavedGame } from './saved-game.ts';
import { holdSeat, seatIn } from './seats.ts';
import { type TakenIn, takeIn } from './take-in.ts';

/** The seat that would let another device play on in this game. */
export const seatFor = (game: SavedGame | undefined): string | undefined =>
  game?.room && !game.outcome ? seatIn(game.room)?.secret : undefined;

export const readLibrary = async (): Promise<(SavedGame | undefined)[]> => readAllGames(await gameIds());

export const withSeat = (game: SavedGame): ArchivedGame => ({ ...game, seat: seatFor(game) });

/** A record may go to anyone, so it does not say who "you" are, unless that is needed to play on at one device. */
export function withoutSeat(game: SavedGame): SavedGame {
  const own = ownSide(game);
  if (!own || (!game.outcome && game.players[opponent(own)].kind === 'computer')) return game;
  return { ...game, players: { ...game.players, [own]: { ...game.players[own], kind: 'elsewhere' } } };
}

/** Takes in the games of a file, and any seats that came with them. */
export function restore(games: readonly ArchivedGame[]): Promise<TakenIn> {
  for (const { room, seat } of games) if (room && seat && !seatIn(room)) holdSeat({ ...room, secret: seat });
  // Without its seat, a live game is only a record.
  return takeIn(
    games.map(({ seat: _, ...game }) => ({ ...game, room: game.room && seatIn(game.room) && game.room })),
  );
}
