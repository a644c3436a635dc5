import { gzipSync } from 'node:zlib';
import { WON } from '../src/exact/oracle.ts';
import { tableFile } from '../src/generator/table-file.ts';
import type { Solution } from '../src/solver/solve.ts';
import { ENDGAME_MAGIC, ENDGAME_VERSION } from '../src/tables/endgame-format.ts';

/** The file of a solution's values with the fox side to move. */
export function writeEndgame({ slices, values, longest }: Solution, rounding: number): Uint8Array {
  const codes = slices.list.map(({ size }, place) =>
    new Uint8Array(size).map((_, number) => {
      const value = values[place][number];
      return value && 2 * Math.ceil((WON - Math.abs(value) || 1) / rounding) - Number(value < 0);
    }),
  );
  const packed = gzipSync(Buffer.concat(codes), { level: 9 });
  return tableFile(ENDGAME_MAGIC, ENDGAME_VERSION, [rounding, longest], packed);
}
