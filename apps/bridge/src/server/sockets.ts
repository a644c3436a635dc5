// What the bridge and the live server do alike for each WebSocket.
import { TokenBucket } from 'limiter';
import type { WebSocket } from 'ws';

const policyViolation = 1008;
const pingMs = 10_000;

/** Sends a message of some type. While a reader lags, only the newest of each type waits for it. */
export function outbox(socket: WebSocket): (type: string, message: Buffer | string) => void {
  const waiting = new Map<string, Buffer | string>();
  let unfinished = 0;
  const flush = (): void => {
    for (const [type, message] of waiting) {
      if (socket.readyState !== socket.OPEN || (unfinished > 0 && socket.bufferedAmount > 0)) return;
      waiting.delete(type);
      unfinished++;
      socket.send(message, { binary: false }, () => {
        unfinished--;
        flush();
      });
    }
  };
  return (type, message) => {
    waiting.set(type, message);
    flush();
  };
}

/** Says of each message whether it is within the limit. One that is not costs nothing. */
export function rateLimit({ burst, perSecond }: { burst: number; perSecond: number }): () => boolean {
  const bucket = new TokenBucket({ bucketSize: burst, tokensPerInterval: perSecond, interval: 'second' });
  bucket.content = burst;
  return () => bucket.tryRemoveTokens(1);
}

export interface SocketUser {
  withinLimit(): boolean;
  receive(text: string): void;
  /** How long a ping took to come back. */
  roundTrip?(ms: number): void;
  close(): void;
}

/** Passes on a socket's messages, and closes it when it sends too many or stops answering. */
export function attend(socket: WebSocket, user: SocketUser): void {
  const admit = (): boolean => {
    if (!user.withinLimit()) socket.close(policyViolation, 'Too many messages');
    return socket.readyState === socket.OPEN;
  };
  // A phone that leaves the network closes nothing.
  let askedAt: number | undefined;
  const ping = (): void => {
    if (askedAt === undefined) socket.ping();
    else socket.terminate();
    askedAt = performance.now();
  };
  const pinger = setInterval(ping, pingMs);
  if (user.roundTrip) ping();

  socket.on('message', (data) => admit() && user.receive(String(data)));
  socket.on('ping', admit);
  socket.on('pong', () => {
    if (!admit() || askedAt === undefined) return;
    user.roundTrip?.(performance.now() - askedAt);
    askedAt = undefined;
  });
  // ws has already closed the socket with the fitting code.
  socket.on('error', () => {});
  socket.on('close', () => {
    clearInterval(pinger);
    user.close();
  });
}
