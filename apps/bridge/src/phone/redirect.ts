import { createServer } from 'node:http';
import type { Server } from 'node:https';
import type { Socket } from 'node:net';

const TLS_HANDSHAKE = 22;
const PATIENCE_MS = 30_000;

const plain = createServer(({ headers, url }, response) =>
  response.writeHead(307, { location: `https://${headers.host}${url}`, connection: 'close' }).end(),
);

/** A browser puts `http://` before an address that is typed. Call it before the server is given other listeners. */
export function redirectPlainHttp(server: Server): void {
  const [encrypt] = server.listeners('connection');
  server.removeAllListeners('connection').on('connection', (socket: Socket) => {
    socket.on('error', () => {}).setTimeout(PATIENCE_MS, () => socket.destroy());
    socket.once('data', (bytes) => {
      socket.pause().unshift(bytes);
      if (bytes[0] === TLS_HANDSHAKE) encrypt.call(server, socket.setTimeout(0));
      else plain.emit('connection', socket.resume());
    });
  });
}
