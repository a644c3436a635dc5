import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { repoPath } from '@fox-geese/testkit/paths';
import { expect, test } from 'vitest';

const pagesIn = (folder) => readdirSync(repoPath(folder)).map((name) => `${folder}/${name}`);
const pages = ['.', 'docs', 'firmware-docs'].flatMap(pagesIn).filter((name) => name.endsWith('.md'));

/** As GitHub makes them. */
const anchorsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every link in the manual leads to a file and a heading', () => {
  const links = pages.flatMap((page) =>
    [...readFileSync(repoPath(page), 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(
      ([, file, anchor]) => ({ page, file, anchor }),
    ),
  );
  const dead = links.filter(({ page, file, anchor }) => {
    const target = file ? resolve(dirname(repoPath(page)), file) : repoPath(page);
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(links.length).toBeGreaterThan(100);
  expect(dead).toEqual([]);
});
