import type { Move, Position } from '@fox-geese/rules';
import { isForced, type Score } from './score.ts';

/** What a stored score says of the true one. Both bits together make it exact. */
export const AT_LEAST = 1;
export const AT_MOST = 2;

const NO_MOVE = -1;

// An entry is both words of the hash, the best move, and the score packed with its depth and bound.
const ENTRY = 4;
const MOST_ENTRIES = 2 ** 19;

/** A forced score counts plies from the root, but is stored counting from its own position. */
const shifted = (score: Score, plies: number): Score =>
  isForced(score) ? score + Math.sign(score) * plies : score;

/** The transposition table: what one search has learned of the positions that it met. */
export class Transpositions {
  private readonly words: Int32Array;

  constructor(expectedNodes: number) {
    const entries = 2 ** Math.ceil(Math.log2(expectedNodes / 2 + 64));
    this.words = new Int32Array(Math.min(entries, MOST_ENTRIES) * ENTRY);
  }

  bestMove(position: Position): Move {
    const at = this.find(position);
    return at < 0 ? NO_MOVE : this.words[at + 2];
  }

  /** The stored score, if it is deep enough and settles the window. */
  probe(position: Position, ply: number, depth: number, alpha: Score, beta: Score): Score | undefined {
    const at = this.find(position);
    if (at < 0) return undefined;
    const packed = this.words[at + 3];
    const score = shifted(packed >> 16, -ply);
    const needed = score >= beta ? AT_LEAST : score <= alpha ? AT_MOST : AT_LEAST | AT_MOST;
    return ((packed >> 2) & 255) >= depth && (packed & needed) === needed ? score : undefined;
  }

  store(position: Position, ply: number, depth: number, score: Score, bound: number, move: Move): void {
    const { words } = this;
    const at = this.slotOf(position);
    words[at] = position.hashLow;
    words[at + 1] = position.hashHigh;
    words[at + 2] = move;
    words[at + 3] = (shifted(score, ply) << 16) | (depth << 2) | bound;
  }

  private slotOf(position: Position): number {
    return (position.hashLow << 2) & (this.words.length - 1);
  }

  private find(position: Position): number {
    const at = this.slotOf(position);
    return this.words[at] === position.hashLow && this.words[at + 1] === position.hashHigh ? at : -1;
  }
}
