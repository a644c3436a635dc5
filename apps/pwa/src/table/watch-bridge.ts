import { bridgeLine } from './lines.ts';
import { TableClient } from './table-client.ts';

/** Says whenever the bridge gains or loses a board. Meanwhile the games finished there go into the library. */
export function watchBridge(listener: (boardConnected: boolean) => void, signal: AbortSignal): void {
  const table = new TableClient(bridgeLine, ['games'], signal);
  let connected = false;
  table.subscribe(() => {
    if (connected === (Boolean(table.view?.board) && !table.offline)) return;
    connected = !connected;
    listener(connected);
  });
}
