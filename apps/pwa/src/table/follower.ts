import { type PublicView, publicView } from '@fox-geese/match/table-public';
import '@fox-geese/referee/messages';
import { type Stamp, stampOf } from '@fox-geese/match';
import {
  makeCommand,
  type TableCommand,
  type TableMessage,
  type TableTopic,
} from '@fox-geese/match/table-messages';
import { type Sentence, say } from '@fox-geese/text';
import { notify } from '../storage/notices.ts';
import { addToLibrary, libraryId } from './finished-games.ts';
import { t } from './line-messages.ts';
import type { TableLine } from './lines.ts';

type MessageOf<Type> = Extract<TableMessage, { type: Type }>;

/** For a command that is meant for the game as this view shows it. */
export const stampOfView = (view: PublicView): Stamp => stampOf(view.match);

/** The latest news from a table, and the way to command it. */
export class Follower {
  /** As the table sent it. */
  protected heard?: PublicView;
  sensors?: MessageOf<'sensors'>['sensors'];
  simulator?: MessageOf<'simulator'>['simulator'];
  /** Why the table cannot be reached. What is known of it may then be out of date. */
  offline?: Sentence;
  #provisional: MessageOf<'provisional'>['provisional'] = null;
  #timeAhead = 0;
  #send?: (text: string) => void;

  constructor(
    private readonly topics: TableTopic[],
    protected readonly onChange: () => void,
  ) {}

  get view(): PublicView | undefined {
    return this.heard;
  }

  /** The library's id for the game. */
  get gameId(): string {
    return libraryId(this.heard?.id ?? '');
  }

  /** What is wrong beyond the table itself. */
  get notices(): string[] {
    return [];
  }

  /** The time at the table, which its clock runs on. */
  get now(): number {
    return performance.now() + this.#timeAhead;
  }

  /** A move that the board shows, and that the game will have once it has settled. */
  get provisional(): string | undefined {
    const [shown, { view }] = [this.#provisional, this];
    return shown && shown.match === view?.id && shown.ply === view.game.moves.length ? shown.move : undefined;
  }

  follow(line: TableLine, signal: AbortSignal): void {
    line(
      {
        up: (send) => {
          this.#send = send;
          this.send({ type: 'watch', topics: this.topics });
        },
        message: (message) => this.#receive(message),
        down: (reason) => {
          this.#send = undefined;
          this.#provisional = null;
          this.offline = reason;
          this.onChange();
        },
      },
      signal,
    );
  }

  send(command: TableCommand): void {
    if (this.#send) this.#send(makeCommand(command));
    else notify(t('unreachable'));
  }

  protected onView(): void {}

  #receive(message: TableMessage): void {
    this.offline = undefined;
    if (message.type === 'view') {
      this.heard = publicView(message.view);
      this.#timeAhead = message.now - performance.now();
    } else if (message.type === 'provisional') this.#provisional = message.provisional;
    else if (message.type === 'sensors') this.sensors = message.sensors;
    else if (message.type === 'simulator') this.simulator = message.simulator;
    else if (message.type === 'games') addToLibrary(message.games);
    else if (message.type === 'error') notify(say(message));
    if (message.type === 'view') this.onView();
    this.onChange();
  }
}
