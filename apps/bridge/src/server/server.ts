// One web server for the app, the table and live games. Each command offers some of them.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Session } from '@fox-geese/referee';
import { WebSocketServer } from 'ws';
import { causeOf, codeOf, Failure } from '../failure.ts';
import { liveLimits } from '../live/limits.ts';
import type { LiveServer } from '../live/live-server.ts';
import { addressOf, appUrls } from './addresses.ts';
import { admitScreen, checkHost, checkOrigin, type Denial, headersFor, type Policy } from './guard.ts';
import { limits, serveScreen } from './screens.ts';
import { type Route, refuse, sendJson, serveApp } from './site.ts';

export interface Services {
  /** The name of a `meta` element that tells the app what serves it. */
  mark: 'fox-geese-bridge' | 'fox-geese-live';
  table?: Session;
  live?: LiveServer;
  /** Further paths. */
  routes?: Record<string, Route>;
}

export interface WebServer {
  urls: string[];
  close(): Promise<void>;
}

/** Has a server offer the services. Returns a function that stops it and cuts every connection. */
export function offer(server: Server, policy: Policy, services: Services): () => void {
  const screens = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes });
  const connections = new Set<Duplex>();

  function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Denial | undefined {
    const { table, live } = services;
    const { path } = addressOf(request);
    if (live && path === '/live')
      return (
        checkHost(request, policy) ?? checkOrigin(request, policy) ?? live.upgrade(request, socket, head)
      );
    if (!table || path !== '/ws') return { status: 404, reason: 'There is no WebSocket at this path.' };
    const access = admitScreen(request, policy);
    if ('status' in access) return access;
    if (screens.clients.size >= limits.screens) return { status: 503, reason: 'There are too many screens.' };
    screens.handleUpgrade(request, socket, head, (screen) => serveScreen(screen, table, access.readonly));
    return undefined;
  }

  server.maxConnections = 2 * liveLimits.connections;
  server.on('connection', (socket) =>
    connections.add(socket.once('close', () => connections.delete(socket))),
  );
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const denial = upgrade(request, socket, head);
    if (!denial) return;
    const start = `HTTP/1.1 ${denial.status} ${STATUS_CODES[denial.status]}\r\nconnection: close`;
    socket.end(`${start}\r\ncontent-type: text/plain\r\n\r\n${denial.reason}\n`, () => socket.destroy());
  });
  server.on('request', (request, response) => {
    const { path } = addressOf(request);
    const denial = checkHost(request, policy);
    response.setHeaders(headersFor(request, policy));
    // A monitor may call by any name.
    if (services.live && path === '/health') {
      const health = services.live.health(!checkOrigin(request, policy));
      response.setHeader('access-control-allow-origin', '*');
      sendJson(response, health.status === 'ok' ? 200 : 503, health);
    } else if (denial) refuse(response, denial.status, denial.reason);
    else if (services.routes?.[path]) services.routes[path](request, response, policy);
    else void serveApp(request, response, services.mark);
  });
  return () => {
    server.close();
    for (const socket of connections) socket.destroy();
  };
}

/** Listens on the first of these ports that can be had, and says which that is. */
export async function listen(server: Server, host: string, [port, ...others]: number[]): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    // Windows says EACCES of a port that it has reserved.
    if (others.length === 0 || !['EADDRINUSE', 'EACCES'].includes(codeOf(error) ?? '')) throw error;
    return listen(server, host, others);
  }
}

function whyNotListening(error: unknown, host: string, port: number): string {
  const code = codeOf(error);
  if (code === 'EADDRINUSE')
    return `Port ${port} is in use. Stop what uses it, or choose another --http-port.`;
  if (code === 'EACCES') return `You may not listen on port ${port}. Choose one above 1023 with --http-port.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN')
    return `${host} is not an address of this computer. For every network, use --host 0.0.0.0.`;
  return `Cannot listen on ${host}, port ${port}: ${causeOf(error)}.`;
}

/** Offers the services over plain HTTP. With no `port` asked for, any will do when the usual one is taken. */
export async function startServer(
  policy: Policy,
  services: Services,
  port: number | undefined,
  usualPort: number,
): Promise<WebServer> {
  const server = createServer();
  const cut = offer(server, policy, services);
  const close = async (): Promise<void> => {
    server.close();
    await services.live?.stop();
    cut();
  };
  try {
    const ports = port === undefined ? [usualPort, 0] : [port];
    return { urls: appUrls(policy, await listen(server, policy.host, ports)), close };
  } catch (error) {
    await close();
    throw new Failure(whyNotListening(error, policy.host, port ?? usualPort));
  }
}
