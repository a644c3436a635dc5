// Parts of a match as short text, for links and exports. What is read here is checked by the match's schema.
import type { Match } from '@fox-geese/match';
import { matchSchema } from '@fox-geese/match/schema';
import * as v from 'valibot';

/** `1` for the first game, and `2.<winner>.<turns>.<counters>` for the second, with the first one's score. */
export function makePair({ first }: NonNullable<Match['pair']>): string {
  return first ? [2, first.winner ?? 'x', first.turns, first.counters ?? 'x'].join('.') : '1';
}

export function parsePair(text: string | undefined): Match['pair'] {
  if (!text) return null;
  const [game, winner, turns, counters] = text.split('.').map((part) => (part === 'x' ? null : part));
  const score = { winner, turns: Number(turns), counters: counters ? Number(counters) : null };
  return v.parse(matchSchema.entries.pair, { first: game === '1' ? null : score });
}

export const parseWithdrawn = (text: string | undefined): Match['withdrawn'] =>
  v.parse(matchSchema.entries.withdrawn, text?.split('.'));

/** Any text in letters, digits and `-`: each other byte of its UTF-8 becomes `-` and two hex digits. */
export function makeName(name = ''): string {
  return [...new TextEncoder().encode(name)]
    .map((byte) => String.fromCharCode(byte).replace(/[^a-z0-9]/i, `-${byte.toString(16).padStart(2, '0')}`))
    .join('');
}

export function parseName(text = ''): string | undefined {
  const bytes = (text.match(/-..|./g) ?? []).map((part) =>
    part.length > 1 ? Number.parseInt(part.slice(1), 16) : part.charCodeAt(0),
  );
  return new TextDecoder().decode(Uint8Array.from(bytes)) || undefined;
}
