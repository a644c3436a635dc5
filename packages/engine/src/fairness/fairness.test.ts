import { expect, it } from 'vitest';
import { useTablesOnDisk } from '../../scripts/disk-tables.ts';
import { fairness } from './fairness.ts';
import { storedFairness } from './stored.ts';

useTablesOnDisk();

const start = (variant) => ({ variant, moves: [] });
const FIVE_GEESE = 'house:board=alquerque,setup=5.5.2f2.5.GGGGG,fox-wins-at=2';
const TWO_FOXES_PLACED = 'house:board=alquerque,setup=5.5.1f1f1.5.1GG2,start=free,fox-wins-at=1';
const SIX_GEESE = 'house:board=alquerque,setup=5.5.2f2.G4.GGGGG,fox-wins-at=5';

it.each([
  ['classic', { winner: 'geese', proof: 'solution', plies: 44, favours: 'geese' }],
  ['catch-the-hare', { winner: 'geese', proof: 'plan', favours: 'geese' }],
  [FIVE_GEESE, { winner: 'draw', proof: 'solution' }],
  [TWO_FOXES_PLACED, { winner: 'fox', proof: 'solution', favours: 'fox' }],
])('proves who wins %s', async (variant, proven) => {
  expect(await fairness(start(variant))).toEqual(proven);
});

it('plays on only while the answer is in doubt, if asked to', async () => {
  const played = async (variant, untilSure) => {
    const { games } = await fairness(start(variant), { games: 22, untilSure, nodes: 100, memoryMb: 0 });
    return games.fox + games.geese + games.draw;
  };
  expect(await played('koti-keliya:reach=2', true)).toBe(20);
  expect(await played('koti-keliya:reach=2', false)).toBe(22);
  expect(await played('buffalo', true)).toBe(22);
});

it.each([SIX_GEESE, 'asalto'])('can be cancelled part of the way through %s', async (variant) => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(fairness(start(variant), options)).rejects.toMatchObject({ name: 'AbortError' });
});

it.each([{ games: 0 }, { games: 1.5 }, { memoryMb: -1 }, { nodes: 'many' }])(
  'refuses %o',
  async (options) => {
    await expect(fairness(start('asalto'), options)).rejects.toThrow(RangeError);
  },
);

it('warns that Asalto is one-sided, and knows nothing of other rules', () => {
  expect(storedFairness('asalto').favours).toBe('geese');
  expect(storedFairness('house')).toBeUndefined();
});
