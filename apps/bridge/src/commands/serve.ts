import { liveLimits } from '../live/limits.ts';
import { print, runUntilStopped } from '../output.ts';
import { isThisComputerOnly, usualHost, usualPorts } from '../server/addresses.ts';
import { usualDataFolder } from '../storage/files.ts';
import { addOrigin, filled, newCommand, origin, portNumber, wholeNumber } from './command.ts';

const examples = `fox-geese serve --host 0.0.0.0                        play over the home network
  fox-geese serve --behind-proxy https://games.example  play over the internet, behind Caddy or nginx
  fox-geese serve --backup games-monday.db              copy the games, while the server runs or not`;

const { gamesPerAddress, connectionsPerAddress } = liveLimits;
const limit = wholeNumber(0, liveLimits.games);

export const serveCommand = newCommand('serve', 'serve the app and live games, and open no device', examples)
  .option('--host <address>', 'the address to listen on', filled, usualHost)
  .option('--http-port <number>', `the port, or 0 for any (default: ${usualPorts.live})`, portNumber)
  .option('--behind-proxy <site>', 'the public address of a reverse proxy in front', origin)
  .option('--allow-origin <site>', 'let pages of this site play and watch (repeatable)', addOrigin)
  .option('--data-dir <folder>', 'where the games are kept', filled, usualDataFolder)
  .option('--games-per-address <number>', 'unfinished ones, begun within a day', limit, gamesPerAddress)
  .option('--connections-per-address <number>', 'open at one time', limit, connectionsPerAddress)
  .option('--backup <file>', 'copy the games to a new file, and stop', filled)
  .option('--json', 'print one event a line');

serveCommand.action(async (flags) => {
  const { host, behindProxy, allowOrigin: watchers, backup, dataDir } = flags;
  if (backup) return (await import('../live/database-file.ts')).backUp(backup, dataDir);
  await runUntilStopped(async (told) => {
    const { startServer } = await import('../server/server.ts');
    const live = await (await import('../live/live-server.ts')).openLiveServer(flags);
    const aliases = behindProxy ? [behindProxy] : [];
    const policy = { host, watchers, aliases, anyName: !isThisComputerOnly(host) };
    const services = { mark: 'fox-geese-live', live } as const;
    const { urls, close } = await startServer(policy, services, flags.httpPort, usualPorts.live);
    const words = `Fox & Geese is serving live games at ${urls[0]}${behindProxy ? `, for the proxy at ${behindProxy}/` : ''}`;
    print(flags.json ? JSON.stringify({ type: 'listening', url: urls[0] }) : words);
    await told.finally(close);
  });
});
