import { Follower } from './follower.ts';
import { bridgeLine } from './lines.ts';

/** Says whenever the bridge gains or loses a board. Meanwhile the games finished there go into the library. */
export function watchBridge(listener: (boardConnected: boolean) => void, signal: AbortSignal): void {
  let connected = false;
  const follower = new Follower(['games'], () => {
    if (connected === (Boolean(follower.view?.board) && !follower.offline)) return;
    connected = !connected;
    listener(connected);
  });
  if (!signal.aborted) follower.follow(bridgeLine, signal);
}
