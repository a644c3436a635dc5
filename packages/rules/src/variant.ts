// The games that are known, and the text that picks one with its options.

import type { SentenceValues } from '@fox-geese/text';
import { compile, type Variant } from './compile.ts';
import type { GameDescription, RulesDescription } from './description.ts';
import { RulesError } from './error.ts';
import { checkerboardGames } from './games/checkerboard.ts';
import { crossGames } from './games/cross-board.ts';
import { herdGames } from './games/herds.ts';
import { relatives } from './games/relatives.ts';
import { house, houseVariant } from './house/house.ts';
import { invalid } from './messages.ts';
import { addNouns, addTitles } from './names.ts';
import { type GameInfo, makeVariant, type Options } from './options.ts';
import { excerpt } from './words.ts';

interface KnownGame {
  info: GameInfo;
  /** The options that take other values than their listed choices, as typed. */
  open?: readonly string[];
  /** `options` has every option. Throws a `RulesError` if they cannot go together. */
  variantFor(options: Options): Variant;
}

/** A game's rules under some options. */
export function rulesWith(description: GameDescription, chosen: Options): RulesDescription {
  let { id, name, aliases, options = [], ...rules } = description;
  for (const { id, choices } of options) {
    const change = choices.find((choice) => choice.id === chosen[id])?.change;
    const { pieces: changed, zones, ...rest } = change ?? {};
    const pieces = Object.entries(rules.pieces).map(([letter, piece]) => [
      letter,
      { ...piece, ...changed?.[letter as 'f'] },
    ]);
    rules = { ...rules, ...rest, zones: { ...rules.zones, ...zones }, pieces: Object.fromEntries(pieces) };
  }
  return rules;
}

export function infoOf({ id, name, aliases = [], options = [] }: GameDescription): GameInfo {
  const listed = options.map((option) => ({
    ...option,
    choices: option.choices.map(({ change, ...rest }) => rest),
  }));
  return { id, name, aliases, options: listed };
}

const known: KnownGame[] = [];

/** Makes a game playable by its names. The description is trusted: `defineGame` checks a program's own. */
export function addGame(description: GameDescription): GameInfo {
  const info = infoOf(description);
  const variantFor = (options: Options): Variant =>
    compile(makeVariant(info, options), info, options, rulesWith(description, options));
  // A sentence may arrive from elsewhere about a game that nothing here has compiled.
  addNouns(Object.values(description.pieces));
  addTitles(info);
  known.push({ info, variantFor });
  return info;
}

/** Every game of the family. House rules are not one game, and are left out. */
export const variants: readonly GameInfo[] = [checkerboardGames, crossGames, herdGames, relatives]
  .flat()
  .map(addGame);

known.push({ info: house, open: ['setup', 'fox-wins-at'], variantFor: houseVariant });
addTitles({ ...house, options: [] });

/** A name without its case, accents, spacing, punctuation or leading article. */
function foldName(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(/&/g, 'and')
    .replace(/^\s*(the|de|le|el)\s|[^\p{L}\p{N}]/gu, '');
}

export const findGame = (name: string): KnownGame | undefined =>
  // Folding every name is a tenth of the time that a first diagram takes.
  known.find(({ info }) => info.id === name) ??
  known.find(({ info }) => [info.id, info.name, ...info.aliases].map(foldName).includes(foldName(name)));

function fail(text: string, key: Parameters<typeof invalid>[0], values: SentenceValues): never {
  throw new RulesError('variant', invalid.sentence(key, values), `Unknown variant "${excerpt(text)}"`);
}

const idsOf = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);

function parseOptions({ info, open }: KnownGame, text: string): Options {
  const chosen: Record<string, string> = {};
  for (const setting of text.replace(/^[^:]*/, '').split(/[:,;]/)) {
    if (!setting.trim()) continue;
    const [key, ...values] = setting.split('=').map((part) => part.trim());
    const id = key.toLowerCase();
    const ids = idsOf(info.options);
    if (!ids.includes(id))
      fail(text, ids.length ? 'option' : 'noOptions', { game: info.id, option: excerpt(id), ids });
    const choices = idsOf(info.options[ids.indexOf(id)].choices);
    const isOpen = open?.includes(id);
    const value = isOpen ? values.join('=') : values.join('=').toLowerCase();
    if (!isOpen && !choices.includes(value)) fail(text, 'choice', { option: id, ids: choices });
    if ((chosen[id] ?? value) !== value) fail(text, 'twice', { name: id });
    chosen[id] = value;
  }
  return Object.fromEntries(info.options.map(({ id, choices }) => [id, chosen[id] ?? choices[0].id]));
}

/** House rules are endless, so only the latest variants are kept. */
const KEPT_VARIANTS = 200;
const compiled = new Map<string, Variant>();

function keep(made: Variant): Variant {
  const variant = compiled.get(made.id) ?? made;
  compiled.set(variant.id, variant);
  if (compiled.size > KEPT_VARIANTS) compiled.delete(compiled.keys().next().value as string);
  return variant;
}

/** Reads `renard:jumps=multi`. The game may go by any of its names. */
export function parseVariant(given: string): Variant {
  const kept = compiled.get(given);
  if (kept) return kept;
  const text = String(given);
  const game = findGame(text.split(':')[0]) ?? fail(text, 'game', { ids: known.map(({ info }) => info.id) });
  const options = parseOptions(game, text);
  return keep(compiled.get(makeVariant(game.info, options)) ?? game.variantFor(options));
}

/** Makes a variant that another thread compiled playable by its id in this one, which may not know the game. */
export function adoptVariant(sent: Pick<Variant, 'id' | 'game' | 'options' | 'rules'>): void {
  if (compiled.has(sent.id)) return;
  addTitles(sent.game);
  keep(compile(sent.id, sent.game, sent.options, sent.rules));
}

/** Whether a variant's game is known, whatever is wrong with its options. */
export const isKnownGame = (text: string): boolean => findGame(text.split(':')[0]) !== undefined;
