import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { readTable } from '../../scripts/disk-tables.ts';
import { tableFiles } from '../tables/catalogue.ts';

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });

const polish = { variant: 'polish', moves: [] };
const brief = { nodes: 2000 };
let engine: typeof import('../index.ts');

// A loaded table is kept for good, so each test gets an engine of its own.
beforeEach(async () => {
  vi.resetModules();
  engine = await import('../index.ts');
});
afterEach(() => vi.useRealTimers());

it('asks for a table once, and only for the variants that need one', async () => {
  const loader = vi.fn(readTable);
  engine.setTableLoader(loader);
  for (const variant of ['classic', 'schapendief', 'koti-keliya:reach=2'])
    await engine.analyse({ variant, moves: [] }, brief);
  expect(loader).not.toHaveBeenCalled();
  await Promise.all([engine.analyse(polish), engine.analyse({ variant: 'polish:start=free', moves: [] })]);
  await engine.analyse(polish);
  expect(loader.mock.calls).toEqual([[tableFiles[0].file]]);
});

it('searches and says why when there is no loader', async () => {
  expect((await engine.analyse(polish, brief)).warning).toMatch(/setTableLoader/);
});

const flipped = (bytes, index) => Uint8Array.from(bytes).with(index, bytes.at(index) ^ 1);

it.each([
  ['missing', () => Promise.reject(new Error('404')), /could not be loaded \(404\)/],
  ['cut short', (bytes) => bytes.subarray(0, 1000), /is damaged/],
  ['wrong in one bit', (bytes) => flipped(bytes, 30_000), /is damaged/],
  ['wrong in its checksum', (bytes) => flipped(bytes, -1), /is damaged/],
  ['a web page', () => Buffer.from('<!doctype html>'), /is damaged/],
  ['another table', () => readTable(tableFiles[1].file), /is damaged/],
  ['not bytes at all', () => undefined, /is damaged/],
])('searches while the table is %s, and is exact once it is mended', async (_, spoil, warning) => {
  let spoilt = true;
  engine.setTableLoader(async (file) => (spoilt ? spoil(await readTable(file)) : readTable(file)));
  const searched = await engine.analyse(polish, brief);
  expect(searched).toMatchObject({ exact: false, warning: expect.stringMatching(warning) });
  expect(searched.winner).toBeUndefined();
  expect(['f10-e9', 'f10-g9']).toContain(await engine.chooseMove(polish, { level: 6, ...brief }));
  expect((await engine.review(polish, brief)).warning).toMatch(warning);
  await expect(engine.findPuzzle({ variant: 'polish' })).rejects.toThrow(warning);

  spoilt = false;
  const solved = await engine.analyse(polish, brief);
  expect([solved.exact, solved.winner, solved.warning]).toEqual([true, 'geese', undefined]);
});

function holdTable() {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const loader = vi.fn((file) => released.then(() => readTable(file)));
  engine.setTableLoader(loader);
  return { loader, release };
}

it('stops waiting for a slow table, and uses it when it comes', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { loader, release } = holdTable();
  const first = engine.analyse(polish, brief);
  await vi.runAllTimersAsync();
  expect((await first).warning).toMatch(/still loading/);
  expect((await engine.analyse(polish, brief)).warning).toMatch(/still loading/);
  vi.useRealTimers();
  release();
  await vi.waitUntil(async () => (await engine.analyse(polish, brief)).exact, { timeout: 50_000 });
  expect(loader).toHaveBeenCalledOnce();
});

it('lets one caller give up on a load without spoiling it for another', async () => {
  const { release } = holdTable();
  const controller = new AbortController();
  const impatient = engine.analyse(polish, { signal: controller.signal });
  const patient = engine.analyse(polish);
  controller.abort();
  await expect(impatient).rejects.toMatchObject({ name: 'AbortError' });
  release();
  expect((await patient).exact).toBe(true);
});
