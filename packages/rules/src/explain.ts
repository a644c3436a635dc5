import type { Sentence, SentenceValues } from '@fox-geese/text';
import { type Board, headingOf, isWithinEdges, straightRun } from './board.ts';
import type { PieceRules } from './compile.ts';
import { movesOf } from './generate.ts';
import { illegal } from './messages.ts';
import type { Move } from './move.ts';
import { pieceNoun, pieceSubject, sideNoun } from './names.ts';
import { type MoveShape, makeMove, makeShape, shapeOf } from './notation.ts';
import { EMPTY, GOOSE, letterOf, type PieceLetter, pieceOfLetter, sideOf, sides } from './piece.ts';
import type { Position } from './position.ts';
import { makeSquare, rankOf, type Square } from './square.ts';

const { sentence } = illegal;

/** Why a move is illegal, in a player's words. */
export function explain(position: Position, { kind, path }: MoveShape): Sentence {
  const { variant, cells } = position;
  const { board } = variant;
  const side = sideNoun(variant, sides[position.turn]);

  const outside = path.find((square) => !board.has(square));
  if (outside !== undefined) {
    const isLight = board.kind === 'checkered' && isWithinEdges(board, outside);
    return sentence(isLight ? 'lightSquare' : 'offBoard', { square: makeSquare(outside) });
  }

  const square = makeSquare(path[0]);
  const placement = variant.placement?.(position);
  if (placement) {
    if (kind === 'place' && cells[path[0]] !== EMPTY) return sentence('occupied', { square });
    const piece = pieceSubject(variant, letterOf(placement.piece));
    return sentence(kind === 'place' ? 'placeElsewhere' : 'placeFirst', { piece, where: placement.where });
  }
  if (kind === 'place') return sentence('nothingToPlace');
  if (kind === 'pass') return sentence('pass', { side });

  if (cells[path[0]] === EMPTY) return sentence('noPiece', { square });
  const letter = letterOf(cells[path[0]]);
  if (sideOf(letter) !== sides[position.turn]) return sentence('turn', { side });
  const { exits } = variant.pieces[letter] as PieceRules;
  if (kind === 'exit' && !exits?.includes(path[0])) {
    const piece = pieceSubject(variant, letter);
    if (!exits) return sentence('exit', { piece });
    return rankOf(path[0]) !== rankOf(exits[0]) && exits.every((exit) => rankOf(exit) === rankOf(exits[0]))
      ? sentence('exitElsewhere', { piece, rank: rankOf(exits[0]) + 1 })
      : sentence('exitFrom', { piece, squares: exits.map(makeSquare) });
  }

  const legal = movesOf(position);
  const hasPath = (move: Move): boolean => String(shapeOf(move, position).path) === String(path);
  const sameSquares = legal.find(hasPath);
  if (sameSquares !== undefined)
    return sentence(kind === 'step' ? 'isCapture' : 'isStep', { move: makeMove(sameSquares, position) });

  const fault = explainPath(position, letter, path);
  if (fault) return fault;
  // The piece could go that way, which leaves a repetition, a limit on sideways moves or a compulsory capture.
  if (!variant.forces[position.turn].mayRepeat && movesOf(position.copy()).some(hasPath))
    return sentence('repeats');
  if (sideOf(letter) === 'geese') return sentence('sideways', { side, count: position.counter });
  const firstJump = `${makeShape({ kind: 'capture', path: path.slice(0, 2) })}x`;
  if (path.length > 1 && legal.some((move) => makeMove(move, position).startsWith(firstJump)))
    return sentence('goOn', { other: pieceNoun(variant, letter), square: makeSquare(path[path.length - 1]) });
  return sentence('mustCapture', { move: makeMove(legal[0], position) });
}

/** Follows the move leg by leg on a copy of the position, and says what is wrong with the first bad one. */
function explainPath(position: Position, letter: PieceLetter, path: readonly Square[]): Sentence | undefined {
  const { variant } = position;
  const { jumps, chains, endsChain } = variant.patterns[pieceOfLetter[letter]];
  const midway = position.copy();
  if (path.length > 2 && !(jumps && chains))
    return sentence(jumps ? 'oneJump' : 'oneMove', { piece: pieceSubject(variant, letter) });

  for (let leg = 1; leg < path.length; leg++) {
    const [from, to] = path.slice(leg - 1);
    if (leg > 1 && endsChain[from]) return sentence('chainEnds', { square: makeSquare(from) });
    const fault = explainLeg(midway, from, to, path.length > 2);
    if (fault || path.length === 2) return fault;
    midway.remove((routeOf(variant.board, from, to) as Square[])[0]);
    midway.put(midway.remove(from), to);
  }
  return undefined;
}

/** The points after `from` on the shortest way along one line to `to`. */
const routeOf = (board: Board, from: Square, to: Square): Square[] | undefined =>
  board
    .rays(from)
    .map((ray) => ray.slice(0, ray.indexOf(to) + 1))
    .filter(({ length }) => length)
    .sort((a, b) => a.length - b.length)[0];

function explainLeg(position: Position, from: Square, to: Square, inChain: boolean): Sentence | undefined {
  const { variant, cells } = position;
  const letter = letterOf(cells[from]);
  const { moves, jumps, range, takes, within } = variant.pieces[letter] as PieceRules;
  const [shortest, longest] = range ?? [1, 1];
  const because = (key: Parameters<typeof sentence>[0], values?: SentenceValues): Sentence =>
    sentence(key, { piece: pieceSubject(variant, letter), ...values });
  if (from === to) return because('still');
  const { board } = variant;
  const ray = routeOf(board, from, to);
  const noLine = sentence('noLine', { from: makeSquare(from), to: makeSquare(to) });
  if (!ray && board.figure) return noLine;
  const route = ray ?? straightRun(from, to).slice(1);
  if (route.length === 0) return because('crooked');

  const passed = route.slice(0, -1);
  const distance = passed.length + 1;
  const blocker = passed.find((square) => cells[square] !== EMPTY);
  const isJump = !!jumps && distance === 2 && blocker !== undefined;
  if (inChain && !isJump) return sentence('chainLeg', { other: pieceNoun(variant, 'G') });

  const heading = route
    .map((square, leg) => headingOf(board, route[leg - 1] ?? from, square))
    .find((way) => !(isJump ? jumps : moves).includes(way));
  if (heading) {
    // The fox side faces down the board.
    const back = sideOf(letter) === 'geese' ? 'back' : 'forward';
    const retreats = moves.some((way) => way.endsWith(back));
    const straight = heading === 'sideways' ? heading : heading === back ? 'back' : 'forward';
    const way =
      heading.endsWith(back) && !retreats ? 'backward' : heading.includes('-') ? 'diagonal' : straight;
    return because('heading', { how: isJump ? 'jump' : 'move', way });
  }
  if (!ray) return noLine;
  if (within && ![...passed, to].every((square) => within.squares.includes(square)))
    return because('within', { where: within.where });

  if (blocker !== undefined) {
    const other = pieceNoun(variant, letterOf(cells[blocker]));
    if (!jumps || cells[blocker] !== GOOSE) return because('blocked', { other, square: makeSquare(blocker) });
    if (!isJump) return sentence('longJump', { other });
  }
  if (!isJump && (distance < shortest || distance > longest)) {
    if (shortest === longest) return because(longest === 1 ? 'oneSquare' : 'exactly', { count: longest });
    if (distance > longest) return because('atMost', { count: longest });
    return because('atLeast', { count: shortest });
  }

  if (cells[to] === EMPTY) return undefined;
  const victim = letterOf(cells[to]);
  if (!isJump && takes?.includes(victim)) return undefined;
  return takes?.length
    ? because('cannotTake', { victim: pieceSubject(variant, victim) })
    : sentence('occupied', { square: makeSquare(to) });
}
