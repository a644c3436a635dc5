// One of the solver's figures: `solver.ts task variant [count]`. Run by index.ts, in a process of its own.
import { gzipSync } from 'node:zlib';
import { Game, makePosition, parseVariant, seededRandom } from '@fox-geese/rules';
import { cpuMs, percentile, report } from '@fox-geese/testkit/bench';
import { readTable, useTablesOnDisk } from '../scripts/disk-tables.ts';
import { loadOracle } from '../src/exact/load.ts';
import type { Oracle } from '../src/exact/oracle.ts';
import { tableFor } from '../src/exact/solvable.ts';
import { generatePlan } from '../src/generator/generate-plan.ts';
import { generateTable } from '../src/generator/generate-table.ts';
import { analyse, findPuzzle } from '../src/index.ts';
import { countsOf, publishedCounts } from './endgame-counts.ts';
import { perfectGames } from './perfect-games.ts';
import { samplePositions } from './samples.ts';

const ANALYSES = 2000;
const PUZZLES = 60;

/** The most that each figure may be, in its own unit. */
const targets: Record<string, Record<string, number>> = {
  classic: { solve: 150, 'solve memory': 16, analyse: 20 },
  diamond: { solve: 2000, analyse: 20 },
  polish: { generate: 5, size: 500, analyse: 20 },
  'koti-keliya': { generate: 300, 'generate memory': 2000, size: 3000, analyse: 100 },
};

const [task, id, count] = process.argv.slice(2);
const variant = parseVariant(id);
const { file = '', plan } = tableFor(variant) ?? {};

function figure(name: string, value: number, unit: string, key = ''): void {
  const most = targets[id]?.[key];
  const text = `${value.toFixed(value < 10 ? 1 : 0)} ${unit}`;
  report(`${id}: ${name}`, text, most ? { text: `at most ${most} ${unit}`, met: value <= most } : undefined);
}

async function timed<T>(work: () => Promise<T>): Promise<[milliseconds: number, value: T]> {
  const start = cpuMs();
  const value = await work();
  return [cpuMs() - start, value];
}

function heldMegabytes(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

async function benchOpening(): Promise<Oracle> {
  const before = heldMegabytes();
  const [time, { oracle, warning }] = await timed(() => loadOracle(variant));
  if (!oracle) throw new Error(warning);
  figure(file ? 'check and unpack the table, cold' : 'solve with distances, cold', time, 'ms', 'solve');
  figure('memory held', heldMegabytes() - before, 'MB', 'solve memory');
  if (file) figure('table, gzipped', gzipSync(await readTable(file)).length / 1000, 'kB', 'size');
  return oracle;
}

async function benchAnalysis(oracle: Oracle): Promise<void> {
  const positions: string[] = [];
  const random = seededRandom(1);
  for (const position of samplePositions(variant, oracle, random))
    if (positions.push(makePosition(position)) === ANALYSES) break;
  // Out of order, so that no position is helped by what was remembered of the one before it.
  const times: number[] = [];
  while (positions.length > 0) {
    const game = new Game(id, { position: positions.splice(random() * positions.length, 1)[0] });
    times.push((await timed(() => analyse(game)))[0]);
  }
  figure('analyse, 95th percentile', percentile(times, 0.95), 'ms', 'analyse');
  figure('analyse, slowest', Math.max(...times), 'ms');
}

const tasks: Record<string, () => Promise<void>> = {
  async play() {
    await benchAnalysis(await benchOpening());
    const times: number[] = [];
    for (let seed = 0; seed < PUZZLES; seed++)
      times.push((await timed(() => findPuzzle({ variant: id, grade: 'hard', seed })))[0]);
    figure('find a hard puzzle, 95th percentile', percentile(times, 0.95), 'ms');
  },
  async generate() {
    const [time, bytes] = await timed(async () =>
      plan ? generatePlan(variant, plan.freeMoves) : generateTable(variant),
    );
    figure(`generate ${file}`, time / 1000, 's', 'generate');
    figure('peak memory', process.resourceUsage().maxRSS * 1024e-6, 'MB', 'generate memory');
    const met = Buffer.compare(bytes, await readTable(file)) === 0;
    report(`${id}: generated and committed bytes`, met ? 'equal' : 'differ', { text: 'equal', met });
  },
  async counts() {
    const [time, { endgame, warning }] = await timed(() => loadOracle(variant));
    if (!endgame) throw new Error(warning);
    figure('check and unpack the table, cold', time, 'ms');
    for (const [taken, published] of publishedCounts.entries()) {
      const counts = countsOf(endgame, taken).join(' ');
      report(`${id}: ${taken} taken`, counts, { text: 'as published', met: counts === published.join(' ') });
    }
  },
  async games() {
    const { won, distinct, plies } = await perfectGames(id, Number(count));
    report(
      `${id}: top level's wins as the geese (${distinct} distinct, ${plies.toFixed(0)} plies)`,
      `${won} of ${count}`,
      {
        text: 'all',
        met: won === Number(count),
      },
    );
  },
};

useTablesOnDisk();
await tasks[task]();
