// The seats that this device holds in live games. A seat is a secret, so it is in no address, and in a backup only by choice.
import type { LiveAct } from '@fox-geese/match/live-client';
import { liveRequestSchema } from '@fox-geese/match/live-messages';
import * as v from 'valibot';
import { localRecord } from './local-record.ts';
import type { RoomAddress } from './saved-game.ts';

/** Far more than one player has going. */
const REMEMBERED = 500;

const act = v.custom<LiveAct>((input) => v.is(liveRequestSchema, input) && input.type === 'act');

export const seatSchema = v.object({
  server: v.string(),
  room: v.string(),
  secret: v.string(),
  /** The host's, to show again until the guest has come. */
  invitation: v.optional(v.string()),
  /** Sent, and not yet seen to have arrived. */
  pending: v.fallback(v.optional(act), undefined),
  /** Nothing more was under way in its room, when that was last heard. */
  idle: v.optional(v.boolean()),
  /** The library's copy, and the state that it was last given, so that a deleted game stays deleted. */
  kept: v.fallback(v.optional(v.object({ id: v.string(), state: v.string() })), undefined),
});
export type HeldSeat = v.InferOutput<typeof seatSchema>;

const record = localRecord(
  'fox-geese:seats',
  1,
  v.object({ seats: v.fallback(v.array(v.fallback(v.nullable(seatSchema), null)), []) }),
);

/** The server counts too, or a link could have a seat sent to another. */
const isIn = (seat: HeldSeat, { server, room }: RoomAddress): boolean =>
  seat.server === server && seat.room === room;

export const allSeats = (): HeldSeat[] => record.read().seats.filter((seat) => seat !== null);

export const seatIn = (address: RoomAddress): HeldSeat | undefined =>
  allSeats().find((seat) => isIn(seat, address));

export function dropSeat(address: RoomAddress): void {
  record.change({ seats: allSeats().filter((seat) => !isIn(seat, address)) });
}

export function holdSeat(seat: HeldSeat): boolean {
  return record.change({
    seats: [...allSeats().filter((other) => !isIn(other, seat)), seat].slice(-REMEMBERED),
  });
}
