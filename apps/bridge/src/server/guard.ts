import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { parseCookie, stringifySetCookie } from 'cookie';
import { addressOf, isThisComputerOnly, localName } from './addresses.ts';

export interface Policy {
  /** The address or name listened on. */
  host: string;
  /** When set, every screen of the table needs it, even on this computer. */
  token?: string;
  /** Other sites whose pages may watch the table, and play live games. */
  watchers?: readonly string[];
  /** Origins that are this server's own too: a proxy's, or an address that the computer once had. */
  aliases?: readonly string[];
  /** A server that keeps nothing private has no need to know its names. */
  anyName?: boolean;
}

export interface Denial {
  status: number;
  reason: string;
}

type Request = Pick<IncomingMessage, 'headers' | 'url'>;

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** A hostile site can point a name of its own at this computer, but it cannot make a browser send one of these. */
export function checkHost({ headers }: Request, policy: Policy): Denial | undefined {
  const name = /^\[?(.*?)\]?(?::\d+)?$/.exec(headers.host ?? '')?.[1].toLowerCase() ?? '';
  const networkNames = [policy.host.toLowerCase(), hostname().toLowerCase(), localName()];
  const isOurs =
    policy.anyName ||
    isThisComputerOnly(name) ||
    policy.aliases?.some((alias) => new URL(alias).host === headers.host) ||
    (policy.token && (isIP(name) || networkNames.includes(name)));
  const reason =
    'Fox & Geese does not answer to this name. Use the address that it printed, or name your proxy with "serve --behind-proxy".';
  return isOurs ? undefined : { status: 403, reason };
}

/** Browsers let any page open a WebSocket to any host, and say only which site asked. Scripts send no origin. */
function isOwnPage({ headers: { origin, host } }: Request, { aliases = [] }: Policy): boolean {
  return [undefined, `http://${host}`, `https://${host}`, ...aliases].includes(origin);
}

export function checkOrigin(request: Request, policy: Policy): Denial | undefined {
  if (isOwnPage(request, policy) || policy.watchers?.includes(request.headers.origin ?? '')) return undefined;
  return { status: 403, reason: 'Pages of another site may connect only if --allow-origin names it.' };
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Cookies ignore ports, so each bridge on one computer names its own. */
export const cookieName = (token: string): string => `fox-geese-${digest(token).toString('hex').slice(0, 8)}`;

function checkToken(request: Request, { token }: Policy): Denial | undefined {
  if (!token) return undefined;
  const cookie = parseCookie(request.headers.cookie ?? '')[cookieName(token)];
  const offers = [addressOf(request).query.get('token'), cookie];
  if (offers.some((offer) => offer && timingSafeEqual(digest(offer), digest(token)))) return undefined;
  const reason =
    'This table is private. Scan the QR code that its computer shows, or open the whole address beside it.';
  return { status: 401, reason };
}

/** What every answer carries. */
export function headersFor(request: IncomingMessage, policy: Policy): Headers {
  const { token, aliases } = policy;
  const { origin = '' } = request.headers;
  const headers = new Headers({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'no-referrer' });
  headers.set('vary', 'origin');
  if (aliases?.includes(origin)) headers.set('access-control-allow-origin', origin);
  // On iOS an app that is put on the home screen is given the browser's cookies, and none of its storage.
  if (token && addressOf(request).query.has('token') && !checkToken(request, policy)) {
    const secure = 'encrypted' in request.socket;
    const options = { maxAge: YEAR_SECONDS, path: '/', httpOnly: true, sameSite: 'lax', secure } as const;
    headers.set('set-cookie', stringifySetCookie(cookieName(token), token, options));
  }
  return headers;
}

export function admitScreen(request: Request, policy: Policy): Denial | { readonly: boolean } {
  const denial = checkHost(request, policy) ?? checkToken(request, policy) ?? checkOrigin(request, policy);
  return denial ?? { readonly: !isOwnPage(request, policy) };
}
