import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { repoPath } from '@fox-geese/testkit/paths';
import { expect, test } from 'vitest';

// Biome refuses cycles between files. This holds the packages to the one direction in docs/architecture.md.
const mayImport = {
  'packages/text': [],
  'packages/rules': [],
  'packages/sensors': [],
  'packages/vision': [],
  'packages/engine': ['rules'],
  'packages/match': ['rules', 'sensors'],
  'packages/referee': ['rules', 'sensors', 'match'],
  'packages/board': ['rules', 'engine', 'match'],
  'packages/bundle': ['rules', 'engine', 'board'],
  'apps/pwa': ['rules', 'engine', 'sensors', 'match', 'referee', 'board', 'vision'],
  'apps/bridge': ['rules', 'engine', 'sensors', 'match', 'referee', 'node'],
};

function sourcesOf(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => ({ file, text: readFileSync(join(folder, file), 'utf8') }));
}

function importsOf(folder) {
  return sourcesOf(folder).flatMap(({ file, text }) =>
    [...text.matchAll(/(?:from |import |import\()'([^']+)'/g)].map(([, specifier]) => ({ file, specifier })),
  );
}

test.each(Object.entries(mayImport))('%s imports only %j', (name, allowed) => {
  const source = repoPath(`${name}/src`);
  const imports = importsOf(source);
  const strays = imports.filter(({ file, specifier }) => {
    if (specifier.startsWith('.'))
      return !specifier.endsWith('.json') && !resolve(source, dirname(file), specifier).startsWith(source);
    const [, target] = /^(?:@fox-geese\/|(?=node:))(\w+)/.exec(specifier) ?? [];
    return target !== undefined && target !== 'text' && !allowed.includes(target);
  });
  expect(imports.length).toBeGreaterThan(0);
  expect(strays).toEqual([]);
});

test('a type name has one meaning', () => {
  const declared = Object.keys(mayImport).flatMap((name) =>
    sourcesOf(repoPath(`${name}/src`)).flatMap(({ text }) =>
      [...text.matchAll(/^(?:export )?(?:abstract )?(?:interface|type|class) (\w+)/gm)].map(
        ([, type]) => type,
      ),
    ),
  );
  expect(declared).toContain('Match');
  expect(declared.filter((type, index) => declared.indexOf(type) !== index)).toEqual([]);
});

const base = ['storage', 'platform', 'engine', 'ui'];
const layerOf = (folder) =>
  base.includes(folder) ? base.indexOf(folder) : base.length + 1 + ['shell', 'main.ts'].indexOf(folder);

test("the app's base imports no feature, and no feature imports the shell", () => {
  const against = importsOf(repoPath('apps/pwa/src')).filter(({ file, specifier }) => {
    if (!/^\..*\.ts$/.test(specifier)) return false;
    const [from, to] = [file, join(dirname(file), specifier)].map((path) => layerOf(path.split(sep)[0]));
    return to > from;
  });
  expect(against).toEqual([]);
});
