import { createServer } from 'node:http';
import { defaultLivePort } from '../flags.ts';
import { appFolder } from '../installed-files.ts';
import { print } from '../output.ts';
import { appUrls } from '../server/addresses.ts';
import { isThisComputerOnly } from '../server/guard.ts';
import { listen } from '../server/listen.ts';
import { offer } from '../server/server.ts';
import { type LiveServerOptions, openLiveServer } from './live-server.ts';

export interface ServeFlags extends LiveServerOptions {
  host: string;
  httpPort?: number;
  allowOrigin?: string[];
  json?: boolean;
}

/** Serves the app and live games until `told` resolves. */
export async function runServer(flags: ServeFlags, told: Promise<void>): Promise<void> {
  const { host, behindProxy, allowOrigin: watchers } = flags;
  const live = await openLiveServer(flags);
  const server = createServer();
  const policy = {
    host,
    watchers,
    aliases: behindProxy ? [behindProxy] : [],
    anyName: !isThisComputerOnly(host),
  };
  const stop = offer(server, policy, { appFolder, mark: 'fox-geese-live', live });
  try {
    const [url] = appUrls(policy, await listen(server, host, flags.httpPort, defaultLivePort));
    const offered = behindProxy ? `, for the proxy at ${behindProxy}/` : '';
    print(
      flags.json
        ? JSON.stringify({ type: 'listening', url })
        : `Fox & Geese is serving live games at ${url}${offered}`,
    );
    await told;
  } finally {
    server.close();
    await live.stop();
    stop();
  }
}
