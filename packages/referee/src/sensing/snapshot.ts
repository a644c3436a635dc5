import { EMPTY, PIECE_LIMIT, type Square } from '@fox-geese/rules';
import type { Label } from './tags.ts';

/** A reading that is this much against something, as the logarithm of the odds, rules it out. */
export const SURE = Math.log(50);

/** A piece's arrival on a square or its departure, however brief. */
export interface Touch {
  square: Square;
  filled: boolean;
  /** Of the piece that came or went. */
  label: string;
  at: number;
  /** For how long the square had been as it was. */
  stoodMs: number;
}

/** A board at rest, in the game's own squares and pieces. */
export interface Snapshot {
  /** The squares that must match the game. */
  watched: readonly Square[];
  /** By square. */
  labels: readonly Label[];
  /** How strongly the reading speaks against each piece, or `EMPTY`, at `square * PIECE_LIMIT + piece`. */
  against: Float32Array;
  /** The squares that players have said are misread. Nothing speaks against anything there. */
  overruled: ReadonlySet<Square>;
  /** A camera tells nothing of the order in which squares were touched. */
  isCamera: boolean;
  scanMs: number;
  at: number;
}

export function agrees(cells: Uint8Array, { watched, against }: Snapshot): boolean {
  for (const square of watched) if (against[square * PIECE_LIMIT + cells[square]] >= SURE) return false;
  return true;
}

export interface Differences {
  /** The game has a piece there, and the board has none. */
  missing: Square[];
  extra: Square[];
  /** The board has another kind of piece there. */
  wrong: Square[];
  count: number;
}

export function differences({ cells }: { cells: Uint8Array }, snapshot: Snapshot, least = SURE): Differences {
  const { watched, against, labels } = snapshot;
  const found: Differences = { missing: [], extra: [], wrong: [], count: 0 };
  for (const square of watched) {
    if (against[square * PIECE_LIMIT + cells[square]] < least) continue;
    const kind = cells[square] === EMPTY ? 'extra' : labels[square] === null ? 'missing' : 'wrong';
    found[kind].push(square);
    found.count++;
  }
  return found;
}
