// All that the command at home serves: the app, the table and live games, on this computer and on request to phones.
import { join, resolve } from 'node:path';
import { causeOf } from './failure.ts';
import { type BridgeFlags, defaultHttpPort } from './flags.ts';
import { appFolder } from './installed-files.ts';
import { openLiveServer } from './live/live-server.ts';
import { warn } from './output.ts';
import { announcePhone } from './phone/announce.ts';
import { authorityFileIn } from './phone/certificates.ts';
import { Phone } from './phone/phone.ts';
import { homeRoutes } from './phone/routes.ts';
import { isThisComputerOnly, type Policy } from './server/guard.ts';
import type { ServedTable } from './server/screens.ts';
import { type Services, startServer } from './server/server.ts';
import { type Store, usualDataFolder } from './storage/folder.ts';

export interface HomeServer {
  urls: string[];
  /** A replay has none. */
  phone?: Phone;
  /** Lets screens in. */
  open(table: ServedTable): void;
  close(): Promise<void>;
}

async function openLive({ folder }: Store): Promise<Pick<Services, 'live'> & { problem?: string }> {
  if (!folder) return { problem: 'A replay saves nothing.' };
  try {
    // A folder of their own, so that `fox-geese serve` can run beside this.
    return { live: await openLiveServer({ dataDir: join(folder, 'home') }) };
  } catch (error) {
    warn(`There are no live games. ${causeOf(error)}`);
    return { problem: causeOf(error) };
  }
}

export async function startHome(flags: BridgeFlags, store: Store): Promise<HomeServer> {
  const { host, allowOrigin: watchers } = flags;
  const policy: Policy = { host, token: isThisComputerOnly(host) ? undefined : store.token(), watchers };
  const { live, problem } = await openLive(store);
  const services: Services = { appFolder, mark: 'fox-geese-bridge', live };
  // The simulator shares it, so that a phone need trust one authority only.
  const folder = resolve(flags.dataDir ?? usualDataFolder, 'phone');
  const phone = store.folder
    ? new Phone({ folder, port: flags.phonePort, watchers, token: store.token, services })
    : undefined;
  if (phone) announcePhone(phone, authorityFileIn(folder), flags.json);
  services.routes = homeRoutes(phone, problem);

  const server = await startServer(policy, services, { port: flags.httpPort, usualPort: defaultHttpPort });
  const close = async (): Promise<void> => {
    phone?.removeAllListeners();
    await server.close();
    await phone?.switchOff();
  };
  return { urls: server.urls, phone, open: (table) => Object.assign(services, { table }), close };
}
