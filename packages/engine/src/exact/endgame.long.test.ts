import { parseVariant } from '@fox-geese/rules';
import { expect, it, vi } from 'vitest';
import { countsOf, publishedCounts } from '../../bench/endgame-counts.ts';
import { useTablesOnDisk } from '../../scripts/disk-tables.ts';
import { loadOracle } from './load.ts';

vi.setConfig({ testTimeout: 120_000 });
useTablesOnDisk();

it.each([0, 1, 2])('has the published counts with %i taken', async (taken) => {
  const { endgame } = await loadOracle(parseVariant('bagh-chal'));
  expect(countsOf(endgame, taken)).toEqual(publishedCounts[taken]);
});
