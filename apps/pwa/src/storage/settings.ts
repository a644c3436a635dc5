import { levelSchema, nameSchema } from '@fox-geese/match/schema';
import { parseVariant, type Variant, variants } from '@fox-geese/rules';
import * as v from 'valibot';
import { attempt } from './attempt.ts';
import { localRecord } from './local-record.ts';

const name = v.fallback(nameSchema, '');

const schema = v.object({
  theme: v.fallback(v.picklist(['auto', 'light', 'dark']), 'auto'),
  /** How board and pieces are drawn. */
  look: v.fallback(v.picklist(['meadow', 'wood', 'contrast']), 'meadow'),
  /** Such as `de`, or empty to follow the browser. */
  language: v.fallback(v.string(), ''),
  muted: v.fallback(v.boolean(), false),
  /** Whether lessons and gentle games speak their words. */
  readAloud: v.fallback(v.boolean(), false),
  /** Whether a move that loses against the computer must be confirmed. */
  warnOfLosses: v.fallback(v.boolean(), false),
  /** Whether the analysis board marks every move, and not only the best and the proven. */
  markEveryMove: v.fallback(v.boolean(), false),
  /** From the first visit until the player has had a lesson, or has shown that they need none. */
  newcomer: v.fallback(v.boolean(), false),
  /** The choices last made for a new game. */
  game: v.fallback(v.string(), 'classic'),
  /** By game id, the variant last played. */
  variants: v.fallback(v.record(v.string(), v.string()), {}),
  opponent: v.fallback(v.picklist(['computer', 'friend', 'link', 'live', 'wooden']), 'computer'),
  /** Who sits across a wooden board. */
  woodenOpponent: v.fallback(v.picklist(['friend', 'computer']), 'friend'),
  side: v.fallback(v.picklist(['fox', 'geese', 'random']), 'fox'),
  level: v.fallback(levelSchema, 2),
  /** Minutes for each side, or 0 for no clock. */
  minutes: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(600)), 0),
  /** Seconds added for each move. */
  increment: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(600)), 0),
  /** A live game has days on its clock, not minutes. */
  unhurried: v.fallback(v.boolean(), false),
  /** The live server, for an app that is not served by one. */
  server: v.fallback(v.string(), ''),
  /** By game id, whether two games are played with the sides swapped. */
  twoGames: v.fallback(v.record(v.string(), v.boolean()), {}),
  /** The player's own name, against the computer or someone elsewhere. */
  name,
  /** The two people who last played face to face. */
  names: v.fallback(v.object({ fox: name, geese: name }), { fox: '', geese: '' }),
  /** The id of the game that the app opens on. */
  current: v.fallback(v.string(), ''),
});

export type Settings = v.InferOutput<typeof schema>;

export const { read: settings, change: changeSettings } = localRecord('fox-geese:settings', 1, schema);

/** Takes another copy's settings, where none has been chosen here. It opens on its game, if that is among `games`. */
export function adoptSettings(input: object, games: readonly { id: string }[]): boolean {
  const [own, theirs, usual] = [settings(), v.parse(schema, input), v.parse(schema, {})];
  const unchosen = (Object.keys(own) as (keyof Settings)[]).filter(
    (name) => JSON.stringify(own[name]) === JSON.stringify(usual[name]),
  );
  return changeSettings({
    ...Object.fromEntries(unchosen.map((name) => [name, theirs[name]])),
    newcomer: own.newcomer && theirs.newcomer,
    current: games.some(({ id }) => id === theirs.current) ? theirs.current : own.current,
  });
}

/**
 * The variant that `text` names or, for a game's bare id, that game with the options that it was last played with.
 * What is unknown or damaged gives way to the game's usual options, and then to the first game.
 */
export function chosenVariant(text: string): Variant {
  const last = attempt(() => parseVariant(settings().variants[text] ?? text));
  return (last?.game.id === text ? last : attempt(() => parseVariant(text))) ?? parseVariant(variants[0].id);
}
