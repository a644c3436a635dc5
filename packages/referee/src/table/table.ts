// All that is known at a table, as one value, and the one function that changes it.
import { flagFallsAt, type MatchCommand } from '@fox-geese/match';
import type { FinishedGame, TableBoard, TableEvent } from '@fox-geese/match/table-messages';
import type { KnownBoard } from '@fox-geese/sensors';
import { Refusal } from '../messages.ts';
import type { SavedMatch } from '../saved-match.ts';
import type { TableLayout } from '../sensing/layout.ts';
import type { ReaderNews } from '../sensing/reader.ts';
import type { Settled } from '../sensing/settler.ts';
import { sureAt } from './distant-match.ts';
import { type Following, follow } from './following.ts';
import { begin, changeBoard, judge, reread, see } from './judge.ts';
import {
  applyToMatch,
  followingMatch,
  keepRecord,
  newTableMatch,
  restoreMatch,
  type TableMatch,
} from './match.ts';
import { obey, type TableOrder } from './orders.ts';
import { phaseOf } from './view.ts';

export interface Table extends TableMatch, Following {
  board?: TableBoard;
  /** Where a sensor board was last found. */
  port: KnownBoard | null;
  /** How the game before this one lay. */
  lastLayout?: TableLayout;
  settled?: Settled;
  /** A piece has been touched since. */
  isMoving: boolean;
  /** With no board to read, the players have gone on by taps. */
  isTapped: boolean;
  /** When the board is to be judged again, though nothing has moved. */
  judgeAt: number;
  /** Numbers the games and the questions. It begins at random, so none is taken for one from another run. */
  serial: number;
}

export type TableInput =
  | ReaderNews
  /** Readings will come from somewhere else, or from nowhere. */
  | { type: 'source'; isTapped: boolean }
  | { type: 'computer'; command: MatchCommand }
  /** Nobody holds this distant game any more. */
  | { type: 'release'; id: string }
  /** From a screen. */
  | { type: 'order'; order: TableOrder };

export interface TableChange {
  table: Table;
  events: TableEvent[];
  /** To be kept among the finished games, each in place of any with its id. */
  records: FinishedGame[];
  refusal?: Refusal;
}

/** A copy of a table while one input is being applied to it. Its fields are replaced, and never altered within. */
export type TableDraft = Table & Omit<TableChange, 'table'> & { readonly now: number };

/** With a stored match, or a new game of a variant. */
export function newTable(from: SavedMatch | string, now: number, serial: number): Table {
  const isNew = typeof from === 'string';
  const first = isNew ? newTableMatch({ now, serial }, { variant: from }) : restoreMatch(from);
  const idle = { isMoving: false, isTapped: false, judgeAt: Infinity };
  return { ...first, ...follow(first), ...idle, port: isNew ? null : from.port, serial: serial + 1 };
}

/** When to send `wake`. */
export function dueAt(table: Table, now: number): number {
  const sure = table.distant ? sureAt(table) : now;
  return Math.min(table.judgeAt, flagFallsAt(table.match.clock) ?? Infinity, sure > now ? sure : Infinity);
}

/** `now` is in milliseconds since 1970. */
export function reduce(before: Table, input: TableInput, now: number): TableChange {
  const draft: TableDraft = { ...before, now, events: [], records: [] };
  try {
    take(draft, input);
  } catch (error) {
    if (error instanceof Refusal) return { table: before, events: [], records: [], refusal: error };
    throw error;
  }
  mindClock(draft);
  if (draft.recorded ? draft.match !== before.match : draft.match.outcome) keepRecord(draft);
  const { now: _, events, records, refusal, ...table } = draft;
  return { table, events, records, refusal };
}

function take(table: TableDraft, input: TableInput): void {
  if (input.type === 'source') changeBoard(Object.assign(table, { isTapped: input.isTapped }));
  else if (input.type === 'board') {
    const [before, { board, port }] = [table.board, input];
    changeBoard(Object.assign(table, { port: port ?? table.port, isTapped: false }), board);
    if (!board) table.events.push({ type: 'disconnected' });
    else if (!before) table.events.push({ type: 'connected', board: board.name, port: port?.path ?? '' });
  } else if (input.type === 'moving') Object.assign(table, { isMoving: true, judgeAt: Infinity });
  else if (input.type === 'settled') see(table, input.settled);
  else if (input.type === 'order') obey(table, input.order);
  else if (input.type === 'release') {
    if (table.distant?.id === input.id) begin(table, followingMatch(table));
  } else if (input.type === 'computer') {
    applyToMatch(table, input.command);
    judge(table);
  } else if (table.judgeAt <= table.now + 1) judge(table);
}

/** The clock stands still while a player has paused it, and for as long as a move could not press it. */
function mindClock(table: TableDraft): void {
  const { match, paused, board, isTapped, doubt } = table;
  if (!match.clock) return;
  const isStill = paused || phaseOf(table) !== 'playing' || !(board || isTapped) || doubt?.question;
  const told = table.events.length;
  applyToMatch(table, { type: isStill ? 'pause' : match.moves.length > 0 ? 'resume' : 'tick' });
  if (table.events.length > told) reread(table);
}
