import { listOf } from '@fox-geese/rules';
import type { SearchBudget } from './types.ts';

/** Throws unless an option is left out or is a number within its range. */
export function checkNumber(name: string, value: unknown, min = -Infinity, max = Infinity): void {
  if (value === undefined || (typeof value === 'number' && value >= min && value <= max)) return;
  const range = max < Infinity ? ` from ${min} to ${max}` : min > -Infinity ? `, ${min} or more` : '';
  const given = typeof value === 'string' ? `"${value}"` : value;
  throw new RangeError(`${name} must be a number${range}, not ${given}`);
}

export function checkBudget({ timeMs, nodes }: SearchBudget): void {
  checkNumber('timeMs', timeMs, 0);
  checkNumber('nodes', nodes, 0);
}

/** Throws unless an option is left out or is one of the choices. */
export function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value))
    throw new RangeError(`${name} must be ${listOf(choices, 'or')}, not "${value}"`);
}
