// A table that follows a game which is held elsewhere: a live game, a puzzle or an analysis. That has the last word.
import { moversOf, settleOutcome } from '@fox-geese/match';
import type { TableCommand } from '@fox-geese/match/table-messages';
import { copyGame, type GameData, opponent, type Side, sharedLength } from '@fox-geese/rules';
import { begin, judge, reread } from './judge.ts';
import { applyToMatch, isClosed, newTableMatch, playersAt, showExpected } from './match.ts';
import type { Table, TableDraft } from './table.ts';

/** A move that has been sent cannot be changed, so hands are first given this long to slide or jump on. */
const holdMs = { move: 1000, chain: 3000 };

/** From when the last move is beyond doubt, and may be sent, if nothing more is touched. */
export function sureAt({ doubt, isMoving, matches, board, isTapped, line, stillSince }: Table): number {
  if (doubt || isMoving || !(board ? matches : isTapped)) return Infinity;
  const mayGoOn = line.parent?.actions.some(({ text }) => text?.startsWith(`${line.text}x`));
  return board ? stillSince + holdMs[mayGoOn ? 'chain' : 'move'] : -Infinity;
}

/** The game without the opponent's latest moves, which a hand has yet to make here. */
function madeHere(game: GameData, side: Side | null): string[] {
  const movers = moversOf(game);
  let plies = game.moves.findLastIndex((move, ply) => (!side || movers[ply] === side) && move !== 'pass') + 1;
  while (game.moves[plies] === 'pass') plies++;
  return game.moves.slice(0, plies);
}

/** Throws a `RulesError` if the game is not legal. Moves that are still on their way to it are left. */
export function followDistant(table: TableDraft, order: Extract<TableCommand, { type: 'seat' }>): void {
  const { id, epoch, side, temporary } = order;
  const played = copyGame({ moves: [], ...order.game });
  const game = played.toJSON();
  const needed = madeHere(game, side);
  if (table.distant?.id !== id) {
    const players = { ...playersAt(null), ...(side && { [opponent(side)]: { kind: 'elsewhere' } }) };
    // Pieces that must be set up afresh are set up with the opponent's move made.
    const moves = game.position ? game.moves : needed;
    begin(table, { ...newTableMatch(table, { ...game, moves, players }), distant: { id, epoch, temporary } });
  }
  const before = table.match;
  const shared = sharedLength(before.moves, game.moves);
  const isAhead = shared === game.moves.length && epoch === table.distant?.epoch;
  const isAstray = shared < needed.length || (shared < before.moves.length && !isAhead);
  const ending = played.result ? null : settleOutcome(played, order.outcome);
  const wasClosed = isClosed(table);

  if (epoch !== table.distant?.epoch) table.distant = { id, epoch, temporary };
  if (wasClosed && !ending) table.match = { ...before, outcome: null };
  if (isAstray && !isClosed(table)) {
    const told = table.events.length;
    applyToMatch(table, { type: 'correct', moves: game.moves.slice(0, Math.max(shared, needed.length)) });
    // These moves were not made here, so the table does not announce them.
    table.events.length = told;
    table.restoring = true;
  }
  if (ending && !wasClosed) table.match = { ...table.match, outcome: ending, chosen: null };
  Object.assign(table, { expected: game.moves, abandoned: [] });
  showExpected(table);
  if (isAstray || wasClosed !== isClosed(table)) reread(table);
  else if (table.match !== before) judge(table);
}
