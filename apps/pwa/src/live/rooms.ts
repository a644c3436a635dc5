// The rooms that this tab is in, and how a new one is made.
import { newSecret } from '@fox-geese/match/live-client';
import type { Variant } from '@fox-geese/rules';
import { navigate } from '../platform/address.ts';
import { Changes } from '../platform/changes.ts';
import { chosenClock, chosenSide, choseTwoGames } from '../round/choices.ts';
import { allSeats } from '../storage/seats.ts';
import { settings } from '../storage/settings.ts';
import { LiveRoom, type NewRoom } from './live-room.ts';
import { roomAddress } from './server.ts';

/** A rematch may still be offered in these, though their games are over. */
const LATEST_FOLLOWED = 5;
/** Browsers allow about twice as many sockets. */
const MOST_FOLLOWED = 100;

/** The one on the screen, and every one in which the device has a game under way. */
const rooms = new Set<LiveRoom>();

/** Whenever one of them changes. */
export const roomChanges = new Changes();

export const openRooms = (): LiveRoom[] => [...rooms];

/** `room` is its id, or the request that makes one. */
export function liveRoom(server: string, room: string | NewRoom): LiveRoom {
  const isIt = ({ address, seat }: LiveRoom): boolean =>
    typeof room === 'string' ? address?.room === room : seat?.secret === room.seat;
  const known = openRooms().find((open) => open.server === server && isIt(open));
  if (known) return known;
  const made = new LiveRoom(server, room);
  made.subscribe(() => roomChanges.announce());
  made.signal.addEventListener('abort', () => rooms.delete(made));
  rooms.add(made);
  return made;
}

export function followRooms(): void {
  const wanted = allSeats()
    .reverse()
    .filter(({ idle, pending }, index) => !idle || pending || index < LATEST_FOLLOWED);
  for (const { server, room } of wanted.slice(0, MOST_FOLLOWED)) liveRoom(server, room);
}

const DAY_MS = 86_400_000;
const UNHURRIED = { initialMs: 3 * DAY_MS, incrementMs: DAY_MS };

/** Stands for a room that has no id yet. Its request is in the history entry, so a reload makes the same room. */
export const NEW_ROOM = 'new';

/** Goes to a new live room with the remembered choices. */
export function invite(variant: Variant, server: string): void {
  const { name, unhurried } = settings();
  const request: NewRoom = {
    type: 'create',
    seat: newSecret(),
    invitation: newSecret(),
    variant: variant.id,
    side: chosenSide(),
    name: name || undefined,
    clock: unhurried ? UNHURRIED : chosenClock(),
    twoGames: choseTwoGames(variant),
  };
  navigate(roomAddress({ room: NEW_ROOM, server }), { replace: true, state: request });
}
