import { navigate, parseAddress } from '../platform/address.ts';
import { bridgeLine, TableClient } from '../table/table-client.ts';
import { toast } from '../ui/dialog.ts';
import { t, tabOf } from './routes.ts';

/** Offers the table whenever the bridge finds a board. Meanwhile the games finished there go into the library. */
export function offerTable(): void {
  const table = new TableClient(bridgeLine, ['games'], new AbortController().signal);
  const action = { label: t('openTable'), run: () => navigate('#/table') };
  let connected = false;
  let withdraw: (() => void) | undefined;
  addEventListener('hashchange', () => withdraw?.());
  table.subscribe(() => {
    if (table.view?.distant) withdraw?.();
    // A line that comes back is no news.
    if (connected === Boolean(table.view?.board)) return;
    connected = !connected;
    withdraw?.();
    const { name } = parseAddress(location.hash);
    if (connected && tabOf(name) !== 'table' && name !== 'watch' && name !== 'club')
      withdraw = toast(t('boardConnected'), { action, sticky: true });
  });
}
