// All that is known at a table, as one value, and the one function that changes it.
import { flagFallsAt, type MatchCommand } from '@fox-geese/match';
import type { TableBoard, TableEvent, TableQuestion } from '@fox-geese/match/table-messages';
import { Refusal } from '../messages.ts';
import type { Excuses } from '../sensing/layout.ts';
import type { Settled } from '../sensing/settler.ts';
import type { Line } from '../tracker/line.ts';
import type { Scored } from '../tracker/search.ts';
import type { Tracker } from '../tracker/tracker.ts';
import type { Guidance } from './guidance.ts';
import { applyToMatch, type TableMatch } from './match.ts';
import { obey, type TableOrder } from './orders.ts';
import { begin, changeBoard, follow, reread, review, see } from './review.ts';
import { phaseOf } from './view.ts';

/** Games that the board may be showing, of which a player may have to choose one. */
export interface Doubt {
  games: Scored[];
  /** Moves have surely been made, and it is not just that a piece in the hand looks like one. */
  isReal: boolean;
  /** When the board first showed just these games. */
  since: number;
  /** Undefined while it is held back, to see whether play goes on. */
  question?: TableQuestion;
}

/** What is known of the pieces in one game. */
export interface Following {
  /** The game as it is recorded. */
  line: Line;
  tracker: Tracker;
  doubt?: Doubt;
  /** What the board showed when the players refused every game that was offered for it. */
  refused?: string;
  /** So many pieces have been out of place that the players are setting the game up again. */
  isScattered: boolean;
  excuses: Excuses;
  guidance: Guidance;
  /** The board, as it last settled, shows the game. */
  matches: boolean;
  /** Since when the board has shown what it does. */
  stillSince: number;
  /** The cells that have been given a piece since the board last matched. */
  landings: number[];
  /** The players have yet to be told that the pieces match. */
  isReadyDue: boolean;
  /** The pieces have been moved since the game ended, which it may have done in its opening position. */
  isTidying: boolean;
}

export interface Table extends TableMatch, Following {
  /** The game before this one, as it was left. */
  previous?: TableMatch;
  board?: TableBoard;
  settled?: Settled;
  /** A piece has been touched since. */
  isMoving: boolean;
  /** When the board is to be judged again, though nothing has moved. */
  reviewAt: number;
  /** It is new at each start, so that an answer from before a restart fits no question from after it. */
  questionId: number;
  holdsClock: boolean;
}

export type TableInput =
  /** Another board is being read, or none. */
  | { type: 'board'; board?: TableBoard }
  | { type: 'moving' }
  | { type: 'settled'; settled: Settled }
  /** Time has passed. Send it at `dueAt`. */
  | { type: 'wake' }
  | { type: 'begin'; next: TableMatch }
  /** From the computer, or the table itself. */
  | { type: 'command'; command: MatchCommand }
  /** From a screen. */
  | { type: 'order'; order: TableOrder };

/** A copy of a table while one input is being applied to it. Its fields are replaced, and never altered within. */
export interface TableDraft extends Table {
  readonly now: number;
  readonly events: TableEvent[];
  refusal?: Refusal;
}

export interface TableChange {
  table: Table;
  events: TableEvent[];
  refusal?: Refusal;
}

export function newTable(first: TableMatch, now: number): Table {
  const rest = { isMoving: false, reviewAt: Infinity, questionId: Math.floor(now), holdsClock: true };
  return { ...first, ...follow(first), ...rest };
}

export const dueAt = ({ reviewAt, match }: Table): number =>
  Math.min(reviewAt, flagFallsAt(match.clock) ?? Infinity);

export function reduce(before: Table, input: TableInput, now: number): TableChange {
  const draft: TableDraft = { ...before, now, events: [] };
  try {
    take(draft, input);
  } catch (error) {
    if (error instanceof Refusal) return { table: before, events: [], refusal: error };
    throw error;
  }
  mindClock(draft);
  const { now: _, events, refusal, ...table } = draft;
  return { table, events, refusal };
}

function take(table: TableDraft, input: TableInput): void {
  if (input.type === 'board') changeBoard(table, input.board);
  else if (input.type === 'moving') Object.assign(table, { isMoving: true, reviewAt: Infinity });
  else if (input.type === 'settled') see(table, input.settled);
  else if (input.type === 'begin') begin(table, input.next);
  else if (input.type === 'order') obey(table, input.order);
  else if (input.type === 'command') {
    applyToMatch(table, input.command);
    review(table);
  } else if (table.reviewAt <= table.now + 1) review(table);
}

/** The clock stands still for as long as a move could not press it. */
function mindClock(table: TableDraft): void {
  const { clock, moves } = table.match;
  const held = table.holdsClock;
  table.holdsClock = phaseOf(table) !== 'playing' || !table.board || table.doubt?.question !== undefined;
  if (!clock) return;
  const told = table.events.length;
  applyToMatch(table, { type: table.holdsClock ? 'pause' : held && moves.length > 0 ? 'resume' : 'tick' });
  if (table.events.length > told) reread(table);
}
