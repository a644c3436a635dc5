// How people spell moves, scores and sides. Every repeat is bounded or simple, so matching takes linear time.
import type { Winner } from '../ending.ts';
import { BAGH_CHAL_MOVE } from './bagh-chal.ts';

export const DASH = '[-\\u2010-\\u2015\\u2212\\u00ad_]';
const GAP = '\\s{0,8}';
export const SQUARE = '[a-l]\\d{1,2}(?!\\d)';
const ARROW = `${GAP}(?:${DASH}{1,3}>?|=?>|→|to\\b)${GAP}`;
const LINK = `(?:${ARROW}|${GAP}[x×:]${GAP})`;
const OUT = `(?:${LINK}|${GAP})(?:out|off)\\b`;
const HALF = '(?:1/2|½|0[.,]5)';

export const NUMBERED_MOVE = `\\d{1,2}(?:(?:${ARROW}|[x×:]| [x×] )\\d{1,2}){1,32}(?!\\d)`;
export const LETTERED_MOVE = `${SQUARE}(?:${OUT}|(?:${LINK}?${SQUARE}){1,32})`;
export const MOVE = `(?:${LETTERED_MOVE}|${NUMBERED_MOVE}|@${GAP}(?:${SQUARE}|\\d{1,2})|${SQUARE}|pass|${BAGH_CHAL_MOVE})(?![a-z\\d])`;
/** A piece's initial before its move. Set apart or before a lone square only the usual ones count: "Rd1" is a round. */
export const INITIAL = `(?:(?:[a-ln-wyz]|[fghstw][. ])(?=${LETTERED_MOVE}|@${SQUARE})|[fghst](?=${SQUARE}))`;
/** A clock's reading, such as `0:03` or `1:02:15`. */
export const TIME = '\\d{1,3}(?:[:h][0-5]\\d){1,2}(?:[.,]\\d{1,3})?(?![\\w:-])';
export const SCORE = `(?:\\*|(${HALF}|[012])${GAP}(?:${DASH}|:)${GAP}(${HALF}|[012]))(?![\\w/]|${DASH}\\d)`;

/** What records call the sides of these games. */
export const SIDE = `(?:the )?(?:${[
  'white|black|fox(?:es)?|geese|goose|hounds?|dogs?|hens?|wolf|sheep|lambs?|devil|tailors?|leopard|cattle',
  'officers?|soldiers?|thief|shepherd|chief|buffalo(?:es)?|hare|hunters?|jaguar|tigers?|goats?',
].join('|')})\\b`;

const score = new RegExp(`^${SCORE}`);

/** Reads a score such as `1-0`, `0-2` or `½-½`. It is null for any other text, and undefined for no winner. */
export function parseScore(text: string): Winner | undefined | null {
  const match = score.exec(text);
  if (!match) return null;
  const [, geese, fox] = match;
  if (geese === undefined || (geese === '0' && fox === '0')) return undefined;
  if (geese === '0' || fox === '0') return geese === '0' ? 'fox' : 'geese';
  // 1-2 and 2-1 are moves in square numbers.
  return geese === fox ? 'draw' : null;
}
