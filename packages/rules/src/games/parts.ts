// What several descriptions have in common.
import type { BoardDescription, Heading, OptionDescription, RulesChange } from '../description.ts';

export { headings as anyWay } from '../description.ts';
export const orthogonally: readonly Heading[] = ['forward', 'sideways', 'back'];
export const diagonally: readonly Heading[] = ['diagonally-forward', 'diagonally-back'];
export const neverBack: readonly Heading[] = ['forward', 'diagonally-forward', 'sideways'];

export const fox = { name: 'fox', plural: 'foxes' };
export const goose = { name: 'goose', plural: 'geese' };

export const crossRows =
  'c1-e1 c2-e2 a3-g3 a4-g4 a5-g5 c6-e6 c7-e7 a3-a5 b3-b5 c1-c7 d1-d7 e1-e7 f3-f5 g3-g5';

/** The 33 points, with diagonals through d2, b4, d4, f4 and d6. */
export const crossBoard: BoardDescription = {
  kind: 'points',
  scenery: true,
  lines: `${crossRows} c1-g5 e1-a5 a3-e7 g3-c7 c3-e5 e3-c5`.split(' '),
};

export const alquerqueRows = 'a1-e1 a2-e2 a3-e3 a4-e4 a5-e5 a1-a5 b1-b5 d1-d5 e1-e5 a1-e5 e1-a5 c1-a3 c1-e3';

/** Five points by five, with diagonals through b2, d2, b4 and d4. */
export const alquerque = { kind: 'points', lines: `${alquerqueRows} c1-c5 a3-c5 e3-c5`.split(' ') } as const;

type OptionChoices = Record<string, [label: string, change?: RulesChange]>;

/** The default comes first. */
export function option(id: string, label: string, table: OptionChoices): OptionDescription {
  const choices = Object.entries(table).map(([id, [label, change]]) => ({ id, label, change }));
  return { id, label, choices };
}

/** The option to place the fox side's `pieces` before play. */
export const startOption = (pieces: string, change: RulesChange): OptionDescription =>
  option('start', 'Start', { fixed: ['Standard set-up'], free: [`Place the ${pieces} first`, change] });
