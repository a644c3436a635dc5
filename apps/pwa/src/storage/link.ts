import { bySide, type Match, settleOutcome } from '@fox-geese/match';
import { dispensable, LONGEST_NAME, matchSchema, outcomeSchema } from '@fox-geese/match/schema';
import { Game, type GameData, type Outcome, opponent, orRefusal, type Side, sides } from '@fox-geese/rules';
import type { Annotation } from '@fox-geese/rules/records';
import * as v from 'valibot';
import { attempt } from './attempt.ts';
import { checksum } from './checksum.ts';
import { t } from './messages.ts';
import { makeNotes, parseNotes } from './notes.ts';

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

export const parseName = (text = ''): string | undefined =>
  attempt(() => decodeURIComponent(text.replaceAll('-', '%'))) || undefined;

/** Which match a link belongs to, and what its receiver needs to take part. */
interface LinkedMatch extends Partial<Pick<Match, 'offer' | 'pair' | 'withdrawn'>> {
  id: string;
  /** The receiver's side. A game that is only being shown has none. */
  side?: Side;
  names: Partial<Record<Side, string>>;
}

export interface SharedGame extends GameData {
  outcome?: Outcome | null;
  match?: LinkedMatch;
  /** A link with either of these opens on the analysis board. A study's name may be empty. */
  annotations?: Annotation[];
  study?: { name: string };
}

/** A field can be added without a new version, since a reader passes over those that it does not know. */
const VERSION = '1';

/** A link tells of its sender's offer of a draw, and that its receiver's was declined. */
function makeDrawOffer({ offer, side }: LinkedMatch): string | undefined {
  if (offer?.kind !== 'draw' || (offer.by === side) !== (offer.status === 'declined')) return undefined;
  return offer.by === side ? 'declined' : 'draw';
}

function parseDrawOffer(text: string | undefined, side: Side | undefined): Match['offer'] {
  if (side && text === 'draw') return { kind: 'draw', by: opponent(side), status: 'open' };
  return side && text === 'declined' ? { kind: 'draw', by: side, status: 'declined' } : null;
}

/**
 * The fragment `#/link/1/<variant>/<fields>/<checksum>`, where a field is such as `m=<moves>` and is left out if
 * empty. It uses no character that chat programs escape or stop at, and ends in a letter or digit.
 */
export function makeLink(game: SharedGame): string {
  const { variant, position, moves, outcome, match, annotations, study } = game;
  const fields = {
    p: position?.replaceAll('/', '.').replaceAll(' ', '_'),
    m: moves.join('.'),
    e: outcome && `${outcome.winner}.${outcome.reason}`,
    i: makeName(match?.id),
    s: match?.side,
    f: makeName(match?.names.fox),
    g: makeName(match?.names.geese),
    o: match && makeDrawOffer(match),
    w: match?.withdrawn?.join('.'),
    a: study && `1${makeName(study.name)}`,
    t: match?.pair && makePair(match.pair),
    n: annotations?.length && makeNotes(annotations),
  };
  const written = Object.entries(fields).flatMap(([name, text]) => (text ? `${name}=${text}` : []));
  const body = [VERSION, variant, ...written].join('/');
  return `#/link/${body}/${checksum(body)}`;
}

export const linkTo = (game: SharedGame): string => new URL(makeLink(game), location.href).href;

/** Undoes what messages do to links: wrapped lines, and the sentence's closing punctuation. */
const mend = (path: string): string => path.replace(/\s/g, '').replace(/[^a-z0-9]{1,8}$/, '');

/** Whether the parts after `#/link/` end in their own checksum. */
export const isWholeLink = (parts: readonly string[]): boolean =>
  parts.at(-1) === checksum(parts.slice(0, -1).join('/'));

type LinkField = (name: string) => string | undefined;

function parseMatch(field: LinkField): LinkedMatch | undefined {
  const id = parseName(field('i'));
  if (!id) return undefined;
  const side = sides.find((one) => one === field('s'));
  const names = bySide((one) => parseName(field(one[0]))?.slice(0, LONGEST_NAME));
  const offer = parseDrawOffer(field('o'), side);
  return { id, side, names, offer, withdrawn: parseWithdrawn(field('w')), pair: parsePair(field('t')) };
}

/** Reads what follows `#/link/`. For a link that cannot be opened, it gives the reason in a player's words. */
export function parseLink(path: string): (SharedGame & { outcome: Outcome | null }) | string {
  const parts = mend(path).split('/');
  const [version, variant, ...fields] = parts.slice(0, -1);
  if (/^\d+$/.test(version) && Number(version) > Number(VERSION)) return t('linkNewer');
  if (version !== VERSION || !isWholeLink(parts)) return t('linkDamaged');

  const field: LinkField = (name) => fields.find((text) => text.startsWith(`${name}=`))?.slice(2);
  const [winner, reason] = field('e')?.split('.') ?? [];
  const ending = v.parse(dispensable(outcomeSchema), { winner, reason });
  const position = field('p')?.replaceAll('.', '/').replaceAll('_', ' ');
  const game = orRefusal(() => new Game(variant, { position, moves: field('m')?.split('.') }));
  if (game instanceof Error) return t('linkUnplayable', { reason: game.sentence });
  const data = game.toJSON();
  const annotations = parseNotes(field('n') ?? '', data);
  const study = field('a') ? { name: parseName(field('a')?.slice(1)) ?? '' } : undefined;
  return { ...data, outcome: settleOutcome(game, ending), match: parseMatch(field), annotations, study };
}
