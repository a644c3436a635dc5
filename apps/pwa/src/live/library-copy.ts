// The library's copy of a live game. It loses nothing to a server that has been restored from a backup.

import { runClock, stampOf } from '@fox-geese/match';
import { checksum } from '../storage/checksum.ts';
import { dropGame, getGame, saveGame, unsaved } from '../storage/games.ts';
import { allGames } from '../storage/library.ts';
import { inTurn } from '../storage/lock.ts';
import { closestCopy, mergeSaved } from '../storage/merge.ts';
import { forkOf, matchIdOf, type RoomAddress, type SavedGame } from '../storage/saved-game.ts';
import { holdSeat, openRoomOf, seatIn } from '../storage/seats.ts';
import { changeSettings, settings } from '../storage/settings.ts';

/** What the library puts before the id of a game of this server. */
export const libraryPrefix = (server: string): string => `live-${checksum(server)}-`;

/** Every tab hears the same, so they take turns. */
const LOCK = 'fox-geese-live';

/** A copy that no longer leads to a room. False if storage refused it. */
async function keepAsRecord(game: SavedGame): Promise<boolean> {
  const clock = game.clock && runClock(game.clock, null, game.updatedAt);
  return !unsaved.has((await saveGame({ ...game, room: undefined, offer: null, clock })).id);
}

async function release(id: string | undefined): Promise<void> {
  const stored = id ? await getGame(id) : undefined;
  if (!stored?.room) return;
  if (stored.moves.length === 0 && !stored.outcome) await dropGame(stored);
  else if (openRoomOf(stored)) await keepAsRecord(stored);
}

/** For a room that is gone. A game that never began goes with it. */
export const releaseCopy = (room: RoomAddress): Promise<void> =>
  inTurn(LOCK, () => release(seatIn(room)?.kept?.id));

/** False if it could not be kept. */
async function setAside(stored: SavedGame): Promise<boolean> {
  const others = (await allGames()).filter((copy) => copy.id !== stored.id && matchIdOf(copy) === stored.id);
  const relation = closestCopy(stored, others)?.relation;
  return relation === 'same' || relation === 'older' || keepAsRecord(forkOf(stored));
}

export const keepCopy = (room: RoomAddress, sent: SavedGame): Promise<void> =>
  inTurn(LOCK, async () => {
    const { id, players, offer, clock } = sent;
    const state = JSON.stringify([stampOf(sent), sent.moves.at(-1), players, offer, clock?.running?.side]);
    const { kept } = seatIn(room) ?? {};
    if (kept?.state === state) return;
    if (kept?.id !== id) await release(kept?.id);
    // The app opens on the room's next game, as it did on the last.
    if (kept && settings().current === kept.id) changeSettings({ current: id });

    const stored = await getGame(id);
    const { relation, match } = stored ? mergeSaved(stored, sent) : { relation: 'newer', match: sent };
    if (stored && relation === 'apart' && !(await setAside(stored))) return;
    const exact = { epoch: sent.epoch, pair: sent.pair, players, offer, clock, room };
    if (relation !== 'older') await saveGame({ ...match, ...exact });
    const seat = seatIn(room);
    if (seat && !unsaved.has(id)) holdSeat({ ...seat, kept: { id, state } });
  });
