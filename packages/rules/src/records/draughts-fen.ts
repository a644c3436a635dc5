// PDN's own form of a position: `B:W22,23,25-27:BK18.` is the side to move, then each colour's squares.
import type { Sentence } from '@fox-geese/text';
import type { Board } from '../board.ts';
import type { Setup } from '../fen.ts';
import { excerpt } from '../words.ts';
import { t } from './messages.ts';
import { readSquare } from './view.ts';

interface DraughtsPosition {
  fox: string[];
  geese: string[];
  foxToMove: boolean;
  /** Black moves down the board, so the record is seen from the fox's end. */
  geeseAreBlack: boolean;
}

function expandRange(item: string): string[] {
  const [, first, last] = /^k?(\d\d?)-(\d\d?)$/.exec(item)?.map(Number) ?? [];
  if (last >= first) return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
  return [item.replace(/^k/, '')];
}

/** Undefined for text in any other form. The fox is the king or, with no king to tell by, the smaller side. */
export function parseDraughtsFen(text: string): DraughtsPosition | undefined {
  const bare = text.toLowerCase().replace(/\s/g, '');
  const match = /^([wb]):([wb])([^:]{0,400}):(?!\2)[wb]([^:.]{0,400})(?::[hf]\d+){0,2}\.?$/.exec(bare);
  if (!match) return undefined;
  const [, turn, firstColour, ...lists] = match;
  const [white, black] = firstColour === 'w' ? lists : lists.reverse();
  const [whites, blacks] = [white, black].map((list) => list.split(',').filter(Boolean).flatMap(expandRange));
  const kings = [white, black].map((list) => /(?:^|,)k[a-l]?\d/.test(list));
  const geeseAreBlack = kings[0] === kings[1] ? whites.length < blacks.length : kings[0];
  const [fox, geese] = geeseAreBlack ? [whites, blacks] : [blacks, whites];
  return { fox, geese, geeseAreBlack, foxToMove: (turn === 'w') === geeseAreBlack };
}

export function draughtsSetup(board: Board, { fox, geese, foxToMove }: DraughtsPosition): Setup | Sentence {
  if (board.kind !== 'checkered') return t.sentence('draughtsFenBoard');
  const pieces: Setup['pieces'] = new Map();
  for (const [index, name] of [...fox, ...geese].entries()) {
    const square = /^[a-l]?\d+$/.test(name) ? readSquare(board, name) : undefined;
    if (square === undefined || pieces.has(square))
      return t.sentence('draughtsFenSquare', { text: excerpt(name) });
    pieces.set(square, index < fox.length ? 'f' : 'G');
  }
  return { pieces, turn: foxToMove ? 'fox' : 'geese', fields: new Map() };
}
