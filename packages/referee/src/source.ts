// How readings reach a table. `watchBoard` in the sensors package is one source, and a camera is another.
import type { TableBoard, TableView } from '@fox-geese/match/table-messages';
import type { GameData, PieceLetter } from '@fox-geese/rules';
import type { KnownBoard, Light, Reading } from '@fox-geese/sensors';
import type { Sentence } from '@fox-geese/text';

/** How likely a point is to hold nothing, or a piece of either look. They add up to 1. */
export type PointOdds = Record<'empty' | 'light' | 'dark', number>;

/** One frame from a camera. Cells run row by row from the top left of the game's board, lying any way round. */
export interface CameraReading {
  /** Null where the game has no point. Which side plays with which look is learnt from the opening. */
  cells: readonly (PointOdds | null)[];
  /** Whether a hand, a sleeve or movement is over each cell now. */
  hidden: readonly boolean[];
}

/** `problem` gives a cause and its remedy. */
export type SourceState = { problem?: Sentence } & (
  | { status: 'searching'; idle?: boolean }
  | { status: 'connected'; board: TableBoard; known?: KnownBoard; battery?: TableView['battery'] }
);

export interface SourceListener {
  state(state: SourceState): void;
  /** Only while connected. A camera sends every frame, changed or not. */
  reading(reading: Reading | CameraReading): void;
}

/** What the referee believes, for a source that learns from it. */
export interface Belief {
  game: GameData;
  position: string;
  /** What stands on each of the source's own cells. Null unless the board, as last read, shows the position. */
  cells: (PieceLetter | null)[] | null;
}

export interface SourceConnection {
  /** Replaces all lights. */
  setLights?(lights: readonly Light[]): void;
  /** Called at the start and after every change. */
  follow?(belief: Belief): void;
  /** Ends an `idle` state. */
  search?(): void;
  stop(): Promise<void>;
}

/** `last` is where a sensor board was found before. */
export type ReadingSource = (listener: SourceListener, last?: KnownBoard) => SourceConnection;

/** Describes a camera that sees a board of this size. */
export const cameraInfo = (columns: number, rows: number): TableBoard => ({
  driver: 'camera',
  name: 'Camera',
  columns,
  rows,
  identity: 'kind',
  leds: false,
  scanMs: 0,
  experimental: false,
});
