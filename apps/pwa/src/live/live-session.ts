import { gameOf, type Match, runClock, settleOutcome, stampOf } from '@fox-geese/match';
import { LiveClient, type LiveEntry, type LiveRefusal, newSecret } from '@fox-geese/match/live-client';
import type { LiveAction, RoomView } from '@fox-geese/match/live-messages';
import { liveRefusals } from '@fox-geese/match/live-refusals';
import { type Side, sides } from '@fox-geese/rules';
import { canSay, catalogue, say } from '@fox-geese/text';
import { person } from '../round/start.ts';
import { checksum } from '../storage/checksum.ts';
import { contentId } from '../storage/content-id.ts';
import { GameFile } from '../storage/game-file.ts';
import { dropGame, getGame, unsaved } from '../storage/games.ts';
import { notify } from '../storage/notices.ts';
import { newSavedGame, type RoomAddress, type SavedGame } from '../storage/saved-game.ts';
import { type HeldSeat, holdSeat, seatIn } from '../storage/seats.ts';
import { changeSettings } from '../storage/settings.ts';
import { copyToKeep } from './library-copy.ts';
import { reach } from './server.ts';

const t = catalogue('liveSession', {
  unreadable: 'This game cannot be shown here. Go online, update the app and open it again.',
  busy: 'Your last move or offer has not reached the server yet.',
});

export type NewRoom = Extract<LiveEntry, { type: 'create' }>;

export interface LiveSessionOptions {
  server: string;
  /** The room's id, or the request that makes one. */
  room: string | NewRoom;
  signal: AbortSignal;
  changed(): void;
  /** The invitation has been withdrawn, and is out of the library. */
  withdrawn?(): void;
}

/** Undefined unless this app can play all of its moves. */
function checked(sent: SavedGame | undefined): SavedGame | undefined {
  try {
    return sent && { ...sent, outcome: settleOutcome(gameOf(sent), sent.outcome) };
  } catch {
    return undefined;
  }
}

/** A live room as this device takes part in it. It holds the seat, and keeps the library's copy of each game. */
export class LiveSession {
  /** Its match is as the library has it, with this device's player `here`. Undefined until the server has answered. */
  room?: RoomView;
  /** Null for a spectator. */
  you: Side | null = null;
  /** Why there is no room to show. */
  problem?: string;
  /** When the line last went down. The clocks are shown as they stood then. */
  lostAt = 0;
  readonly #client: LiveClient;
  #heard?: RoomView;
  #keeping: Promise<void> = Promise.resolve();

  constructor(private readonly options: LiveSessionOptions) {
    const { server, room, signal } = options;
    this.#client = new LiveClient({
      get server() {
        return reach(server);
      },
      entry: typeof room === 'string' ? { type: 'enter', room, seat: this.seat?.secret } : room,
      pending: this.seat?.pending,
      signal,
      changed: () => this.#changed(),
      refused: (refusal) => this.#refused(refusal),
      withdrawn: () => this.#leaveRoom().then(options.withdrawn),
    });
    document.addEventListener('visibilitychange', () => !document.hidden && this.#client.wake(), { signal });
    addEventListener('online', () => this.#client.wake(), { signal });
  }

  get address(): RoomAddress | undefined {
    const { server, room } = this.options;
    const id = typeof room === 'string' ? room : this.#heard?.id;
    return id ? { server, room: id } : undefined;
  }

  get seat(): HeldSeat | undefined {
    return this.address && seatIn(this.address);
  }

  get online(): boolean {
    return this.#client.online;
  }

  /** What this player has done that the server has yet to show. It is sent until it has, across reloads too. */
  get pending(): LiveAction | undefined {
    return this.#client.pending?.action;
  }

  /** False, and the player is told why, while an earlier action is pending. */
  act(action: LiveAction): boolean {
    const sent = this.#client.act(action);
    if (!sent) notify(t('busy'));
    return sent;
  }

  join(invitation: string, name: string): void {
    if (!this.address) return;
    const seat = this.seat ?? { ...this.address, secret: newSecret() };
    holdSeat(seat);
    this.#client.ask({
      type: 'join',
      room: seat.room,
      seat: seat.secret,
      invitation,
      name: name || undefined,
    });
  }

  withdraw(): void {
    const { seat } = this;
    if (seat) this.#client.ask({ type: 'withdraw', room: seat.room, seat: seat.secret });
  }

  #changed(): void {
    const { room, you, pending } = this.#client;
    const isNews = room !== this.#heard;
    this.#heard = room;
    if (this.online) this.lostAt = 0;
    else this.lostAt ||= Date.now();
    const { room: request } = this.options;
    if (this.address && !this.seat && typeof request !== 'string')
      holdSeat({ ...this.address, secret: request.seat, invitation: request.invitation });
    const { seat } = this;
    // Another tab's pending action is left alone until the room has moved on.
    if (seat && (pending || isNews) && JSON.stringify(pending) !== JSON.stringify(seat.pending))
      holdSeat({ ...seat, pending });
    if (room && isNews) this.#show(room, you);
    this.options.changed();
  }

  #show(room: RoomView, you: Side | null): void {
    const match = checked(newSavedGame({ ...room.match, mode: 'live', room: this.address }));
    this.problem = match ? undefined : t('unreadable');
    if (!match) return;
    for (const side of sides) {
      const player = match.players[side];
      match.players[side] = person(
        'name' in player ? player.name : undefined,
        side === you ? 'here' : 'elsewhere',
      );
    }
    this.room = { ...room, match };
    this.you = you;
    if (you) this.#keeping = this.#keeping.then(() => this.#keep(match));
  }

  /** The library's id for a game of this server. */
  libraryId({ id }: Match): string {
    return `live-${checksum(this.options.server)}-${id}`;
  }

  async #keep(match: SavedGame): Promise<void> {
    const id = this.libraryId(match);
    const state = JSON.stringify([stampOf(match), match.players]);
    if (!match.outcome && !this.options.signal.aborted) changeSettings({ current: id });
    if (this.seat?.kept?.state === state) return;
    const stored = await getGame(id);
    const kept = stored ? copyToKeep(stored, match) : 'sent';
    if (kept === 'stored') return;
    if (stored && kept === 'both') {
      const copy = new GameFile({ ...stored, id: `${id}-${contentId(stored)}`, revision: 0 });
      await copy.change({ room: undefined });
      if (unsaved.has(copy.saved.id)) return;
    }
    const clock = match.clock && runClock(match.clock, null, Date.now());
    const { revision, createdAt } = stored ?? match;
    const annotations = kept === 'sent' ? stored?.annotations : undefined;
    await new GameFile({ ...match, id, revision, createdAt, annotations }).change({ clock, offer: null });
    if (this.seat && !unsaved.has(id)) holdSeat({ ...this.seat, kept: { id, state } });
  }

  #refused(refusal: LiveRefusal): void {
    const text = canSay(refusal) ? say(refusal) : refusal.message;
    const { seat } = this;
    if (refusal.request === 'act' && seat) holdSeat({ ...seat, pending: undefined });
    if (refusal.request === 'enter' || refusal.request === 'create') this.problem = text;
    else notify(text);
    if (refusal.code === liveRefusals.sentence('no-room').code) this.#leaveRoom();
  }

  /** The server has removed the room. The library's copy no longer leads there, and is nothing if it never began. */
  async #leaveRoom(): Promise<void> {
    await this.#keeping;
    const id = this.seat?.kept?.id;
    const stored = id ? await getGame(id) : undefined;
    if (!stored?.room) return;
    if (stored.moves.length === 0 && !stored.outcome) await dropGame(stored);
    else await new GameFile(stored).change({ room: undefined });
  }
}
