// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { parseVariant, variants } from '@fox-geese/rules';
import { leaflets } from '@fox-geese/rules/leaflets';
import { repoPath } from '@fox-geese/testkit/paths';
import { faultsOfTranslation } from '@fox-geese/testkit/translation';
import { languages, patterns } from '@fox-geese/text';
import { describe, expect, test, vi } from 'vitest';

/** A catalogue enters when its module is loaded, so this loads them all and gives the English that they added. */
async function englishOf(modules, known = {}) {
  for (const load of Object.values(modules)) await load();
  return Object.fromEntries([...patterns].filter(([code]) => !(code in known)));
}

vi.stubGlobal('isSecureContext', true);
for (const { id } of variants) parseVariant(id);
for (const { variant } of leaflets) parseVariant(variant);
const shared = await englishOf(
  import.meta.glob([
    '../../../../packages/{board,engine,match,referee,rules,sensors,vision}/src/**/*.ts',
    '!**/{*.test,*worker}.ts',
  ]),
);
const own = await englishOf(
  import.meta.glob(['../**/*.ts', '!**/{*.test,*.tmp,*worker}.ts', '!../{main,shell/browser-habits}.ts']),
  shared,
);

const read = (file) => JSON.parse(readFileSync(repoPath(file), 'utf8'));

test('the catalogues of the packages and of the app were found', () => {
  expect(Object.keys(shared)).toEqual(expect.arrayContaining(['board.pass', 'noun.tiger', 'game.adugo']));
  expect(Object.keys(own)).toEqual(
    expect.arrayContaining(['more.language', 'embedded.open', 'guide.classic.history.1']),
  );
});

test.each([
  [{}, 'missing'],
  [{ a: '{count, plural, other {# Züge}}', b: 'Zug' }, 'no such code'],
  [{ a: '{anzahl, plural, other {# Züge}}' }, 'takes "anzahl"'],
  [{ a: '{count, plural, one {# Zug}}' }, 'no case "other"'],
  [{ a: '{count, plural, other {# Züge}' }, 'braces'],
  [{ a: '{count, form, dative}' }, 'the form "dative"'],
])('the check refuses %j', (translation, fault) => {
  expect(faultsOfTranslation({ a: '{count, plural, other {# moves}}' }, translation).join()).toContain(fault);
});

describe.each(languages.filter((language) => language !== 'en'))('%s', (language) => {
  const files = [`packages/text/languages/${language}.json`, `apps/pwa/languages/${language}.json`];
  test.each([
    [files[0], shared],
    [files[1], own],
  ])('%s has every code, and the placeholders of the English', (file, english) => {
    expect(faultsOfTranslation(english, read(file), read(files[0]))).toEqual([]);
  });
});
