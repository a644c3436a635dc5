import {
  capitalise,
  describeMove,
  EMPTY,
  type Game,
  indefinite,
  letterOf,
  listOf,
  livePosition,
  makeShape,
  makeSquare,
  moveDetails,
  type Position,
  RulesError,
  type Square,
  sideIndexOf,
  variantOf,
} from '@fox-geese/rules';
import type { Mismatch, TableView } from '../protocol.ts';
import { looksGhosted } from '../sensing/ghosts.ts';
import type { Settled } from '../sensing/settler.ts';
import { differences, type Sight } from '../sensing/sight.ts';
import { supposing } from './moves.ts';

export interface Finding {
  mismatch: Mismatch;
  /** `illegal`: a finished move that the rules refuse. `untidy`: hands may still be at work. */
  kind: 'illegal' | 'untidy';
}

const names = (squares: readonly Square[]): string => listOf(squares.map(makeSquare), 'and');

const nameAt = ({ variant, cells }: Position, square: Square): string =>
  variant.pieces[letterOf(cells[square])]?.name ?? 'piece';

/** The squares to fill and to clear so that the board shows a position. */
export function mend(position: Position, sight: Sight, reason: string): Mismatch {
  const { missing, extra, wrong } = differences(position, sight);
  return {
    reason,
    fill: [...missing, ...wrong].map((square) => ({
      square: makeSquare(square),
      piece: letterOf(position.cells[square]),
    })),
    clear: [...extra, ...wrong].map(makeSquare),
  };
}

/** The one piece of the side to move that is off the board, if all else is in place. */
export function findLifted(game: Game, sight: Sight): TableView['lifted'] {
  const position = livePosition(game);
  const { missing, count } = differences(position, sight);
  const [square] = missing;
  if (count !== 1 || square === undefined || sideIndexOf(position.cells[square]) !== position.turn)
    return null;
  const moves = moveDetails(game).filter(({ kind, path }) => kind !== 'place' && path[0] === square);
  const targets = new Set(moves.flatMap(({ path }) => path.slice(1).map(makeSquare)));
  return { square: makeSquare(square), targets: [...targets] };
}

function refusalOf(game: Game, move: string): string | undefined {
  try {
    game.play(move);
    game.undo();
    return undefined;
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return `${capitalise(error.reason)}.`;
  }
}

/** The squares to fill and to clear so that the board shows a move as made. */
const mendAfter = (game: Game, move: string, sight: Sight, reason: string): Mismatch =>
  supposing(game, [...game.history, move], () => mend(livePosition(game), sight, reason));

/** A piece has gone from one square to another, and `gone` lists any others that have left the board. */
function explainAttempt(
  game: Game,
  sight: Sight,
  from: Square,
  to: Square,
  gone: Square[],
): Finding | undefined {
  const position = livePosition(game);
  const jumps = moveDetails(game).filter(({ kind, path }) => kind === 'capture' && path[0] === from);
  const whole = jumps
    .filter(({ path, captures }) => path.at(-1) === to && gone.every((square) => captures.includes(square)))
    .sort((a, b) => a.captures.length - b.captures.length);
  const left = whole[0]?.captures.filter((square) => square !== to && !gone.includes(square)) ?? [];
  if (left.length > 0) {
    const obvious = whole[1]?.captures.length !== whole[0].captures.length;
    const reason = obvious
      ? `Finish the capture: clear ${names(left)}.`
      : 'Take off the pieces that were jumped.';
    const mismatch = obvious
      ? mendAfter(game, whole[0].text, sight, reason)
      : mend(position, sight, `${reason} Or put the piece back.`);
    return { kind: 'untidy', mismatch };
  }
  const longer = jumps.find(({ path }) => path.slice(1, -1).includes(to));
  const attempt = longer
    ? makeShape({ kind: 'capture', path: longer.path.slice(0, longer.path.indexOf(to, 1) + 1) })
    : makeShape({ kind: 'step', path: [from, to] });
  const reason = whole.length === 0 && (longer || gone.length === 0) && refusalOf(game, attempt);
  return reason
    ? { kind: longer ? 'untidy' : 'illegal', mismatch: mend(position, sight, reason) }
    : undefined;
}

/** Occupied squares beside the game's board, such as the corners of the cross, on which a piece has just landed. */
function landingsOutside(sight: Sight, since: number): Square[] {
  const evidence = sight.evidenceSince(since);
  return [...sight.cells.keys()].filter(
    (square) =>
      sight.cells[square] !== EMPTY && evidence.changes(square) > 0 && !sight.watched.includes(square),
  );
}

/** Says why a board that no move explains is wrong, in the rules' words where a move was attempted. */
function explainMismatch(game: Game, sight: Sight, since: number): Finding {
  const position = livePosition(game);
  const { missing, extra, wrong } = differences(position, sight);
  const movers = missing.filter((square) => sideIndexOf(position.cells[square]) === position.turn);
  const origins = missing.length === 1 ? missing : movers;
  const inside = [...extra, ...wrong];
  const landings = inside.length === 0 && movers.length === 1 ? landingsOutside(sight, since) : inside;

  if (landings.length === 1 && origins.length === 1) {
    const gone = missing.filter((square) => square !== origins[0]);
    const attempt = explainAttempt(game, sight, origins[0], landings[0], gone);
    if (attempt) return attempt;
  }
  if (extra.length === 1 && missing.length === 0 && position.variant.placement?.(position)) {
    const reason = refusalOf(game, makeShape({ kind: 'place', path: extra }));
    if (reason) return { kind: 'illegal', mismatch: mend(position, sight, reason) };
  }

  let reason = 'The pieces do not match the game.';
  if (inside.length === 0)
    reason =
      missing.length === 1
        ? `${capitalise(indefinite(nameAt(position, missing[0])))} is missing from ${names(missing)}.`
        : 'Some pieces are missing.';
  else if (missing.length + wrong.length === 0)
    reason = extra.length === 1 ? 'There is one piece too many.' : 'There are too many pieces.';
  else if (missing.length + extra.length === 0) reason = `The wrong piece stands on ${names(wrong)}.`;
  return { kind: 'untidy', mismatch: mend(position, sight, reason) };
}

/** Leads on to the computer's move. Undefined while hands are only part of the way through it. */
function explainComputerMove(game: Game, sight: Sight, move: string): Finding | undefined {
  const detail = moveDetails(game).find(({ text }) => text === move);
  if (!detail) return undefined;
  const { missing, extra, wrong } = differences(livePosition(game), sight);
  const involved = [...detail.path, ...detail.captures];
  if ([...missing, ...extra, ...wrong].every((square) => involved.includes(square))) return undefined;
  const reason = `The computer's move is: ${describeMove(variantOf(game), detail).toLowerCase()}.`;
  return { kind: 'untidy', mismatch: mendAfter(game, move, sight, reason) };
}

const ghostAdvice =
  'The extra squares complete rectangles of pieces, as on a switch matrix without diodes. ' +
  'Check that every switch has its diode, the right way round.';

interface Circumstances {
  settled: Settled;
  computerMove: string | null;
  /** When the board last matched the game. */
  since: number;
}

/** What is wrong with a board that shows no acceptable move, if anything is. */
export function findFault(
  game: Game,
  sight: Sight,
  { settled, computerMove, since }: Circumstances,
): Finding | undefined {
  const { count, missing, extra } = differences(livePosition(game), sight);
  if (count === 0) return undefined;
  if (extra.length > missing.length && looksGhosted(settled))
    return { kind: 'untidy', mismatch: mend(livePosition(game), sight, ghostAdvice) };
  return computerMove ? explainComputerMove(game, sight, computerMove) : explainMismatch(game, sight, since);
}
