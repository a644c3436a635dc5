const PING_EVERY_MS = 5000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

export interface SocketOptions {
  /** A message that the other end always answers. A page cannot see WebSocket's own pings. */
  ping: string;
  /** Ends the connection for good. */
  signal: AbortSignal;
  /** The line is up, for the first time or again. */
  open?(): void;
  message(text: string): void;
  /** The line has closed, gone silent or failed to open, and will be tried again. */
  lost(): void;
}

export interface HeldSocket {
  /** Says whether the line was up. Stamped commands may safely be sent again when it next opens. */
  send(text: string): boolean;
  /** Tries or tests the line at once. Call it when a page comes back into view. */
  wake(): void;
}

/**
 * Keeps a WebSocket connected. `address` may be `http(s):` or `ws(s):`. Throws if it is neither.
 * A function is asked at each try, for a server that may move. Reconnecting libraries miss a silent line, and cannot
 * be woken while they wait to try again.
 */
export function holdSocket(address: string | URL | (() => URL), options: SocketOptions): HeldSocket {
  const { ping, signal } = options;
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let retryMs = FIRST_RETRY_MS;

  function after(ms: number, action: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function send(text: string): boolean {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(text);
    return true;
  }

  // A device that has slept, or left the network, keeps a socket that looks open and is not.
  function test(): void {
    after(PING_EVERY_MS, drop);
    send(ping);
  }

  function hangUp(): void {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = undefined;
  }

  function drop(): void {
    hangUp();
    // Spread out, so that the screens of a restarted server do not all call at once.
    after(retryMs * (1 - Math.random() / 4), dial);
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    options.lost();
  }

  function dial(): void {
    const url = typeof address === 'function' ? address() : address;
    socket = new WebSocket(String(url).replace(/^http/, 'ws'));
    after(PING_EVERY_MS, test);
    socket.onopen = () => options.open?.();
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      retryMs = FIRST_RETRY_MS;
      after(PING_EVERY_MS, test);
      options.message(data);
    };
  }

  function wake(): void {
    if (signal.aborted) return;
    if (socket) test();
    else dial();
  }

  wake();
  signal.addEventListener('abort', hangUp);
  return { send, wake };
}
