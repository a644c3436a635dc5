import type { LiveHealth } from '@fox-geese/match/live-messages';
import { here, home, servedByBridge } from '../platform/home.ts';
import { attempt } from '../storage/attempt.ts';
import type { RoomAddress } from '../storage/saved-game.ts';
import { settings } from '../storage/settings.ts';

/** A server's address with its last slash, or undefined if the text is none. */
export function parseServer(text: string): string | undefined {
  const url = attempt(() => new URL(text.includes('://') ? text : `https://${text}`));
  return url && /^https?:$/.test(url.protocol) ? url.origin + url.pathname.replace(/\/*$/, '/') : undefined;
}

/** A live server marks the page that it serves. */
export const servedLive = (): boolean => document.querySelector('meta[name="fox-geese-live"]') !== null;

/** Where new live games are made, if anywhere. At home, a server that has been named comes before the computer. */
export function liveServer(): string | undefined {
  if (servedLive()) return here();
  return parseServer(settings().server) ?? (servedByBridge && !home.status?.liveProblem ? here() : undefined);
}

/** Seats and games name the server as the app first knew it, and the computer at home may have moved since. */
export const reach = (server: string): string => (server === here() ? home.url : server);

/** The server that an address names. Undefined if its `server` is not valid. */
export function serverOf(query: URLSearchParams): string | undefined {
  const named = query.get('server');
  return named ? parseServer(named) : here();
}

/** The address of a room on a screen. It is the watching link, unless it has an invitation. */
export function roomAddress({ room, server }: RoomAddress, invite?: string, screen = 'live'): string {
  const fields = { ...(invite && { invite }), ...(server !== here() && { server }) };
  const query = String(new URLSearchParams(fields));
  return `#/${screen}/${encodeURIComponent(room)}${query && `?${query}`}`;
}

/** The same for another device. Someone far away cannot open the app at home, but can open the server's own. */
export function roomLink({ room, server }: RoomAddress, invite?: string, screen?: string): string {
  if (!servedByBridge || server === here()) return home.share(roomAddress({ room, server }, invite, screen));
  return server + roomAddress({ room, server: here() }, invite, screen);
}

const PATIENCE_MS = 8000;

export type ServerCheck = 'chosen' | 'invalid' | 'insecure' | 'silent' | 'refused';

/** Asks a live server whether this page may play there. */
export async function checkServer(server: string | undefined): Promise<ServerCheck> {
  if (!server) return 'invalid';
  const asked = fetch(`${server}health`, { signal: AbortSignal.timeout(PATIENCE_MS) });
  const health: Partial<LiveHealth> | undefined = await asked.then((reply) => reply.json()).catch(() => {});
  if (health?.service === 'fox-geese-live') return health.admitted ? 'chosen' : 'refused';
  return location.protocol === 'https:' && server.startsWith('http:') ? 'insecure' : 'silent';
}
