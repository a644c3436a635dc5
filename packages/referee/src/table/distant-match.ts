// A table as one seat of a match that is held elsewhere. That match has the last word, and the table follows it.
import { moversOf, settleOutcome } from '@fox-geese/match';
import type { TableCommand } from '@fox-geese/match/table-messages';
import { copyGame, opponent } from '@fox-geese/rules';
import { applyToMatch, isClosed, newTableMatch, showPlanned, type TableMatch } from './match.ts';
import { sharedLength } from './moves.ts';
import { begin, reread, review } from './review.ts';
import type { TableDraft } from './table.ts';

type SeatOrder = Extract<TableCommand, { type: 'seat' }>;

/** The distant game without the opponent's latest moves, which a hand has yet to make here. */
function madeHere({ game, side }: SeatOrder): string[] {
  const movers = moversOf(game);
  let plies = game.moves.findLastIndex((move, ply) => movers[ply] === side && move !== 'pass') + 1;
  while (game.moves[plies] === 'pass') plies++;
  return game.moves.slice(0, plies);
}

function distantMatch(order: SeatOrder): TableMatch {
  const { side, game, id, epoch } = order;
  const { match, ...rest } = newTableMatch({ variant: game.variant, moves: madeHere(order) });
  const players = { ...match.players, [opponent(side)]: { kind: 'elsewhere' } };
  return { ...rest, match: { ...match, players }, distant: { id, epoch } };
}

/** Throws a `RulesError` if the game is not legal. Moves that are still on their way to the match are left. */
export function takeSeat(table: TableDraft, order: SeatOrder): void {
  const { game, id, epoch } = order;
  if (table.distant?.id !== id) begin(table, distantMatch(order));
  const played = copyGame(game);
  const before = table.match;
  const shared = sharedLength(before.moves, game.moves);
  const needed = madeHere(order);
  const isAhead = shared === game.moves.length && epoch === table.distant?.epoch;
  const isAstray = shared < needed.length || (shared < before.moves.length && !isAhead);
  const ending = played.result ? null : settleOutcome(played, order.outcome);
  const wasClosed = isClosed(table);

  if (epoch !== table.distant?.epoch) table.distant = { id, epoch };
  if (wasClosed && !ending) table.match = { ...before, outcome: null };
  if (isAstray && !isClosed(table)) {
    const told = table.events.length;
    applyToMatch(table, { type: 'correct', moves: game.moves.slice(0, Math.max(shared, needed.length)) });
    // These moves were not made here, so the table does not announce them.
    table.events.length = told;
    table.restoring = true;
  }
  if (ending && !wasClosed) table.match = { ...table.match, outcome: ending, chosen: null };
  Object.assign(table, { planned: game.moves, withdrawn: [] });
  showPlanned(table);
  if (isAstray || wasClosed !== isClosed(table)) reread(table);
  else if (table.match !== before) review(table);
}
