import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repoPath } from '@fox-geese/testkit/paths';
import { build } from 'vite';
import { boardTag, expect, movesOf, part, tap, test } from './fixtures.ts';

const manual = readFileSync(repoPath('docs/embedding.md'), 'utf8');
const snippets = (language: string) =>
  [...manual.matchAll(new RegExp(`^\`\`\`${language}\n([^\`]+)`, 'gm'))].map(([, code]) => code);

test("the manual's markup works as it is written", async ({ page, server, open, events }) => {
  server.site.folders['/node_modules/fox-geese-board/'] = repoPath();
  await page.routeWebSocket(/8713/, () => {});
  await open(snippets('html').join(''), '');
  await expect(page.getByRole('grid')).toHaveCount(snippets('html').length);
  await expect(page.getByRole('button', { name: 'c7-d6' })).toBeVisible();
  await expect(page.locator(':not(:defined)')).toHaveCount(0);
  expect(await events('badinput')).toEqual([]);
});

test("the manual's puzzle reads well in a page that is not UTF-8", async ({ page, server }) => {
  const puzzle = snippets('html').find((markup) => markup.includes('puzzle'));
  await page.route('**/legacy.html', (route) =>
    route.fulfill({
      contentType: 'text/html; charset=windows-1252',
      body: `<script src="/dist/fox-geese-board.js"></script>${puzzle}`,
    }),
  );
  await page.goto(`${server.url}/legacy.html`);
  await tap(page.locator('fox-geese-board'), 'd6', 'c7');
  await expect(page.locator('[part=feedback]')).toHaveText('✓ d6-c7 is right. Go on.');
});

test('the plain scripts are all ASCII, so that no encoding can garble them', () => {
  for (const file of ['fox-geese-board.js', 'languages/fr.js'])
    expect(readFileSync(repoPath(`dist/${file}`), 'utf8').match(/.{0,20}[\x80-\uffff]/g)).toBeNull();
});

test("the manual's styles hold the board's place, and its script runs", async ({ page, open }) => {
  const board = await open(boardTag(), `<style>${snippets('css').join('')}</style>`);
  const box = await board.boundingBox();
  await page.addScriptTag({ url: '/dist/fox-geese-board.js' });
  await expect(part(board, 'status')).toHaveCSS('font-style', 'italic');
  expect(await board.boundingBox()).toEqual(box);
  expect(await page.evaluate(`${snippets('js')}; picture.then(({ type }) => type)`)).toBe('image/png');
  expect(await movesOf(board)).toEqual(['d8-c7']);
});

test("the manual's modules are bundled and played as they are written", async ({ server, open }, {
  outputDir,
}) => {
  const [lean, owner] = snippets('ts');
  const mount = `import { createRoot } from 'react-dom/client'; createRoot(document.querySelector('main')).render(<Board />);`;
  const sources = { 'lean.ts': lean, 'owner.ts': owner, 'react.tsx': snippets('tsx') + mount };
  const { exports } = JSON.parse(readFileSync(repoPath('package.json'), 'utf8'));
  const folder = join(outputDir, 'node_modules/fox-geese-board');
  mkdirSync(folder, { recursive: true });
  symlinkSync(repoPath('dist'), join(folder, 'dist'), 'junction');
  for (const name of ['react', 'react-dom'])
    symlinkSync(repoPath(`packages/board/node_modules/${name}`), join(folder, '..', name), 'junction');
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ exports: { '.': exports['./board'], ...exports } }),
  );
  for (const [name, source] of Object.entries(sources)) writeFileSync(join(outputDir, name), source);
  const input = Object.keys(sources).map((name) => join(outputDir, name));
  await build({
    root: outputDir,
    configFile: false,
    logLevel: 'error',
    build: { rolldownOptions: { input, output: { entryFileNames: '[name].js' } } },
  });
  server.site.folders = { '/': join(outputDir, 'dist') };
  for (const [name, body, move] of [
    ['lean', boardTag(), 'd8-c7'],
    ['owner', boardTag(), 'd4-d5'],
    ['react', '', 'd8-c7'],
  ]) {
    const board = await open(body, `<script type="module" src="/${name}.js"></script>`);
    await tap(board, ...move.split('-'));
    await expect.poll(() => movesOf(board)).toEqual([move]);
  }
});
