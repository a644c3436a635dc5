import { type Game, moveDetails } from '@fox-geese/rules';

/** How many moves two games have in common from the start. */
export function sharedLength(a: readonly string[], b: readonly string[]): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export const mustPass = (game: Game): boolean => moveDetails(game)[0]?.kind === 'pass';
