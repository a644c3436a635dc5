import { variants } from '@fox-geese/rules';
import { variantIdsOf } from '@fox-geese/rules/records';
import { expect, it } from 'vitest';
import { useTablesOnDisk } from '../../scripts/disk-tables.ts';
import { fairness } from './fairness.ts';
import { storedFairness } from './stored.ts';

useTablesOnDisk();

it('has a result for every choice of options, and each proof holds', async () => {
  for (const variant of variants.flatMap(variantIdsOf)) {
    const stored = storedFairness(variant);
    if (stored.proof) expect(await fairness({ variant, moves: [] })).toEqual(stored);
    else expect([stored.winner, Object.keys(stored.games)]).toEqual([undefined, ['fox', 'geese', 'draw']]);
  }
});

it('warns that Asalto is one-sided, and knows nothing of other rules', () => {
  expect(storedFairness('asalto').favours).toBe('geese');
  expect(storedFairness('house')).toBeUndefined();
});
