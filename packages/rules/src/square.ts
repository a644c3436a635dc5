/** A square is `rank * STRIDE + file`, both counted from 0, so that a direction is a plain offset. */
export type Square = number;

export const STRIDE = 16;
export const SQUARE_LIMIT = 12 * STRIDE;

export const squareAt = (file: number, rank: number): Square => rank * STRIDE + file;
export const fileOf = (square: Square): number => square & 15;
export const rankOf = (square: Square): number => square >> 4;

export function makeSquare(square: Square): string {
  return String.fromCharCode(97 + fileOf(square)) + (rankOf(square) + 1);
}

export function parseSquare(name: string): Square | undefined {
  if (!/^[a-l](?:[1-9]|1[0-2])$/.test(name)) return undefined;
  return squareAt(name.charCodeAt(0) - 97, Number(name.slice(1)) - 1);
}

/** The offsets from a square to the four at its corners, and to all eight around it. */
export const diagonal: readonly number[] = [-STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1];
export const anyDirection: readonly number[] = [-STRIDE, -1, 1, STRIDE, ...diagonal];
