// The rooms that this tab is in: the one on the screen, and every one in which the device has a game under way.
import { allSeats } from '../storage/seats.ts';
import { LiveRoom, type NewRoom } from './live-room.ts';

/** A rematch may still be offered in these, though their games are over. */
const LATEST_FOLLOWED = 5;
/** Browsers allow about twice as many sockets. */
const MOST_FOLLOWED = 100;

const rooms = new Set<LiveRoom>();

/** Fires `change` whenever one of them does. */
export const roomChanges = new EventTarget();

export function openRooms(): LiveRoom[] {
  for (const room of rooms) if (room.isClosed) rooms.delete(room);
  return [...rooms];
}

/** `room` is its id, or the request that makes one. */
export function liveRoom(server: string, room: string | NewRoom): LiveRoom {
  const known = openRooms().find(
    (open) =>
      open.server === server &&
      (typeof room === 'string' ? open.address?.room === room : open.seat?.secret === room.seat),
  );
  if (known) return known;
  const made = new LiveRoom(server, room);
  made.subscribe(() => roomChanges.dispatchEvent(new Event('change')), new AbortController().signal);
  rooms.add(made);
  return made;
}

export function followRooms(): void {
  const wanted = allSeats()
    .reverse()
    .filter(({ idle, pending }, index) => !idle || pending || index < LATEST_FOLLOWED);
  for (const { server, room } of wanted.slice(0, MOST_FOLLOWED)) liveRoom(server, room);
}
