// One web server for the app, the table and live games. Each command offers some of them.
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { liveLimits } from '../live/limits.ts';
import type { LiveServer } from '../live/live-server.ts';
import {
  addressOf,
  admitScreen,
  checkHost,
  checkOrigin,
  checkToken,
  cookieName,
  type Denial,
  type Policy,
} from './guard.ts';
import { refuseUpgrade } from './listen.ts';
import { limits, type ServedTable, serveScreen } from './screens.ts';
import { type PageMark, refuse, serveApp } from './site.ts';

export type PathHandler = (request: IncomingMessage, response: ServerResponse, policy: Policy) => void;

export interface Services {
  appFolder: string;
  mark: PageMark;
  table?: ServedTable;
  live?: LiveServer;
  /** Further paths. */
  routes?: ReadonlyMap<string, PathHandler>;
}

const cookieSeconds = 365 * 24 * 60 * 60;

function setHeaders(request: IncomingMessage, response: ServerResponse, policy: Policy): void {
  const { token, aliases } = policy;
  const { origin = '' } = request.headers;
  response.setHeader('x-content-type-options', 'nosniff');
  response.setHeader('referrer-policy', 'no-referrer');
  response.setHeader('vary', 'origin');
  if (aliases?.includes(origin)) response.setHeader('access-control-allow-origin', origin);
  // On iOS an app that is put on the home screen is given the browser's cookies, and none of its storage.
  if (token && addressOf(request).query.has('token') && !checkToken(request, policy)) {
    const secure = 'encrypted' in request.socket ? '; Secure' : '';
    const cookie = `${cookieName(token)}=${token}; Max-Age=${cookieSeconds}; Path=/; HttpOnly; SameSite=Lax`;
    response.setHeader('set-cookie', cookie + secure);
  }
}

/** Has a server offer the services. Returns a function that stops it and cuts every connection. */
export function offer(server: Server, policy: Policy, services: Services): () => void {
  const app = serveApp(services.appFolder, services.mark);
  const screens = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes });
  const connections = new Set<Duplex>();

  function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Denial | undefined {
    const { table, live } = services;
    const { path } = addressOf(request);
    if (live && path === '/live') {
      const denial = checkHost(request, policy) ?? checkOrigin(request, policy);
      if (!denial) live.upgrade(request, socket, head);
      return denial;
    }
    if (!table || path !== '/ws') return { status: 404, reason: 'There is no WebSocket at this path.' };
    const access = admitScreen(request, policy);
    if ('status' in access) return access;
    if (screens.clients.size >= limits.screens)
      return { status: 503, reason: 'Too many screens are watching.' };
    screens.handleUpgrade(request, socket, head, (screen) => serveScreen(screen, table, access.readonly));
    return undefined;
  }

  server.maxConnections = 2 * liveLimits.connections;
  server.on('connection', (socket) => {
    connections.add(socket);
    socket.once('close', () => connections.delete(socket));
  });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const denial = upgrade(request, socket, head);
    if (denial) refuseUpgrade(socket, denial.status, denial.reason);
  });
  server.on('request', (request, response) => {
    const { path } = addressOf(request);
    const denial = checkHost(request, policy);
    setHeaders(request, response, policy);
    // A monitor may call by any name.
    if (services.live && path === '/health') services.live.health(response, !checkOrigin(request, policy));
    else if (denial) refuse(response, denial.status, denial.reason);
    else (services.routes?.get(path) ?? app)(request, response, policy);
  });
  return () => {
    server.close();
    for (const socket of connections) socket.destroy();
  };
}
