import {
  FOX_SIDE,
  fromOf,
  kindOf,
  type Move,
  type Position,
  type SpeltMove,
  STEP,
  toOf,
} from '@fox-geese/rules';
import { type SearchOptions, search } from './search.ts';

/** It looks far enough to see what it gives away. */
const DEPTH = 4;
const BLUR = 60;
/** How far behind it likes to be: a little at first, and more with every ply, so that the game comes to an end. */
const FIRST_DEFICIT = 200;
const DEFICIT_PER_PLY = 15;
/** It would rather miss that mark by this much than go backward, or shuffle to and fro. */
const ONWARD = 40;
const REPEATING = 300;

/** 1 for a step towards the other side's end, and -1 for a step away from it. */
export function headwayOf({ variant: { depths }, turn }: Position, move: Move): number {
  if (kindOf(move) !== STEP) return 1;
  return Math.sign(depths[toOf(move)] - depths[fromOf(move)]) * (turn === FOX_SIDE ? -1 : 1);
}

/**
 * Level 0 plays as a kind grown-up does. It presses forward and takes a win that is lying there, but otherwise
 * chooses the move that leaves its opponent a little ahead.
 */
export async function gentleMove(position: Position, options: SearchOptions): Promise<SpeltMove> {
  const found = await search(position, { ...options, depth: DEPTH, blur: BLUR, scoreAll: true });
  const [best] = found.moves;
  if (best.ends && best.score > 0) return best;
  const mark = -FIRST_DEFICIT - DEFICIT_PER_PLY * position.ply;
  const misses = found.moves.map(
    ({ move, score, repeats }) =>
      Math.abs(Math.max(score, mark) - mark) - ONWARD * headwayOf(position, move) + (repeats ? REPEATING : 0),
  );
  return found.moves[misses.indexOf(Math.min(...misses))];
}
