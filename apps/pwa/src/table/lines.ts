// The ways from a screen to whoever referees the table: the bridge that served the page, or a session in it.
import { holdSocket } from '@fox-geese/match/socket';
import { makeCommand, PROTOCOL_VERSION, type TableMessage } from '@fox-geese/match/table-messages';
import type { Session } from '@fox-geese/referee';
import type { Sentence } from '@fox-geese/text';
import { home } from '../platform/home.ts';
import { t } from './line-messages.ts';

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
      listener.down(t.sentence(home.status?.admitted === false ? 'notAdmitted' : 'bridgeLost'));
    },
    message(text) {
      const message = JSON.parse(text);
      if (message.v === PROTOCOL_VERSION) listener.message(message);
      else listener.down(t.sentence('outdated'));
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
