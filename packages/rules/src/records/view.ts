// The ways in which a record's squares may lie on our board, and the start that each gives.
import { type Board, isWithinEdges } from '../board.ts';
import type { Variant } from '../compile.ts';
import { parseSetup, positionOf, type Setup } from '../fen.ts';
import type { MoveKind, MoveShape } from '../notation.ts';
import type { Position } from '../position.ts';
import { fileOf, parseSquare, rankOf, type Square, squareAt } from '../square.ts';
import { readBaghChalMove } from './bagh-chal.ts';

/** With the geese at the top, on the light squares, and with the fox starting where the first move does. */
export type RecordView = Record<'turned' | 'mirrored' | 'foxMoved', boolean>;

function seenAs(board: Board, square: Square, { turned, mirrored }: RecordView): Square {
  const file = turned === mirrored ? fileOf(square) : board.files - 1 - fileOf(square);
  return squareAt(file, turned ? board.ranks - 1 - rankOf(square) : rankOf(square));
}

/** Draughts numbers count the dark squares in reading order, from the top left. */
function numberedSquare(board: Board, number: number): Square | undefined {
  if (board.kind !== 'checkered' || number < 1 || number > board.squares.length) return undefined;
  const perRank = board.files / 2;
  const rank = board.ranks - Math.ceil(number / perRank);
  return squareAt(((number - 1) % perRank) * 2 + (rank % 2), rank);
}

/** A square by its name or its draughts number, if it is within the board's edges. */
export function readSquare(board: Board, name: string): Square | undefined {
  const square = name[0] >= 'a' ? parseSquare(name) : numberedSquare(board, Number(name));
  return square !== undefined && isWithinEdges(board, square) ? square : undefined;
}

export function readShape(board: Board, written: string, view: RecordView): MoveShape | undefined {
  const text = written.toLowerCase();
  const baghChal = board.files === 5 && board.ranks === 5 && readBaghChalMove(text);
  if (baghChal) return baghChal;
  const path: Square[] = [];
  for (const name of text.match(/[a-l]?\d+/g) ?? []) {
    const square = readSquare(board, name);
    if (square === undefined) return undefined;
    path.push(seenAs(board, square, view));
  }
  let kind: MoveKind = path.length > 2 ? 'capture' : 'step';
  if (path.length < 2) kind = path.length === 0 ? 'pass' : /out|off/.test(text) ? 'exit' : 'place';
  return { kind, path };
}

export function startFrom(variant: Variant, setup: Setup, view: RecordView): Position {
  const pieces: Setup['pieces'] = new Map();
  for (const [square, letter] of setup.pieces) pieces.set(seenAs(variant.board, square, view), letter);
  return positionOf(variant, { ...setup, pieces });
}

/** Many rule books let a lone fox start anywhere on its row. This is the usual start with it moved to `square`. */
export function startWithFoxOn(variant: Variant, square: Square): Position | undefined {
  const { board } = variant;
  const setup = parseSetup(variant, variant.start);
  const foxes = [...setup.pieces].filter(([, letter]) => letter === 'f').map(([usual]) => usual);
  const sameRow = foxes.length === 1 && board.depth(foxes[0]) === board.depth(square);
  if (board.kind !== 'checkered' || !sameRow || !board.has(square) || setup.pieces.has(square))
    return undefined;
  setup.pieces.delete(foxes[0]);
  setup.pieces.set(square, 'f');
  return positionOf(variant, setup);
}
