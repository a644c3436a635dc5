import type { TableMessage } from '@fox-geese/match/table-messages';
import { publicMessage } from '@fox-geese/match/table-public';
import type { Session } from '@fox-geese/referee';
import { memoised } from '@fox-geese/rules';
import type { WebSocket } from 'ws';
import { attend, outbox, rateLimit } from './sockets.ts';

/** A message may hold a game of some thousands of moves. */
export const limits = { screens: 500, messageBytes: 32_768, burst: 200, perSecond: 50 };

/** One message goes to every screen, so it is encoded once. */
const encode = memoised((message: TableMessage) => Buffer.from(JSON.stringify(publicMessage(message))));

export function serveScreen(socket: WebSocket, table: Session, readonly: boolean): void {
  const send = outbox(socket);
  const screen = table.attach((message) => send(message.type, encode(message)), { readonly });
  attend(socket, { ...screen, withinLimit: rateLimit(limits) });
}
