// What each request does to a room. Nothing here is stored or sent, and no room is altered.
import { createHash, randomUUID } from 'node:crypto';
import {
  applyCommand,
  gameOf,
  type Match,
  type MatchCommand,
  moversOf,
  newMatch,
  nextMatch,
  type Player,
  runClock,
  settleOutcome,
} from '@fox-geese/match';
import { type RequestOf, watchLimits } from '@fox-geese/match/live-messages';
import { liveRefusals } from '@fox-geese/match/live-refusals';
import { opponent, type RulesError, type Side, sides } from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';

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
export interface RoomChange {
  /** Null once it has been withdrawn, and undefined if it stays as it is. */
  room?: Room | null;
  refusal?: Sentence;
}

export const digestOf = (secret: string): string => createHash('sha256').update(secret).digest('base64url');

/** The same request twice makes the same room. */
export const roomIdOf = (hostSeat: string): string => digestOf(`room ${hostSeat}`).slice(0, 16);

/** Never the room of a live game, so no player can show a match in place of one. */
export const relayIdOf = (seat: string): string => digestOf(`relay ${seat}`).slice(0, 16);

export const isRelayed = ({ seats }: Room): boolean => seats.fox === seats.geese;

export const sideOf = ({ seats }: Room, seat: string | undefined): Side | null =>
  sides.find((side) => seats[side] === seat) ?? null;

export const vacantSide = ({ seats }: Room): Side | null =>
  sides.find((side) => seats[side] === null) ?? null;

export const rulesRefusal = (error: RulesError): Sentence =>
  liveRefusals.sentence('rules', { reason: error.sentence });

/** Throws a `RulesError` for a game that is not known. */
export function createRoom(request: RequestOf<'create'>): Room {
  const { seat, invitation, variant, side, name, clock, twoGames } = request;
  const bySide = <T>(host: T, guest: T): Record<Side, T> =>
    side === 'fox' ? { fox: host, geese: guest } : { fox: guest, geese: host };
  const players = bySide<Match['players'][Side]>({ kind: 'elsewhere', name }, { kind: 'elsewhere' });
  return {
    id: roomIdOf(seat),
    match: newMatch({ id: randomUUID(), variant, players, clock, twoGames }),
    seats: bySide<string | null>(digestOf(seat), null),
    invitation: digestOf(invitation),
  };
}

/** Throws a `RulesError` for a game that could not have been played. */
export function relayRoom(request: RequestOf<'show'>, now: number): RoomChange {
  const { match, club, original } = request;
  if (!match) return { room: null };
  if (match.moves.length > watchLimits.moves)
    return { refusal: liveRefusals.sentence('too-long', { limit: watchLimits.moves }) };
  const [id, seat] = [relayIdOf(request.seat), digestOf(request.seat)];
  const away = (player: Player): Player =>
    player.kind === 'here' ? { ...player, kind: 'elsewhere' } : player;
  const shown: Match = {
    ...match,
    players: { fox: away(match.players.fox), geese: away(match.players.geese) },
    outcome: settleOutcome(gameOf(match), match.outcome),
    clock: match.clock && {
      ...runClock(match.clock, null, request.now),
      running: match.clock.running && { side: match.clock.running.side, since: now },
    },
  };
  const listing = club ? { club: digestOf(club), room: original ?? id, at: Date.now() } : undefined;
  return { room: { id, match: shown, seats: { fox: seat, geese: seat }, invitation: seat, listing } };
}

export function joinRoom(room: Room, { seat, invitation, name }: RequestOf<'join'>): RoomChange {
  if (sideOf(room, digestOf(seat))) return {};
  if (digestOf(invitation) !== room.invitation) return { refusal: liveRefusals.sentence('bad-invitation') };
  const side = vacantSide(room);
  if (!side) return { refusal: liveRefusals.sentence('seat-taken') };
  const players = { ...room.match.players, [side]: { kind: 'elsewhere', name } };
  return {
    room: { ...room, match: { ...room.match, players }, seats: { ...room.seats, [side]: digestOf(seat) } },
  };
}

export function withdrawRoom(room: Room, { seat }: RequestOf<'withdraw'>): RoomChange {
  if (!sideOf(room, digestOf(seat))) return { refusal: liveRefusals.sentence('watching') };
  return vacantSide(room) ? { room: null } : { refusal: liveRefusals.sentence('begun') };
}

/** For the server's own commands, which concern only the clock. */
export function commandRoom(room: Room, command: MatchCommand, now: number): Room {
  const { match } = applyCommand(room.match, command, now);
  return match === room.match ? room : { ...room, match };
}

/** Only a move shows that a player has seen the game, so nobody's time runs before their first. */
function waitForFirstMove(room: Room, now: number): Room {
  const running = room.match.clock?.running;
  return running && !moversOf(room.match).includes(running.side)
    ? commandRoom(room, { type: 'pause' }, now)
    : room;
}

export function actInRoom(
  room: Room,
  { action, at }: RequestOf<'act'>,
  { seat, lagMs }: { seat?: string; lagMs: number },
  now: number,
): RoomChange {
  const side = sideOf(room, seat);
  if (!side || isRelayed(room)) return { refusal: liveRefusals.sentence('watching') };
  if (vacantSide(room)) return { refusal: liveRefusals.sentence('no-guest') };
  const command = action.type === 'move' ? { ...action, at } : { ...action, side, at };
  const { match, events, refusal } = applyCommand(room.match, command, now, { side, lagMs });
  if (
    events.some((event) => event.type === 'offer' && event.kind === 'rematch' && event.status === 'accepted')
  ) {
    const seats = { ...room.seats, [side]: room.seats[opponent(side)], [opponent(side)]: room.seats[side] };
    return { room: { ...room, match: nextMatch(match, randomUUID()), seats } };
  }
  return {
    room: match === room.match ? room : waitForFirstMove({ ...room, match }, now),
    refusal:
      refusal &&
      (refusal.code === 'illegal' ? rulesRefusal(refusal.error) : liveRefusals.sentence(refusal.code)),
  };
}
