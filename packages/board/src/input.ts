// Reads and checks what a page gives a board.
import { excerpt, type Side, sides } from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import { sentence } from './messages.ts';
import type { Stage } from './stage.ts';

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

const anySides = [...sides, 'both', 'none'];
const choices = { orientation: sides, movable: anySides, computer: anySides, level: [...'0123456'] };

export const playsSide = (choice: unknown, side: Side): boolean => choice === side || choice === 'both';

export const orientationOf = ({ orientation, computer }: Stage['host']): Side =>
  (orientation ? orientation === 'fox' : computer === 'geese') ? 'fox' : 'geese';

/** Reports every bad setting, and withdraws the reports on those that have been mended. */
export function checkSettings(stage: Stage): void {
  const { refusal } = stage.line.resolve();
  const problem =
    refusal && sentence(refusal.error.code, { value: quoted(refusal.input), reason: refusal.error.sentence });
  for (const name of ['variant', 'position', 'moves'])
    stage.report(name, refusal && name.startsWith(refusal.error.code) ? problem : undefined);
  for (const [name, allowed] of Object.entries(choices))
    stage.report(name, choiceProblem(name, stage.host[name as keyof typeof choices], allowed));
  const { ply } = stage.host;
  stage.report('ply', /^\d*$/.test(`${ply ?? ''}`) ? undefined : sentence('notAPly', { value: quoted(ply) }));
}
