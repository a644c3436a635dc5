import type { LiveMessage, LiveRequest } from '@fox-geese/match/live-messages';
import { holdSocket } from '@fox-geese/match/socket';
import { reach } from '../server.ts';

/**
 * A line to a live server for one kind of request, until `signal` aborts. `hear` is given nothing when it is lost.
 * Returns a function that sends the request as it then stands, which is also done whenever the line comes up.
 */
export function callServer(
  server: string,
  request: () => LiveRequest,
  hear: (message?: LiveMessage) => void,
  signal: AbortSignal,
): () => void {
  const ask = (): unknown => socket.send(JSON.stringify({ v: 1, ...request() }));
  const message = (text: string): void => hear(JSON.parse(text));
  const ping = '{"v":1,"type":"ping"}';
  const address = (): URL => new URL('live', reach(server));
  const socket = holdSocket(address, { ping, signal, open: ask, message, lost: hear });
  for (const event of ['online', 'visibilitychange']) addEventListener(event, socket.wake, { signal });
  return ask;
}
