import {
  GOOSE,
  opponent,
  parseVariant,
  pick,
  type Side,
  seededRandom,
  sides,
  startOf,
} from '@fox-geese/rules';
import { solvedIdOf } from '../exact/solvable.ts';
import { checkChoice, checkNumber } from '../options.ts';
import { Pacer } from '../pacer.ts';
import type { Puzzle, PuzzleOptions } from '../types.ts';
import { type Find, gradeOf, gradeRanges, grades } from './grades.ts';
import { searchHunt } from './search-hunt.ts';
import { isSolvedChase, tableHunt, tableOf } from './table-hunt.ts';

/**
 * A position of any game in which exactly one move wins. The clock plays no part, so a seed gives the same puzzle on
 * every machine. Rejects if a solved game's table cannot be loaded, or if the rules yield no puzzle at all.
 */
export async function findPuzzle(options: PuzzleOptions = {}): Promise<Puzzle> {
  const { grade = 'medium', seed = Math.floor(Math.random() * 2 ** 31), signal } = options;
  checkChoice('grade', grade, grades);
  checkChoice('side', options.side, sides);
  checkNumber('seed', seed);
  const variant = parseVariant(options.variant ?? 'classic');
  const pacer = new Pacer(signal);
  const oracle = await tableOf(variant, signal);
  const random = seededRandom(seed);
  const anySide = pick(sides, random);
  const side = options.side ?? anySide;

  // House rules with fewer geese share a table, but not its start, and may have no line to break through.
  const start = startOf(parseVariant(solvedIdOf(variant))).copy();
  if (oracle && isSolvedChase(variant) && start.counts[GOOSE] === variant.pieces.G?.count[1]) {
    const found = await tableHunt(start, { variant, side, grade, random, pacer, oracle });
    return { variant: variant.id, side, grade, seed, proof: 'table', ...found };
  }

  // The other side is tried before an easier grade is.
  const candidates = options.side ? [side] : [side, opponent(side)];
  let best: (Find & { side: Side }) | undefined;
  let spare: typeof best;
  for (const wanted of grades.slice(0, grades.indexOf(grade) + 1).reverse())
    for (const side of candidates) {
      if (best && best.lookahead >= gradeRanges.search[wanted][0]) break;
      const hunt = { variant, side, grade: wanted, random: seededRandom(seed), pacer, oracle };
      const { found, spare: passed } = await searchHunt(hunt);
      spare ??= passed && { ...passed, side };
      if (found && found.lookahead > (best?.lookahead ?? 0)) best = { ...found, side };
    }
  best ??= spare;
  const asked = options.side ? `${variant.id} for the ${side} side` : variant.id;
  if (!best) throw new RangeError(`No puzzle was found in ${asked}; try another seed or other rules`);
  return { variant: variant.id, grade: gradeOf(best.lookahead), seed, proof: 'search', ...best };
}
