import { continues, gameOf, type Match, stampOf } from '@fox-geese/match';
import type { TableCommand, TableTopic } from '@fox-geese/match/table-messages';
import { type PublicView, publicView } from '@fox-geese/match/table-public';
import { opponent } from '@fox-geese/rules';
import type { LiveRoom } from '../live/live-room.ts';
import { liveRoom } from '../live/rooms.ts';
import type { RoomAddress } from '../storage/saved-game.ts';
import { Follower } from './follower.ts';
import { t } from './line-messages.ts';

const RETRY_MS = 5000;

/** A table as this device's seat in a live game. It tells the table how the game stands, and sends what hands play. */
export class LiveSeat extends Follower {
  readonly #live: LiveRoom;
  #view?: PublicView;
  #told?: string;
  #holding?: { key: string; timer: number };
  #sent?: string;

  constructor(topics: TableTopic[], onChange: () => void, room: RoomAddress & { signal: AbortSignal }) {
    super(topics, onChange);
    const changed = (): void => {
      this.onView();
      onChange();
    };
    this.#live = liveRoom(room.server, room.room);
    this.#live.subscribe(changed, room.signal);
    this.#live.lookAt(room.signal);
    room.signal.addEventListener('abort', () => clearTimeout(this.#holding?.timer));
  }

  /** The table's, with the players, clock and offers of the live game. */
  override get view(): PublicView | undefined {
    return this.#view;
  }

  override get gameId(): string {
    return this.#live.match?.id ?? super.gameId;
  }

  override get now(): number {
    return this.#live.now;
  }

  override get notices(): string[] {
    const {
      problem,
      tried,
      online,
      heard: room,
      you: [you],
    } = this.#live;
    if (problem) return [problem];
    if (tried && !online) return [t('liveLost')];
    if (!room) return [];
    if (!you) return [t('noSeat')];
    if (room.vacant) return [t('vacant')];
    return room.present[opponent(you)] || room.match.outcome ? [] : [t('away')];
  }

  override send(command: TableCommand): void {
    const live = this.#live;
    if (command.type === 'takeback' || command.type === 'next-game') live.send({ type: command.type });
    else if (command.type === 'resign' || 'kind' in command) live.send({ ...command, at: undefined });
    else {
      // The line has come up, perhaps to a table that was restarted.
      if (command.type === 'watch') this.#told = undefined;
      super.send(command);
    }
  }

  protected override onView(): void {
    const { heard } = this;
    const {
      heard: room,
      you: [you],
    } = this.#live;
    const match = room && this.#live.match && { ...this.#live.match, id: room.match.id };
    const isSeated = heard && match && heard.distant === match.id;
    this.#view = isSeated
      ? publicView({
          ...heard,
          match: {
            ...heard.match,
            players: match.players,
            clock: match.clock,
            offer: match.offer,
            pair: match.pair,
          },
        })
      : heard;
    if (!heard || !match || !you || this.offline || (match.outcome && !isSeated)) return;
    this.#hold(isSeated && !room?.vacant ? this.#moveToSend(heard, match) : undefined, match);
    const { id, epoch, variant, moves, outcome } = match;
    const key = JSON.stringify([stampOf(match), heard.id, heard.game.moves]);
    if (key === this.#told) return;
    this.#told = key;
    super.send({ type: 'seat', id, epoch, side: you, game: { variant, moves }, outcome });
  }

  /** The table's next move that the match lacks, unless hands may still change it. */
  #moveToSend({ game, question, mismatch, lifted, inDoubt }: PublicView, match: Match): string | undefined {
    const {
      you: [you],
      pending,
    } = this.#live;
    const isDue = !match.outcome && !pending && gameOf(match).turn === you && continues(game, match);
    return isDue && !question && !mismatch && !lifted && !inDoubt
      ? game.moves[match.moves.length]
      : undefined;
  }

  #hold(move: string | undefined, match: Match): void {
    const key = JSON.stringify([stampOf(match), move]);
    if (key === this.#holding?.key) return;
    clearTimeout(this.#holding?.timer);
    this.#holding = undefined;
    if (!move) return;
    const timer = window.setTimeout(
      () => {
        this.#sent = key;
        this.#live.send({ type: 'move', move });
      },
      key === this.#sent ? RETRY_MS : 0,
    );
    this.#holding = { key, timer };
  }
}
