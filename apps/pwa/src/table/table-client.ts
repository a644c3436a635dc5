import '@fox-geese/referee/messages';
import '@fox-geese/sensors/messages';
import {
  makeCommand,
  type TableCommand,
  type TableMessage,
  type TableNews,
  type TableTopic,
  type TableView,
} from '@fox-geese/match/table-messages';
import { type Sentence, say } from '@fox-geese/text';
import { notify } from '../storage/notices.ts';
import { addToLibrary } from './finished-games.ts';
import { t } from './line-messages.ts';
import type { TableLine } from './lines.ts';

/** The latest news from a table, and the way to command it, until `signal` aborts. */
export class TableClient {
  readonly news: Partial<TableNews> = {};
  /** Why the table cannot be reached. What is known of it may then be out of date. */
  offline?: Sentence;
  readonly #changes = new EventTarget();
  #timeAhead = 0;
  #send?: (text: string) => void;

  constructor(
    line: TableLine,
    topics: TableTopic[],
    readonly signal: AbortSignal,
  ) {
    const up = (send: (text: string) => void): void => {
      this.#send = send;
      this.send({ type: 'watch', topics });
    };
    const down = (reason: Sentence): void => {
      this.#send = this.news.provisional = undefined;
      this.offline = reason;
      this.#changes.dispatchEvent(new Event('change'));
    };
    // A table in this page answers at once, so whoever made this gets to subscribe first.
    queueMicrotask(
      () => signal.aborted || line({ up, down, message: (message) => this.#hear(message) }, signal),
    );
  }

  get view(): TableView | undefined {
    return this.news.view;
  }

  /** The time at the table, which its clock runs on. */
  get now(): number {
    return performance.now() + this.#timeAhead;
  }

  /** What is wrong with the line to the table, or else at the table. */
  get advice(): string[] {
    return (this.offline ? [this.offline] : (this.view?.advice ?? [])).map((sentence) => say(sentence));
  }

  send(command: TableCommand): void {
    if (this.#send) this.#send(makeCommand(command));
    else notify(t('unreachable'));
  }

  subscribe(listener: () => void, signal = this.signal): void {
    this.#changes.addEventListener('change', listener, { signal });
  }

  #hear(message: TableMessage): void {
    if (message.type === 'error') return void notify(say(message));
    const { v, type, now, ...news } = message;
    Object.assign(this.news, news);
    this.offline = undefined;
    this.#timeAhead = now - performance.now();
    if (message.type === 'games') addToLibrary(message.games);
    this.#changes.dispatchEvent(new Event('change'));
  }
}
