// What the commands of screens do to a table. Each throws a `Refusal` if it cannot be obeyed.
import { gameOf, type MatchChange, stampOf } from '@fox-geese/match';
import { copyGame, moveDetail, RulesError } from '@fox-geese/rules';
import { Refusal, t } from '../messages.ts';
import { playersAt } from '../saved-match.ts';
import type { Order } from '../screens.ts';
import { agrees } from '../sensing/snapshot.ts';
import { trust } from '../tracker/tracker.ts';
import { takeSeat } from './distant-match.ts';
import { absentSide, applyToMatch, followingMatch, isClosed, newTableMatch, takeBack } from './match.ts';
import { mustPass, sharedLength } from './moves.ts';
import { ask } from './question.ts';
import { begin, layoutOn, look, outline, positionOf, record, reread, review } from './review.ts';
import { vouchedFor } from './set-up.ts';
import type { TableDraft } from './table.ts';
import { isInDoubt } from './view.ts';

type OrderOf<Type> = Extract<Order, { type: Type }>;

/** The commands that concern the game, whatever reads the board. */
export type TableOrder = Exclude<Order, OrderOf<'search' | 'lift' | 'put' | 'arrange'>>;

const illegal = ({ sentence: reason }: RulesError): Refusal => new Refusal(t.sentence('illegal', { reason }));

function check(refusal: MatchChange['refusal']): void {
  if (refusal)
    throw refusal.code === 'illegal' ? illegal(refusal.error) : new Refusal(t.sentence(refusal.code));
}

export function obey(table: TableDraft, order: TableOrder): void {
  const { match, distant } = table;
  const present = stampOf(match);
  const at = { ...('at' in order && order.at), ...(order.type === 'takeback' && { ply: order.plies }) };
  if ((['match', 'ply', 'epoch'] as const).some((key) => (at[key] ?? present[key]) !== present[key]))
    throw new Refusal(t.sentence('stale'));
  // These would settle the game, or go back in it, while moves may be missing from it.
  if (isInDoubt(table) && !match.outcome && ['takeback', 'resign', 'offer', 'accept'].includes(order.type)) {
    ask(table);
    table.refusal = new Refusal(t.sentence('answerFirst'));
    return;
  }
  if (distant && !['new-game', 'next-game', 'seat', 'answer', 'move', 'vouch'].includes(order.type))
    throw new Refusal(t.sentence('not-allowed'));
  try {
    carryOut(table, order);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    if (order.type !== 'new-game') throw illegal(error);
    throw new Refusal(
      t.sentence('badVariant', { variant: order.variant.slice(0, 60), reason: error.sentence }),
    );
  }
}

function carryOut(table: TableDraft, order: TableOrder): void {
  const { match, nextPlayers } = table;
  if (order.type === 'seat') takeSeat(table, order);
  else if (order.type === 'answer') answer(table, order);
  else if (order.type === 'move') enterMove(table, order);
  else if (order.type === 'new-game') {
    const { variant, computer, names, clock, twoGames } = order;
    const players = playersAt(computer, names, nextPlayers ?? match.players);
    begin(table, newTableMatch({ variant, players, clock, twoGames }));
  } else if (order.type === 'next-game') {
    if (!match.outcome) throw new Refusal(t.sentence('not-over'));
    begin(table, followingMatch(table));
  } else if (order.type === 'vouch') {
    if (!vouch(table)) throw new Refusal(t.sentence(table.settled ? 'tooUnlike' : 'noBoard'));
  } else if (order.type === 'computer') {
    const players = playersAt(order.computer, order.names, nextPlayers ?? match.players);
    if (match.outcome) table.nextPlayers = players;
    else check(applyToMatch(table, { type: 'players', players }));
    review(table);
  } else {
    check(order.type === 'takeback' ? takeBack(table) : applyToMatch(table, order));
    if (order.type === 'takeback' || isClosed(table)) reread(table);
  }
}

/** Stops believing the squares that read otherwise than the game. Says no if there are too many. */
function excuseSquares(table: TableDraft): boolean {
  const vouched = table.settled && vouchedFor(positionOf(table), table.settled, layoutOn(table));
  if (vouched) Object.assign(table, vouched, { restoring: false });
  return vouched !== undefined;
}

function vouch(table: TableDraft): boolean {
  if (!excuseSquares(table)) return false;
  reread(table);
  return true;
}

function answer(table: TableDraft, { question: id, choice }: OrderOf<'answer'>): void {
  const { question, games } = table.doubt ?? {};
  if (!games || id !== question?.id) throw new Refusal(t.sentence('questionClosed'));
  if (choice >= question.choices.length) throw new Refusal(t.sentence('noSuchChoice'));
  const chosen = games.at(choice);
  const snapshot = look(table);
  table.doubt = undefined;
  if (!chosen) {
    table.refused = snapshot && outline(table, snapshot);
    reread(table);
  } else if (record(table, chosen.line)) {
    table.tracker = trust(table.tracker, chosen);
    // The answer has overruled the camera where it was unsure. What it is sure of may be a move made since.
    if (snapshot?.isCamera && agrees(chosen.line.cells, snapshot)) excuseSquares(table);
    review(table);
  }
}

/** A move from a screen. It replaces the one after the first `plies`, and later ones stay as far as they are legal. */
function enterMove(table: TableDraft, { move, plies }: OrderOf<'move'>): void {
  const { match, planned, withdrawn, settled } = table;
  if (plies > match.moves.length) throw new Refusal(t.sentence('stale'));
  if (match.moves[plies] === move) return;
  const game = copyGame(gameOf(match), plies);
  const isAbsent = game.turn === absentSide(table);
  game.play(move);
  if (isAbsent && ![planned, withdrawn].some((plan) => sharedLength(plan, game.history) > plies))
    throw new Refusal(t.sentence('not-your-turn'));
  for (const later of [...match.moves.slice(plies + 1).filter((one) => one !== 'pass'), '']) {
    while (mustPass(game)) game.play('pass');
    if (!moveDetail(game, later)) break;
    game.play(later);
  }
  check(applyToMatch(table, { type: 'correct', moves: game.history }));
  // A camera that disagrees is taken to be wrong. Sensors seldom are, so there the pieces are asked to follow.
  if (settled?.odds && vouch(table)) return;
  table.restoring = settled !== undefined;
  reread(table);
}
