import type { Move, Position } from '@fox-geese/rules';
import { isForced, type Score } from './score.ts';

/** What a stored score says of the true one. Both bits together make it exact. */
export const AT_LEAST = 1;
export const AT_MOST = 2;

export const NO_MOVE = -1;

// An entry is both words of the hash, the best move, and the score packed with its depth and bound.
const ENTRY = 4;
const MOST_ENTRIES = 2 ** 20;

/** A forced score counts plies from the root, but is stored counting from its own position. */
const shifted = (score: Score, plies: number): Score =>
  isForced(score) ? score + Math.sign(score) * plies : score;

/** What searches have learned of the positions that they met. Each has two places: the first is for deep results. */
export class Transpositions {
  private readonly words: Int32Array;

  constructor(expectedNodes: number) {
    const entries = 2 ** Math.ceil(Math.log2(expectedNodes / 4 + 64));
    this.words = new Int32Array(Math.min(entries, MOST_ENTRIES) * ENTRY);
  }

  /** Where a position's entry is, or -1. */
  find({ hashLow, hashHigh }: Position): number {
    const { words } = this;
    const at = (hashLow << 3) & (words.length - 1);
    if (words[at] === hashLow && words[at + 1] === hashHigh) return at;
    return words[at + ENTRY] === hashLow && words[at + ENTRY + 1] === hashHigh ? at + ENTRY : -1;
  }

  moveAt(at: number): Move {
    return at < 0 ? NO_MOVE : this.words[at + 2];
  }

  /** An entry's score, if it is deep enough and settles the window. */
  scoreAt(at: number, ply: number, depth: number, alpha: Score, beta: Score): Score | undefined {
    const packed = this.words[at + 3];
    const score = shifted(packed >> 16, -ply);
    const needed = score >= beta ? AT_LEAST : score <= alpha ? AT_MOST : AT_LEAST | AT_MOST;
    return ((packed >> 2) & 255) >= depth && (packed & needed) === needed ? score : undefined;
  }

  store(position: Position, ply: number, depth: number, score: Score, bound: number, move: Move): void {
    const { words } = this;
    const { hashLow, hashHigh } = position;
    let at = (hashLow << 3) & (words.length - 1);
    if (words[at] !== hashLow && ((words[at + 3] >> 2) & 255) > depth) at += ENTRY;
    words[at] = hashLow;
    words[at + 1] = hashHigh;
    words[at + 2] = move;
    words[at + 3] = (shifted(score, ply) << 16) | (depth << 2) | bound;
  }
}
