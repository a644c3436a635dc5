// What passes between a live server and its clients, over the WebSocket at `live`. Each message is JSON with `v`.

import type { Side } from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import * as v from 'valibot';
import { type Match, matchSchema, nameSchema, offerKindSchema, sideSchema, stampSchema } from './schema.ts';

const DAY_MS = 86_400_000;

/** What a server relays of games that are played elsewhere. */
export const watchLimits = { moves: 1000, clubBoards: 32, clubHours: 12 } as const;

/** A client makes its own secrets, so that a request whose answer was lost can be sent again. */
const secret = v.pipe(v.string(), v.regex(/^[\w-]{22,64}$/));
const room = v.pipe(v.string(), v.maxLength(64));
const club = v.pipe(v.string(), v.minLength(8), v.maxLength(64));
const name = v.optional(nameSchema);
const span = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(least), v.maxValue(most));

/** A player acts for their own side, which the server fills in. */
const actionSchema = v.variant('type', [
  v.object({ type: v.literal('move'), move: v.pipe(v.string(), v.maxLength(400)) }),
  v.object({ type: v.literal('resign') }),
  v.object({ type: v.picklist(['offer', 'accept', 'decline']), kind: offerKindSchema }),
]);
export type LiveAction = v.InferOutput<typeof actionSchema>;

export const liveRequestSchema = v.variant('type', [
  v.object({ type: v.literal('ping') }),
  v.object({
    type: v.literal('create'),
    seat: secret,
    invitation: secret,
    variant: v.pipe(v.string(), v.maxLength(600)),
    side: sideSchema,
    name,
    clock: v.nullish(v.object({ initialMs: span(1000, 30 * DAY_MS), incrementMs: span(0, 7 * DAY_MS) })),
    twoGames: v.optional(v.boolean()),
  }),
  /** With no seat, or one that is not of this room, it only watches. */
  v.object({
    type: v.literal('enter'),
    room,
    seat: v.optional(secret),
    /** It keeps up with the game, but is not looking at it. */
    away: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('join'), room, seat: secret, invitation: secret, name }),
  /** The host removes a room that no guest has joined. */
  v.object({ type: v.literal('withdraw'), room, seat: secret }),
  v.object({ type: v.literal('act'), action: actionSchema, at: v.required(stampSchema) }),
  /** Relays a game that is played elsewhere, in the secret's own room. With no match, it removes that room. */
  v.object({
    type: v.literal('show'),
    secret,
    match: v.optional(matchSchema),
    /** The time that the match's clock is on. */
    now: v.optional(v.pipe(v.number(), v.finite()), 0),
    /** The code of the club page that is to list it. */
    club: v.optional(club),
    /** The room of this server in which it is played, which the club page then follows at first hand. */
    original: v.optional(room),
  }),
  v.object({ type: v.literal('club'), club }),
]);
export type LiveRequest = v.InferOutput<typeof liveRequestSchema>;
export type RequestOf<Type> = Extract<LiveRequest, { type: Type }>;

/** Where two people play one game after another. All of it is public. */
export interface RoomView {
  /** The watching link holds it. */
  id: string;
  /** Nobody in it is `here`. A rematch puts a new match here. */
  match: Match;
  /** The side that waits for the guest. */
  vacant: Side | null;
  /** In a relayed room, both say whether its sender is connected, and so whether it is up to date. */
  present: Record<Side, boolean>;
  /** The game is played elsewhere, and only shown here. */
  relayed: boolean;
  /** The server's time, which the clock is on. It stands still while the server is down. */
  now: number;
}

export type LiveMessage = { v: 1 } & (
  | { type: 'pong' }
  | { type: 'withdrawn'; room: string }
  | { type: 'club'; rooms: string[] }
  /** Each replaces the last. A move that it shows is on the server's disk. `you` is null for a spectator. */
  | { type: 'room'; room: RoomView; you: Side | null }
  | ({ type: 'refused'; request: LiveRequest['type'] | null; message: string } & Sentence)
);

/** The answer at `health`, which any page may read. */
export interface LiveHealth {
  service: 'fox-geese-live';
  /** `not-saving` comes with status 503. */
  status: 'ok' | 'not-saving';
  /** Whether the site that asked may open the WebSocket. */
  admitted: boolean;
}
