// `bench` plays a sample. `bench clumsy` plays all 10,000 games, and `bench clumsy FIRST END` a range of seeds.
// `bench doubled` does the same with every rate of slips and noise doubled.
import { livePosition } from '@fox-geese/rules';
import { cpuMs, percentile, report } from '@fox-geese/testkit/bench';
import { playClumsyGame, type Tally } from '../src/testing/clumsy-players.ts';

const [name, first = '0', end = name ? '10000' : '400'] = process.argv.slice(2);
if (name !== undefined && name !== 'clumsy' && name !== 'doubled')
  throw new Error(`There is no benchmark "${name}". Try "clumsy" or "doubled".`);
const clumsiness = name === 'doubled' ? 2 : 1;
const latePly = 200;

const tallies: Tally[] = [];
const bands = [0.1, 0.01, 0.001, 0.0001, 0].map((least) => ({ least, count: 0, expected: 0, wrong: 0 }));
const verdictMs = { early: [] as number[], late: [] as number[] };
const total = (count: 'moves' | 'answered' | 'redone' | 'overruled', games = tallies): number =>
  games.reduce((sum, tally) => sum + tally[count], 0);
const rate = (count: 'answered' | 'redone', games = tallies): string =>
  ((100 * total(count, games)) / total('moves', games)).toFixed(2);
const countFailed = (): number => tallies.filter(({ failure }) => failure).length;

for (let seed = Number(first); seed < Number(end); seed++) {
  let ply = (): number => 0;
  const tally = await playClumsyGame(seed, {
    clumsiness,
    inspect: (_, truth) => (ply = () => livePosition(truth).ply),
    stopwatch: { now: cpuMs, add: (ms) => verdictMs[ply() < latePly ? 'early' : 'late'].push(ms) },
  });
  for (const { risk, isWrong } of tally.bets.splice(0)) {
    const band = bands.find(({ least }) => risk >= least) as (typeof bands)[number];
    band.count++;
    band.expected += risk;
    band.wrong += Number(isWrong);
  }
  tallies.push(tally);
  if (tally.failure) console.log(tally.failure);
  if (tallies.length % 500 === 0)
    console.error(
      `${tallies.length} games played: ${countFailed()} failed, ${total('overruled')} taken back, ${rate('answered')} questions per 100 moves`,
    );
}
const failed = countFailed();

report('Clumsy hands: games, moves', `${tallies.length}, ${total('moves')}`);
report('  games with a wrong or lost move', String(failed), { text: 'none', met: failed === 0 });
report('  wrong moves that a fault showed up and the players took back', String(total('overruled')));
report('  times pieces had to be put back, per 100 moves', rate('redone'));
report('  questions answered, per 100 moves', rate('answered'), {
  text: 'at most 1.0',
  met: Number(rate('answered')) <= 1,
});
for (const key of ['pace', 'model'] as const)
  for (const value of new Set(tallies.map((tally) => tally[key])))
    report(
      `    ${key}: ${value}`,
      rate(
        'answered',
        tallies.filter((tally) => tally[key] === value),
      ),
    );
for (const [when, samples] of [
  [`before ply ${latePly}`, verdictMs.early],
  ['later', verdictMs.late],
] as const) {
  const ms = percentile(samples, 0.95);
  if (samples.length > 0)
    report(`  a settled reading to its verdict, 95%, ${when}`, `${ms.toFixed(2)} ms`, {
      text: 'under 5 ms',
      met: ms < 5,
    });
}
for (const { least, count, expected, wrong } of bands)
  report(
    `  likeliest games with a risk from ${100 * least}%: count, expected to be wrong, wrong`,
    `${count}, ${expected.toFixed(1)}, ${wrong}`,
  );
report('  processor time per game', `${(cpuMs() / tallies.length).toFixed(0)} ms`);
if (failed > 0) process.exitCode = 1;
