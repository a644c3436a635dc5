import type { Piece } from './piece.ts';
import type { Square } from './square.ts';

/**
 * A move packed into one integer. From the low bits up: destination, origin, kind, and what a jump, a chain or a
 * huff adds. A placement keeps its piece in place of an origin. In one position, equal moves are equal numbers.
 */
export type Move = number;

export const STEP = 0;
/** A capture by landing on the victim. */
export const TAKE = 1;
export const JUMP = 2;
export const PLACE = 3;
export const EXIT = 4;
export const PASS = 5;
/** Two or more jumps. They do not fit in an integer, so `jumpsOf` finds them again in the position. */
export const CHAIN = 6;
/** A step that forfeits a fox, since the side could have jumped. */
export const HUFF = 7;

export const packMove = (kind: number, from: Square | Piece, to: Square, extra = 0): Move =>
  (extra << 19) | (kind << 16) | (from << 8) | to;
export const PASS_MOVE: Move = packMove(PASS, 0, 0);

export const kindOf = (move: Move): number => (move >> 16) & 7;
export const fromOf = (move: Move): Square => (move >> 8) & 255;
export const toOf = (move: Move): Square => move & 255;
export const extraOf = (move: Move): number => move >> 19;

/** The square that a single jump passes over. */
export const overOf = (jump: Move): Square => jump >> 19;

export const isJumping = (move: Move): boolean => kindOf(move) === JUMP || kindOf(move) === CHAIN;

export const isSidewaysStep = (move: Move, depths: Uint8Array): boolean =>
  kindOf(move) === STEP && depths[fromOf(move)] === depths[toOf(move)];

/** Where the fox that a move forfeits stands once the step is made. */
export const huffedBy = (move: Move): Square | undefined =>
  kindOf(move) === HUFF ? extraOf(move) : undefined;

/** A reusable buffer of moves. Read `moves` afresh after a push, since it may have been replaced. */
export class MoveList {
  moves = new Int32Array(128);
  length = 0;
  /** There were too many chains to list them all. */
  partial = false;

  push(move: Move): void {
    this.reserve(1)[this.length++] = move;
  }

  /** The buffer, with room for `count` more moves. */
  reserve(count: number): Int32Array {
    while (this.length + count > this.moves.length) this.moves = doubled(this.moves);
    return this.moves;
  }

  toArray(): Move[] {
    const array: Move[] = [];
    for (let index = 0; index < this.length; index++) array.push(this.moves[index]);
    return array;
  }
}

/** A copy with room for as much again. */
export function doubled(array: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}
