// What the commands of screens do to a table. Each throws a `Refusal` if it cannot be obeyed.
import { gameOf, isStale, type MatchChange, type MatchCommand } from '@fox-geese/match';
import { copyGame, moveDetail, RulesError, sharedLength } from '@fox-geese/rules';
import { Refusal, t } from '../messages.ts';
import type { Order } from '../screens.ts';
import { agrees } from '../sensing/snapshot.ts';
import { startTracker } from '../tracker/tracker.ts';
import { followDistant } from './distant-match.ts';
import { isInDoubt, look, outline } from './following.ts';
import { begin, judge, record, reread } from './judge.ts';
import {
  absentSide,
  applyToMatch,
  followingMatch,
  isClosed,
  newTableMatch,
  playersAt,
  takeBack,
} from './match.ts';
import { ask } from './question.ts';
import { overruleSquares } from './set-up.ts';
import type { TableDraft } from './table.ts';

type OrderOf<Type> = Extract<Order, { type: Type }>;

/** The commands that concern the game, whatever reads the board. */
export type TableOrder = Exclude<Order, OrderOf<'search' | 'lift' | 'put' | 'arrange'>>;

const illegal = ({ sentence: reason }: RulesError): Refusal => new Refusal(t.sentence('illegal', { reason }));

function check(refusal: MatchChange['refusal']): void {
  if (refusal)
    throw refusal.code === 'illegal' ? illegal(refusal.error) : new Refusal(t.sentence(refusal.code));
}

/** These would settle the game, or go back in it, so they wait while moves may be missing from it. */
const needCertainty = ['takeback', 'resign', 'offer', 'accept', 'agree-draw'];
/** The rest are for whoever holds the game. */
const allowedWhenDistant = ['new-game', 'next-game', 'seat', 'answer', 'move', 'vouch'];

export function obey(table: TableDraft, order: TableOrder): void {
  const { match, distant } = table;
  const at = { ...('at' in order && order.at) };
  if (order.type === 'takeback') at.ply = order.plies ?? at.ply;
  if (isStale(match, at)) throw new Refusal(t.sentence('stale'));
  if (distant && !allowedWhenDistant.includes(order.type)) throw new Refusal(t.sentence('not-allowed'));
  if (isInDoubt(table) && !match.outcome && needCertainty.includes(order.type)) {
    ask(table);
    table.refusal = new Refusal(t.sentence('answerFirst'));
    return;
  }
  try {
    carryOut(table, order);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    if (order.type !== 'new-game' || error.code !== 'variant') throw illegal(error);
    const variant = order.variant.slice(0, 60);
    throw new Refusal(t.sentence('badVariant', { variant, reason: error.sentence }));
  }
}

function carryOut(table: TableDraft, order: TableOrder): void {
  const { match, nextPlayers } = table;
  if (order.type === 'seat') followDistant(table, order);
  else if (order.type === 'answer') answer(table, order);
  else if (order.type === 'move') enterMove(table, order);
  else if (order.type === 'new-game') {
    const players = playersAt(order.computer, order.names, nextPlayers ?? match.players);
    begin(table, newTableMatch(table, { ...order, players }, order.leftMs));
  } else if (order.type === 'next-game') {
    if (!match.outcome) throw new Refusal(t.sentence('not-over'));
    begin(table, followingMatch(table));
  } else if (order.type === 'vouch') {
    if (!overruleSquares(table)) throw new Refusal(t.sentence(table.settled ? 'tooUnlike' : 'noBoard'));
    reread(table);
  } else if (order.type === 'computer') {
    const players = playersAt(order.computer, order.names, nextPlayers ?? match.players);
    if (match.outcome) table.nextPlayers = players;
    else check(applyToMatch(table, { type: 'players', players }));
    judge(table);
  } else {
    check(order.type === 'takeback' ? takeBack(table) : applyToMatch(table, order as MatchCommand));
    if (order.type === 'pause') table.paused = match.clock !== null;
    if (order.type === 'resume') Object.assign(table, { paused: false, isTapped: !table.board });
    if (order.type === 'takeback' || isClosed(table)) reread(table);
  }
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
    table.tracker = startTracker(chosen.line, table.tracker.snapshot);
    // The answer has overruled the camera where it was unsure. What it is sure of may be a move made since.
    if (snapshot?.isCamera && agrees(chosen.line.cells, snapshot)) overruleSquares(table);
    judge(table);
  }
}

/** A move from a screen. It replaces the one after the first `plies`, and later ones stay as far as they are legal. */
function enterMove(table: TableDraft, { move, plies = table.match.moves.length }: OrderOf<'move'>): void {
  const { match, expected, abandoned, settled } = table;
  if (plies > match.moves.length) throw new Refusal(t.sentence('stale'));
  if (match.moves[plies] === move) return;
  const game = copyGame(gameOf(match), plies);
  const isAbsent = game.turn === absentSide(table);
  game.play(move);
  if (isAbsent && ![expected, abandoned].some((moves) => sharedLength(moves, game.history) > plies))
    throw new Refusal(t.sentence('not-your-turn'));
  let line = table.line.withMoves(game.history);
  for (const text of match.moves.slice(plies + 1).filter((one) => one !== 'pass')) {
    if (!moveDetail(line.game, text)) break;
    line = line.after({ text });
  }
  check(applyToMatch(table, { type: 'correct', moves: line.moves }));
  // A camera that disagrees is taken to be wrong. Sensors seldom are, so there the pieces are asked to follow.
  if (!(settled?.odds && overruleSquares(table))) table.restoring = settled !== undefined;
  table.isTapped = !table.board;
  reread(table);
}
