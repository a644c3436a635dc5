import { checksumOf } from '../tables/catalogue.ts';

export type Progress = (done: number, total: number) => void;

/** Every table's file is four letters, the format's version, its contents, and a CRC-32 of all that. */
export function tableFile(magic: string, version: number, ...contents: ArrayLike<number>[]): Uint8Array {
  const parts = [new TextEncoder().encode(magic), [version], ...contents];
  const file = new Uint8Array(parts.reduce((bytes, { length }) => bytes + length, 4));
  let end = 0;
  for (const part of parts) {
    file.set(part, end);
    end += part.length;
  }
  new DataView(file.buffer).setUint32(end, checksumOf(file.subarray(0, end)));
  return file;
}

/** A whole number as so many bytes, the highest first. */
export const bigEndian = (value: number, bytes: number): number[] =>
  Array.from({ length: bytes }, (_, index) => Math.floor(value / 256 ** (bytes - 1 - index)) % 256);
