import { afterEach, expect, test, vi } from 'vitest';
import fixture from '../../fixtures/house-rules-v1.json' with { type: 'json' };
import names from '../../fixtures/rules-names-v1.json' with { type: 'json' };
import { parseAddress } from '../platform/address.ts';
import {
  forgetRules,
  keepRules,
  keptRules,
  makeRulesLink,
  parseRulesLink,
  rememberName,
  rulesName,
} from './house-rules.ts';

const [pegs, enquire] = fixture.stored.kept;
const open = (link) => parseRulesLink(parseAddress(link).params);

function storageWith(stored, known = {}) {
  const items = {
    'fox-geese:house-rules': JSON.stringify(stored),
    'fox-geese:rules-names': JSON.stringify(known),
  };
  vi.stubGlobal('localStorage', {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => Object.assign(items, { [key]: text }),
  });
  return items;
}

afterEach(() => vi.unstubAllGlobals());

test('version 1 rules open whole, from storage and from links', () => {
  storageWith(fixture.stored);
  expect(keptRules()).toEqual([pegs, enquire]);
  expect(fixture.links.map(open)).toEqual([pegs, enquire]);
  expect([pegs, enquire].map(makeRulesLink)).toEqual(fixture.links);
});

test('an entry that cannot be read costs no other, and is written back', () => {
  const storage = storageWith({ version: 1, kept: [{ later: true }, pegs] });
  keepRules(enquire);
  forgetRules(pegs.variant);
  expect(JSON.parse(storage['fox-geese:house-rules'])).toEqual({
    version: 1,
    kept: [enquire, { later: true }],
  });
});

test('a link that is cut short anywhere is never other rules', () => {
  const link = makeRulesLink(enquire);
  for (let end = '#/rules/1'.length; end < link.length; end++)
    expect(open(link.slice(0, end))).toBe('damaged');
  expect(open(`${link}).`)).toEqual(enquire);
  expect(open(link.replace('/1/', '/2/'))).toBe('newer');
});

test('keeping rules never changes another set', () => {
  storageWith(fixture.stored);
  keepRules({ name: pegs.name, variant: enquire.variant }, pegs.variant);
  keepRules({ name: 'New', variant: pegs.variant });
  keepRules({ name: pegs.name, variant: 'house' });
  expect(keptRules()).toEqual([{ name: `${pegs.name} (2)`, variant: 'house' }, pegs, enquire]);
});

test('rules that were changed, deleted or only opened still have their names', () => {
  storageWith(fixture.stored, names);
  keepRules({ name: pegs.name, variant: 'house' }, pegs.variant);
  rememberName({ name: 'Sent', variant: enquire.variant });
  expect(rulesName(enquire.variant)).toBe(enquire.name);
  forgetRules(enquire.variant);
  const all = [pegs, enquire, ...names.names];
  expect(all.map(({ variant }) => rulesName(variant))).toEqual(all.map(({ name }) => name));
  expect(keptRules()).toHaveLength(1);
});
