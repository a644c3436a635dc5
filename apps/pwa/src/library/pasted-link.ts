// An installed app has no address bar, and on iOS links open in Safari instead. So links come in by being pasted.

import { checkServer, parseServer, roomAddress } from '../live/server.ts';
import { navigate, parseAddress } from '../platform/address.ts';
import { here, home } from '../platform/home.ts';
import { attempt } from '../storage/attempt.ts';
import { parseRulesLink } from '../storage/house-rules.ts';
import { isWholeLink } from '../storage/link.ts';
import { seatIn } from '../storage/seats.ts';

const LONGEST_MESSAGE = 1_000_000;
/** A run of what can be in an address. Spaces, quotation marks, dashes and emoji end it. */
const WORD = /(?:[\p{L}\p{M}\p{N}_\-.~%/:=&?+,*!'()@;#]|(?<=\/\/)\[[\da-f:.]+\])+/giu;
const ROUTE = /#\/(?:[a-z]|[\W_]{0,8}$)/;
const ON_A_SERVER = /^((?:\w+\/)?live|watch|club)\/([^/]+)/;
/** Mail breaks long lines, and a reply quotes them. */
const WRAPPED = /^(?:[ \t]*\r?\n[> \t]*[\w\-.~%/:=,]+){1,1000}/;

/** Without the sentence's punctuation. An id may end in `_`, so that goes only if one opened the word too. */
function trimmed(word: string): string {
  const closing = word.startsWith('_') ? /[.,:;!?'()*~_]{1,8}$/ : /[.,:;!?'()*~]{1,8}$/;
  return word.replace(closing, '');
}

function passesChecksum(word: string): boolean {
  const { name, params } = parseAddress(word.slice(word.indexOf('#')));
  return name === 'link' ? isWholeLink(params) : name === 'rules' && parseRulesLink(params) !== 'damaged';
}

/** Only a checksum can tell the rest of a link from the next line of the message. */
function unwrapped(word: string, after: string): string {
  let joined = word;
  for (const line of ['', ...(WRAPPED.exec(after)?.[0].match(/[^>\s]+/g) ?? [])]) {
    joined += line;
    if (passesChecksum(trimmed(joined))) return trimmed(joined);
  }
  return trimmed(word);
}

function urlOf(word: string): URL {
  const at = word.search(ROUTE);
  const [before, hash] = [word.slice(0, at), word.slice(at)];
  // Address bars and chat programs may leave out the scheme.
  const page =
    /https?:\/\/.*/i.exec(before)?.[0] ??
    `https://${/(?<![a-z\d.-])[a-z\d][a-z\d-]*(?:\.[a-z\d-]+)+(?::\d+)?\/.*/i.exec(before)?.[0] ?? ''}`;
  return attempt(() => new URL(hash, page)) ?? new URL(hash, here());
}

/** The first link to any copy of the app in a message. A record is no message, whatever its tags and comments hold. */
export function findLink(text: string): URL | undefined {
  if (text.length > LONGEST_MESSAGE || /^[ \t\ufeff]*\[\w+ +"/m.test(text)) return undefined;
  const message = text.replace(/\{[^{}]*\}|[\u00ad\u200b-\u200f\u2060]/g, '');
  for (const { 0: word, index } of message.matchAll(WORD))
    if (ROUTE.test(word)) return urlOf(unwrapped(word, message.slice(index + word.length)));
  return undefined;
}

/**
 * Opens a link in this copy of the app, wherever it was made. A live game or a club page stays with its own server, and is
 * opened on that server's page if it admits no other.
 */
export async function openLink(link: URL): Promise<void> {
  const { name, params, query } = parseAddress(link.hash);
  const [, screen, room] = ON_A_SERVER.exec([name, ...params].join('/')) ?? [];
  // A code or an invitation may be the first news that the computer at home has moved.
  if (home.isOnPhone && (link.searchParams.has('token') || (room && !home.status))) await home.pointAt(link);
  const named = room && parseServer(query.get('server') ?? new URL('.', link).href);
  const server = named === home.url ? here() : named;
  if (!room || !server) return navigate(link.hash);

  const isOurs = [link.origin, new URL(server).origin].includes(location.origin) || seatIn({ room, server });
  if (!isOurs && navigator.onLine && (await checkServer(server)) !== 'chosen') return location.assign(link);
  navigate(roomAddress({ room, server }, query.get('invite') ?? undefined, screen));
}
