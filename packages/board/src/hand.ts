import type { PieceLetter, Square, Variant } from '@fox-geese/rules';

export type Pieces = ReadonlyMap<Square, PieceLetter>;

/** Where a gesture starts: a square, or a spare piece beside the board. */
export type Source = Square | PieceLetter;

/** What the user did, whether by finger, mouse, keyboard or screen reader. */
export type HandInput =
  | { kind: 'choose'; source: Source }
  | { kind: 'lift'; source: Source }
  /** `square` is undefined away from the board. */
  | { kind: 'drop'; source: Source; square: Square | undefined }
  | { kind: 'cancel' };

/** Gives input its meaning, such as entering a move or editing a position. The view draws what it holds. */
export interface Hand {
  readonly variant: Variant;
  readonly pieces: Pieces;
  readonly selected?: Square;
  readonly targets: readonly Square[];
  /** The piece that a drag from here would carry, if any. */
  lifts(source: Source): PieceLetter | undefined;
  take(input: HandInput): unknown;
}
