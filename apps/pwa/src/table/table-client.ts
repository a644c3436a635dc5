import { Changes } from '../platform/changes.ts';
import '@fox-geese/referee/messages';
import '@fox-geese/sensors/messages';
import { holdSocket } from '@fox-geese/match/socket';
import {
  makeCommand,
  PROTOCOL_VERSION,
  type TableCommand,
  type TableMessage,
  type TableNews,
  type TableTopic,
  type TableView,
} from '@fox-geese/match/table-messages';
import type { Session } from '@fox-geese/referee';
import { type Sentence, say } from '@fox-geese/text';
import { home } from '../platform/home.ts';
import { notify } from '../storage/notices.ts';
import { addToLibrary } from './finished-games.ts';
import { line } from './messages.ts';

// The ways from a screen to whoever referees the table: the bridge that served the page, or a session in it.

interface LineListener {
  /** The line is up, for the first time or again, and `send` works until `down`. */
  up(send: (text: string) => void): void;
  message(message: TableMessage): void;
  down(reason: Sentence): void;
}

/** It lasts until `signal` aborts. */
export type TableLine = (listener: LineListener, signal: AbortSignal) => void;

export const bridgeLine: TableLine = (listener, signal) => {
  const socket = holdSocket(() => home.urlOf('ws'), {
    ping: makeCommand({ type: 'ping' }),
    signal,
    open() {
      home.refresh();
      listener.up((text) => socket.send(text));
    },
    lost() {
      home.refresh();
      listener.down(line.sentence(home.status?.admitted === false ? 'notAdmitted' : 'bridgeLost'));
    },
    message(text) {
      const message = JSON.parse(text);
      if (message.v !== PROTOCOL_VERSION) return listener.down(line.sentence('outdated'));
      // On the socket, `advice` is the English that other programs get.
      if (message.view) message.view.advice = message.view.adviceCodes;
      listener.message(message);
    },
  });
  document.addEventListener('visibilitychange', () => document.hidden || socket.wake(), { signal });
};

export function lineTo(session: Session): TableLine {
  return (listener, signal) => {
    if (signal.aborted) return;
    // As on a socket, nothing is heard before it can be answered.
    let isUp = false;
    const screen = session.attach((message) => isUp && listener.message(message));
    signal.addEventListener('abort', () => screen.close());
    isUp = true;
    listener.up((text) => screen.receive(text));
    screen.receive(makeCommand({ type: 'ping' }));
  };
}

/** The latest news from a table, and the way to command it, until `signal` aborts. */
export class TableClient extends Changes {
  readonly news: Partial<TableNews> = {};
  /** Why the table cannot be reached. What is known of it may then be out of date. */
  offline?: Sentence;
  #timeAhead = 0;
  #send?: (text: string) => void;

  constructor(
    dial: TableLine,
    topics: TableTopic[],
    readonly signal: AbortSignal,
  ) {
    super();
    const up = (send: (text: string) => void): void => {
      this.#send = send;
      this.send({ type: 'watch', topics });
    };
    const down = (reason: Sentence): void => {
      this.#send = this.news.provisional = undefined;
      this.offline = reason;
      this.announce();
    };
    // A table in this page answers at once, so whoever made this gets to subscribe first.
    queueMicrotask(
      () => signal.aborted || dial({ up, down, message: (message) => this.#hear(message) }, signal),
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
    else notify(line('unreachable'));
  }

  #hear(message: TableMessage): void {
    if (message.type === 'error') return void notify(say(message));
    const { v, type, now, ...news } = message;
    Object.assign(this.news, news);
    this.offline = undefined;
    this.#timeAhead = now - performance.now();
    if (message.type === 'games') addToLibrary(message.games);
    this.announce();
  }
}
