// Chessnut and iChessOne both pack two squares to a byte, in messages with a header and no checksum.
import { type Reading, readingOfPieces } from '../board.ts';
import type { Receiver } from '../bytes.ts';

/** How a make lays its 64 squares into 32 bytes. */
export interface Packing {
  /** The piece letter of each code. */
  letters: string;
  /** Where a cell lies: the byte, and how far its nibble is shifted. */
  place(cell: number): [index: number, shift: 0 | 4];
}

export function codeAt(bytes: ArrayLike<number>, cell: number, { place }: Packing): number {
  const [index, shift] = place(cell);
  return (bytes[index] >> shift) & 15;
}

/** Undefined if a square has a code that no piece has. */
export function unpackSquares(bytes: ArrayLike<number>, packing: Packing): Reading | undefined {
  const pieces = Array.from({ length: 64 }, (_, cell) => packing.letters[codeAt(bytes, cell, packing)]);
  return pieces.every(Boolean) ? readingOfPieces(pieces) : undefined;
}

export function packSquares(codeOf: (cell: number) => number, { place }: Packing): Uint8Array {
  const bytes = new Uint8Array(32);
  for (let cell = 0; cell < 64; cell++) {
    const [index, shift] = place(cell);
    bytes[index] |= codeOf(cell) << shift;
  }
  return bytes;
}

interface PackedGrammar {
  /** The whole length of the message that begins with these two bytes, or undefined if none does. */
  lengthOf(first: number, second: number): number | undefined;
  /** False if the message is not valid after all. */
  accept(message: number[]): boolean;
  cutShort?(): void;
}

/** Cuts one stream into messages. A false start costs one byte. */
export function packedFramer({ lengthOf, accept, cutShort }: PackedGrammar): Receiver {
  let pending: number[] = [];

  /**
   * A header is also a valid run of squares, so two cut messages would join into a false position. A delivery that
   * begins with one is the rest of the last message only if it ends where that does, or goes on with a header.
   */
  function startsAfresh(bytes: Uint8Array): boolean {
    if (pending.length === 0 || !lengthOf(bytes[0], bytes[1])) return false;
    const missing = (lengthOf(pending[0], pending[1] ?? bytes[0]) ?? 0) - pending.length;
    return missing > 0 && bytes.length > missing + 1 && !lengthOf(bytes[missing], bytes[missing + 1]);
  }

  return (bytes) => {
    if (startsAfresh(bytes)) {
      pending = [];
      cutShort?.();
    }
    for (const byte of bytes)
      for (pending.push(byte); pending.length >= 2; ) {
        const length = lengthOf(pending[0], pending[1]);
        if (length && pending.length < length) break;
        pending.splice(0, length && accept(pending.slice(0, length)) ? length : 1);
      }
  };
}
