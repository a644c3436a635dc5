import { variants } from '@fox-geese/rules';
import { variantIdsOf } from '@fox-geese/rules/records';
import { expect, it, vi } from 'vitest';
import { useTablesOnDisk } from '../../scripts/disk-tables.ts';
import { fairness } from './fairness.ts';
import { storedFairness } from './stored.ts';

useTablesOnDisk();

const start = (variant) => ({ variant, moves: [] });
const SIX_GEESE = 'house:board=alquerque,setup=5.5.2f2.G4.GGGGG,fox-wins-at=5';

it('solves a larger game if memory allows, and otherwise plays it', async () => {
  const onProgress = vi.fn();
  expect(await fairness(start(SIX_GEESE), { onProgress })).toMatchObject({ proof: 'solution' });
  const [done, total, task] = onProgress.mock.lastCall;
  expect([done, task]).toEqual([total, 'solving']);

  const { winner, games } = await fairness(start(SIX_GEESE), {
    memoryMb: 1,
    games: 3,
    nodes: 100,
    onProgress,
  });
  expect([winner, games.fox + games.geese + games.draw]).toEqual([undefined, 3]);
  expect(onProgress.mock.lastCall).toEqual([3, 3, 'playing']);
});

it('has a result for every choice of options, and each proof holds', async () => {
  for (const variant of variants.flatMap(variantIdsOf)) {
    const stored = storedFairness(variant);
    if (stored.proof) expect(await fairness({ variant, moves: [] })).toEqual(stored);
    else expect([stored.winner, Object.keys(stored.games)]).toEqual([undefined, ['fox', 'geese', 'draw']]);
  }
});
