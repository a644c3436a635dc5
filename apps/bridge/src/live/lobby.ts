import { flagFallsAt, gameOf } from '@fox-geese/match';
import { type LiveMessage, type LiveRequest, watchLimits } from '@fox-geese/match/live-messages';
import { liveRefusals } from '@fox-geese/match/live-refusals';
import { inEnglish, type Sentence } from '@fox-geese/text';
import { attempt } from '../failure.ts';
import type { RoomDatabase } from './database.ts';
import { DAY_MS, liveLimits } from './limits.ts';
import type { OpenGames } from './open-games.ts';
import type { Asked, Room, RoomRequest, Visitor } from './room.ts';
import {
  changeRoom,
  checkFlag,
  commandRoom,
  digestOf,
  noRoom,
  roomAskedFor,
  sideOf,
  viewOf,
} from './room.ts';

const HEARTBEAT_MS = { timed: 1000, untimed: 60_000 };

const tell = (visitor: Visitor, message: LiveMessage): void =>
  visitor.send(message.type, JSON.stringify(message));

export const refuse = (visitor: Visitor, request: LiveRequest['type'] | null, reason: Sentence): void =>
  tell(visitor, { v: 1, type: 'refused', request, message: inEnglish(reason), ...reason });

/**
 * Every room of a server. Requests wait for `settle`, which stores all their changes in one transaction and only
 * then tells anyone, so that many moves share one wait for the disk and none is acknowledged before it.
 */
export class Lobby {
  /** Why the last write failed. */
  trouble?: unknown;
  /** The rooms that somebody is in. The others are only in the database. */
  readonly #attended = new Map<string, { room: Room; visitors: Set<Visitor> }>();
  /** Rooms as they will be once the next write has succeeded. Null is one that will be gone. */
  readonly #drafts = new Map<string, Room | null>();
  /** Rooms whose clocks were stopped while nothing could be written. They go with each write until one succeeds. */
  readonly #stopped = new Map<string, Room>();
  #waiting: Asked[] = [];
  /** Rooms whose visitors are owed a fresh view. */
  readonly #outdated = new Set<string>();
  #writtenAt: number;
  #size: number;

  constructor(
    private readonly database: RoomDatabase,
    private readonly openGames: OpenGames,
    private readonly now: () => number,
  ) {
    this.#writtenAt = now();
    this.#size = database.size;
    for (const id of database.interrupted()) this.#stopClock(id, now());
  }

  request(visitor: Visitor, request: LiveRequest): void {
    if (request.type === 'ping') tell(visitor, { v: 1, type: 'pong' });
    else if (request.type === 'club')
      tell(visitor, { v: 1, type: 'club', rooms: this.roomsOf(request.club) });
    else this.#waiting.push({ visitor, request, at: this.now() });
  }

  /** The rooms that a club page shows, in the order in which they were made. */
  roomsOf(club: string): string[] {
    // By the calendar, since a club's laptop may be off from one afternoon to the next.
    const since = Date.now() - (watchLimits.clubHours * DAY_MS) / 24;
    return this.database.listed(digestOf(club), since, watchLimits.clubBoards);
  }

  leave(visitor: Visitor): void {
    this.#waiting = this.#waiting.filter((waiting) => waiting.visitor !== visitor);
    this.#remove(visitor);
  }

  /** Lets flags fall, and notes that the server is alive, so that after a crash the clocks go on from here. */
  watchClocks(): void {
    const now = this.now();
    let timed = false;
    for (const { room } of this.#attended.values()) {
      timed ||= flagFallsAt(room.match.clock) !== undefined;
      const checked = checkFlag(room, now);
      if (checked !== room) this.#drafts.set(room.id, checked);
    }
    const beat = timed || this.trouble ? HEARTBEAT_MS.timed : HEARTBEAT_MS.untimed;
    this.settle({ evenIfUnchanged: now - this.#writtenAt >= beat });
  }

  removeExpired(): void {
    const { idleDays, invitationDays, gamesKept } = liveLimits;
    this.settle();
    this.openGames.forgetOld();
    const expired = this.database.expired({
      games: this.now() - idleDays * DAY_MS,
      invitations: this.now() - invitationDays * DAY_MS,
      surplus: this.database.size - gamesKept,
    });
    for (const id of expired) this.#drafts.set(id, null);
    this.settle();
    this.#size = this.database.size;
  }

  settle({ evenIfUnchanged = false } = {}): void {
    const answers = this.#waiting.splice(0).map((asked) => {
      const id = roomAskedFor(asked);
      return { ...asked, id, refusal: this.#guard(() => this.#consider(id, asked)) };
    });
    const saved = this.#write(evenIfUnchanged);
    const drafts = new Map(this.#drafts);
    this.#drafts.clear();
    for (const [id, room] of drafts) {
      if (saved) this.#adopt(id, room);
      const current = saved ? room : this.#attended.get(id)?.room;
      if (!current || current.match.outcome) this.openGames.close(id);
    }

    for (const { visitor, request, at, id, refusal } of answers) {
      const lost = !saved && drafts.has(id) && request.type !== 'enter';
      if (lost && request.type === 'act') this.#stopClock(id, at - visitor.lagMs);
      const reason = lost
        ? liveRefusals.sentence('not-saved')
        : (refusal ?? this.#guard(() => this.#answer(visitor, request, id)));
      if (reason) refuse(visitor, request.type, reason);
      // Its spectators must not take the game for up to date.
      if (reason && request.type === 'show') this.#remove(visitor);
    }
    for (const [id, room] of drafts) if (saved && !room) this.#dismiss(id);
    for (const id of this.#outdated) this.#publish(id);
    this.#outdated.clear();
  }

  /** One damaged row must not cost the others their answers. */
  #guard(work: () => Sentence | undefined): Sentence | undefined {
    try {
      return work();
    } catch {
      return liveRefusals.sentence('damaged');
    }
  }

  #find(id: string): Room | undefined {
    if (this.#drafts.has(id)) return this.#drafts.get(id) ?? undefined;
    const held = this.#stopped.get(id) ?? this.#attended.get(id)?.room;
    if (held) return held;
    const room = this.database.read(id);
    // Damage inside a move's text shows only when the game is played through.
    if (room) gameOf(room.match);
    return room;
  }

  /** Drafts what the request changes, and returns why it is refused, if it is. */
  #consider(id: string, asked: Asked): Sentence | undefined {
    // A relayed game comes whole each time, so damage to the last one is no obstacle.
    const before = asked.request.type === 'show' ? attempt(() => this.#find(id)) : this.#find(id);
    const { room, refusal } = changeRoom(before, asked);
    if (!before && !room) return refusal;
    if (!before && this.#size >= liveLimits.games) return liveRefusals.sentence('server-full');
    if (room && room.match.id !== before?.match.id && !this.openGames.open(id, asked.visitor.address))
      return liveRefusals.sentence('too-many-games', { limit: this.openGames.limit });
    if (!before) this.#size++;
    if (room !== undefined && room !== before) this.#drafts.set(id, room);
    return refusal;
  }

  #write(evenIfUnchanged: boolean): boolean {
    if (this.#drafts.size === 0 && !evenIfUnchanged) return true;
    this.#writtenAt = this.now();
    try {
      this.database.write(new Map([...this.#stopped, ...this.#drafts]), this.#writtenAt);
      this.#stopped.clear();
      this.trouble = undefined;
    } catch (error) {
      this.trouble = error;
    }
    return !this.trouble;
  }

  #adopt(id: string, room: Room | null): void {
    const attended = this.#attended.get(id);
    if (attended && room) attended.room = room;
    this.#outdated.add(id);
  }

  /** A player whose move is refused must not lose by it. */
  #stopClock(id: string, at: number): void {
    const before = attempt(() => this.#find(id));
    const room = before && commandRoom(before, 'pause', at);
    if (!room || room === before || room.match.outcome) return;
    this.#stopped.set(id, room);
    this.#adopt(id, room);
  }

  /** For a request that was obeyed. An act's answer is the room's next view. */
  #answer(visitor: Visitor, request: RoomRequest, id: string): Sentence | undefined {
    if (request.type === 'act') return undefined;
    if (request.type === 'withdraw' || (request.type === 'show' && !request.match)) {
      if (visitor.room === id) this.#remove(visitor);
      tell(visitor, { v: 1, type: 'withdrawn', room: id });
      return undefined;
    }
    const room = this.#find(id);
    if (!room) return noRoom();
    this.#remove(visitor);
    const attended = this.#attended.get(id) ?? { room, visitors: new Set() };
    this.#attended.set(id, attended);
    attended.visitors.add(visitor);
    visitor.room = id;
    const secret = request.type === 'show' ? request.secret : request.seat;
    visitor.seat = secret && digestOf(secret);
    visitor.away = request.type === 'enter' && request.away;
    if (sideOf(room, visitor.seat)) this.#outdated.add(id);
    else this.#publish(id, [visitor]);
    return undefined;
  }

  #dismiss(id: string): void {
    for (const visitor of this.#attended.get(id)?.visitors ?? []) {
      visitor.room = undefined;
      refuse(visitor, 'enter', noRoom());
    }
    this.#attended.delete(id);
  }

  #remove(visitor: Visitor): void {
    const attended = this.#attended.get(visitor.room ?? '');
    if (!attended) return;
    const { room, visitors } = attended;
    visitors.delete(visitor);
    visitor.room = undefined;
    if (visitors.size === 0) this.#attended.delete(room.id);
    else if (sideOf(room, visitor.seat)) this.#outdated.add(room.id);
  }

  #publish(id: string, only?: Visitor[]): void {
    const attended = this.#attended.get(id);
    if (!attended) return;
    const { room, visitors } = attended;
    const seats = new Set<unknown>(Array.from(visitors, ({ seat, away }) => !away && seat));
    // The room is most of the message and the same for all, so it is encoded once.
    const view = JSON.stringify(viewOf(room, seats, this.now()));
    for (const { send, seat } of only ?? visitors)
      send('room', `{"v":1,"type":"room","you":${JSON.stringify(sideOf(room, seat))},"room":${view}}`);
  }
}
