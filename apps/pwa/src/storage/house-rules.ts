// The house rules that a player has named and kept, and the link that sends them.
import * as v from 'valibot';
import { checksum } from './checksum.ts';
import { listOf, localRecord } from './local-record.ts';

export const LONGEST_NAME = 60;

const namedSchema = v.object({ name: v.string(), variant: v.string() });

export type NamedRules = v.InferOutput<typeof namedSchema>;

// Entries are checked one by one, so that one which is damaged or newer costs no other and is written back.
const record = localRecord('fox-geese:house-rules', 1, v.object({ kept: listOf(v.unknown()) }));

export const keptRules = (): NamedRules[] => record.read().kept.filter((entry) => v.is(namedSchema, entry));

export const keptName = (variant: string): string | undefined =>
  keptRules().find((rules) => rules.variant === variant)?.name;

// A game holds only its variant. So the names of rules that are not kept, or no longer, are remembered apart.
const known = localRecord('fox-geese:rules-names', 1, v.object({ names: listOf(v.unknown()) }));
const MOST_NAMES = 1000;

const isNamed = (entry: unknown, variant: string | undefined): entry is NamedRules =>
  v.is(namedSchema, entry) && entry.variant === variant;

/** The name that rules are kept under, or else the last that they went by. */
export const rulesName = (variant: string): string | undefined =>
  keptName(variant) ?? known.read().names.find((entry) => isNamed(entry, variant))?.name;

/** For rules that arrive with a name, as from a link or a printed code. It does not keep them. */
export function rememberName({ name, variant }: NamedRules): void {
  if (!name) return;
  const others = known.read().names.filter((entry) => !isNamed(entry, variant));
  known.change({ names: [{ name: name.slice(0, LONGEST_NAME), variant }, ...others].slice(0, MOST_NAMES) });
}

/** `name`, with a number after it if rules other than `own` are kept under it. */
export function freeName(name: string, own?: string): string {
  if (own && keptName(own) === name) return name;
  const taken = new Set(keptRules().flatMap((rules) => (rules.variant === own ? [] : rules.name)));
  let free = name;
  for (let number = 2; taken.has(free); number++) {
    const suffix = ` (${number})`;
    free = name.slice(0, LONGEST_NAME - suffix.length) + suffix;
  }
  return free;
}

/** The only way in which kept rules go. Their games still go by their name. */
function exchange(leaving: string | undefined, arriving: NamedRules[]): boolean {
  const { kept } = record.read();
  const gone = kept.find((entry) => isNamed(entry, leaving));
  if (gone) rememberName(gone);
  return record.change({ kept: [...arriving, ...kept.filter((entry) => entry !== gone)] });
}

/**
 * Keeps rules under a free name, in place of the set `replaced` if that is given. No other set is ever changed, so
 * if one holds these very rules, nothing is. False if storage refused.
 */
export function keepRules({ name, variant }: NamedRules, replaced?: string): boolean {
  if (variant !== replaced && keptName(variant) !== undefined) return true;
  return exchange(replaced, [{ name: freeName(name, replaced), variant }]);
}

export const forgetRules = (variant: string): boolean => exchange(variant, []);

const LINK_VERSION = '1';

/** `#/rules/1/<variant>/n=<name>/<checksum>`. Without the checksum, a link cut at a comma would be other rules. */
export function makeRulesLink({ name, variant }: NamedRules): string {
  // As UTF-8 would, this replaces half an emoji, which cannot be escaped.
  const whole = new TextDecoder().decode(new TextEncoder().encode(name));
  const byCode = (mark: string): string => `%${mark.charCodeAt(0).toString(16)}`;
  const escaped = encodeURIComponent(whole).replace(/[!'()*]/g, byCode);
  return `#/rules/${LINK_VERSION}/${variant}/n=${escaped}/${checksum(`${variant}/${whole}`)}`;
}

export const isRulesLink = ([version]: readonly string[]): boolean => /^\d+$/.test(version ?? '');

/** Reads the unescaped parts after `#/rules/`, allowing for a sentence's closing punctuation. */
export function parseRulesLink(parts: readonly string[]): NamedRules | 'newer' | 'damaged' {
  const [version, variant, field = '', check = ''] = parts;
  if (Number(version) > Number(LINK_VERSION)) return 'newer';
  const name = field.slice('n='.length);
  return check.replace(/[^a-z0-9]{1,8}$/, '') === checksum(`${variant}/${name}`)
    ? { variant, name: name.slice(0, LONGEST_NAME) }
    : 'damaged';
}
