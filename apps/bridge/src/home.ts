// All that the command at home serves: the app, the table and live games, on this computer and on request to phones.
import { join, resolve } from 'node:path';
import type { BridgeFlags } from './commands/bridge.ts';
import { openLiveServer } from './live/live-server.ts';
import { warn } from './output.ts';
import { announcePhone } from './phone/announce.ts';
import { Phone } from './phone/phone.ts';
import { homeRoutes } from './phone/routes.ts';
import { isThisComputerOnly, usualPorts } from './server/addresses.ts';
import { type Services, startServer, type WebServer } from './server/server.ts';
import type { Store } from './storage/folder.ts';

/** A replay has no phone and no live games. Screens are let in once `services` is given a table. */
export async function startHome(
  { host, allowOrigin: watchers, httpPort, phonePort, dataDir, json }: BridgeFlags,
  { folder, token }: Store,
): Promise<WebServer & { services: Services; phone?: Phone }> {
  const policy = { host, token: isThisComputerOnly(host) ? undefined : token(), watchers };
  const services: Services = { mark: 'fox-geese-bridge' };
  let liveProblem = folder ? undefined : 'A replay saves nothing.';
  try {
    // A folder of their own, so that `fox-geese serve` can run beside this.
    if (folder) services.live = await openLiveServer({ dataDir: join(folder, 'home') });
  } catch (error) {
    liveProblem = (error as Error).message;
    warn(`There are no live games. ${liveProblem}`);
  }
  // The simulator shares this folder, so that a phone need trust one authority only.
  const options = { folder: resolve(dataDir, 'phone'), port: phonePort, watchers, token, services };
  const phone = folder ? new Phone(options) : undefined;
  if (phone) announcePhone(phone, options.folder, json);
  services.routes = homeRoutes(phone, liveProblem);

  const server = await startServer(policy, services, httpPort, usualPorts.home);
  const close = async (): Promise<void> => {
    phone?.removeAllListeners();
    await server.close();
    await phone?.switchOff();
  };
  return { urls: server.urls, services, phone, close };
}
