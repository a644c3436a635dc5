// The match at a table, with what only a real board needs to know of it.
import {
  applyCommand,
  endedByChoice,
  gameOf,
  type Match,
  type MatchChange,
  type MatchCommand,
  type MatchSetup,
  newMatch,
  nextMatch,
  type Players,
} from '@fox-geese/match';
import { recordOf } from '@fox-geese/match/record';
import type { TableComputer } from '@fox-geese/match/table-messages';
import { Game, moveDetail, type Side, sharedLength, sides, variantOf } from '@fox-geese/rules';
import type { SavedMatch } from '../saved-match.ts';
import { TableLayout } from '../sensing/layout.ts';
import { isSameWay, orientationsOf } from '../sensing/orientation.ts';
import { Line } from '../tracker/line.ts';
import type { TableDraft } from './table.ts';

export interface TableMatch {
  match: Match;
  /** Null until the pieces have been set up. */
  layout: TableLayout | null;
  /** The game was changed on a screen, and the pieces have yet to follow. */
  restoring: boolean;
  /** A player has stopped the clock, and only a player or a move starts it again. */
  paused: boolean;
  /** The game has a record among the finished ones, which must be kept true if the game goes on after all. */
  recorded: boolean;
  /** Chosen after the game had ended, and so no part of its record. */
  nextPlayers: Players | null;
  /** The game that this one follows, if that is held elsewhere. */
  distant: { id: string; epoch: number; temporary?: boolean } | null;
  /** The game, then whatever an absent player has answered, so that moves taken back and made again meet the same reply. */
  expected: string[];
  /** What was expected before hands last changed course, in case that was misread. */
  abandoned: string[];
}

const withChosen = ({ moves, chosen }: Match): string[] => (chosen ? [...moves, chosen] : moves);

function atTable(match: Match): TableMatch {
  const flags = { restoring: false, paused: false, recorded: false };
  const unknown = { layout: null, nextPlayers: null, distant: null };
  return { match, ...flags, ...unknown, expected: withChosen(match), abandoned: [] };
}

/** Its id is the local date and time, then the table's next number. Throws a `RulesError` for an illegal game. */
export function newTableMatch(
  table: { now: number; serial: number },
  setup: Omit<MatchSetup, 'id'>,
  leftMs?: Record<Side, number>,
): TableMatch {
  const local = new Date(table.now - new Date(table.now).getTimezoneOffset() * 60_000).toISOString();
  const id = `${local.slice(0, 10)}-${local.slice(11, 19).replaceAll(':', '')}-${(table.serial++).toString(36)}`;
  const game = new Game(setup.variant, setup);
  const { moves } = Line.begin(game.variant, game.toJSON().position).withMoves(game.history);
  const match = newMatch({ ...setup, moves, id, byHand: true });
  return atTable(match.clock && leftMs ? { ...match, clock: { ...match.clock, leftMs } } : match);
}

export function restoreMatch(saved: SavedMatch): TableMatch {
  const { version, port, savedAt, unarchived, layout, ...kept } = saved;
  const { restoring, paused, recorded, nextPlayers, distant, ...stored } = kept;
  const { match } = applyCommand(stored, { type: 'pause' }, savedAt);
  const { board } = variantOf(gameOf(match));
  const isSound = layout && orientationsOf(board, layout).some((one) => isSameWay(one, layout.orientation));
  const known = isSound ? new TableLayout(board, layout, layout.orientation, layout.roles) : null;
  return { ...atTable(match), layout: known, restoring, paused, recorded, nextPlayers, distant };
}

/** The game that follows this one. Only in a match of two games do the sides change. */
export function followingMatch(table: TableDraft): TableMatch {
  const { match, nextPlayers, distant } = table;
  const { variant, position, players, clock, pair, outcome } = match;
  if (distant) return newTableMatch(table, { variant });
  // A game that has not ended is begun again from where it began.
  const setup = { variant, position: outcome ? undefined : position, players, clock };
  const again = newTableMatch(table, setup).match;
  const next = pair && outcome ? nextMatch(match, again.id) : { ...again, pair };
  return atTable({ ...next, players: nextPlayers ?? next.players });
}

/** People keep the names in `before`, unless they are given others. */
export function playersAt(
  computer: TableComputer | null,
  names: Partial<Record<Side, string>> = {},
  before?: Players,
): Players {
  const playerOf = (side: Side): Players[Side] => {
    if (side === computer?.side) return { kind: 'computer', level: computer.level };
    const name = names[side] ?? (before?.[side].kind === 'here' ? before[side].name : undefined);
    return { kind: 'here', ...(name && { name }) };
  };
  return { fox: playerOf('fox'), geese: playerOf('geese') };
}

/** The game has ended in a way that no move on the board can alter. */
export const isClosed = ({ match }: TableMatch): boolean =>
  match.outcome !== null && gameOf(match).result === null;

/** The side whose player is not at the table. */
export const absentSide = ({ match }: TableMatch): Side | undefined =>
  sides.find((side) => match.players[side].kind !== 'here');

/** A game with no moves gets no record, though one that it has must stay true. Nor does one held elsewhere. */
export function keepRecord(table: TableDraft): void {
  const { match, layout, distant } = table;
  table.recorded ||= match.moves.length > 0 && !distant;
  if (!table.recorded) return;
  const event = layout?.sensors.driver === 'camera' ? 'Camera' : 'Sensor board';
  const tags = { Event: event, Date: match.id.slice(0, 10).replaceAll('-', '.') };
  table.records.push({ id: match.id, record: recordOf(match, { tags }) });
}

function adopt(table: TableDraft, { match, events }: MatchChange): void {
  if (match.moves !== table.match.moves) table.line = table.line.withMoves(match.moves);
  if (match.moves.length > table.match.moves.length) table.paused = false;
  table.match = match;
  table.events.push(...events.filter((event) => event.type !== 'offer' && event.type !== 'reopened'));
  if (!match.outcome) table.nextPlayers = null;
}

/** Gives the reason if nothing came of it. A command that finds a flag fallen has still made something happen. */
export function applyToMatch(table: TableDraft, command: MatchCommand): MatchChange['refusal'] {
  const change = applyCommand(table.match, command, table.now);
  const { moves, chosen } = change.match;
  adopt(table, change);
  if (command.type === 'players') Object.assign(table, { expected: withChosen(table.match), abandoned: [] });
  const { expected } = table;
  const followed = sharedLength(expected, moves);
  if (followed < moves.length && followed < expected.length) table.abandoned = expected;
  if (followed < moves.length || (chosen && chosen !== expected[moves.length]))
    table.expected = withChosen(table.match);
  if (!chosen) showExpected(table);
  return change.events.length > 0 ? undefined : change.refusal;
}

/** Shows an absent player's next move, if the game has gone as expected so far. */
export function showExpected(table: TableDraft): void {
  const { match, expected } = table;
  const { length } = match.moves;
  const isDue = !match.outcome && absentSide(table) === gameOf(match).turn;
  const move = (isDue && sharedLength(expected, match.moves) === length && expected[length]) || null;
  if (move === match.chosen) return;
  // The computer's move was announced when it was first chosen, so nobody is told of it again.
  table.match =
    move && !table.distant
      ? applyCommand(match, { type: 'choose', move }, table.now).match
      : { ...match, chosen: move };
}

/** Withdraws a resignation or a draw. Otherwise goes back to before the last move that a person made by hand. */
export function takeBack(table: TableDraft): MatchChange['refusal'] {
  const isWithdrawal = endedByChoice(table.match);
  do {
    const change = applyCommand(table.match, { type: 'takeback' }, table.now);
    if (change.refusal) return change.refusal;
    adopt(table, change);
  } while (!isWithdrawal && moveDetail(gameOf(table.match), 'pass'));
  Object.assign(table, { restoring: true, expected: withChosen(table.match), abandoned: [] });
  return undefined;
}
