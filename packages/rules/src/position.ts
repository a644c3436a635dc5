import { jumpsOf } from './chains.ts';
import type { Variant } from './compile.ts';
import {
  CHAIN,
  doubled,
  EXIT,
  extraOf,
  fromOf,
  HUFF,
  huffedBy,
  JUMP,
  kindOf,
  type Move,
  overOf,
  PLACE,
  STEP,
  TAKE,
  toOf,
} from './move.ts';
import { EMPTY, FOX, FOX_SIDE, GEESE_SIDE, GOOSE, PIECE_LIMIT, type Piece, type SideIndex } from './piece.ts';
import { scramble } from './random.ts';
import { SQUARE_LIMIT, type Square } from './square.ts';

/** Where the geese side's pieces begin in `Position.pieceSquares`; the fox side's begin at 0. */
export const SIDE_OFFSET = 64;

/** `phase` has three bits of a position's state. */
export const MOST_PHASE = 7;

// Two fixed random words for each piece on each square.
const keys = new Int32Array(PIECE_LIMIT << 9);
for (let index = 0; index < keys.length; index++) keys[index] = scramble(Math.imul(index + 1, 0x9e3779b1));
const keyOf = (piece: Piece, square: Square): number => (piece << 9) | (square << 1);

// What is kept of the position before each move, and where in its frame.
const MOVE = 0;
/** The piece that the move removed or, for a chain, how many. */
const REMOVED = 1;
const STATE = 2;
const QUIET = 3;
const HASH_LOW = 4;
const HASH_HIGH = 5;
/** The previous frame with the same bucket, so that repetitions are found without reading the whole game. */
const SAME_BUCKET = 6;
const FRAME = 7;
const BUCKET_MASK = 511;

/** A position that moves are made on and taken back from. It trusts its caller to make only legal moves. */
export class Position {
  readonly cells = new Uint8Array(SQUARE_LIMIT);
  /** Each side's occupied squares, in no fixed order: `sideCounts[side]` of them from `side * SIDE_OFFSET`. */
  readonly pieceSquares = new Uint8Array(SIDE_OFFSET + SQUARE_LIMIT);
  readonly sideCounts = new Uint8Array(2);
  /** How many there are of each piece. */
  readonly counts = new Uint8Array(PIECE_LIMIT);
  turn: SideIndex = FOX_SIDE;
  /** The game's own further state: see `Variant.counter` and `Variant.phase`. */
  counter = 0;
  phase = 0;
  /** Plies since the last capture, placement or forward move of a `G`. */
  quiet = 0;
  /** Moves made on this object. */
  ply = 0;

  private readonly slots = new Uint8Array(SQUARE_LIMIT);
  private readonly buckets = new Int32Array(BUCKET_MASK + 1).fill(-1);
  private frames = new Int32Array(FRAME * 64);
  /** The squares that chains have emptied, the latest last. */
  private jumped: Square[] = [];
  // In a typed array because a browser would box 32-bit integers held in fields.
  private readonly pieceHash = new Int32Array(2);

  constructor(readonly variant: Variant) {}

  /** With `hashHigh`, a 64-bit hash of the pieces, the turn and the further state. */
  get hashLow(): number {
    return this.pieceHash[0] ^ Math.imul(this.state, 0x9e3779b1);
  }

  get hashHigh(): number {
    return this.pieceHash[1] ^ Math.imul(this.state, 0x85ebca6b);
  }

  private get state(): number {
    return (this.counter << 4) | (this.phase << 1) | this.turn;
  }

  /** The same position without its past: no move can be taken back, and none counts as a repetition. */
  copy(): Position {
    const copy = new Position(this.variant);
    for (const side of [FOX_SIDE, GEESE_SIDE] as const)
      for (let index = 0; index < this.sideCounts[side]; index++) {
        const square = this.squareOf(side, index);
        copy.put(this.cells[square], square);
      }
    copy.turn = this.turn;
    copy.counter = this.counter;
    copy.phase = this.phase;
    copy.quiet = this.quiet;
    return copy;
  }

  /** The same position with its past. */
  clone(): Position {
    const clone = this.copy();
    clone.ply = this.ply;
    clone.frames = this.frames.slice();
    clone.buckets.set(this.buckets);
    clone.jumped = [...this.jumped];
    return clone;
  }

  /** The move that led here, and the piece that made it. */
  get last(): { move: Move; piece: Piece } | undefined {
    if (this.ply === 0) return undefined;
    const frame = (this.ply - 1) * FRAME;
    const move = this.frames[frame + MOVE];
    const gone = kindOf(move) === EXIT || huffedBy(move) === toOf(move);
    return { move, piece: gone ? this.frames[frame + REMOVED] : this.cells[toOf(move)] };
  }

  /** The square of one of a side's pieces, for an index below `sideCounts[side]`. */
  squareOf(side: SideIndex, index: number): Square {
    return this.pieceSquares[side * SIDE_OFFSET + index];
  }

  put(piece: Piece, square: Square): void {
    const slot = (piece & 1) * SIDE_OFFSET + this.sideCounts[piece & 1]++;
    this.cells[square] = piece;
    this.slots[square] = slot;
    this.pieceSquares[slot] = square;
    this.counts[piece]++;
    this.#toggle(piece, square);
  }

  remove(square: Square): Piece {
    const piece = this.cells[square];
    const last = this.pieceSquares[(piece & 1) * SIDE_OFFSET + --this.sideCounts[piece & 1]];
    this.slots[last] = this.slots[square];
    this.pieceSquares[this.slots[square]] = last;
    this.cells[square] = EMPTY;
    this.counts[piece]--;
    this.#toggle(piece, square);
    return piece;
  }

  /** `jumps` spells out a chain that `generate` may have had no room to list. */
  make(move: Move, jumps?: readonly Move[]): void {
    const frame = this.ply++ * FRAME;
    if (frame === this.frames.length) this.frames = doubled(this.frames);
    const { frames, buckets, pieceHash, variant } = this;
    const state = this.state;
    const low = pieceHash[0];
    const high = pieceHash[1];
    const bucket = (low ^ state) & BUCKET_MASK;
    frames[frame + MOVE] = move;
    frames[frame + STATE] = state;
    frames[frame + QUIET] = this.quiet;
    frames[frame + HASH_LOW] = low;
    frames[frame + HASH_HIGH] = high;
    frames[frame + SAME_BUCKET] = buckets[bucket];
    buckets[bucket] = frame;

    let removed = EMPTY;
    if (move >> 16 === STEP) {
      const from = move >> 8;
      const to = move & 255;
      const piece = this.slide(from, to);
      pieceHash[0] = low ^ keys[keyOf(piece, from)] ^ keys[keyOf(piece, to)];
      pieceHash[1] = high ^ keys[keyOf(piece, from) + 1] ^ keys[keyOf(piece, to) + 1];
      this.quiet = piece === GOOSE && variant.depths[to] > variant.depths[from] ? 0 : this.quiet + 1;
    } else {
      removed = this.#makeSpecial(move, jumps);
      frames[frame + REMOVED] = removed;
    }
    this.turn ^= 1;
    variant.after?.(this, move, removed);
  }

  unmake(): void {
    const { frames, pieceHash } = this;
    const frame = --this.ply * FRAME;
    const move = frames[frame + MOVE];
    if (move >> 16 === STEP) this.slide(move & 255, move >> 8);
    else this.#unmakeSpecial(move, frames[frame + REMOVED]);
    const state = frames[frame + STATE];
    const low = frames[frame + HASH_LOW];
    this.turn = (state & 1) as SideIndex;
    this.phase = (state >> 1) & MOST_PHASE;
    this.counter = state >> 4;
    this.quiet = frames[frame + QUIET];
    pieceHash[0] = low;
    pieceHash[1] = frames[frame + HASH_HIGH];
    this.buckets[(low ^ state) & BUCKET_MASK] = frames[frame + SAME_BUCKET];
  }

  /** How many times this position, with all its further state, has stood before. */
  repetitions(): number {
    const { frames, pieceHash, state } = this;
    const low = pieceHash[0];
    const latest = this.buckets[(low ^ state) & BUCKET_MASK];
    let count = 0;
    for (let frame = latest; frame >= 0; frame = frames[frame + SAME_BUCKET]) {
      const hasSamePieces = frames[frame + HASH_LOW] === low && frames[frame + HASH_HIGH] === pieceHash[1];
      if (hasSamePieces && frames[frame + STATE] === state) count++;
    }
    return count;
  }

  /** Whether a move would bring back a position that has stood before. */
  repeatsAfter(move: Move): boolean {
    this.make(move);
    const repeats = this.repetitions() > 0;
    this.unmake();
    return repeats;
  }

  /** Makes any move but a step, and returns the piece that it removed or, for a chain, how many. */
  #makeSpecial(move: Move, jumps: readonly Move[] | undefined): number {
    const from = fromOf(move);
    const to = toOf(move);
    const quiet = this.quiet;
    this.quiet = 0;
    switch (kindOf(move)) {
      case TAKE:
      case JUMP: {
        const victim = this.remove(kindOf(move) === TAKE ? to : overOf(move));
        this.#shift(from, to);
        return victim;
      }
      case CHAIN: {
        const victims = (jumps ?? jumpsOf(move, this)).map(overOf);
        for (const square of victims) this.remove(square);
        this.jumped.push(...victims);
        this.#shift(from, to);
        return victims.length;
      }
      case HUFF:
        this.#shift(from, to);
        return this.remove(extraOf(move));
      case PLACE:
        this.put(from, to);
        return EMPTY;
      case EXIT:
        if (this.cells[from] !== GOOSE) this.quiet = quiet + 1;
        return this.remove(from);
      default:
        this.quiet = quiet + 1;
        return EMPTY;
    }
  }

  #unmakeSpecial(move: Move, removed: number): void {
    const from = fromOf(move);
    const to = toOf(move);
    switch (kindOf(move)) {
      case TAKE:
      case JUMP:
        this.#shift(to, from);
        this.put(removed, kindOf(move) === TAKE ? to : overOf(move));
        break;
      case CHAIN:
        this.#shift(to, from);
        for (const square of this.jumped.splice(-removed)) this.put(GOOSE, square);
        break;
      case HUFF:
        this.put(FOX, extraOf(move));
        this.#shift(to, from);
        break;
      case PLACE:
        this.remove(to);
        break;
      case EXIT:
        this.put(removed, from);
    }
  }

  /** Moves a piece, leaving the hash alone. The squares may be the same, for a chain that comes full circle. */
  private slide(from: Square, to: Square): Piece {
    const { cells, slots } = this;
    const piece = cells[from];
    const slot = slots[from];
    cells[from] = EMPTY;
    cells[to] = piece;
    slots[to] = slot;
    this.pieceSquares[slot] = to;
    return piece;
  }

  #shift(from: Square, to: Square): void {
    const piece = this.slide(from, to);
    this.#toggle(piece, from);
    this.#toggle(piece, to);
  }

  #toggle(piece: Piece, square: Square): void {
    this.pieceHash[0] ^= keys[keyOf(piece, square)];
    this.pieceHash[1] ^= keys[keyOf(piece, square) + 1];
  }
}
