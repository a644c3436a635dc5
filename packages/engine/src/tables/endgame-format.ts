// An endgame's file is `FGEG`, the version, the rounding, the longest win, the gzipped values, and a CRC-32 of all
// that. docs/proof.md gives the order of the values.
import { movesOf, type Variant } from '@fox-geese/rules';
import { Endgame } from '../exact/endgame.ts';
import { type Value, WON } from '../exact/proof.ts';
import { materialsOf, Slices } from '../solver/slices.ts';

export const ENDGAME_MAGIC = 'FGEG';
export const ENDGAME_VERSION = 1;
const ROUNDING_AT = 5;
const LONGEST_AT = 6;
const VALUES_AT = 7;

export const codeOf = (value: Value, rounding: number): number =>
  value && 2 * Math.ceil((WON - Math.abs(value) || 1) / rounding) - Number(value < 0);

/** Reads a file that has passed `isIntact`. It holds the game once all pieces are placed. */
export async function readEndgame(variant: Variant, bytes: Uint8Array): Promise<Endgame> {
  const packed = new Blob([bytes.slice(VALUES_AT, -4)]).stream().pipeThrough(new DecompressionStream('gzip'));
  const codes = new Uint8Array(await new Response(packed).arrayBuffer());
  const slices = new Slices(variant, materialsOf(variant, false));
  const starts = [0];
  for (const [place, { size }] of slices.list.entries()) starts.push(starts[place] + size);
  const rounding = bytes[ROUNDING_AT];
  return new Endgame({
    slices,
    rounding,
    longest: bytes[LONGEST_AT],
    value(position) {
      const place = slices.placeOf(position) as number;
      const code = codes[starts[place] + slices.list[place].numberOf(position.cells)];
      // The rounding hides that a fox side with no move has lost already.
      if (code === 2 && movesOf(position).length === 0) return WON;
      return code && (code & 1 ? -1 : 1) * (WON - ((code + 1) >> 1) * rounding);
    },
  });
}
