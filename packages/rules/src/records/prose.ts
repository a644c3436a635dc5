// Tells sentences from moves. A move that is only named in a sentence is never played.
import { BAGH_CHAL_MOVE, OBX_LINE } from './bagh-chal.ts';
import { INITIAL, LETTERED_MOVE, MOVE, NUMBERED_MOVE, parseScore, SIDE, SQUARE } from './spelling.ts';

/** What stands before a colon that moves alone follow. */
export interface GameLabel {
  label: string;
  /** Whether it can only introduce moves that were played, as "Move 2" does and "Threat" does not. */
  sure: boolean;
  /** How far into the line the moves begin. */
  length: number;
}

const pattern = (source: string): RegExp => new RegExp(source, 'i');

const word = new RegExp(
  `(?<![\\p{L}\\d])(?=\\p{L}{2})(?!(?:pass|out|off|to)\\b|${INITIAL}|${BAGH_CHAL_MOVE})`,
  'iu',
);
const namedMove = pattern(
  `(?<![a-z\\d])(?:[a-z]?(?:${LETTERED_MOVE}|@${SQUARE})|${BAGH_CHAL_MOVE}|${SQUARE}[\\s,;]${SQUARE}|(?![012]\\D{1,9}[012](?!\\d)|\\d{1,2}:)${NUMBERED_MOVE})`,
);
const sideName = new RegExp(`\\b${SIDE}`, 'gi');

/** Whether there is a word that is no part of a move, and is not a side's name. */
export const hasWords = (text: string): boolean => word.test(text.replace(sideName, ''));

/** Whether a whole move is named. A lone square, a score and a time of day are not moves. */
export const namesMove = (text: string): boolean => namedMove.test(text);

export const namesTwoMoves = (text: string): boolean => namesMove(text.replace(namedMove, ''));

const beginsLikeMoves = pattern(
  `^[\\s"|,;*]{0,99}(?:\\d+[.)]|[[({})!?$%]|(?:\\d+\\W{1,9})?(?:[a-z]\\d|@|pass\\b|${NUMBERED_MOVE}|(?!. )${INITIAL}|${BAGH_CHAL_MOVE}|${OBX_LINE}))`,
);
const beginsWithSide = pattern(`^[^a-z]{0,99}${SIDE}\\W{1,9}${INITIAL}?${MOVE}`);
const beginsWithScore = /^\s{0,99}\*\s{0,99}(?:[{;[]|$)/;
const beginsWithDate = /^[^\w{([%]{0,9}(?:\d{1,4}[-./]\d{1,2}[-./]\d{4}|\d{4}[-./]\d{1,2})/;
const moveAsSubject = pattern(
  `^\\s{0,99}${INITIAL}?(?:${LETTERED_MOVE}|${NUMBERED_MOVE}|${SQUARE}|${BAGH_CHAL_MOVE})[!?]{0,2} (?:is|was|would|could|might|looks|seems|threatens|had|has)\\b`,
);
const labelled = pattern(`^(.{1,80}?):[\\s"*]{0,99}(?=(?:\\d{1,6}[.)]{1,3}\\s{0,9})?${INITIAL}?${MOVE})`);
const moveLabel = /^\W{0,9}(?:(?:moves?|turn|ply|game|round|then|next|continued)\s{0,9}\d{0,6}\W{0,9})$/i;
const notes = /\{[^{}]*\}|\([^()]*\)|[;%].*/g;

export function startOfLine(line: string): 'moves' | 'sentence' | GameLabel {
  if (moveAsSubject.test(line)) return 'sentence';
  const isLikeMoves = [beginsLikeMoves, beginsWithSide, beginsWithScore].some((start) => start.test(line));
  if ((isLikeMoves || !hasWords(line)) && !beginsWithDate.test(line)) return 'moves';
  const [start, label] = labelled.exec(line) ?? [];
  if (start === undefined) return 'sentence';
  const rest = line.slice(start.length).replace(notes, '');
  const sure = moveLabel.test(label);
  if (!namesMove(rest) || (!sure && hasWords(rest))) return 'sentence';
  return { label: label.trim(), length: start.length, sure };
}

const ending = pattern(
  `^(?:(?:and|then|when|whereupon) .{0,200}|${SIDE} .{0,200}|)\\b(?:resign|w[io]n|los[te]|dr[ae]w|trap|g[ai]ves? up|time)`,
);

/** Whether words after a line's last move tell how the game ended: "and the fox resigns". */
export const tellsEnding = (words: string): boolean => ending.test(words) && !namesMove(words);

const moves = new RegExp(MOVE, 'gi');
const bracketed = /\{[^{}]*\}|\([^()]*\)/g;

function shapeOf(cell: string): { moves: number; numbered: boolean } {
  const bare = cell.replace(bracketed, '');
  return { moves: bare.match(moves)?.length ?? 0, numbered: /^\W{0,9}\d{1,6}[.)]/.test(bare) };
}

/**
 * A semicolon starts a comment in PDN, but also separates a spreadsheet's cells. This says which, from what lies before
 * and after a line's first. Cells are alike, so a lone move after a pair is a remark. `underRow`: the line above was a row.
 */
export function isRow(before: string, after: string, underRow: boolean): boolean {
  // After a pair of moves, a doubled semicolon counts as one.
  const [cell, third] = (shapeOf(before).moves > 1 ? after.replace(/^;+/, '') : after).split(';', 2);
  if (hasWords(cell)) return false;
  const [left, right] = [shapeOf(before), shapeOf(cell)];
  if (!before.trim()) return third !== undefined && !/^\s/.test(cell);
  if (left.moves === 0 || !cell.trim() || parseScore(cell.trim()) !== null) return true;
  const isAlike =
    left.moves === 1 || (left.numbered === right.numbered && (left.numbered || right.moves > 1));
  if (third !== undefined) return isAlike || right.moves === 0;
  // One semicolon alone is a remark's where it stands apart, or where it leads to a judgement or to less.
  const isRemark = /\s/.test(before.slice(-1)) || /[!?]/.test(cell) || right.moves < left.moves;
  return isAlike && (underRow || !isRemark);
}
