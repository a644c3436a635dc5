// What a table knows of the pieces in one game, and how long it waits before it speaks of them.
import { gameOf } from '@fox-geese/match';
import type { TableQuestion } from '@fox-geese/match/table-messages';
import { livePosition, type Position } from '@fox-geese/rules';
import type { OverruledCells, TableLayout } from '../sensing/layout.ts';
import { differences, type Snapshot } from '../sensing/snapshot.ts';
import { Line } from '../tracker/line.ts';
import { type Scored, startTracker, type Tracker } from '../tracker/tracker.ts';
import type { Guidance } from './guidance.ts';
import type { TableMatch } from './match.ts';
import type { Table, TableDraft } from './table.ts';

/** Games that the board may be showing, of which a player may have to choose one. */
interface Doubt {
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
  overruledCells: OverruledCells;
  guidance: Guidance;
  /** The board, as it last settled, shows the game. */
  matches: boolean;
  /** Since when the board has shown what it does. */
  stillSince: number;
  /** The cells that have been touched since the board last matched. */
  touchedCells: number[];
  /** The players have yet to be told that the pieces match. */
  isReadyDue: boolean;
  /** The pieces have been moved since the game ended, which it may have done in its opening position. */
  isTidying: boolean;
}

/** How long the board must be still before the table speaks of each thing, since hands may be about to change it. */
export const patienceMs = {
  illegal: 1000,
  untidy: 2000,
  lifted: 10_000,
  /** A question that only a player can answer. */
  question: 400,
  /** Players who are in full flow answer others by playing on, and the more so if the best game is likely. */
  playMayTell: 3000,
  likely: 8000,
  /** What looks like a move may be a piece in the hand, though with each moment that grows less likely. */
  secondLook: 600,
  unfinished: 2000,
  camera: 1000,
  /** A move that only takes pieces off looks just like a piece in the hand. */
  vanishing: 1000,
  vanishingAtTheEnd: 3000,
};

export const noGuidance: Guidance = { lifted: null, mismatch: null, layout: null, outside: [] };

export const positionOf = ({ match }: Table): Position => livePosition(gameOf(match));

export const layoutOn = ({ layout, settled }: Table): TableLayout | undefined =>
  settled && layout?.isOn(settled.board) ? layout : undefined;

export const look = (table: Table): Snapshot | undefined =>
  table.settled && layoutOn(table)?.look(table.settled, positionOf(table), table.overruledCells);

/** Two boards that differ from a game in the same way have the same outline. */
export const outline = (table: Table, snapshot: Snapshot): string =>
  JSON.stringify(differences(table.line, snapshot));

/** Moves may have been made that the game does not have, or not as it has them. */
export function isInDoubt({ doubt, line }: Table): boolean {
  if (!doubt) return false;
  return doubt.isReal || doubt.question !== undefined || doubt.games[0].line.at(line.depth).key !== line.key;
}

/** An absent player's move, for hands to make. It is kept back while the game that it belongs to is in doubt. */
export const moveToMake = (table: Table): string | null => (isInDoubt(table) ? null : table.match.chosen);

export function follow({ match }: TableMatch): Following {
  const line = Line.begin(match.variant, match.position).withMoves(match.moves);
  return {
    line,
    tracker: startTracker(line),
    doubt: undefined,
    refused: undefined,
    overruledCells: new Map(),
    guidance: noGuidance,
    matches: false,
    stillSince: -Infinity,
    touchedCells: [],
    isReadyDue: true,
    isTidying: false,
    isScattered: false,
  };
}

/** If the board has not yet been still for so long, it is judged again then. */
export function hasWaited(table: TableDraft, ms: number, since = table.stillSince): boolean {
  if (table.isMoving) return false;
  if (table.now + 1 >= since + ms) return true;
  table.judgeAt = Math.min(table.judgeAt, since + ms);
  return false;
}
