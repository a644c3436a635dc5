import type { Sentence, SentenceValues } from '@fox-geese/text';
import type { Equipment, PieceRules, Variant } from './compile.ts';
import { RulesError } from './error.ts';
import { memoised } from './memo.ts';
import { invalid } from './messages.ts';
import { pieceNoun } from './names.ts';
import type { PieceLetter, Side } from './piece.ts';
import { indexOfSide, letterOf, pieceLetters, pieceOfLetter, sideIndexOf, sideOf, sides } from './piece.ts';
import { Position } from './position.ts';
import { makeSquare, type Square, squareAt } from './square.ts';
import { excerpt } from './words.ts';

/** A position as written or edited, before it is checked against the rules. */
export interface Setup {
  pieces: Map<Square, PieceLetter>;
  turn: Side;
  /** Further state, by field name. */
  fields: Map<string, number>;
}

const slots = ['counter', 'phase'] as const;

function fail(key: Parameters<typeof invalid>[0], values?: SentenceValues): never {
  throw new RulesError('position', invalid.sentence(key, values), 'Invalid position');
}

/** Reads a position's board field. `start` is an example of one that fits. */
export function parseLayout(equipment: Equipment, layout: string, start = layout): Setup['pieces'] {
  const { files, ranks } = equipment.board;
  const rows = layout.split('/');
  if (rows.length !== ranks) fail('ranks', { game: equipment.game.id, ranks, given: rows.length, start });

  const letters = pieceLetters.filter((letter) => equipment.pieces[letter]);
  const named = (letter: PieceLetter): Sentence =>
    invalid.sentence('letterFor', { letter, piece: pieceNoun(equipment, letter) });
  const pieces: Setup['pieces'] = new Map();
  rows.forEach((row, index) => {
    const rank = ranks - index;
    let file = 0;
    for (const [token] of row.matchAll(/[1-9]\d*|./gu)) {
      const letter = letters.find((letter) => letter === token);
      if (letter) pieces.set(squareAt(file++, rank - 1), letter);
      else
        file += Number(token) || fail('letter', { text: excerpt(token), rank, letters: letters.map(named) });
      if (file > files) fail('longRank', { rank, files });
    }
    if (file < files) fail('shortRank', { rank, files, given: file });
  });
  return pieces;
}

/** The start: the set-up, less any pieces that are placed first. */
export function openingOf(equipment: Equipment): Setup {
  const { setup, placing, first } = equipment.rules;
  const pieces = [...parseLayout(equipment, setup)].filter(([, letter]) => letter !== placing?.piece);
  return { pieces: new Map(pieces), turn: placing ? sideOf(placing.piece) : first, fields: new Map() };
}

/** Reads a position's text, checking only that it has the shape of the variant's board. */
export function parseSetup(variant: Variant, text: string): Setup {
  const [layout, turn, ...rest] = String(text).trim().split(/\s+/);
  const pieces = parseLayout(variant, layout, variant.start);
  if (turn !== 'f' && turn !== 'g') fail('turn');

  const fields: Setup['fields'] = new Map();
  for (const field of rest) {
    const [, name, value] = /^([a-z]+)=(-?\d+)$/.exec(field) ?? fail('field', { text: excerpt(field) });
    if (fields.has(name)) fail('twice', { name: excerpt(name) });
    fields.set(name, Number(value));
  }
  return { pieces, turn: turn === 'f' ? 'fox' : 'geese', fields };
}

export function makeSetup({ board }: Pick<Equipment, 'board'>, { pieces, turn, fields }: Setup): string {
  const rows: string[] = [];
  for (let rank = board.ranks - 1; rank >= 0; rank--) {
    let row = '';
    let gap = 0;
    for (let file = 0; file < board.files; file++) {
      const letter = pieces.get(squareAt(file, rank));
      if (letter) row += (gap || '') + letter;
      gap = letter ? 0 : gap + 1;
    }
    rows.push(row + (gap || ''));
  }
  return [rows.join('/'), turn[0], ...[...fields].map(([name, value]) => `${name}=${value}`)].join(' ');
}

function putPieces(position: Position, pieces: Setup['pieces']): void {
  const { variant } = position;
  const { board } = variant;
  for (const [square, letter] of pieces) {
    const { count, within } = variant.pieces[letter] as PieceRules;
    const subject = { piece: pieceNoun(variant, letter), square: makeSquare(square) };
    if (!board.has(square)) fail(board.kind === 'checkered' ? 'lightSquare' : 'offBoard', subject);
    if (within && !within.squares.includes(square)) fail('within', { ...subject, where: within.where });
    if (position.counts[pieceOfLetter[letter]] === count[1]) {
      if (count[1] === 1) fail('second', subject);
      fail('tooMany', { count: count[1], pieces: pieceNoun(variant, letter, count[1]) });
    }
    position.put(pieceOfLetter[letter], square);
  }
}

function setFields(position: Position, fields: Setup['fields']): void {
  const { variant } = position;
  for (const name of fields.keys())
    if (!slots.some((slot) => variant[slot]?.name === name)) fail('noField', { name: excerpt(name) });
  // The counter's range can depend on the phase.
  for (const slot of [...slots].reverse()) {
    const field = variant[slot];
    if (!field) continue;
    const value = fields.get(field.name) ?? field.implied?.(position) ?? 0;
    const [min, max] = field.rangeIn?.(position) ?? field.range;
    if (value < min || value > max) fail('range', { name: field.name, min, max });
    position[slot] = value | 0;
  }
}

/** Checks a set-up. Throws a `RulesError` that says what is wrong with it. */
export function positionOf(variant: Variant, { pieces, turn, fields }: Setup): Position {
  const position = new Position(variant);
  position.turn = indexOfSide(turn);
  putPieces(position, pieces);
  setFields(position, fields);
  const toPlace = variant.placement?.(position)?.piece;
  if (toPlace !== undefined && sideIndexOf(toPlace) !== position.turn)
    fail('unplaced', { piece: pieceNoun(variant, letterOf(toPlace)) });
  for (const letter of pieceLetters) {
    const [count] = variant.pieces[letter]?.count ?? [0];
    const unplaced = letter === variant.rules.placing?.piece ? position.phase : 0;
    if (position.counts[pieceOfLetter[letter]] + unplaced < count)
      fail('tooFew', { count, letter, piece: pieceNoun(variant, letter, count) });
  }
  return position;
}

export const parsePosition = (variant: Variant, text: string): Position =>
  positionOf(variant, parseSetup(variant, text));

/** The variant's own start. It is shared, since copying it is many times faster than reading it again. */
export const startOf = memoised((variant: Variant): Position => parsePosition(variant, variant.start));

export function setupOf(position: Position): Setup {
  const { variant, cells } = position;
  const pieces: Setup['pieces'] = new Map();
  for (const square of variant.board.squares) if (cells[square]) pieces.set(square, letterOf(cells[square]));
  const fields: Setup['fields'] = new Map();
  for (const slot of slots) {
    const field = variant[slot];
    if (field && position[slot] !== (field.implied?.(position) ?? 0)) fields.set(field.name, position[slot]);
  }
  return { pieces, turn: sides[position.turn], fields };
}

export const makePosition = (position: Position): string => makeSetup(position.variant, setupOf(position));
