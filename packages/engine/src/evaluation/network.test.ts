import { gunzipSync } from 'node:zlib';
import { livePosition, parsePosition, parseVariant, seededRandom } from '@fox-geese/rules';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { lessons } from '../../bench/learning/lessons.ts';
import { pack, unpack } from '../../bench/learning/pack.ts';
import { readTable, useTablesOnDisk } from '../../scripts/disk-tables.ts';
import { randomOpening } from '../openings.ts';
import { reflect } from '../search/mirror.ts';
import { symmetriesOf } from '../solver/symmetries.ts';
import { tableFiles } from '../tables/catalogue.ts';
import { loadNetwork } from './network.ts';
import { networks } from './networks.ts';

useTablesOnDisk();
afterEach(() => vi.restoreAllMocks());

const shipped = lessons.filter(({ name }) => name in networks);

it.each(shipped)(
  '$name gives a position one score, whatever came before it and whichever way round it is',
  async ({ variant }) => {
    const { network } = await loadNetwork(variant);
    const positions = [4, 9, 14, 19, 24].map((plies) =>
      livePosition(randomOpening(variant.id, plies, seededRandom(plies))),
    );
    const scores = positions.map(network);
    expect(new Set(scores).size).toBeGreaterThan(1);
    for (const symmetry of symmetriesOf(variant)) {
      const images = positions.toReversed().map((position) => reflect(position.copy(), symmetry));
      expect(images.map(network)).toEqual(scores.toReversed());
    }
  },
);

it.each([
  ['bagh-chal', 'goats in hand', 'f1G1f/5/5/5/f3f f', 'f1G1f/5/5/5/f3f f taken=3'],
  ['buffalo', 'a runaway', '11/10f/G10/11/11/11/9G1 g', '11/1f9/G10/11/11/11/9G1 g'],
  ['renard', 'no hole', '7/7/3f3/7/GGGGGGG/2GGG2/2GGG2 f', '7/7/3f3/7/GGG1GGG/2G1G2/2G1G2 f'],
  ['asalto', 'the fortress', '2GGG2/2GGG2/2G1G2/2GGG2/f5f/7/7 g', '7/2f1f2/7/2GGG2/1GGGGG1/2GGG2/7 g'],
])("on %s, the network's geese like %s", async (id, _, better, worse) => {
  const variant = parseVariant(id);
  const { network } = await loadNetwork(variant);
  expect(network(parsePosition(variant, better))).toBeGreaterThan(network(parsePosition(variant, worse)));
});

it("makes a network's module again from its weights", async () => {
  const [lesson] = shipped;
  const file = await readTable(tableFiles.find(({ name }) => name === lesson.name).file);
  const made = await pack(lesson, await unpack(lesson, file));
  expect(gunzipSync(made.subarray(0, -4)).equals(gunzipSync(file.subarray(0, -4)))).toBe(true);
});

describe('an engine that has loaded nothing yet', () => {
  const start = { variant: 'bagh-chal', moves: [] };
  const placement = /^@[a-e][1-5]$/;

  async function freshEngine(load) {
    vi.resetModules();
    const { setTableLoader } = await import('../exact/load.ts');
    const asked = [];
    setTableLoader((file) => {
      if (file.startsWith('net-')) asked.push(file);
      return load(file);
    });
    return { ...(await import('../analyse.ts')), ...(await import('../choose-move.ts')), asked };
  }

  it('does without a network that is missing, says so, and asks for it again', async () => {
    let isOffline = true;
    const { analyse, chooseMove } = await freshEngine((file) =>
      isOffline && file.startsWith('net-') ? Promise.reject(new Error('offline')) : readTable(file),
    );
    expect(await chooseMove(start, { level: 6, nodes: 500 })).toMatch(placement);
    expect((await analyse(start, { nodes: 500 })).warning).toMatch(
      /network net-bagh-chal-\w+\.bin could not/,
    );
    isOffline = false;
    expect((await analyse(start, { nodes: 500 })).warning).toBeUndefined();
  });

  it('plays on where WebAssembly is forbidden, and fetches the file only once', async () => {
    vi.spyOn(WebAssembly, 'instantiate').mockRejectedValue(new WebAssembly.CompileError('Refused'));
    const { chooseMove, asked } = await freshEngine(readTable);
    for (const seed of [1, 2])
      expect(await chooseMove(start, { level: 6, nodes: 500, seed })).toMatch(placement);
    expect(asked).toHaveLength(1);
  });

  it('does not hold up a move for files that it can do without', async () => {
    const { chooseMove, asked } = await freshEngine(() => new Promise(() => {}));
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const move = chooseMove(start, { level: 6, timeMs: 1000, nodes: 500 });
    await vi.advanceTimersByTimeAsync(500);
    vi.useRealTimers();
    expect(await move).toMatch(placement);
    expect(asked).toHaveLength(1);
  });

  it('fetches no network for the lower levels', async () => {
    const { chooseMove, asked } = await freshEngine(readTable);
    for (const level of [0, 5]) await chooseMove(start, { level });
    expect(asked).toEqual([]);
  });
});
