// Who is calling, and whether they may come in.
import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import type { Denial } from '../server/guard.ts';
import { rateLimit } from '../server/sockets.ts';
import { liveLimits } from './limits.ts';

/** Where a proxy can be. Anyone else who names a forwarded address is making it up. */
const nearby = ['loopback', 'private', 'uniqueLocal'];

export function callerOf({ headers, socket }: IncomingMessage, behindProxy?: string): string {
  // The proxy adds the last entry. Those before it are the caller's own word.
  const forwarded = String(headers['x-forwarded-for']).split(',').at(-1)?.trim();
  const [peer, named] = [socket.remoteAddress, forwarded].map((text = '') =>
    ipaddr.isValid(text) ? ipaddr.process(text) : undefined,
  );
  const caller = (behindProxy && peer && nearby.includes(peer.range()) && named) || peer;
  // One household has a whole IPv6 network, so that counts as one address.
  return String(caller instanceof ipaddr.IPv6 ? caller.parts.slice(0, 4) : caller);
}

/** Counts each address's connections and messages. */
export class Callers {
  readonly #byAddress = new Map<string, { connections: number; withinLimit(): boolean }>();
  #connections = 0;

  constructor(private readonly connectionsPerAddress: number) {}

  /** A place for one connection, or why there is none. */
  enter(address: string): Denial | { withinLimit(): boolean; leave(): void } {
    const most = this.connectionsPerAddress;
    const perSecond = Math.max(200, most / 2);
    if (this.#connections >= liveLimits.connections)
      return { status: 503, reason: 'The server is full. Try again later.' };
    const caller = this.#byAddress.get(address) ?? {
      connections: 0,
      withinLimit: rateLimit({ burst: 5 * perSecond, perSecond }),
    };
    this.#byAddress.set(address, caller);
    if (caller.connections >= most)
      return { status: 429, reason: `One address may have ${most} connections. Close some.` };
    if (!caller.withinLimit())
      return { status: 429, reason: 'This address is calling too often. Wait a moment.' };
    const count = (change: number): void => {
      caller.connections += change;
      this.#connections += change;
    };
    count(1);
    const withinOwnLimit = rateLimit(liveLimits.connectionRate);
    return { withinLimit: () => withinOwnLimit() && caller.withinLimit(), leave: () => count(-1) };
  }

  /** Done only now and then, or calling again would renew an address's allowance. */
  forgetAbsent(): void {
    for (const [address, { connections }] of this.#byAddress)
      if (connections === 0) this.#byAddress.delete(address);
  }
}
