import type { Sentence } from '@fox-geese/text';
import * as v from 'valibot';
import type { GameDescription } from '../description.ts';
import { RulesError } from '../error.ts';
import { optionSetsOf } from '../option-sets.ts';
import { type GameInfo, makeVariant } from '../options.ts';
import { addGame, findGame, infoOf, rulesWith } from '../variant.ts';
import { excerpt } from '../words.ts';
import { faultsIn, sentence } from './faults.ts';
import { descriptionSchema } from './schema.ts';

/** Every combination is compiled and checked. */
const MOST_COMBINATIONS = 256;

/** By the JSON of their descriptions. */
const defined = new Map<string, GameInfo>();

function refuse(why: Sentence): never {
  throw new RulesError('variant', why, 'Invalid description');
}

function parseDescription(given: unknown): GameDescription {
  const { success, output, issues } = v.safeParse(descriptionSchema, given);
  if (success) return output;
  // A misspelt property is also a missing one, and its spelling is the more useful to hear of.
  const issue = issues.find(({ expected }) => expected === 'never') ?? issues[0];
  const path = v.getDotPath(issue) ?? 'description';
  if (issue.expected === 'never') refuse(sentence('unknown', { path }));
  refuse(sentence(issue.input === undefined ? 'missing' : 'shape', { path, problem: issue.message }));
}

/**
 * Adds a game, after which its id and names work wherever a variant does. Throws a `RulesError` that says what is
 * wrong with the description. Defining the very same game again does nothing.
 */
export function defineGame(given: GameDescription): GameInfo {
  const description = parseDescription(given);
  const key = JSON.stringify(description);
  const known = defined.get(key);
  if (known) return known;

  const info = infoOf(description);
  for (const name of [info.id, info.name, ...info.aliases]) {
    const other = findGame(name);
    if (other) refuse(sentence('taken', { name: excerpt(name), id: other.info.id }));
  }
  const count = info.options.reduce((product, { choices }) => product * choices.length, 1);
  if (count > MOST_COMBINATIONS) refuse(sentence('manyOptions', { count, most: MOST_COMBINATIONS }));
  for (const options of optionSetsOf(info)) {
    const variant = makeVariant(info, options);
    const [reason] = faultsIn(info, rulesWith(description, options));
    if (reason) refuse(variant === info.id ? reason : sentence('withOptions', { variant, reason }));
  }
  const game = addGame(description);
  defined.set(key, game);
  return game;
}
