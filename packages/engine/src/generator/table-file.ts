import { checksumOf } from '../tables/catalogue.ts';

export type Progress = (done: number, total: number) => void;

/** Every table's file is four letters, the format's version, its contents, and a CRC-32 of all that. */
export function tableFile(magic: string, version: number, ...contents: ArrayLike<number>[]): Uint8Array {
  const parts = [new TextEncoder().encode(magic), [version], ...contents];
  const body = Uint8Array.from(parts.flatMap((part) => Array.from(part)));
  return Uint8Array.from([...body, ...bigEndian(checksumOf(body), 4)]);
}

/** A whole number as so many bytes, the highest first. */
export const bigEndian = (value: number, bytes: number): number[] =>
  Array.from({ length: bytes }, (_, index) => Math.floor(value / 256 ** (bytes - 1 - index)) % 256);
