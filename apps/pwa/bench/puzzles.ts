import type { Puzzle } from '@fox-geese/engine/client';
import { variants } from '@fox-geese/rules';
import { cpuMs, percentile, report } from '@fox-geese/testkit/bench';
import { dayOf, grades } from '../src/learn/progress.ts';
import { dailyPuzzle, posed } from '../src/learn/puzzles/pose.ts';
import { engine, faultsOf } from './check-puzzle.ts';

const FIRST_YEAR = 2027;
const YEARS = 5;

const range = (first: number, end: number): number[] =>
  Array.from({ length: end - first }, (_, at) => first + at);

/** Checks the puzzle of each seed, and returns how many were faulty or were not found. */
async function check(
  name: string,
  seeds: number[],
  find: (seed: number) => Promise<Puzzle>,
): Promise<number> {
  const times: number[] = [];
  const found: Puzzle[] = [];
  let faulty = 0;
  for (const seed of seeds) {
    const before = cpuMs();
    const puzzle = await find(seed).catch((error: Error) => error);
    times.push(cpuMs() - before);
    const faults = puzzle instanceof Error ? [puzzle.message] : await faultsOf(posed(puzzle));
    if (!(puzzle instanceof Error)) found.push(puzzle);
    for (const fault of faults) console.log(`FAULT in ${name}, seed ${seed}: ${fault}`);
    faulty += Number(faults.length > 0);
  }
  const byGrade = grades.map((grade) => found.filter((puzzle) => puzzle.grade === grade).length).join('/');
  const [median, slow] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(0));
  report(
    `${name}: ${byGrade} by grade, ${median} ms, 95% in ${slow} ms`,
    `${faulty} of ${seeds.length} faulty`,
    {
      text: 'none',
      met: faulty === 0,
    },
  );
  return faulty;
}

/** So many puzzles of each grade in each game. The name `daily` stands for five years of those. Returns the faults. */
export async function benchPuzzles(count = '200', ...named: string[]): Promise<number> {
  if (!/^[1-9]\d*$/.test(count)) throw new RangeError(`puzzles takes a number of puzzles, not "${count}"`);
  let faulty = 0;
  for (const variant of named.length > 0 ? named : [...variants.map(({ id }) => id), 'daily'])
    if (variant === 'daily')
      for (const year of range(FIRST_YEAR, FIRST_YEAR + YEARS)) {
        const days = range(dayOf(new Date(year, 0)), dayOf(new Date(year + 1, 0)));
        faulty += await check(`daily, ${year}`, days, (day) => dailyPuzzle(engine, day));
      }
    else
      for (const grade of grades)
        faulty += await check(`${variant}, ${grade}`, range(1, Number(count) + 1), (seed) =>
          engine.findPuzzle({ variant, grade, seed }),
        );
  return faulty;
}
