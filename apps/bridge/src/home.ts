// All that the command at home serves: the app, the table and live games, on this computer and on request to phones.
import { join, resolve } from 'node:path';
import type { HomeStatus } from '@fox-geese/match/home-messages';
import type { BridgeFlags } from './commands/bridge.ts';
import { openLiveServer } from './live/live-server.ts';
import { warn } from './output.ts';
import { Phone } from './phone/phone.ts';
import { announcePhone } from './printer.ts';
import { addressOf, isThisComputerOnly, usualPorts } from './server/addresses.ts';
import { admitScreen } from './server/guard.ts';
import { type Services, startServer, type WebServer } from './server/server.ts';
import { refuse, sendJson } from './server/site.ts';
import type { Store } from './storage/folder.ts';

/** What the app asks of the command, beyond the table and live games. */
const homeRoutes = (phone?: Phone, liveProblem?: string): Services['routes'] => ({
  /** `POST /home?phone=on` also takes an `address` to use, and `port=new`. */
  async '/home'(request, response, policy) {
    const access = admitScreen(request, policy);
    const admitted = 'readonly' in access && !access.readonly;
    // A phone could switch off nothing but its own way in.
    const owner = Boolean(phone) && admitted && !('encrypted' in request.socket);
    if (request.method === 'POST') {
      if (!owner) return refuse(response, 403, 'Only the computer that runs Fox & Geese can do this.');
      const { query } = addressOf(request);
      const choices = { address: query.get('address') ?? undefined, newPort: query.get('port') === 'new' };
      await (query.get('phone') === 'on' ? phone?.switchOn(choices) : phone?.switchOff());
    }
    const status = phone?.status ?? null;
    const shown = status && 'url' in status && !owner ? { ...status, setup: undefined } : status;
    const token = admitted ? policy.token : undefined;
    sendJson(response, 200, { liveProblem, admitted, token, owner, phone: shown } satisfies HomeStatus);
  },
  '/fox-geese.crt'(_, response) {
    const certificate = phone?.authorityCertificate;
    if (!certificate) return refuse(response, 404, 'Choose "Use on a phone" first.');
    response.writeHead(200, { 'content-type': 'application/x-x509-ca-cert', 'cache-control': 'no-store' });
    response.end(certificate);
  },
});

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
