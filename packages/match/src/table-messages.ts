// What passes between whoever referees a real board and the screens. Every message is JSON with `v` and `type`.

import type { Board, PieceLetter } from '@fox-geese/rules';
import type { Battery, BoardInfo } from '@fox-geese/sensors';
import type { Sentence } from '@fox-geese/text';
import * as v from 'valibot';
import type { MatchEvent } from './command.ts';
import {
  count,
  levelSchema,
  type Match,
  nameSchema,
  outcomeSchema,
  sideSchema,
  stampSchema,
  timeControlSchema,
} from './schema.ts';

export const PROTOCOL_VERSION = 1;

export const pieceSchema = v.picklist(['f', 'G', 'd', 'S']);
export const computerSchema = v.object({ side: sideSchema, level: levelSchema });
export type TableComputer = v.InferOutput<typeof computerSchema>;

/** What reads the pieces: a sensor board, or the grid that a camera has found. */
export interface TableBoard extends Omit<BoardInfo, 'driver'> {
  /** `camera`, or the name of a sensor board's driver. */
  driver: string;
}

/** How the pieces differ from the game, and why. A square that holds the wrong piece is in both lists. */
export interface Mismatch extends Sentence {
  fill: { square: string; piece: PieceLetter }[];
  clear: string[];
}

export interface TableQuestion extends Sentence {
  id: number;
  /** Answer with the index of one. The last always leaves the game as it is. */
  choices: (Sentence & { moves: string[] })[];
}

/** All that a screen shows. Each one replaces the one before. */
export interface TableView {
  /** Its `chosen` move is kept back while the moves before it are in doubt. */
  match: Match;
  /** In `setup` no move is read until the pieces match the game: at the start, and after a takeback on a screen. */
  phase: 'setup' | 'playing' | 'over';
  /** Null while no board is connected. */
  board: TableBoard | null;
  /** The board is a virtual one, which takes `lift`, `put` and `arrange`. */
  simulated: boolean;
  /** The game lies on the board as its own mirror image, and is to be shown so. */
  mirrored: boolean;
  battery: Battery | null;
  /** No board will be looked for until a screen sends `search`. */
  idle: boolean;
  /** What is wrong with the connection, the sensors or the storage, each with its remedy. */
  advice: Sentence[];
  /** Once the game is over, this is the opponent for the next one. */
  computer: TableComputer | null;
  thinking: boolean;
  lifted: { square: string; targets: string[] } | null;
  mismatch: Mismatch | null;
  question: TableQuestion | null;
  /** The id of the game, held elsewhere, that this table follows. */
  distant: string | null;
  /** The `epoch` of that game, as the table was last told it. */
  distantEpoch?: number;
  /** In such a game: hands may still change the last move, or it may have been misread, so it must not be sent yet. */
  inDoubt?: boolean;
}

/** Whether a game fits on a table's board neither way round. A camera sees any, and a simulated home-made one grows. */
export function isTooLarge(
  { files, ranks }: Board,
  { board, simulated }: Pick<TableView, 'board' | 'simulated'>,
): boolean {
  if (!board || board.driver === 'camera' || (simulated && board.driver === 'open')) return false;
  return (files > board.columns || ranks > board.rows) && (files > board.rows || ranks > board.columns);
}

/** Cells run row by row from the board's own top left corner. */
export type CellGrid<Cell> = { columns: number; rows: number; cells: (Cell | null)[] };

/** The id is the local date and time at which it began, then letters and digits. A reopened game keeps it. */
export type FinishedGame = { id: string; record: string };

/** What a screen can ask for besides the view. */
export const tableTopics = ['games', 'sensors', 'simulator', 'provisional', 'positions'] as const;
export type TableTopic = (typeof tableTopics)[number];

/** What a message of each type holds, under the type's own name. */
export interface TableNews {
  view: TableView;
  /** A legal move that the board shows, but that has not settled. It follows `ply` moves, and may come to nothing. */
  provisional: { match: string; ply: number; move: string } | null;
  games: FinishedGame[];
  /** Unfiltered. A piece is its kind or its tag, or '' where the board senses occupancy alone. */
  sensors: CellGrid<string>;
  simulator: CellGrid<PieceLetter> & { lit: number[] };
  /** What the pieces, as they stand, may mean in this game: one for each way round, the likeliest first. */
  positions: string[];
}

/** Each replaces the last of its type. `now` is the time at the table, and only its sender hears of a refused command. */
export type TableMessage = { v: typeof PROTOCOL_VERSION } & (
  | { [Type in keyof TableNews]: { type: Type; now: number } & Pick<TableNews, Type> }[keyof TableNews]
  | ({ type: 'error' } & Sentence)
);

const text = v.pipe(v.string(), v.maxLength(1000));
/** The state that the screen was showing. A command that was meant for another is refused. */
const at = v.optional(stampSchema);
const game = { variant: text, position: v.optional(text), moves: v.optional(v.array(text)) };
/** People keep their names if those are left out. */
const players = {
  computer: v.nullable(computerSchema),
  names: v.optional(v.partial(v.object({ fox: nameSchema, geese: nameSchema }))),
};

export const tableCommandSchema = v.variant('type', [
  // A page cannot see WebSocket pings, so it asks for the view again to learn that the line is alive.
  v.object({ type: v.literal('ping') }),
  v.object({ type: v.literal('watch'), topics: v.pipe(v.array(v.picklist(tableTopics)), v.maxLength(8)) }),
  v.object({
    type: v.literal('new-game'),
    ...game,
    ...players,
    clock: v.nullish(timeControlSchema),
    /** What is left on the clock of an adjourned game. */
    leftMs: v.optional(v.object({ fox: count, geese: count })),
    twoGames: v.optional(v.boolean()),
    at,
  }),
  // The table follows a game that is held elsewhere, as one side or, with null, both. Send it after every change.
  v.object({
    type: v.literal('seat'),
    id: v.pipe(v.string(), v.maxLength(100)),
    epoch: count,
    side: v.nullable(sideSchema),
    game: v.object(game),
    outcome: v.nullable(outcomeSchema),
    /** The table is free again as soon as the sender has gone. */
    temporary: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('computer'), ...players, at }),
  // The move follows the first `plies` moves of the game, and so may replace one. Later ones stay if they can.
  v.object({ type: v.literal('move'), move: text, plies: v.optional(count), at }),
  // `plies` is how many moves the screen was showing, so that two taps at once take back one move.
  v.object({ type: v.literal('takeback'), plies: v.optional(count), at }),
  v.object({ type: v.literal('resign'), side: sideSchema, at }),
  v.object({
    type: v.picklist(['offer', 'accept', 'decline']),
    kind: v.literal('draw'),
    side: sideSchema,
    at,
  }),
  // `vouch` says that the pieces do match the game, whatever is read.
  v.object({ type: v.picklist(['next-game', 'agree-draw', 'pause', 'resume', 'vouch']), at }),
  v.object({ type: v.literal('answer'), question: count, choice: count, at }),
  v.object({ type: v.literal('search') }),
  v.object({ type: v.literal('lift'), cell: count }),
  v.object({ type: v.literal('put'), cell: count, piece: pieceSchema }),
  v.object({ type: v.literal('arrange') }),
]);
export type TableCommand = v.InferOutput<typeof tableCommandSchema>;

export const makeCommand = (command: TableCommand): string =>
  JSON.stringify({ v: PROTOCOL_VERSION, ...command });

/** A corrected move is a `takeback` and then a `move`. Offers and reopenings show in the view alone. */
export type TableEvent =
  | Extract<MatchEvent, { type: 'move' | 'takeback' | 'computer' | 'result' }>
  | { type: 'connected'; board: string; port: string }
  | { type: 'disconnected' }
  | { type: 'ready'; variant: string; position: string }
  | ({ type: 'mismatch' } & Mismatch)
  | ({ type: 'question' } & TableQuestion);
