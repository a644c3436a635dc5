import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { repoPath } from '@fox-geese/testkit/paths';
import { encode } from 'jpeg-js';
import { expect, onTestFinished, test } from 'vitest';
import { labelledPhotos, photosFolder } from '../bench/labelled-photos.ts';
import { loadPicture, parseContents, SeriesReader } from '../tools/manifest.ts';
import { checkerboardGrid } from './grid.ts';
import { Dice, ordinaryStaging, renderedScenery, Tabletop } from './scenes/index.ts';

test('the command reads each picture beside a manifest, from the first row of its series or from nothing', () => {
  const folder = mkdtempSync(join(tmpdir(), 'read-photos-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const grid = checkerboardGrid(8);
  const scenery = renderedScenery(grid, ordinaryStaging(grid), new Dice(1));
  const pictures = { 'a.jpg': '3b4/8/8/8/8/8/8/w1w1w1w1', 'b.jpg': '8/4b3/8/8/8/8/1w6/w3w1w1' };
  for (const [file, contents] of Object.entries(pictures))
    writeFileSync(
      join(folder, file),
      encode(new Tabletop(scenery, parseContents(contents, 8), new Dice(2)).frame(), 85).data,
    );
  const rows = [
    ['File', 'Sequence', '"step"', 'contents'],
    // The series calls the red piece light, which only its first row can tell.
    ['a.jpg', 'one', 'first', '3w4/8/8/8/8/8/8/b1b1b1b1'],
    ['gone.jpg', 'one'],
    ['"b.jpg"', 'one'],
    ['b.jpg'],
  ];
  writeFileSync(join(folder, 'list.tsv'), `\ufeff${rows.map((row) => row.join('\t')).join('\r\n')}`);
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'tools/read-photos.ts', 'list.tsv'],
    {
      cwd: repoPath('packages/vision'),
      env: { ...process.env, INIT_CWD: folder },
      encoding: 'utf8',
    },
  );
  expect(stdout.split('\n')).toEqual([
    'a.jpg\t3w4/8/8/8/8/8/8/b1b1b1b1',
    'gone.jpg\t',
    'b.jpg\t8/4w3/8/8/8/8/1b6/b3b1b1',
    `b.jpg\t${pictures['b.jpg']}`,
    '',
  ]);
  expect(stderr).toMatch(/^gone\.jpg: .*no such file/);
});

test.skipIf(!photosFolder).each([
  ['dark discs on dark squares, in dim light with a sheen', /a-dim/, 3],
  ['green and red discs under a flash, with nothing learnt', /detector\/0[78]/, 2],
])('reads real %s', (_, files, count) => {
  const reader = new SeriesReader();
  const rows = labelledPhotos().filter(({ file }) => files.test(file));
  expect(rows).toHaveLength(count);
  for (const row of rows) {
    const { contents, grid } = reader.read(row, loadPicture(row.path));
    expect(contents).toEqual(parseContents(row.column('contents'), grid.columns));
  }
});
