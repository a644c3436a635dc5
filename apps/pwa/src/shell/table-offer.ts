import { navigate, parseAddress } from '../platform/address.ts';
import { toast } from '../ui/toast.ts';
import { t } from './messages.ts';
import { isRouteName, routes } from './routes.ts';

/** Offers the table view whenever the bridge finds a board, until the player moves on or the board goes away. */
export async function offerTable(): Promise<void> {
  const { watchBridge } = await import('../table/watch-bridge.ts');
  const atTable = (): boolean => {
    const { name } = parseAddress(location.hash);
    return isRouteName(name) && routes[name][0] === 'table';
  };
  const action = { label: t('openTable'), run: () => navigate('#/table') };
  let withdraw: (() => void) | undefined;
  addEventListener('hashchange', () => withdraw?.());
  watchBridge((connected) => {
    withdraw?.();
    if (connected && !atTable()) withdraw = toast(t('boardConnected'), { action, sticky: true });
  }, new AbortController().signal);
}
