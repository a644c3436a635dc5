// What each request does to a room. Nothing here is stored or sent, and no room is altered.
import { createHash, randomUUID } from 'node:crypto';
import {
  applyCommand,
  flagFallsAt,
  gameOf,
  type Match,
  MOST_LAG_MS,
  moversOf,
  newMatch,
  nextMatch,
  runClock,
  settleOutcome,
} from '@fox-geese/match';
import { type LiveRequest, type RequestOf, type RoomView, watchLimits } from '@fox-geese/match/live-messages';
import { liveRefusals } from '@fox-geese/match/live-refusals';
import { RulesError, type Side, sides } from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import { liveLimits } from './limits.ts';

export type RoomRequest = Exclude<LiveRequest, { type: 'ping' | 'club' }>;

/** One connection. */
export interface Visitor {
  address: string;
  lagMs: number;
  /** The room that it is in, and the digest of the seat that it showed. */
  room?: string;
  seat?: string;
  away?: boolean;
  send(type: string, text: string): void;
}

export interface Asked {
  visitor: Visitor;
  request: RoomRequest;
  at: number;
}

/** Secrets are kept only as digests, so a copy of the database gives nobody a seat. */
export interface Room {
  id: string;
  match: Match;
  /** Null for the side that waits for the guest. The sender of a relayed game has both. */
  seats: Record<Side, string | null>;
  invitation: string;
  /** The club page that lists a relayed game, the room that it lists for it, and when by the calendar. */
  listing?: { club: string; room: string; at: number };
}

/** The room as it is to be, and why the request was not obeyed. A flag may fall in a request that is refused. */
interface RoomChange {
  /** Null once it has been withdrawn, and undefined if it stays as it is. */
  room?: Room | null;
  refusal?: Sentence;
}

export const digestOf = (secret: string): string => createHash('sha256').update(secret).digest('base64url');

/** The same request twice makes the same room. */
const roomIdOf = (hostSeat: string): string => digestOf(`room ${hostSeat}`).slice(0, 16);

/** Never the room of a live game, so no player can show a match in place of one. */
export const relayIdOf = (secret: string): string => digestOf(`relay ${secret}`).slice(0, 16);

const isRelayed = ({ seats }: Room): boolean => seats.fox === seats.geese;

export const sideOf = ({ seats }: Room, seat?: string | null): Side | null =>
  sides.find((side) => seats[side] === seat) ?? null;

const vacantSide = (room: Room): Side | null => sideOf(room, null);

/** `present` holds the digests of the seats whose players are looking. */
export function viewOf(room: Room, present: ReadonlySet<unknown>, now: number): RoomView {
  const { id, match, seats } = room;
  const here = { fox: present.has(seats.fox), geese: present.has(seats.geese) };
  return { id, match, vacant: vacantSide(room), present: here, relayed: isRelayed(room), now };
}

const refused = (...why: Parameters<typeof liveRefusals.sentence>): RoomChange => ({
  refusal: liveRefusals.sentence(...why),
});

export const noRoom = (): Sentence => liveRefusals.sentence('no-room', { days: liveLimits.idleDays });

function seated(room: Room, side: Side, seat: string, name?: string): Room {
  const players = { ...room.match.players, [side]: { kind: 'elsewhere', name } };
  return { ...room, match: { ...room.match, players }, seats: { ...room.seats, [side]: digestOf(seat) } };
}

export function createRoom(request: RequestOf<'create'>): Room {
  const { seat, invitation, variant, side, name, clock, twoGames } = request;
  const players = { fox: { kind: 'elsewhere' }, geese: { kind: 'elsewhere' } } as const;
  const match = newMatch({ id: randomUUID(), variant, players, clock, twoGames });
  const seats = { fox: null, geese: null };
  return seated({ id: roomIdOf(seat), match, seats, invitation: digestOf(invitation) }, side, seat, name);
}

function relayRoom(request: RequestOf<'show'>, now: number): RoomChange {
  const { match, club, original } = request;
  if (!match) return { room: null };
  if (match.moves.length > watchLimits.moves) return refused('too-long', { limit: watchLimits.moves });
  const [id, sender] = [relayIdOf(request.secret), digestOf(request.secret)];
  const [fox, geese] = sides
    .map((side) => match.players[side])
    .map((one) => (one.kind === 'here' ? { ...one, kind: 'elsewhere' as const } : one));
  const shown: Match = {
    ...match,
    players: { fox, geese },
    outcome: settleOutcome(gameOf(match), match.outcome),
    clock: match.clock && {
      ...runClock(match.clock, null, request.now),
      running: match.clock.running && { side: match.clock.running.side, since: now },
    },
  };
  const listing = club ? { club: digestOf(club), room: original ?? id, at: Date.now() } : undefined;
  return { room: { id, match: shown, seats: { fox: sender, geese: sender }, invitation: sender, listing } };
}

function joinRoom(room: Room, { seat, invitation, name }: RequestOf<'join'>): RoomChange {
  if (sideOf(room, digestOf(seat))) return {};
  if (digestOf(invitation) !== room.invitation) return refused('bad-invitation');
  const side = vacantSide(room);
  return side ? { room: seated(room, side, seat, name) } : refused('seat-taken');
}

function withdrawRoom(room: Room, { seat }: RequestOf<'withdraw'>): RoomChange {
  if (!sideOf(room, digestOf(seat))) return refused('watching');
  return vacantSide(room) ? { room: null } : refused('begun');
}

/** For the server's own commands, which concern only the clock. */
export function commandRoom(room: Room, type: 'pause' | 'tick', now: number): Room {
  const { match } = applyCommand(room.match, { type }, now);
  return match === room.match ? room : { ...room, match };
}

/** A move may still be on its way, so a flag falls only once no allowance for lag could save it. */
export function checkFlag(room: Room, now: number): Room {
  const overdue = (flagFallsAt(room.match.clock) ?? Infinity) + MOST_LAG_MS <= now;
  return overdue && !isRelayed(room) ? commandRoom(room, 'tick', now) : room;
}

/** Only a move shows that a player has seen the game, so nobody's time runs before their first. */
function waitForFirstMove(room: Room, now: number): Room {
  const side = room.match.clock?.running?.side;
  return side && !moversOf(room.match).includes(side) ? commandRoom(room, 'pause', now) : room;
}

function actInRoom(room: Room, { action, at }: RequestOf<'act'>, caller: Visitor, now: number): RoomChange {
  const side = sideOf(room, caller.seat);
  if (!side || isRelayed(room)) return refused('watching');
  if (vacantSide(room)) return refused('no-guest');
  const command = action.type === 'move' ? { ...action, at } : { ...action, side, at };
  const { match, refusal } = applyCommand(room.match, command, now, { side, lagMs: caller.lagMs });
  if (match.offer?.kind === 'rematch' && match.offer.status === 'accepted') {
    const seats = { fox: room.seats.geese, geese: room.seats.fox };
    return { room: { ...room, match: nextMatch(match, randomUUID()), seats } };
  }
  if (refusal?.code === 'illegal') throw refusal.error;
  const changed = match === room.match ? room : waitForFirstMove({ ...room, match }, now);
  return { room: changed, refusal: refusal && liveRefusals.sentence(refusal.code) };
}

export function roomAskedFor({ request, visitor }: Asked): string {
  if (request.type === 'create') return roomIdOf(request.seat);
  if (request.type === 'show') return relayIdOf(request.secret);
  return request.type === 'act' ? (visitor.room ?? '') : request.room;
}

export function changeRoom(room: Room | undefined, { request, visitor, at: now }: Asked): RoomChange {
  try {
    if (request.type === 'show') return relayRoom(request, now);
    if (request.type === 'withdraw') return room ? withdrawRoom(room, request) : {};
    if (!room) return request.type === 'create' ? { room: createRoom(request) } : { refusal: noRoom() };
    if (request.type === 'act') return actInRoom(room, request, visitor, now);
    return request.type === 'join' ? joinRoom(room, request) : { room: checkFlag(room, now) };
  } catch (error) {
    if (error instanceof RulesError) return refused('rules', { reason: error.sentence });
    throw error;
  }
}
