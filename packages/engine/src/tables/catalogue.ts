// Build scripts read this, so it imports no other package of ours.
import crc32 from 'crc-32';
import { networks } from '../evaluation/networks.ts';

/** A file in the `tables` folder. Its name changes whenever its bytes do, so it may be cached for ever. */
export interface TableFile {
  /** The file's name without its checksum. */
  name: string;
  file: string;
  bytes: number;
  /** The CRC-32 of all but its last four bytes, which repeat it. */
  checksum: number;
  /** The variant that it is made from. It serves others that amount to the same. */
  variant: string;
  /** Present if it holds a plan for so many geese, which they can also join after some moves of their own. */
  plan?: { geese: number; freeMoves: number };
  /** Present if it holds the solver's values, with distances rounded up to a multiple of this. */
  endgame?: { rounding: number };
  /** Set if it holds a network. Its name then stands for its variant. */
  network?: boolean;
}

export const fileNameOf = (name: string, checksum: number): string => `${name}-${checksum.toString(16)}.bin`;

function table(name: string, bytes: number, checksum: number, more?: Partial<TableFile>): TableFile {
  return { name, file: fileNameOf(name, checksum), bytes, checksum, variant: name, ...more };
}

export const tableFiles: readonly TableFile[] = [
  table('polish', 68_109, 0x2b8853fe),
  table('koti-keliya', 1_213_684, 0xb5e10617),
  table('cross-17', 910_011, 0x724b5a37, { variant: 'renard', plan: { geese: 17, freeMoves: 2 } }),
  table('cross-15', 844_725, 0x33e869aa, { variant: 'cross:geese=15', plan: { geese: 15, freeMoves: 1 } }),
  table('cross-13', 522_843, 0x1989d673, { variant: 'cross', plan: { geese: 13, freeMoves: 2 } }),
  table('alquerque-12', 363_261, 0x5ef756a3, {
    variant: 'catch-the-hare',
    plan: { geese: 12, freeMoves: 2 },
  }),
  table('bagh-chal', 3_533_164, 0x25632bc4, { endgame: { rounding: 4 } }),
  ...Object.entries(networks).map(([name, [bytes, checksum]]) =>
    table(name, bytes, checksum, { network: true }),
  ),
];

export const checksumOf = (bytes: Uint8Array): number => crc32.buf(bytes) >>> 0;

/** Whether these are exactly the bytes of that file. */
export function isIntact(file: string, bytes: Uint8Array): boolean {
  const expected = tableFiles.find((table) => table.file === file);
  return (
    expected?.bytes === bytes.length &&
    expected.checksum === checksumOf(bytes.subarray(0, -4)) &&
    expected.checksum === new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4)
  );
}
