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
import { isTableEvent } from '@fox-geese/match/table-messages';
import { type Side, sides, variantOf } from '@fox-geese/rules';
import type { SavedMatch } from '../saved-match.ts';
import { TableLayout } from '../sensing/layout.ts';
import { orientationsOf } from '../sensing/orientation.ts';
import { mustPass, sharedLength } from './moves.ts';
import type { TableDraft } from './table.ts';

export interface TableMatch {
  match: Match;
  /** Null until the pieces have been set up. */
  layout: TableLayout | null;
  /** The game was changed on a screen, and the pieces have yet to follow. */
  restoring: boolean;
  /** Chosen after the game had ended, and so no part of its record. */
  nextPlayers: Players | null;
  /** The match that this one follows, if that is held elsewhere. */
  distant: { id: string; epoch: number } | null;
  /** The game, then whatever an absent player has answered, so that moves taken back and made again meet the same reply. */
  planned: string[];
  /** The plan before hands last changed course, in case that was misread. */
  withdrawn: string[];
}

function makeId(): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  return `${local.slice(0, 10)}-${local.slice(11, 19).replaceAll(':', '')}-${random.toString(36)}`;
}

const plansOf = ({ moves, chosen }: Match): Pick<TableMatch, 'planned' | 'withdrawn'> => ({
  planned: chosen ? [...moves, chosen] : moves,
  withdrawn: [],
});

function atTable(match: Match): TableMatch {
  return { match, layout: null, restoring: false, nextPlayers: null, distant: null, ...plansOf(match) };
}

/** Throws a `RulesError` for an unknown variant. */
export const newTableMatch = (setup: Omit<MatchSetup, 'id'>): TableMatch =>
  atTable(newMatch({ ...setup, id: makeId(), byHand: true }));

export function restoreMatch(saved: SavedMatch): TableMatch {
  const { version, restoring, seat, port, nextPlayers, distant, recorded, savedAt, unarchived, ...rest } =
    saved;
  const { match } = applyCommand(rest, { type: 'pause' }, savedAt);
  const { board } = variantOf(gameOf(match));
  const stored = JSON.stringify(seat?.orientation);
  const isSound = seat && orientationsOf(board, seat).some((one) => JSON.stringify(one) === stored);
  const layout = isSound ? new TableLayout(board, seat, seat.orientation, seat.roles) : null;
  return { ...atTable(match), layout, restoring, nextPlayers, distant };
}

/** The game has ended in a way that no move on the board can alter. */
export const isClosed = ({ match }: TableMatch): boolean =>
  match.outcome !== null && gameOf(match).result === null;

/** The side whose player is not at the table. */
export const absentSide = ({ match }: TableMatch): Side | undefined =>
  sides.find((side) => match.players[side].kind !== 'here');

/** The game that follows this one. Only in a match of two games do the sides change. */
export function followingMatch({ match, nextPlayers, distant }: TableMatch): TableMatch {
  const { variant, players, clock, pair, outcome } = match;
  if (distant) return newTableMatch({ variant });
  const again = { ...newMatch({ id: makeId(), variant, players, clock, byHand: true }), pair };
  const next = pair && outcome ? nextMatch(match, again.id) : again;
  return atTable({ ...next, players: nextPlayers ?? next.players });
}

function adopt(table: TableDraft, { match, events }: MatchChange): void {
  if (match.moves !== table.match.moves) table.line = table.line.withMoves(match.moves);
  table.match = match;
  table.events.push(...events.filter(isTableEvent));
  if (!match.outcome) table.nextPlayers = null;
}

/** Gives the reason if nothing came of it. A command that finds a flag fallen has still made something happen. */
export function applyToMatch(table: TableDraft, command: MatchCommand): MatchChange['refusal'] {
  const change = applyCommand(table.match, command, table.now);
  const { moves, chosen } = change.match;
  adopt(table, change);
  if (command.type === 'players') Object.assign(table, plansOf(table.match));
  const { planned } = table;
  const followed = sharedLength(planned, moves);
  if (followed < moves.length && followed < planned.length) table.withdrawn = planned;
  if (followed < moves.length || (chosen && chosen !== planned[moves.length]))
    table.planned = plansOf(table.match).planned;
  if (!chosen) showPlanned(table);
  return change.events.length > 0 ? undefined : change.refusal;
}

/** Shows an absent player's next move, if the game has followed the plan so far. */
export function showPlanned(table: TableDraft): void {
  const { match, planned } = table;
  const { length } = match.moves;
  const isDue =
    !match.outcome &&
    absentSide(table) === gameOf(match).turn &&
    sharedLength(planned, match.moves) === length;
  const move = (isDue && planned[length]) || null;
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
  } while (!isWithdrawal && mustPass(gameOf(table.match)));
  Object.assign(table, { restoring: true }, plansOf(table.match));
  return undefined;
}
