import { fileOf, type MoveDetail, rankOf, type Square, STRIDE } from '@fox-geese/rules';
import type { Pieces } from '../hand.ts';

/** How one picture turns into the next. */
export interface Motion {
  /** By the square where a piece now stands, the squares that it came by. A new piece has only its own. */
  arrivals: Map<Square, Square[]>;
  /** By the square where a piece vanishes, the squares that it goes by first. */
  departures: Map<Square, Square[]>;
}

const distance = (a: Square, b: Square): number => Math.hypot(fileOf(a) - fileOf(b), rankOf(a) - rankOf(b));

/** Works out which pieces went where. `move` is the move made or, with its path reversed, taken back, if known. */
export function motionBetween(before: Pieces, after: Pieces, move?: MoveDetail): Motion {
  const missingFrom = (others: Pieces, pieces: Pieces): Square[] =>
    [...pieces.keys()].filter((square) => others.get(square) !== pieces.get(square));
  const gone = new Set(missingFrom(after, before));
  const arrivals: Motion['arrivals'] = new Map();
  const path = move?.path ?? [];

  const follows = path.length > 1 && before.get(path[0]) === move?.letter;
  // A huffed fox makes its step and vanishes there.
  const vanishes = follows && !after.has(path[path.length - 1]);
  if (follows && !vanishes) {
    arrivals.set(path[path.length - 1], path);
    gone.delete(path[0]);
  }
  for (const to of missingFrom(before, after)) {
    if (arrivals.has(to)) continue;
    const [from] = [...gone]
      .filter((square) => before.get(square) === after.get(to))
      .sort((a, b) => distance(a, to) - distance(b, to));
    arrivals.set(to, gone.delete(from) ? [from, to] : [to]);
  }
  const departures = new Map([...gone].map((from) => [from, [from]]));
  if (vanishes) departures.set(path[0], path);
  if (move?.kind === 'exit' && gone.has(path[0])) departures.set(path[0], [path[0], path[0] + STRIDE]);
  return { arrivals, departures };
}
