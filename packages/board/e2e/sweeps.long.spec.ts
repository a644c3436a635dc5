import AxeBuilder from '@axe-core/playwright';
import { repoPath } from '@fox-geese/testkit/paths';
import { build } from 'vite';
import { boardTag, carry, expect, movesOf, square, test } from './fixtures.ts';

const everyUse = [
  boardTag('controls moves="d8-c7" marks="d4:win:3" arrows="a1-b2"'),
  boardTag('variant="cross:start=free"'),
  boardTag('variant="renard" position="2GGG2/7/7/3f3/7/7/7 g"'),
  boardTag('variant="diamond" readonly controls moves="h8-g7"'),
  boardTag('position="8/8/8/8/8/8/1f6/4G3 f" moves="b2-a1" level="9"'),
  boardTag(
    '',
    `<fox-geese-replay record='[Variant "classic"] [Fox "Ann"] {Look} 1. d8-c7 a1-b2 (1... c1-b2) *'></fox-geese-replay>`,
  ),
  boardTag('variant="diamond"', '<fox-geese-puzzle solution="h8-g7"></fox-geese-puzzle>'),
  boardTag('variant="schapendief"', '<fox-geese-editor></fox-geese-editor>'),
].join('');

for (const media of [{ colorScheme: 'light' }, { colorScheme: 'dark' }, { forcedColors: 'active' }] as const)
  test(`axe finds nothing with ${JSON.stringify(media)}`, async ({ page, open }) => {
    await page.emulateMedia(media);
    await open(
      `<h1>Boards</h1>${everyUse}`,
      `<style>body{background:Canvas}</style><script src="/dist/fox-geese-board.js"></script>`,
    );
    await expect(page.getByText('Look').first()).toBeVisible();
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  });

test('a hundred boards come and go, and leave nothing behind', async ({ page, open }) => {
  await open('');
  const session = await page.context().newCDPSession(page);
  const census = async () => {
    await session.send('HeapProfiler.collectGarbage');
    const { jsEventListeners, nodes } = await session.send('Memory.getDOMCounters');
    return { jsEventListeners, nodes, workers: page.workers().length };
  };
  const cycle = (count) =>
    page.evaluate(async (count) => {
      for (let index = 0; index < count; index++) {
        const board = Object.assign(document.createElement('fox-geese-board'), {
          computer: 'fox',
          controls: true,
        });
        document.body.append(board);
        await new Promise((resolve) =>
          index === count - 1 ? board.addEventListener('move', resolve) : setTimeout(resolve),
        );
        board.remove();
      }
    }, count);

  await cycle(2);
  await expect.poll(() => page.workers()).toEqual([]);
  const before = await census();
  await cycle(100);
  await page.setViewportSize({ width: 500, height: 400 });
  await expect
    .poll(async () => {
      const after = await census();
      return Object.keys(after).filter((key) => after[key] > before[key]);
    })
    .toEqual([]);
});

for (const framework of ['react', 'vue'])
  test(`in a ${framework} app, built by a bundler`, async ({ page, server, open, events }, { outputDir }) => {
    await build({
      configFile: false,
      logLevel: 'error',
      base: '/app/',
      resolve: { alias: { 'fox-geese/board': repoPath('dist/board.js') } },
      build: {
        outDir: outputDir,
        rolldownOptions: {
          input: repoPath(`packages/board/e2e/apps/${framework}.js`),
          output: { entryFileNames: 'app.js' },
        },
      },
    });
    server.site.folders = { '/app/': outputDir };
    const board = await open('', '<script type="module" src="/app/app.js"></script>');
    const setProps = (changes) => page.evaluate((changes) => globalThis.setProps(changes), changes);

    await carry(square(board, 'd4'), square(board, 'd2'));
    await setProps({ moves: [], label: 'Rendered again' });
    await expect(board.getByRole('grid', { name: 'Rendered again' })).toBeVisible();
    await page.mouse.up();
    await expect(page.locator('output')).toHaveText('d4xd2');

    await page.evaluate(async () => {
      for (const position of ['7/7/3f3/7/3G3/7/7 f', '7/3f3/7/7/7/3G3/7 f']) {
        globalThis.setProps({ position, moves: [] });
        await new Promise(requestAnimationFrame);
      }
    });
    await expect(square(board, 'd6')).toHaveAccessibleName('d6, fox');

    const table = page.waitForResponse(/\/app\/assets\/polish/);
    await setProps({ variant: 'polish', position: undefined, moves: [], computer: 'fox', level: 6 });
    await expect(page.locator('output')).toHaveText(/^f10-/);
    expect(await movesOf(board)).toHaveLength(1);
    expect([(await table).status(), page.workers().length]).toEqual([200, 1]);
    expect(await events('badinput')).toEqual([]);
  });
