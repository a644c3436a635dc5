import { bySide, gameOf, isStale, type Match, mayOffer, settleOutcome } from '@fox-geese/match';
import { type LiveAct, LiveClient, type LiveRefusal, newSecret } from '@fox-geese/match/live-client';
import type { LiveAction, RequestOf, RoomView } from '@fox-geese/match/live-messages';
import { liveRefusals } from '@fox-geese/match/live-refusals';
import { moveDetail, opponent, type Side } from '@fox-geese/rules';
import { navigate } from '../platform/address.ts';
import { Changes } from '../platform/changes.ts';
import { person } from '../round/choices.ts';
import { givenName } from '../round/players.ts';
import type { Round, RoundCommand } from '../round/round.ts';
import { makeCurrent } from '../round/start.ts';
import { attempt } from '../storage/attempt.ts';
import { getGame } from '../storage/games.ts';
import { notify } from '../storage/notices.ts';
import {
  isUnderWay,
  newSavedGame,
  ownSide,
  type RoomAddress,
  type SavedGame,
} from '../storage/saved-game.ts';
import { dropSeat, type HeldSeat, holdSeat, seatIn } from '../storage/seats.ts';
import { keepCopy, libraryPrefix, releaseCopy } from './library-copy.ts';
import { describeRefusal, t } from './messages.ts';
import { reach, roomAddress } from './server.ts';

export type NewRoom = RequestOf<'create'>;

/** A clock that was sent at the server's time `now`, on this device's time. */
function onOwnTime({ clock }: Match, now: number): Match['clock'] {
  if (!clock?.running) return clock;
  return { ...clock, running: { ...clock.running, since: clock.running.since - now + Date.now() } };
}

/** A live room as this device takes part in it. Once it has a match, from the library or the server, it is a round. */
export class LiveRoom extends Changes {
  match?: SavedGame;
  /** As the server last sent it. */
  heard?: RoomView;
  /** Why there is no game to show. */
  problem?: string;
  /** Its host has withdrawn it, here. */
  withdrawn = false;
  /** Whether the line has come up, or failed, yet. */
  tried = false;
  readonly #life = new AbortController();
  /** Aborts when this tab is no longer in the room. */
  readonly signal = this.#life.signal;
  readonly #client: LiveClient;
  #looking = false;
  #dismissNotice?: () => void;

  /** `room` is its id, or the request that makes one. */
  constructor(
    readonly server: string,
    private readonly room: string | NewRoom,
  ) {
    super();
    const { signal } = this;
    this.#client = new LiveClient({
      get server() {
        return reach(server);
      },
      entry: typeof room === 'string' ? { type: 'enter', room, seat: this.seat?.secret } : room,
      outbox: this,
      away: true,
      signal,
      changed: () => this.#hear(),
      refused: (refusal) => this.#refused(refusal),
      withdrawn: () => {
        this.withdrawn = true;
        this.#leave();
      },
    });
    for (const type of ['visibilitychange', 'online'])
      addEventListener(type, () => document.hidden || this.#client.wake(), { signal });
    this.#recall();
  }

  isRound(): this is Round {
    return this.match !== undefined;
  }

  get address(): RoomAddress | undefined {
    const id = typeof this.room === 'string' ? this.room : this.heard?.id;
    return id ? { server: this.server, room: id } : undefined;
  }

  get seat(): HeldSeat | undefined {
    return this.address && seatIn(this.address);
  }

  get online(): boolean {
    return this.#client.online;
  }

  /** Whether a side still waits for the guest. */
  get isVacant(): boolean {
    return Boolean(this.heard ? this.heard.vacant : this.seat?.invitation && !this.match?.moves.length);
  }

  get you(): Side[] {
    const own = this.match && ownSide(this.match);
    return own ? [own] : [];
  }

  /** The server's clock runs on while the line is down. A relayed one is known only as it last stood. */
  get now(): number {
    const room = this.heard;
    return room?.relayed && !room.present.fox ? 0 : Date.now();
  }

  /** What this player has done that the server has yet to show. Whichever tab is open sends it, until it has. */
  get pending(): LiveAct | undefined {
    return this.seat?.pending;
  }

  set pending(pending: LiveAct | undefined) {
    this.#changeSeat({ pending });
  }

  get unsettled(): string | undefined {
    const { match, pending } = this;
    if (!match || match.outcome || pending?.action.type !== 'move') return undefined;
    return pending.at.ply === match.moves.length
      ? moveDetail(gameOf(match), pending.action.move)?.text
      : undefined;
  }

  allows(type: RoundCommand['type']): boolean {
    const { match } = this;
    const [side] = this.you;
    if (!match || !side || this.isVacant || this.pending) return false;
    if (type === 'takeback') return mayOffer(match, type, side);
    if (type === 'offer' || type === 'next-game')
      return mayOffer(match, type === 'offer' ? 'draw' : 'rematch', side);
    return ['move', 'resign', 'accept', 'decline'].includes(type);
  }

  send(command: RoundCommand): void {
    const { match } = this;
    const action = actionOf(command);
    if (!match || !action || this.you.length === 0) return;
    if (!isStale(match, command.at, { side: this.you[0], type: action.type })) {
      const id = match.id.slice(libraryPrefix(this.server).length);
      if (!this.#client.act(action, { ...match, id })) notify(t('busy'));
    } else if (action.type !== 'move') notify(liveRefusals('stale'));
  }

  /** The room is on the screen until `signal` aborts. On a page of boards to watch, its player is not `present`. */
  lookAt(signal: AbortSignal, present = true): void {
    const look = (looking: boolean): void => {
      this.#looking = looking;
      this.#client.setAway(!looking);
      this.#changed();
    };
    look(present);
    this.#dismissNotice?.();
    signal.addEventListener('abort', () => (this.seat ? look(false) : this.#life.abort()));
  }

  join(invitation: string, name?: string): void {
    if (!this.address) return;
    const seat = this.seat ?? { ...this.address, secret: newSecret() };
    holdSeat(seat);
    this.#client.ask({ type: 'join', room: seat.room, seat: seat.secret, invitation, name });
  }

  withdraw(): void {
    const { seat } = this;
    if (seat) this.#client.ask({ type: 'withdraw', room: seat.room, seat: seat.secret });
  }

  #changeSeat(changes: Partial<HeldSeat>): void {
    const { seat } = this;
    const next = seat && { ...seat, ...changes };
    if (next && JSON.stringify(next) !== JSON.stringify(seat)) holdSeat(next);
  }

  #changed(): void {
    if (this.#looking && this.match && isUnderWay(this.match) && this.you.length > 0)
      makeCurrent(this.match, true);
    this.announce();
  }

  /** Until the server answers, the game is as the library has it. */
  async #recall(): Promise<void> {
    const id = this.seat?.kept?.id;
    const stored = id ? await getGame(id) : undefined;
    if (this.match || !stored) return;
    this.match = stored;
    this.#changed();
  }

  #hear(): void {
    const { room, you } = this.#client;
    const isNews = room !== this.heard;
    this.heard = room;
    this.tried = true;
    const { address, room: request } = this;
    if (room && address && isNews) {
      if (!this.seat && typeof request !== 'string')
        holdSeat({ ...address, secret: request.seat, invitation: request.invitation });
      this.#show(room, you, address);
    }
    this.#changed();
  }

  #show({ match: sent, vacant, now }: RoomView, you: Side | null, room: RoomAddress): void {
    const match = attempt(() => {
      const players = bySide((side) => {
        const one = sent.players[side];
        return one.kind === 'computer' ? one : person(one.name, side === you);
      });
      const [id, outcome] = [libraryPrefix(this.server) + sent.id, settleOutcome(gameOf(sent), sent.outcome)];
      return newSavedGame({ ...sent, id, outcome, clock: onOwnTime(sent, now), players, mode: 'live', room });
    });
    this.problem = match ? undefined : t('unreadable');
    if (!match) return;
    this.match = match;
    if (!you) return;
    if (this.seat?.invitation && !vacant && !this.#looking && match.moves.length < 2) {
      const name = givenName(match, opponent(you));
      const action = { label: t('open'), run: () => navigate(roomAddress(room)) };
      this.#dismissNotice = notify(name ? t('joinedBy', { name }) : t('joined'), { action });
    }
    this.#changeSeat({ idle: !isUnderWay(match), ...(!vacant && { invitation: undefined }) });
    keepCopy(room, match);
  }

  #refused(refusal: LiveRefusal): void {
    const text = describeRefusal(refusal);
    const is = (code: 'no-room' | 'stale' | 'bad-invitation'): boolean =>
      refusal.code === liveRefusals.sentence(code).code;
    if (refusal.request === 'enter' || refusal.request === 'create' || is('bad-invitation'))
      this.problem = text;
    // Another tab has sent the same, or the board already shows why.
    else if (!is('stale')) notify(text);
    // A spectator waits, since a relayed game comes back with its sender.
    if (is('no-room') && this.seat) this.#leave();
  }

  /** The server has removed the room. */
  #leave(): void {
    const { seat } = this;
    this.#life.abort();
    if (seat) releaseCopy(seat).then(() => dropSeat(seat));
  }
}

function actionOf(command: RoundCommand): LiveAction | undefined {
  if (command.type === 'move') return { type: 'move', move: command.move };
  if (command.type === 'resign') return { type: 'resign' };
  if (command.type === 'takeback') return { type: 'offer', kind: 'takeback' };
  if (command.type === 'next-game') return { type: 'offer', kind: 'rematch' };
  return 'kind' in command ? { type: command.type, kind: command.kind } : undefined;
}
