// The games that are known, and the text that picks one with its options.
import type { Sentence } from '@fox-geese/text';
import { compile, type Variant } from './compile.ts';
import type { GameDescription, RulesChange, RulesDescription } from './description.ts';
import { RulesError } from './error.ts';
import { descriptions } from './games/index.ts';
import { houseGame } from './house/house.ts';
import { invalid } from './messages.ts';
import { addNouns, addTitles } from './names.ts';
import { type GameInfo, type KnownGame, makeVariant, type Options } from './options.ts';
import { excerpt } from './words.ts';

function applyChange(
  rules: RulesDescription,
  { pieces, zones, ...rest }: RulesChange = {},
): RulesDescription {
  const merged = Object.entries(rules.pieces).map(([letter, piece]) => [
    letter,
    { ...piece, ...pieces?.[letter as keyof typeof pieces] },
  ]);
  return { ...rules, ...rest, zones: { ...rules.zones, ...zones }, pieces: Object.fromEntries(merged) };
}

/** A game's rules under some options. */
export function rulesWith(
  { id, name, aliases, options = [], ...rules }: GameDescription,
  chosen: Options,
): RulesDescription {
  return options
    .map(({ id, choices }) => choices.find((choice) => choice.id === chosen[id])?.change)
    .reduce<RulesDescription>(applyChange, rules);
}

export function infoOf({ id, name, aliases = [], options = [] }: GameDescription): GameInfo {
  const listed = options.map(({ id, label, choices }) => ({
    id,
    label,
    choices: choices.map(({ id, label }) => ({ id, label })),
  }));
  return { id, name, aliases, options: listed };
}

function gameOf(description: GameDescription): KnownGame {
  const info = infoOf(description);
  const variantFor = (options: Options): Variant =>
    compile(makeVariant(info, options), info, options, rulesWith(description, options));
  // A sentence may arrive from elsewhere about a game that nothing here has compiled.
  addNouns(Object.values(description.pieces));
  addTitles(info);
  return { info, variantFor };
}

const shipped = descriptions.map(gameOf);

/** Every game of the family. House rules are not one game, and are left out. */
export const variants: readonly GameInfo[] = shipped.map(({ info }) => info);

const known = [...shipped, houseGame];
addTitles({ ...houseGame.info, options: [] });

/** Makes a program's own game playable by its names. The description is trusted: `defineGame` has checked it. */
export function addGame(description: GameDescription): GameInfo {
  const game = gameOf(description);
  known.push(game);
  return game.info;
}

/** A name without its case, accents, spacing, punctuation or leading article. */
function foldName(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(/&/g, 'and')
    .replace(/^\s*(the|de|le|el)\s|[^\p{L}\p{N}]/gu, '');
}

export function findGame(name: string): KnownGame | undefined {
  // Folding every name is a tenth of the time that a first diagram takes.
  const byId = known.find(({ info }) => info.id === name);
  if (byId) return byId;
  const folded = foldName(name);
  return known.find(({ info }) =>
    [info.id, info.name, ...info.aliases].some((own) => foldName(own) === folded),
  );
}

const idsOf = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);

function parseOptions({ info, open }: KnownGame, text: string, fail: (why: Sentence) => never): Options {
  const chosen: Record<string, string> = {};
  for (const setting of text.split(/[,;]/)) {
    if (!setting.trim()) continue;
    const [key, ...values] = setting.split('=').map((part) => part.trim());
    const id = key.toLowerCase();
    const ids = idsOf(info.options);
    const { choices } =
      info.options[ids.indexOf(id)] ??
      fail(
        invalid.sentence(ids.length ? 'option' : 'noOptions', { game: info.id, option: excerpt(id), ids }),
      );
    const isOpen = open?.includes(id);
    const value = isOpen ? values.join('=') : values.join('=').toLowerCase();
    if (!isOpen && !idsOf(choices).includes(value))
      fail(invalid.sentence('choice', { option: id, ids: idsOf(choices) }));
    if ((chosen[id] ?? value) !== value) fail(invalid.sentence('twice', { name: id }));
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
export function parseVariant(text: string): Variant {
  const kept = compiled.get(text);
  if (kept) return kept;
  const fail = (why: Sentence): never => {
    throw new RulesError('variant', why, `Unknown variant "${excerpt(String(text))}"`);
  };
  const [name, ...rest] = String(text).split(':');
  const game = findGame(name) ?? fail(invalid.sentence('game', { ids: known.map(({ info }) => info.id) }));
  const options = parseOptions(game, rest.join(','), fail);
  return keep(compiled.get(makeVariant(game.info, options)) ?? game.variantFor(options));
}

/** Makes a variant that another thread compiled playable by its id in this one, which may not know the game. */
export function adoptVariant({
  id,
  game,
  options,
  rules,
}: Pick<Variant, 'id' | 'game' | 'options' | 'rules'>): void {
  if (compiled.has(id)) return;
  addTitles(game);
  keep(compile(id, game, options, rules));
}

/** Whether a variant's game is known, whatever is wrong with its options. */
export const isKnownGame = (text: string): boolean => findGame(text.split(':')[0]) !== undefined;
