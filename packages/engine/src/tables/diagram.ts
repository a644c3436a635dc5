/** The family with no flocks in it. */
export const NONE = 0;
/** The family whose only flock is empty: every goose has been accounted for. */
export const DONE = 1;
const NO_SQUARE = 255;

/**
 * Families of flocks, as a zero-suppressed decision diagram. A flock is a set of goose squares, and a square is its
 * index among the dark squares, from a1 along each rank. A node is a family, split on the lowest square in it.
 */
export class DecisionDiagram {
  readonly squares: Uint8Array;
  /** The flocks that have a goose on the node's square, without that goose. */
  readonly taken: Int32Array;
  /** The flocks that do not. */
  readonly skipped: Int32Array;
  size = DONE + 1;

  constructor(capacity: number) {
    this.squares = new Uint8Array(capacity).fill(NO_SQUARE, NONE, this.size);
    this.taken = new Int32Array(capacity);
    this.skipped = new Int32Array(capacity);
  }

  /** Whether a family holds the flock on these ascending squares. */
  has(family: number, flock: number[]): boolean {
    let node = family;
    for (const goose of flock) {
      while (this.squares[node] < goose) node = this.skipped[node];
      if (this.squares[node] !== goose) return false;
      node = this.taken[node];
    }
    return true;
  }
}

/** The lowest square open to the next of `geese` geese whose ranks, counted from 0, add up to `sum`. */
export const lowestSquare = (ranks: number, geese: number, sum: number): number =>
  (sum - (geese - 1) * (ranks - 1)) * (ranks >> 1);

export const highestSquare = (ranks: number, geese: number, sum: number): number =>
  Math.min(ranks, ((sum / geese) | 0) + 1) * (ranks >> 1) - 1;
