import type { DriverName } from './drivers/index.ts';

/** A Revelation II cannot be told from a plain DGT board, nor every Spectrum from a plain Certabo. */
export const ledSettings = ['auto', 'off', 'revelation', 'spectrum'] as const;
export type LedSetting = (typeof ledSettings)[number];

export interface BoardInfo {
  driver: DriverName;
  /** For people: "DGT e-Board". */
  name: string;
  columns: number;
  rows: number;
  /**
   * What `Reading.pieces` holds. `kind`: a letter that like pieces share. `tag`: one ID for each piece, but
   * empty squares show random IDs too, so only a tag that holds its square over several readings is a piece.
   */
  identity: 'none' | 'kind' | 'tag';
  leds: boolean;
  /** How far apart the reports of two changes made at the same moment may be. */
  scanMs: number;
  experimental: boolean;
}

/**
 * The whole board, raw and unfiltered. A cell is `row * columns + column`, counted from the board's own top
 * left corner, so 0 is a8 on a chessboard. Readings repeat when nothing changes.
 */
export interface Reading {
  columns: number;
  rows: number;
  occupied: readonly boolean[];
  /** What stands on each cell, or null. Absent where the board senses occupancy alone. */
  pieces?: readonly (string | null)[];
}

/** Boards that can, show the tones differently: `take` blinks or is red, `put` is green, `hint` is blue. */
export interface Light {
  cell: number;
  tone: 'take' | 'put' | 'hint';
}

export type Battery = { percent: number; charging: boolean };

/** Most boards are chessboards with lights, which tell kinds of pieces apart. */
export function chessboard(driver: DriverName, name: string, differences?: Partial<BoardInfo>): BoardInfo {
  const usual = { columns: 8, rows: 8, leds: true, scanMs: 100, experimental: false };
  return { driver, name, identity: 'kind', ...usual, ...differences };
}

/** A chessboard that senses occupancy alone. */
export function readingOf(isOccupied: (cell: number) => boolean): Reading {
  return { columns: 8, rows: 8, occupied: Array.from({ length: 64 }, (_, cell) => isOccupied(cell)) };
}

/** A square board, with `.` for each empty cell. */
export function readingOfPieces(cells: readonly string[]): Reading {
  const [side, pieces] = [Math.sqrt(cells.length), cells.map((piece) => (piece === '.' ? null : piece))];
  return { columns: side, rows: side, occupied: pieces.map(Boolean), pieces };
}

/** A byte for each rank of a chessboard, rank 8 first, with a bit set for each light. */
export function rankBytes(lights: readonly Light[], fileA: 'bit-0' | 'bit-7'): Uint8Array {
  const ranks = new Uint8Array(8);
  for (const { cell } of lights) ranks[cell >> 3] |= fileA === 'bit-0' ? 1 << (cell % 8) : 0x80 >> (cell % 8);
  return ranks;
}
