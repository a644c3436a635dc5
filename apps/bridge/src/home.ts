// All that the command at home serves: the app, the table and live games, on this computer and on request to phones.
import { createServer, type Server } from 'node:http';
import { join, resolve } from 'node:path';
import { causeOf } from './failure.ts';
import { type BridgeFlags, defaultHttpPort } from './flags.ts';
import { appFolder } from './installed-files.ts';
import { openLiveServer } from './live/live-server.ts';
import { warn } from './output.ts';
import { announcePhone } from './phone/announce.ts';
import { authorityFileIn } from './phone/certificates.ts';
import { Phone } from './phone/phone.ts';
import { appUrls } from './server/addresses.ts';
import { isThisComputerOnly, type Policy } from './server/guard.ts';
import { homeRoutes } from './server/home.ts';
import { listen } from './server/listen.ts';
import type { ServedTable } from './server/screens.ts';
import { offer, type Services } from './server/server.ts';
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
  const offerOn = (server: Server, policy: Policy): (() => void) => offer(server, policy, services);

  // The simulator shares it, so that a phone need trust one authority only.
  const folder = resolve(flags.dataDir ?? usualDataFolder, 'phone');
  const phone = store.folder
    ? new Phone({ folder, port: flags.phonePort, watchers, token: store.token, offer: offerOn })
    : undefined;
  if (phone) announcePhone(phone, authorityFileIn(folder), flags.json);
  services.routes = homeRoutes(phone, problem);

  const server = createServer();
  const stop = offerOn(server, policy);
  const close = async (): Promise<void> => {
    phone?.removeAllListeners();
    await live?.stop();
    await phone?.switchOff();
    stop();
  };
  try {
    const urls = appUrls(policy, await listen(server, host, flags.httpPort, defaultHttpPort));
    return { urls, phone, open: (table) => Object.assign(services, { table }), close };
  } catch (error) {
    await close();
    throw error;
  }
}
