import {
  DOG,
  FOX,
  FOX_SIDE,
  fileOf,
  GEESE_SIDE,
  GOOSE,
  rankOf,
  SHEPHERD,
  type Square,
  squareAt,
  type Variant,
} from '@fox-geese/rules';
import type { Evaluation } from './index.ts';
import type { weights } from './weights.ts';

/** The rank that sheep leave from, counted from 0. */
const GATE = 5;

/** In king's steps. */
const distance = (a: Square, b: Square): number =>
  Math.max(Math.abs(fileOf(a) - fileOf(b)), Math.abs(rankOf(a) - rankOf(b)));

/** The counters won, and those to come: a sheep is worth more once no dog or thief can stop it. */
export function pasture(_variant: Variant, w: typeof weights.pasture): Evaluation {
  return (position) => {
    const { cells, counts, counter, turn } = position;
    let score = w.bias + w.tempo * turn + w.counter * counter + w.ahead * Math.sign(counter);
    let thief = 0;
    // A dog keeps to its rank and to every other file. One bit for each rank, the odd files' above the even.
    let patrols = 0;
    for (let index = 0; index < position.sideCounts[FOX_SIDE]; index++) {
      const square = position.squareOf(FOX_SIDE, index);
      if (cells[square] === FOX) thief = square;
      else patrols |= 1 << (rankOf(square) + 8 * (square & 1));
    }

    let nearestSheep = GATE;
    for (let index = 0; index < position.sideCounts[GEESE_SIDE]; index++) {
      const square = position.squareOf(GEESE_SIDE, index);
      const rank = rankOf(square);
      if (cells[square] === SHEPHERD) {
        let nearestDog = GATE;
        for (let other = 0; other < position.sideCounts[FOX_SIDE]; other++) {
          const dog = position.squareOf(FOX_SIDE, other);
          if (dog !== thief) nearestDog = Math.min(nearestDog, distance(square, dog));
        }
        score += w.shepherdOn[rank] + w.dogAway * nearestDog + w.hunted / distance(square, thief);
        continue;
      }
      const patrolled = ((patrols >> (8 * (square & 1))) & 255) >> rank;
      const outruns = distance(thief, squareAt(fileOf(square), GATE)) > GATE + 1 - rank - turn;
      score += (patrolled ? w.patrolled : outruns ? w.runaway : w.catchable)[rank];
      score += (w.far * distance(thief, square)) / 4;
      nearestSheep = Math.min(nearestSheep, distance(thief, square));
    }
    score += w.dog * counts[DOG] + w.nearest * nearestSheep;
    // The fewer sheep are left, the surer a lead is.
    return (score * 4) / Math.sqrt(counts[GOOSE] + 2);
  };
}
