// Times the engine's calls in one game, cold and then warm: `calls.ts variant`. Run by index.ts, in a process of its own.
import { Game } from '@fox-geese/rules';
import { cpuMs, percentile, report } from '@fox-geese/testkit/bench';
import { useTablesOnDisk } from '../scripts/disk-tables.ts';
import { analyse, chooseMove, findPuzzle, review } from '../src/index.ts';

const PUZZLES = 4;
const [variant] = process.argv.slice(2);

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = cpuMs();
  await work();
  return Math.round(cpuMs() - start);
}

performance.now = cpuMs;
useTablesOnDisk();
const game = new Game(variant);
const analysis = (): Promise<unknown> => analyse(game, { lines: 3 });
report(`${variant}: analyse, cold and warm`, `${await timed(analysis)}, ${await timed(analysis)} ms`);

while (!game.result && game.history.length < 60) game.play(await chooseMove(game, { level: 3, seed: 1 }));
report(`${variant}: review of ${game.history.length} plies`, `${await timed(() => review(game))} ms`);

for (const grade of ['easy', 'medium', 'hard'] as const) {
  const times: number[] = [];
  for (let seed = 0; seed < PUZZLES; seed++)
    times.push(await timed(() => findPuzzle({ variant, grade, seed })));
  report(
    `${variant}: ${grade} puzzle, median and slowest`,
    `${percentile(times, 0.5)}, ${Math.max(...times)} ms`,
  );
}
