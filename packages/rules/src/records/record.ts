import type { Sentence } from '@fox-geese/text';
import type { Outcome, Winner } from '../ending.ts';
import type { GameData } from '../game.ts';

/** What was written beside one move. */
export interface Annotation {
  /** How many of the line's moves come before it. 0 is a comment before the first. */
  ply: number;
  /** Such as `!?` or `$1`. */
  glyphs: string[];
  comments: string[];
  /** Other lines, each played instead of this move. */
  variations: Variation[];
}

export interface Variation extends AnnotatedLine {
  /** How many of the replaced move's comments are written before it. All of them, if this is left out. */
  commentsBefore?: number;
}

export interface AnnotatedLine {
  moves: string[];
  annotations: Annotation[];
}

/** A game read from a record. `new Game(record.variant, record)` plays it through. */
export interface GameRecord extends GameData {
  /** Which game of the file, from 1. Those that could not be read are counted too. */
  game: number;
  /** The tags that are not already given by the other properties, such as `Fox`, `Geese` and `Date`. */
  tags: Record<string, string>;
  annotations: Annotation[];
  /** Null for an unfinished game. */
  outcome: Outcome | null;
  /** Whatever the reader had to work out or set aside, to be shown to the user. */
  notices: string[];
  /** The same notices as codes with values. Left out when there are none. */
  noticeCodes?: Sentence[];
}

/** Its `code` and `values` say the same as its English `message`. */
export interface RecordError extends Sentence {
  /** Which game of the file, from 1. */
  game: number;
  line: number;
  /** The line, the move and the reason. */
  message: string;
}

export type RecordFile = { records: GameRecord[]; errors: RecordError[] };

export const RECORD_VERSION = 1;

export const GLYPH = /^(?:[!?]{1,2}|\$\d{1,3})$/;

export const limits = {
  bytes: 20_000_000,
  games: 100_000,
  moves: 100_000,
  notes: 200_000,
  tags: 1000,
  depth: 100,
} as const;

/** The geese start at the a1 end, where White does in draughts, so their score comes first. */
export const scores: Readonly<Record<Winner, string>> = { geese: '1-0', fox: '0-1', draw: '1/2-1/2' };

/** Tags that the writer derives from the game. */
export const derivedTags = ['RecordVersion', 'Variant', 'FEN', 'SetUp', 'Result', 'Termination'];

/** What stops one game from being read. */
export interface RecordFault {
  line: number;
  reason: Sentence;
}
