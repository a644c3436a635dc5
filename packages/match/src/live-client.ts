import type { Side } from '@fox-geese/rules';
import { isStale } from './apply.ts';
import type { LiveAction, LiveMessage, LiveRequest, RequestOf, RoomView } from './live-messages.ts';
import { stampOf } from './match.ts';
import type { Match } from './schema.ts';
import { type HeldSocket, holdSocket } from './socket.ts';

export type LiveEntry = RequestOf<'create' | 'enter' | 'join' | 'withdraw'>;
export type LiveAct = RequestOf<'act'>;
export type LiveRefusal = Extract<LiveMessage, { type: 'refused' }>;

export interface LiveOptions {
  /** The server's own address, such as `https://games.example/`. It is read at each try. */
  server: string;
  /** Sent whenever the line comes up. Each kind does no harm when it is repeated. */
  entry: LiveEntry;
  /** Where the act that waits for its answer is kept, if it is to outlast the page. */
  outbox?: { pending?: LiveAct };
  away?: boolean;
  signal: AbortSignal;
  changed(): void;
  refused?(refusal: LiveRefusal): void;
  withdrawn?(): void;
}

const hex = (byte: number): string => byte.toString(16).padStart(2, '0');

/** For a seat or an invitation: 128 random bits. */
export const newSecret = (): string => Array.from(crypto.getRandomValues(new Uint8Array(16)), hex).join('');

const encode = (request: LiveRequest): string => JSON.stringify({ v: 1, ...request });

function isSettled({ action, at }: LiveAct, match: Match, you: Side | null): boolean {
  if (!you || isStale(match, at, { side: you, type: action.type })) return true;
  if (!('kind' in action)) return false;
  const { offer } = match;
  return action.type === 'offer' ? offer?.kind === action.kind && offer.by === you : offer?.status !== 'open';
}

/** One room of a live server, as a player or a spectator follows it. */
export class LiveClient {
  /** The last that was heard. It stays while the line is down. */
  room?: RoomView;
  you: Side | null = null;
  /** Whether `room` is up to date. */
  online = false;
  #entry: LiveEntry;
  #away: boolean;
  /** The act that was last sent on this line. */
  #sent?: string;
  readonly #outbox: { pending?: LiveAct };
  readonly #socket: HeldSocket;

  constructor(private readonly options: LiveOptions) {
    this.#entry = options.entry;
    this.#away = options.away ?? false;
    this.#outbox = options.outbox ?? {};
    this.#socket = holdSocket(() => new URL('live', options.server), {
      ping: encode({ type: 'ping' }),
      signal: options.signal,
      open: () => this.#enter(),
      message: (text) => this.#receive(JSON.parse(text)),
      lost: () => {
        this.online = false;
        this.#sent = undefined;
        options.changed();
      },
    });
  }

  /** Sent again on each new line until the room shows it. Its stamp lets it count once only. */
  get pending(): LiveAct | undefined {
    return this.#outbox.pending;
  }

  /** A seat that is away hears everything, and is not shown as present. */
  setAway(away: boolean): void {
    if (away === this.#away) return;
    this.#away = away;
    if (this.#entry.type === 'enter') this.#enter();
  }

  #enter(): void {
    const entry = this.#entry;
    this.#socket.send(encode(entry.type === 'enter' && this.#away ? { ...entry, away: true } : entry));
  }

  #sendPending(): void {
    const text = this.pending && encode(this.pending);
    if (text && text !== this.#sent && this.online) this.#socket.send(text);
    if (this.online) this.#sent = text;
  }

  /** Takes the vacant seat, or withdraws the invitation. Keep a new `seat` first, in case the answer is lost. */
  ask(request: RequestOf<'join' | 'withdraw'>): void {
    this.#entry = request;
    this.#enter();
  }

  /** Acts on the game as it is now shown. False, and nothing is sent, while an earlier act is pending. */
  act(action: LiveAction, shown = this.room?.match): boolean {
    if (!shown || this.pending) return false;
    this.#outbox.pending = { type: 'act', action, at: stampOf(shown) };
    this.#sent = undefined;
    this.#sendPending();
    this.options.changed();
    return true;
  }

  /** Call it when the page comes back into view, or the network returns. */
  wake(): void {
    this.#socket.wake();
  }

  #receive(message: LiveMessage): void {
    // A room that could not be entered is asked for again, since a relayed game comes back with its sender.
    if (message.type === 'pong' && !this.online) this.#enter();
    if (message.type === 'room') this.#show(message.room, message.you);
    else if (message.type === 'refused') this.#refused(message);
    else if (message.type === 'withdrawn') this.options.withdrawn?.();
    else return;
    this.options.changed();
  }

  #show(room: RoomView, you: Side | null): void {
    this.room = room;
    this.you = you;
    this.online = true;
    // A room that has since been removed must not be made afresh.
    if (you && this.#entry.type !== 'withdraw')
      this.#entry = { type: 'enter', room: room.id, seat: this.#entry.seat };
    if (this.pending && isSettled(this.pending, room.match, you)) this.#outbox.pending = undefined;
    this.#sendPending();
  }

  #refused(refusal: LiveRefusal): void {
    if (refusal.request === 'act' && this.pending && encode(this.pending) === this.#sent)
      this.#outbox.pending = undefined;
    const entry = this.#entry;
    if (refusal.request === 'enter') this.online = false;
    if (refusal.request === entry.type && (entry.type === 'join' || entry.type === 'withdraw')) {
      this.#entry = { type: 'enter', room: entry.room, seat: entry.seat };
      this.#enter();
    }
    this.options.refused?.(refusal);
  }
}
