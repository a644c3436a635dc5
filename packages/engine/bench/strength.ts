import { readFileSync } from 'node:fs';
import { Game, livePosition, parseVariant, seededRandom } from '@fox-geese/rules';
import { cpuMs, report } from '@fox-geese/testkit/bench';
import { chooseMove } from '../src/choose-move.ts';
import { loadNetwork } from '../src/evaluation/network.ts';
import { TOP_LEVEL } from '../src/levels.ts';
import { randomOpening } from '../src/openings.ts';
import { search } from '../src/search/search.ts';

const SPEED = { warming: 3, positions: 8, nodes: 300_000 };
const MOST_THROWN = 0.01;

/** The search's speed and depth from some random openings, judging as level 6 does. */
export async function reportSpeed(variant: string): Promise<void> {
  const { network } = await loadNetwork(parseVariant(variant));
  const total = { ms: 0, nodes: 0, depth: 0 };
  for (let index = -SPEED.warming; index < SPEED.positions; index++) {
    const position = livePosition(randomOpening(variant, 10 + 2 * index, seededRandom(index)));
    const start = cpuMs();
    const { nodes, depth } = await search(position, { nodes: SPEED.nodes, network });
    if (index < 0) continue;
    total.ms += cpuMs() - start;
    total.nodes += nodes;
    total.depth += depth;
  }
  const speed = `${(total.nodes / total.ms / 1000).toFixed(1)} million positions a second`;
  report(`${variant}: ${Math.round(total.depth / SPEED.positions)} plies deep`, speed);
}

/**
 * How often level 6 throws a result of Bagh Chal away. After its heading, each line of the file has a position, its
 * value and the moves that keep that, with tabs between.
 */
export async function reportCritical(file: string, timeMs: number): Promise<void> {
  performance.now = cpuMs;
  const rows = readFileSync(file, 'utf8').trim().split('\n').slice(1);
  let thrown = 0;
  for (const [seed, row] of rows.entries()) {
    const [position, , keeps] = row.split('\t');
    const move = await chooseMove(new Game('bagh-chal', { position }), { level: TOP_LEVEL, timeMs, seed });
    if (!keeps.split(' ').includes(move)) thrown++;
  }
  report(`Thrown away at ${timeMs} ms`, `${thrown} of ${rows.length}`, {
    text: `under ${MOST_THROWN * 100}%`,
    met: thrown < MOST_THROWN * rows.length,
  });
}
