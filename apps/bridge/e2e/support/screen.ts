import { once } from 'node:events';
import { makeCommand, type TableCommand } from '@fox-geese/match/table-messages';
import type { PublicMessage, PublicView } from '@fox-geese/match/table-public';
import { type ClientOptions, WebSocket } from 'ws';

export function socketUrl(appUrl: string): string {
  const url = new URL(appUrl);
  return `ws://${url.host}/ws${url.search}`;
}

/** A screen with no browser. */
export class SocketScreen {
  readonly socket: WebSocket;
  readonly latest: { [Message in PublicMessage as Message['type']]?: Message } = {};

  constructor(appUrl: string, options?: ClientOptions) {
    this.socket = new WebSocket(socketUrl(appUrl), options);
    this.socket.on('error', () => {});
    this.socket.on('message', (data) => {
      const message: PublicMessage = JSON.parse(String(data));
      Object.assign(this.latest, { [message.type]: message });
    });
  }

  send(command: TableCommand): void {
    this.socket.send(makeCommand(command));
  }

  async view(isWanted: (view: PublicView) => unknown = () => true): Promise<PublicView> {
    const signal = AbortSignal.timeout(30_000);
    while (!this.latest.view || !isWanted(this.latest.view.view))
      await once(this.socket, 'message', { signal });
    return this.latest.view.view;
  }
}
