import type { Variant } from '@fox-geese/rules';

/** Options that change little of what a position is worth. */
const IGNORED = ['start', 'jumps', 'repetition'];

/** `cross:geese=15,start=free` has the network `net-cross-15`. */
export function networkNameOf({ game, options }: Variant): string {
  const chosen = game.options.filter(
    ({ id, choices }) => !IGNORED.includes(id) && options[id] !== choices[0].id,
  );
  return ['net', game.id, ...chosen.map(({ id }) => options[id])].join('-');
}
