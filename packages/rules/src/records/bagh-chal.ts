// Bagh Chal's own two notations. In both, row 1 is the top. PGN has `G12`, `B5554` and `Bx5434`, with each point's
// row first. OBX has `mB1` and `mD5D3(D4)`, alone or in a line that begins with the position that they lead to.
import { makeSetup, type Setup } from '../fen.ts';
import type { MoveShape } from '../notation.ts';
import { squareAt } from '../square.ts';
import { parseVariant } from '../variant.ts';

export const BAGH_CHAL = 'bagh-chal';
const GOATS = 20;
const GAP = '[ \\t\\u00a0,;]{1,9}';

const OBX_MOVE = 'm(?:[a-e][1-5]){1,2}(?: ?\\([a-e][1-5]\\))?';
/** All but PGN's placing, such as `G12`, which is spelled as a square is. */
export const BAGH_CHAL_MOVE = `(?:(?:g|bx?)[1-5]{4}|${OBX_MOVE}(?:${GAP}#[gt]?\\d{1,6})?)`;
export const OBX_LINE =
  `(?:obx\\W{1,9})?((?:[tgx]{5}/){4}[tgx]{5})${GAP}([gt])(?:${GAP}@(\\d\\d?))?${GAP}c(\\d)\\b` +
  `(?:${GAP}(?:(${OBX_MOVE})|-)(?:${GAP}(?:#[gt]?\\d{0,6}|\\d{1,6}(?![\\d./-])|-))?)?`;

const obxLine = new RegExp(`^${OBX_LINE}`, 'i');
const pgnPosition = /^((?:[BG1-5]{1,5}\/){4}[BG1-5]{1,5}) ([GB]) (\d{1,6})$/;
const ownMove = new RegExp(`^${BAGH_CHAL_MOVE}$`, 'i');

export const isBaghChalMove = (text: string): boolean => ownMove.test(text);

/** Undefined for a move in any other notation. `text` is in lower case. */
export function readBaghChalMove(text: string): MoveShape | undefined {
  const points = /^(?:m((?:[a-e][1-5])+)|(?:g|bx?)((?:[1-5]{2})+)$)/.exec(text);
  const path =
    points?.[1]?.match(/../g)?.map(([file, row]) => squareAt('abcde'.indexOf(file), 5 - Number(row))) ??
    points?.[2]?.match(/../g)?.map(([row, file]) => squareAt(Number(file) - 1, 5 - Number(row)));
  return path && { kind: path.length > 1 ? 'step' : 'place', path };
}

interface BaghChalPosition {
  /** In our own notation. */
  position: string;
  /** Whether the goats on the board, in hand and taken come to twenty. */
  addsUp: boolean;
  lastMove: string | undefined;
  /** Whether the last move was the game's first. */
  isOpening: boolean;
}

/** Reads a line of OBX, or a position of PGN such as `B3B/5/5/5/B3B G 0`, which counts the goats' moves. */
export function readBaghChalPosition(text: string): BaghChalPosition | undefined {
  const obx = obxLine.exec(text);
  const match = obx ?? pgnPosition.exec(text);
  if (!match) return undefined;
  const [, rows, turn, number, captured, lastMove] = match;
  const cells = rows.toUpperCase().replace(/\d/g, (gap) => 'X'.repeat(Number(gap)));
  if (!/^(?:.{5}\/){4}.{5}$/.test(cells)) return undefined;
  const pieces: Setup['pieces'] = new Map();
  for (const { 0: letter, index } of cells.matchAll(/[GTB]/g))
    pieces.set(squareAt(index % 6, 4 - Math.floor(index / 6)), letter === 'G' ? 'G' : 'f');
  const goats = cells.split('G').length - 1;
  const taken = obx ? Number(captured) : Math.min(GOATS, Number(number)) - goats;
  const fields = new Map(taken ? [['taken', taken]] : []);
  return {
    position: makeSetup(parseVariant(BAGH_CHAL), { pieces, turn: /g/i.test(turn) ? 'geese' : 'fox', fields }),
    addsUp: !obx || number === undefined || goats + taken + Number(number) === GOATS,
    lastMove,
    isOpening: lastMove?.length === 3 && goats === 1 && !taken && /^T...T.*T...T$/.test(cells),
  };
}
