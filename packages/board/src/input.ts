import { excerpt } from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import { sentence } from './messages.ts';

/** A list given as an array, or as text parted by spaces or commas. */
export const listFrom = <Item>(value: readonly Item[] | string | null | undefined): (Item | string)[] =>
  Array.isArray(value) ? [...value] : (String(value ?? '').match(/[^\s,]+/g) ?? []);

/** Frameworks pass a boolean attribute on as "", as "true" or even as "false". */
export const isOn = (value: unknown): boolean => value === '' || (Boolean(value) && value !== 'false');

/** Any value, cut to fit in a message. */
export const quoted = (value: unknown): string => excerpt(String(value));

/** What is wrong with a value that should be blank or one of `choices`, if anything. */
export function choiceProblem(
  name: string,
  given: unknown,
  choices: readonly string[],
): Sentence | undefined {
  const value = quoted(given ?? '');
  return value && !choices.includes(value) ? sentence('notAChoice', { name, choices, value }) : undefined;
}
