// The seats that this device holds in live games. A seat is a secret, so it is in no address, and in a backup only by choice.

import type { LiveAct } from '@fox-geese/match/live-client';
import { liveRequestSchema } from '@fox-geese/match/live-messages';
import { dispensable, optional } from '@fox-geese/match/schema';
import * as v from 'valibot';
import { listOf, localRecord } from './local-record.ts';
import { isUnderWay, type RoomAddress, roomSchema, type SavedGame } from './saved-game.ts';

/** Far more than one player has going. */
const REMEMBERED = 500;

const act = v.custom<LiveAct>((input) => v.is(liveRequestSchema, input) && input.type === 'act');

export const seatSchema = v.object({
  ...roomSchema.entries,
  secret: v.string(),
  /** The host's, to show again until the guest has come. */
  invitation: v.optional(v.string()),
  /** Sent, and not yet seen to have arrived. */
  pending: optional(act),
  /** Nothing more was under way in its room, when that was last heard. */
  idle: v.optional(v.boolean()),
  /** The library's copy, and the state that it was last given, so that a deleted game stays deleted. */
  kept: optional(v.object({ id: v.string(), state: v.string() })),
});
export type HeldSeat = v.InferOutput<typeof seatSchema>;

const record = localRecord('fox-geese:seats', 1, v.object({ seats: listOf(dispensable(seatSchema)) }));

/** The server counts too, or a link could have a seat sent to another. */
const isIn = (seat: HeldSeat, { server, room }: RoomAddress): boolean =>
  seat.server === server && seat.room === room;

export const allSeats = (): HeldSeat[] => record.read().seats.filter((seat) => seat !== null);

export const seatIn = (address: RoomAddress): HeldSeat | undefined =>
  allSeats().find((seat) => isIn(seat, address));

const otherSeats = (address: RoomAddress): HeldSeat[] => allSeats().filter((seat) => !isIn(seat, address));

export const dropSeat = (address: RoomAddress): boolean => record.change({ seats: otherSeats(address) });

export const holdSeat = (seat: HeldSeat): boolean =>
  record.change({ seats: [...otherSeats(seat), seat].slice(-REMEMBERED) });

/** The room in which a live game goes on. A finished one leads there only while the next is still to be agreed. */
export function openRoomOf(saved: SavedGame): RoomAddress | undefined {
  const { id, room, outcome } = saved;
  const seat = outcome && room && isUnderWay(saved) && seatIn(room);
  return !outcome || (seat && (seat.kept?.id ?? id) === id) ? room : undefined;
}
