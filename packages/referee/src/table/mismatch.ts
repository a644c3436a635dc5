import { gameOf, isComputersTurn } from '@fox-geese/match';
import type { Mismatch, TableView } from '@fox-geese/match/table-messages';
import {
  copyGame,
  type Game,
  letterOf,
  livePosition,
  makeShape,
  makeSquare,
  moveDetail,
  moveDetails,
  moveSentence,
  type Position,
  pieceNoun,
  RulesError,
  type Square,
  sideIndexOf,
  variantOf,
} from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import { t } from '../messages.ts';
import type { Settled } from '../sensing/settler.ts';
import { differences, type Snapshot } from '../sensing/snapshot.ts';
import type { Table } from './table.ts';

interface Finding {
  mismatch: Mismatch;
  /** `illegal`: a finished move that the rules refuse. `untidy`: hands may still be at work. */
  kind: 'illegal' | 'untidy';
}

const nameAt = ({ variant, cells }: Position, square: Square): Sentence =>
  pieceNoun(variant, letterOf(cells[square]));

/** The squares to fill and to clear so that the board shows a position. */
export function mend({ cells }: Position, snapshot: Snapshot, reason: Sentence): Mismatch {
  const { missing, extra, wrong } = differences({ cells }, snapshot);
  const fill = [...missing, ...wrong].map((on) => ({ square: makeSquare(on), piece: letterOf(cells[on]) }));
  return { ...reason, fill, clear: [...extra, ...wrong].map(makeSquare) };
}

/** The one piece of the side to move that is off the board, if all else is in place. */
export function findLifted(game: Game, snapshot: Snapshot): TableView['lifted'] {
  const position = livePosition(game);
  const { missing, count } = differences(position, snapshot);
  const [square] = missing;
  if (count !== 1 || square === undefined || sideIndexOf(position.cells[square]) !== position.turn)
    return null;
  const moves = moveDetails(game).filter(({ kind, path }) => kind !== 'place' && path[0] === square);
  const targets = new Set(moves.flatMap(({ path }) => path.slice(1).map(makeSquare)));
  return { square: makeSquare(square), targets: [...targets] };
}

function refusalOf(game: Game, move: string): Sentence | undefined {
  try {
    game.inspect(move);
    return undefined;
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return t.sentence('illegal', { reason: error.sentence });
  }
}

/** The squares to fill and to clear so that the board shows a move as made. */
function mendAfter(game: Game, move: string, snapshot: Snapshot, reason: Sentence): Mismatch {
  const copy = copyGame(game);
  copy.play(move);
  return mend(livePosition(copy), snapshot, reason);
}

/** A piece has gone from one square to another, and others may have left the board. */
function explainAttempt(game: Game, snapshot: Snapshot, from: Square, to: Square): Finding | undefined {
  const position = livePosition(game);
  const gone = differences(position, snapshot).missing.filter((square) => square !== from);
  const jumps = moveDetails(game).filter(({ kind, path }) => kind === 'capture' && path[0] === from);
  const whole = jumps
    .filter(({ path, captures }) => path.at(-1) === to && gone.every((square) => captures.includes(square)))
    .sort((a, b) => a.captures.length - b.captures.length);
  const left = whole[0]?.captures.filter((square) => square !== to && !gone.includes(square)) ?? [];
  if (left.length > 0) {
    const finish = t.sentence('finishCapture', { squares: left.map(makeSquare) });
    const mismatch =
      whole[1]?.captures.length === whole[0].captures.length
        ? mend(position, snapshot, t.sentence('takeOffJumped'))
        : mendAfter(game, whole[0].text, snapshot, finish);
    return { kind: 'untidy', mismatch };
  }
  const huffing = moveDetails(game).find(
    ({ huffed, path }) => huffed !== undefined && path[0] === from && path[1] === to,
  );
  if (huffing?.huffed !== undefined && gone.length === 0) {
    const square = makeSquare(huffing.huffed);
    const reason = t.sentence('huffed', { piece: nameAt(position, from), square });
    return { kind: 'illegal', mismatch: mendAfter(game, huffing.text, snapshot, reason) };
  }
  const longer = jumps.find(({ path }) => path.slice(1, -1).includes(to));
  const attempt = longer
    ? makeShape({ kind: 'capture', path: longer.path.slice(0, longer.path.indexOf(to, 1) + 1) })
    : makeShape({ kind: 'step', path: [from, to] });
  const reason = whole.length === 0 && (longer || gone.length === 0) && refusalOf(game, attempt);
  return reason
    ? { kind: longer ? 'untidy' : 'illegal', mismatch: mend(position, snapshot, reason) }
    : undefined;
}

/** Says why a board that no move explains is wrong, in the rules' words where a move was attempted. */
function explainMismatch(game: Game, snapshot: Snapshot, touched: Square[]): Finding {
  const position = livePosition(game);
  const { missing, extra, wrong } = differences(position, snapshot);
  const movers = missing.filter((square) => sideIndexOf(position.cells[square]) === position.turn);
  const origins = missing.length === 1 ? missing : movers;
  const inside = [...extra, ...wrong];
  // A piece may have been moved to a square beside the game's board, such as a corner of the cross.
  const isOutside = (on: Square): boolean => snapshot.labels[on] !== null && !snapshot.watched.includes(on);
  const landings = inside.length === 0 && movers.length === 1 ? touched.filter(isOutside) : inside;

  const isAttempt = landings.length === 1 && origins.length === 1;
  const attempt = isAttempt && explainAttempt(game, snapshot, origins[0], landings[0]);
  if (attempt) return attempt;
  if (extra.length === 1 && missing.length === 0 && position.variant.placement?.(position)) {
    const reason = refusalOf(game, makeShape({ kind: 'place', path: extra }));
    if (reason) return { kind: 'illegal', mismatch: mend(position, snapshot, reason) };
  }

  let reason = t.sentence('noMatch');
  if (inside.length === 0)
    reason =
      missing.length === 1
        ? t.sentence('oneMissing', { piece: nameAt(position, missing[0]), square: makeSquare(missing[0]) })
        : t.sentence('someMissing');
  else if (missing.length + wrong.length === 0) reason = t.sentence('tooMany', { count: extra.length });
  else if (missing.length + extra.length === 0)
    reason = t.sentence('wrongPiece', { squares: wrong.map(makeSquare) });
  return { kind: 'untidy', mismatch: mend(position, snapshot, reason) };
}

/**
 * Whether a reading looks like a switch matrix without diodes. There, three closed corners of a rectangle close
 * the fourth, so any two rows share all of their occupied columns or none, and a false piece is such a corner.
 */
function looksGhosted({ labels, board }: Settled): boolean {
  const { columns, rows, identity } = board;
  const masks = new Array<number>(rows).fill(0);
  for (const [cell, label] of labels.entries())
    if (label !== null) masks[Math.floor(cell / columns)] |= 1 << (cell % columns);
  const closed = masks.every((mask) => masks.every((other) => mask === other || (mask & other) === 0));
  const hasRectangle = masks.some((mask, row) => (mask & (mask - 1)) !== 0 && masks.indexOf(mask) < row);
  return identity === 'none' && closed && hasRectangle;
}

/**
 * What is wrong with a board that shows no acceptable move, if anything is. The game is the table's, or a likelier one.
 * Hands that are part of the way through an absent player's move are not wrong.
 */
export function findFault(table: Table, game: Game, snapshot: Snapshot): Finding | undefined {
  const { match, settled, layout, touchedCells } = table;
  const { count, missing, extra, wrong } = differences(livePosition(game), snapshot);
  if (count === 0) return undefined;
  if (extra.length > missing.length && settled && looksGhosted(settled))
    return { kind: 'untidy', mismatch: mend(livePosition(game), snapshot, t.sentence('ghosts')) };
  const chosen = game === gameOf(match) && match.chosen && moveDetail(game, match.chosen);
  const touched = touchedCells.flatMap((cell) => layout?.squares.get(cell) ?? []);
  if (!chosen) return explainMismatch(game, snapshot, touched);
  const involved = [...chosen.path, ...chosen.captures, chosen.huffed];
  if ([...missing, ...extra, ...wrong].every((square) => involved.includes(square))) return undefined;
  const move = moveSentence(variantOf(game), chosen);
  const reason = t.sentence(isComputersTurn(match) ? 'computersMove' : 'opponentsMove', { move });
  return { kind: 'untidy', mismatch: mendAfter(game, chosen.text, snapshot, reason) };
}
