// Jumps, and the chains that they make. A contrived position has millions of chains, so none is ever stored: they
// are walked in a fixed order, and a `CHAIN` move says how far along that walk it comes.
import type { Move, MoveList } from './move.ts';
import { CHAIN, extraOf, fromOf, isJumping, JUMP, kindOf, overOf, packMove, TAKE, toOf } from './move.ts';
import { EMPTY, FOX, GOOSE } from './piece.ts';
import type { Position } from './position.ts';
import { SQUARE_LIMIT, type Square } from './square.ts';

/** How many of the chains that begin with one jump `generate` lists. It keeps every search within its budget. */
export const LISTED_CHAINS = 128;

// A chain's extra bits: its place in the walk (7), its first jump (3), and its length beyond two, up to five (2).
const WAY_SHIFT = 7;
const LENGTH_SHIFT = 10;

export const isOpen = (cells: Uint8Array, jump: Move): boolean =>
  cells[overOf(jump)] === GOOSE && cells[jump & 255] === EMPTY;

/** The jumps that a fox has from a square of an empty board, in the order of their texts. */
export const jumpsFrom = ({ variant }: Position, from: Square): readonly Move[] =>
  variant.patterns[FOX].jumps?.[from] ?? [];

/** Whether a fox could jump if it stood on `from`. */
export function canJump(position: Position, from: Square): boolean {
  const jumps = jumpsFrom(position, from);
  for (let index = 0; index < jumps.length; index++) if (isOpen(position.cells, jumps[index])) return true;
  return false;
}

/** The board as it stands in the middle of a walk, so that the position itself is left alone. */
const midway = new Uint8Array(SQUARE_LIMIT);

/**
 * Shows `visit` the jumps of up to `limit` moves that begin with the jumps `begun`, in the order of their texts.
 * Says whether that was all of them. `visit` must copy what it keeps, and start no walk of its own.
 */
export function walkChains(
  position: Position,
  begun: readonly Move[],
  limit: number,
  visit: (jumps: readonly Move[], index: number) => void,
): boolean {
  const { chains, endsChain } = position.variant.patterns[FOX];
  const mayStop = position.variant.rules.penalty?.kind !== 'compulsory';
  const path: Move[] = [];
  let count = 0;

  function follow(jump: Move): void {
    midway[overOf(jump)] = EMPTY;
    path.push(jump);
    const onward = chains && !endsChain[toOf(jump)] ? jumpsFrom(position, toOf(jump)) : [];
    const given = begun[path.length];
    if (given === undefined && (mayStop || !onward.some((next) => isOpen(midway, next))))
      if (count++ < limit) visit(path, count - 1);
    for (let index = 0; index < onward.length && count <= limit; index++)
      if (onward[index] === (given ?? onward[index]) && isOpen(midway, onward[index])) follow(onward[index]);
    path.pop();
    midway[overOf(jump)] = GOOSE;
  }

  midway.set(position.cells);
  midway[fromOf(begun[0])] = EMPTY;
  follow(begun[0]);
  return count <= limit;
}

/** Adds the moves that begin with one of `jumpsFrom(position, from)`. */
export function addChains(position: Position, from: Square, way: number, list: MoveList): void {
  const first = jumpsFrom(position, from)[way];
  // Most jumps lead to no other, and a walk is costly. On a ring, the next may land where the fox began.
  const { cells } = position;
  const mayFollow = (next: Move): boolean =>
    isOpen(cells, next) || (toOf(next) === from && overOf(next) !== overOf(first));
  if (!jumpsFrom(position, toOf(first)).some(mayFollow)) {
    list.push(first);
    return;
  }
  const complete = walkChains(position, [first], LISTED_CHAINS, (jumps, index) => {
    const extra = index | (way << WAY_SHIFT) | (Math.min(jumps.length - 2, 3) << LENGTH_SHIFT);
    list.push(jumps.length === 1 ? first : packMove(CHAIN, from, toOf(jumps[jumps.length - 1]), extra));
  });
  list.partial ||= !complete;
}

/** A chain's first jump. Any other move is its own first leg. */
export const firstLegOf = (move: Move, position: Position): Move =>
  kindOf(move) === CHAIN ? jumpsFrom(position, fromOf(move))[(extraOf(move) >> WAY_SHIFT) & 7] : move;

/** The single jumps that make up a chain, in the position where it was generated. */
export function jumpsOf(chain: Move, position: Position): Move[] {
  const place = extraOf(chain) % LISTED_CHAINS;
  let found: Move[] = [];
  walkChains(position, [firstLegOf(chain, position)], place + 1, (jumps, index) => {
    if (index === place) found = [...jumps];
  });
  return found;
}

/** The jumps from each square of a path to the next, on an empty board. Where there is none, -1. */
export const jumpsAlong = (position: Position, path: readonly Square[]): Move[] =>
  path.slice(1).map((to, index) => jumpsFrom(position, path[index]).find((jump) => toOf(jump) === to) ?? -1);

/** A move, with its jumps spelt out if it is a chain that `generate` may have had no room to list. */
export interface SpeltMove {
  move: Move;
  jumps?: readonly Move[];
}

/** The chain along a path, if that is a legal move. `listed` is what `generate` found. */
export function chainAlong(position: Position, listed: Move[], path: Square[]): SpeltMove | undefined {
  const jumps = jumpsAlong(position, path);
  let isLegal = false;
  if (jumps.length > 1 && listed.some((move) => firstLegOf(move, position) === jumps[0]))
    walkChains(position, jumps, 1, ({ length }) => {
      isLegal = length === jumps.length;
    });
  return isLegal ? { move: packMove(CHAIN, path[0], path[jumps.length]), jumps } : undefined;
}

/** Whether a position has more than `most` moves that jump. `listed` is what `generate` found. */
export function hasMoreChains(position: Position, listed: Int32Array, most: number): boolean {
  let left = most;
  const firstJumps = new Set(listed.filter(isJumping).map((move) => firstLegOf(move, position)));
  return [...firstJumps].some((first) => !walkChains(position, [first], left, () => left--));
}

/** How many pieces a move captures, counting no further than five. */
export function victimCount(move: Move): number {
  const kind = kindOf(move);
  if (kind === CHAIN) return 2 + (extraOf(move) >> LENGTH_SHIFT);
  return kind === TAKE || kind === JUMP ? 1 : 0;
}

/** Far more chains from one jump than play has been seen to allow, yet walked in a millisecond. */
const SOUGHT_CHAINS = 16_384;

/** The legal chains that `listed` had no room for, of those that capture only on squares which `mayCapture` allows. */
export function unlistedChains(
  position: Position,
  listed: readonly Move[],
  mayCapture: (square: Square) => boolean,
): SpeltMove[] {
  const found: SpeltMove[] = [];
  const isAllowed = (jump: Move): boolean => mayCapture(overOf(jump));
  const lastListed = listed.filter(
    (move) => kindOf(move) === CHAIN && extraOf(move) % LISTED_CHAINS === LISTED_CHAINS - 1,
  );
  for (const first of lastListed.map((chain) => firstLegOf(chain, position)).filter(isAllowed))
    walkChains(position, [first], SOUGHT_CHAINS, (jumps, index) => {
      const move = packMove(CHAIN, fromOf(first), toOf(jumps[jumps.length - 1]));
      if (index >= LISTED_CHAINS && jumps.every(isAllowed)) found.push({ move, jumps: [...jumps] });
    });
  return found;
}
