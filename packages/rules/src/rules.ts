import type { Board } from './board.ts';
import type { Move } from './move.ts';
import type { Piece, PieceLetter, Side } from './piece.ts';
import type { Position } from './position.ts';
import type { Direction, Square } from './square.ts';

/** A move along a line of empty squares. */
export interface Slide {
  directions: readonly Direction[];
  /** The fewest and most squares moved. One by default. */
  range?: readonly [number, number];
  /** The pieces that it captures by landing on them. */
  captures?: readonly Piece[];
}

/** A capture over an adjacent `G`. */
export interface Jump {
  directions: readonly Direction[];
  /** `free`: may go on or stop at any landing. `forced`: must jump, and go on while it can. */
  chain: 'none' | 'free' | 'forced';
  /** Landings that end a chain. */
  endsOn?: readonly Square[];
}

export interface PieceRules {
  /** Names the piece for players, and picks its art. */
  name: string;
  plural: string;
  /** How many a position may hold. */
  count: readonly [min: number, max: number];
  slide: Slide;
  jump?: Jump;
  /** The squares that it must stay on, and how to say so. */
  within?: { squares: readonly Square[]; text: string };
  /** The squares from which it may leave the board. */
  exits?: readonly Square[];
}

/** A turn that must be spent putting a piece on an empty one of `squares`. */
export interface Placement {
  piece: Piece;
  squares: readonly Square[];
  /** Completes "must be placed ...". */
  text: string;
}

/** Further state, written after the side to move as `name=value` unless it has its implied value. */
export interface Field {
  name: string;
  range: readonly [min: number, max: number];
  /** Zero by default. */
  implied?(position: Position): number;
}

export interface Counter extends Field {
  /** What the player reads, such as "Hens owed". */
  label: string;
  /** The number that the player sees, where that is not the stored one. */
  shown?(value: number): number;
}

export interface Goal {
  winner: Side | 'draw';
  /** A sentence without its full stop, such as "The fox got past the geese". */
  text: string;
}

/** One variant's rules. All else in the product learns the game from this. */
export interface Rules {
  board: Board;
  start: string;
  sides: Record<Side, { name: string; plural: boolean }>;
  pieces: Partial<Record<PieceLetter, PieceRules>>;
  /** What `Position.counter` means. */
  counter?: Counter;
  /** What `Position.phase` means. */
  phase?: Field;
  /** The sides that pass, rather than lose, when they have no move. */
  passes?: readonly Side[];
  placement?(position: Position): Placement | undefined;
  /** Why a move that fits the piece's pattern is not allowed now. */
  forbids?(position: Position, move: Move): string | undefined;
  /**
   * Updates the counter, phase and turn once the pieces have moved and the turn has changed hands. `removed` is
   * the piece that was captured or left the board, if any.
   */
  after?(position: Position, move: Move, removed: Piece): void;
  /** The game's own ending, if it has been reached. On the hot path, so return a constant. */
  goal(position: Position): Goal | undefined;
  /** Who wins a stalled game. A draw by default. */
  stalled?(position: Position): Goal;
}

export interface GameOption {
  id: string;
  label: string;
  /** The default comes first. */
  choices: readonly { id: string; label: string }[];
}

export type Options = Readonly<Record<string, string>>;

export interface GameInfo {
  id: string;
  name: string;
  /** The other names by which a record or a variant may call it. */
  aliases: readonly string[];
  options: readonly GameOption[];
}

export interface GameDefinition extends GameInfo {
  rules(options: Options): Rules;
}

export function option(id: string, label: string, choices: [id: string, label: string][]): GameOption {
  return { id, label, choices: choices.map(([id, label]) => ({ id, label })) };
}

export function startOption(pieces: string): GameOption {
  return option('start', 'Start', [
    ['fixed', 'Standard set-up'],
    ['free', `Place the ${pieces} first`],
  ]);
}
