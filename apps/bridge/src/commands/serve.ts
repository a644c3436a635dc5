import type { Command } from 'commander';
import { defaultHost, defaultLivePort } from '../flags.ts';
import { appFolder } from '../installed-files.ts';
import { liveLimits, usualAddressLimits } from '../live/limits.ts';
import type { LiveServerOptions } from '../live/live-server.ts';
import { print } from '../output.ts';
import { isThisComputerOnly } from '../server/guard.ts';
import { addOrigin, filled, originOf, portNumber, runUntilStopped, wholeNumberUpTo } from './service.ts';

const examples = `
Examples:
  fox-geese serve --host 0.0.0.0                        play over the home network
  fox-geese serve --behind-proxy https://games.example  play over the internet, behind Caddy or nginx
  fox-geese serve --backup games-monday.db              copy the games, while the server runs or not`;

interface ServeFlags extends LiveServerOptions {
  host: string;
  httpPort?: number;
  allowOrigin?: string[];
  backup?: string;
  json?: boolean;
}

async function serve(flags: ServeFlags, told: Promise<void>): Promise<void> {
  const { host, behindProxy, allowOrigin: watchers } = flags;
  const { startServer } = await import('../server/server.ts');
  const live = await (await import('../live/live-server.ts')).openLiveServer(flags);
  const { urls, close } = await startServer(
    { host, watchers, aliases: behindProxy ? [behindProxy] : [], anyName: !isThisComputerOnly(host) },
    { appFolder, mark: 'fox-geese-live', live },
    { port: flags.httpPort, usualPort: defaultLivePort },
  );
  const words = `Fox & Geese is serving live games at ${urls[0]}${behindProxy ? `, for the proxy at ${behindProxy}/` : ''}`;
  print(flags.json ? JSON.stringify({ type: 'listening', url: urls[0] }) : words);
  await told.finally(close);
}

async function run(flags: ServeFlags): Promise<void> {
  if (flags.backup) (await import('../live/database-file.ts')).backUp(flags.backup, flags.dataDir);
  else await runUntilStopped((told) => serve(flags, told));
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the app and live games, and open no device')
    .option('--host <address>', 'the address to listen on', filled, defaultHost)
    .option('--http-port <number>', `the port, or 0 for any (default: ${defaultLivePort})`, portNumber)
    .option('--behind-proxy <site>', 'the public address of a reverse proxy in front', originOf)
    .option('--allow-origin <site>', 'let pages of this site play and watch (repeatable)', addOrigin)
    .option('--data-dir <folder>', 'where the games are kept', filled)
    .option(
      '--games-per-address <number>',
      'how many unfinished games one address may have started within a day',
      wholeNumberUpTo(liveLimits.games),
      usualAddressLimits.gamesPerAddress,
    )
    .option(
      '--connections-per-address <number>',
      'how many connections one address may have',
      wholeNumberUpTo(liveLimits.connections),
      usualAddressLimits.connectionsPerAddress,
    )
    .option('--backup <file>', 'copy the games to a new file, and stop', filled)
    .option('--json', 'print one event a line')
    .addHelpText('after', examples)
    .action(run);
}
