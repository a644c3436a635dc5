import type { LiveMessage, LiveRequest } from '@fox-geese/match/live-messages';
import { holdSocket } from '@fox-geese/match/socket';
import { reach } from '../server.ts';

export interface ServerLine {
  /** Sends the request as it now stands. That is also done whenever the line comes up. */
  ask(): void;
  hangUp(): void;
}

/** A line to a live server for one kind of request. `hear` is given nothing when the line is lost. */
export function callServer(
  server: string,
  request: () => LiveRequest,
  hear: (message?: LiveMessage) => void,
  until?: AbortSignal,
): ServerLine {
  const life = new AbortController();
  const { signal } = life;
  until?.addEventListener('abort', () => life.abort());
  const ask = (): unknown => socket.send(JSON.stringify({ v: 1, ...request() }));
  const message = (text: string): void => hear(JSON.parse(text));
  const ping = '{"v":1,"type":"ping"}';
  const address = (): URL => new URL('live', reach(server));
  const socket = holdSocket(address, { ping, signal, open: ask, message, lost: hear });
  for (const event of ['online', 'visibilitychange']) addEventListener(event, socket.wake, { signal });
  return { ask, hangUp: () => life.abort() };
}
