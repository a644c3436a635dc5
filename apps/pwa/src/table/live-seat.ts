import { gameOf, type Match, stampOf } from '@fox-geese/match';
import type { TableCommand, TableTopic } from '@fox-geese/match/table-messages';
import { type PublicView, publicView } from '@fox-geese/match/table-public';
import { opponent } from '@fox-geese/rules';
import { LiveSession, type LiveSessionOptions } from '../live/live-session.ts';
import { continues } from '../storage/saved-game.ts';
import { Follower } from './follower.ts';
import { t } from './line-messages.ts';

const RETRY_MS = 5000;

/** A table as this device's seat in a live game. It tells the table how the game stands, and sends what hands play. */
export class LiveSeat extends Follower {
  readonly #live: LiveSession;
  #view?: PublicView;
  #told?: string;
  #holding?: { key: string; timer: number };
  #sent?: string;

  constructor(topics: TableTopic[], onChange: () => void, room: Omit<LiveSessionOptions, 'changed'>) {
    super(topics, onChange);
    const changed = (): void => {
      this.onView();
      onChange();
    };
    this.#live = new LiveSession({ ...room, changed });
    room.signal.addEventListener('abort', () => clearTimeout(this.#holding?.timer));
  }

  /** The table's, with the players, clock and offers of the live game. */
  override get view(): PublicView | undefined {
    return this.#view;
  }

  override get gameId(): string {
    const { room } = this.#live;
    return room ? this.#live.libraryId(room.match) : super.gameId;
  }

  override get now(): number {
    return this.#live.lostAt || Date.now();
  }

  override get notices(): string[] {
    const { problem, lostAt, room, you } = this.#live;
    if (problem) return [problem];
    if (lostAt) return [t('liveLost')];
    if (!room) return [];
    if (!you) return [t('noSeat')];
    if (room.vacant) return [t('vacant')];
    return room.present[opponent(you)] || room.match.outcome ? [] : [t('away')];
  }

  override send(command: TableCommand): void {
    const live = this.#live;
    if (command.type === 'resign') live.act({ type: 'resign' });
    else if (command.type === 'takeback') live.act({ type: 'offer', kind: 'takeback' });
    else if (command.type === 'next-game') live.act({ type: 'offer', kind: 'rematch' });
    else if ('kind' in command) live.act({ type: command.type, kind: command.kind });
    else {
      // The line has come up, perhaps to a table that was restarted.
      if (command.type === 'watch') this.#told = undefined;
      super.send(command);
    }
  }

  protected override onView(): void {
    const { heard } = this;
    const { room, you } = this.#live;
    const match = room?.match;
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
    this.#hold(isSeated && !room.vacant ? this.#moveToSend(heard, match) : undefined, match);
    const { id, epoch, variant, moves, outcome } = match;
    const key = JSON.stringify([stampOf(match), heard.id, heard.game.moves]);
    if (key === this.#told) return;
    this.#told = key;
    super.send({ type: 'seat', id, epoch, side: you, game: { variant, moves }, outcome });
  }

  /** The table's next move that the match lacks, unless hands may still change it. */
  #moveToSend({ game, question, mismatch, lifted, inDoubt }: PublicView, match: Match): string | undefined {
    const { you, pending } = this.#live;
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
        this.#live.act({ type: 'move', move });
      },
      key === this.#sent ? RETRY_MS : 0,
    );
    this.#holding = { key, timer };
  }
}
