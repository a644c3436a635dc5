// Moves as text, and as the squares that the text names.
import { firstLegOf, hasMoreChains, jumpsAlong, jumpsOf, walkChains } from './chains.ts';
import { RulesError } from './error.ts';
import { invalid } from './messages.ts';
import { CHAIN, fromOf, isJumping, kindOf, type Move, type MoveList, overOf, TAKE, toOf } from './move.ts';
import type { Position } from './position.ts';
import { makeSquare, parseSquare, SQUARE_LIMIT, type Square } from './square.ts';

export type MoveKind = 'step' | 'capture' | 'place' | 'exit' | 'pass';

/** What a move's text says, whether or not it is legal. `path` is the origin, if any, then every landing. */
export interface MoveShape {
  kind: MoveKind;
  path: Square[];
}

/** By the kind of a packed move. */
const kinds: readonly MoveKind[] = ['step', 'capture', 'capture', 'place', 'exit', 'pass', 'capture', 'step'];

/** `position` is the one before the move, here and below. */
export function shapeOf(move: Move, position: Position, jumps?: readonly Move[]): MoveShape {
  const kind = kinds[kindOf(move)];
  const landings = kindOf(move) === CHAIN ? (jumps ?? jumpsOf(move, position)).map(toOf) : [toOf(move)];
  if (kind === 'step' || kind === 'capture') return { kind, path: [fromOf(move), ...landings] };
  return { kind, path: kind === 'pass' ? [] : landings };
}

/** The squares whose pieces a move captures on its way along a path. */
export function capturesAlong(position: Position, move: Move, path: readonly Square[]): Square[] {
  if (isJumping(move)) return jumpsAlong(position, path).map(overOf);
  return kindOf(move) === TAKE ? [toOf(move)] : [];
}

export const capturesOf = (move: Move, position: Position, jumps?: readonly Move[]): Square[] =>
  capturesAlong(position, move, shapeOf(move, position, jumps).path);

export function makeShape({ kind, path }: MoveShape): string {
  const text = path.map(makeSquare).join(kind === 'capture' ? 'x' : '-');
  return kind === 'place' ? `@${text}` : kind === 'exit' ? `${text}-out` : text || 'pass';
}

const notations: [MoveKind, RegExp][] = [
  ['step', /^[a-l]\d+-[a-l]\d+$/],
  ['capture', /^[a-l]\d+(?:x[a-l]\d+){1,144}$/],
  ['place', /^@[a-l]\d+$/],
  ['exit', /^[a-l]\d+-out$/],
  ['pass', /^pass$/],
];

export function parseShape(text: string): MoveShape | undefined {
  const kind = notations.find(([, pattern]) => pattern.test(text))?.[0];
  const path = (text.match(/[a-l]\d+/g) ?? []).map(parseSquare);
  return kind && path.every((square) => square !== undefined) ? { kind, path } : undefined;
}

/** A move's text, with a number that sorts as the text does. */
interface Spelling {
  text: string;
  order: number;
}

const LONGEST_TEXT = 'a10-a11'.length;

/** By kind and origin, then by destination. There are only so many such moves, and chains are not kept. */
const spellings: Spelling[][] = Array.from({ length: kinds.length << 8 });

function spell(move: Move, position: Position): Spelling {
  const text = makeShape(shapeOf(move, position));
  let order = 0;
  for (let index = 0; index < LONGEST_TEXT; index++) order = order * 128 + (text.charCodeAt(index) || 0);
  return { text, order };
}

function spellingOf(move: Move, position: Position): Spelling {
  const start = (move >> 8) & 0x7ff;
  spellings[start] ??= new Array(256);
  spellings[start][move & 255] ??= spell(move, position);
  return spellings[start][move & 255];
}

export const makeMove = (move: Move, position: Position, jumps?: readonly Move[]): string =>
  kindOf(move) === CHAIN ? makeShape(shapeOf(move, position, jumps)) : spellingOf(move, position).text;

const orders: number[] = [];

/** The texts of the generated moves, sorted, with the chains that the list had no room for. Throws if too many. */
export function makeMoves({ moves, length, partial }: MoveList, position: Position): string[] {
  // The texts of more would take gigabytes. The most found on the cross is 4.5 million.
  const most = 5_000_000;
  if (partial && length > 0 && hasMoreChains(position, moves.subarray(0, length), most))
    throw new RulesError('position', invalid.sentence('manyMoves', { most }), 'Too many moves');
  // Insertion by number is several times as fast as sorting a few short strings.
  const texts = new Array<string>(length);
  for (let index = 0; index < length; index++) {
    if (kindOf(moves[index]) === CHAIN) return makeMovesAndChains(moves.subarray(0, length), position);
    const { text, order } = spellingOf(moves[index], position);
    let at = index;
    for (; at > 0 && orders[at - 1] > order; at--) {
      orders[at] = orders[at - 1];
      texts[at] = texts[at - 1];
    }
    orders[at] = order;
    texts[at] = text;
  }
  return texts;
}

const endings = Array.from({ length: SQUARE_LIMIT }, (_, square) => `x${makeSquare(square)}`);

function makeMovesAndChains(moves: Int32Array, position: Position): string[] {
  const legs = [...new Set(moves.map((move) => firstLegOf(move, position)))];
  legs.sort((a, b) => spellingOf(a, position).order - spellingOf(b, position).order);
  const texts: string[] = [];
  for (const leg of legs) {
    if (!isJumping(leg)) {
      texts.push(makeMove(leg, position));
      continue;
    }
    // Each chain's text extends a stem of the one before, so that millions of them cost little time and memory.
    const stems = [makeSquare(fromOf(leg))];
    const previous: Move[] = [];
    walkChains(position, [leg], Infinity, (jumps) => {
      let index = 0;
      while (index < jumps.length && jumps[index] === previous[index]) index++;
      for (previous.length = index; index < jumps.length; index++) {
        previous.push(jumps[index]);
        stems[index + 1] = stems[index] + endings[toOf(jumps[index])];
      }
      texts.push(stems[jumps.length]);
    });
  }
  return texts;
}
