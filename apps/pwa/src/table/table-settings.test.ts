// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { repoPath } from '@fox-geese/testkit/paths';
import { expect, it, vi } from 'vitest';
import { tableSettings } from './table-settings.ts';

it('opens version 1 of the table settings', () => {
  const text = readFileSync(repoPath('apps/pwa/fixtures/table-settings-v1.json'), 'utf8');
  vi.stubGlobal('localStorage', { getItem: (key) => (key === 'fox-geese:table' ? text : null) });
  expect({ version: 1, ...tableSettings() }).toEqual({
    ...JSON.parse(text),
    source: 'unchosen',
    adjourned: [],
    access: 'serial',
    pegasusKey: '',
  });
});
