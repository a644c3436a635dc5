import { Worker } from 'node:worker_threads';
import { Game, RulesError } from '@fox-geese/rules';
import { patterns, say } from '@fox-geese/text';
import { afterAll, expect, it, vi } from 'vitest';
import { readTable, useTablesOnDisk } from '../../scripts/disk-tables.ts';
import { analyse } from '../analyse.ts';
import { asWorker, connectEngine } from './client.ts';
import { serveEngine } from './serve.ts';

vi.setConfig({ testTimeout: 120_000 });

const script = `
  const { parentPort, workerData } = require('node:worker_threads');
  import('tsx/esm/api').then(async ({ register }) => {
    register();
    const { serveEngine } = await import(new URL('serve.ts', workerData).href);
    serveEngine(parentPort, await import(new URL('../index.ts', workerData).href));
  });`;
useTablesOnDisk();
const workers = [];
const loader = vi.fn(readTable);
const engine = connectEngine(() => {
  workers.push(new Worker(script, { eval: true, workerData: import.meta.url }));
  return asWorker(workers.at(-1));
}, loader);
afterAll(() => engine.close());

const endless = { timeMs: 1e9 };

it('gives the same answers from a thread, with tables from the host', async () => {
  const game = new Game('classic', { moves: ['d8-c7'] });
  expect(await engine.analyse(game)).toEqual(await analyse(game));
  expect(game.moves()).toContain(await engine.chooseMove(game, { level: 2 }));
  expect(await engine.findPuzzle({ seed: 5, grade: 'easy' })).toMatchObject({ seed: 5, grade: 'easy' });
  const onProgress = vi.fn();
  expect((await engine.review(game, { onProgress })).moves).toHaveLength(1);
  expect(onProgress).toHaveBeenLastCalledWith(2, 2);

  loader.mockRejectedValueOnce(new Error('offline'));
  expect((await engine.analyse(new Game('polish'), { nodes: 100 })).warning).toMatch(/offline/);
  expect((await engine.analyse(new Game('polish'))).exact).toBe(true);
});

it.each(['house:board=cross-plain,capture=huff', 'Bagh Chal'])(
  'plays %s, which the worker does not carry',
  async (variant) => {
    const move = await engine.chooseMove({ variant, moves: [] }, { level: 2 });
    expect(new Game(variant).moves()).toContain(move);
  },
);

it('gives lines from a thread', async () => {
  const options = { nodes: 2000, lines: 3 };
  const { lines } = await engine.analyse(new Game('asalto'), options);
  expect(lines).toHaveLength(3);
  expect(lines).toEqual((await analyse(new Game('asalto'), options)).lines);
});

it('answers one call during another, and cancels just the one', async () => {
  const controller = new AbortController();
  const long = engine.analyse(new Game('renard'), { ...endless, signal: controller.signal });
  const other = engine.analyse(new Game('cross'), { nodes: 50_000 });
  await engine.analyse(new Game('classic'));
  controller.abort();
  await expect(long).rejects.toMatchObject({ name: 'AbortError' });
  expect((await other).moves.length).toBeGreaterThan(0);
  // The thread falls idle only if the search itself was stopped.
  const idle = workers.at(-1).performance.eventLoopUtilization().idle;
  await vi.waitUntil(() => workers.at(-1).performance.eventLoopUtilization().idle > idle + 50, {
    timeout: 60_000,
  });
});

it('passes on errors with their kind', async () => {
  const error = await engine.analyse({ variant: 'chess', moves: [] }).catch((error) => error);
  expect(error).toBeInstanceOf(RulesError);
  expect(error).toMatchObject({
    code: 'variant',
    message: expect.stringMatching(/^Unknown variant "chess"/),
  });
  await expect(engine.analyse(new Game(), { timeMs: -1 })).rejects.toMatchObject({ name: 'RangeError' });
});

it('rejects the calls of a worker that dies, and starts another', async () => {
  const doomed = engine.analyse(new Game('renard'), endless);
  workers.at(-1).terminate();
  await expect(doomed).rejects.toMatchObject({ name: 'WorkerError' });
  expect((await engine.analyse(new Game())).exact).toBe(true);
  expect(workers).toHaveLength(2);
});

it('can say what its worker says, though the page has not loaded those sentences', async () => {
  engine.close();
  patterns.delete('engine.failed');
  loader.mockRejectedValueOnce(new Error('offline'));
  const { warning, warningSentence } = await engine.analyse(new Game('polish'), { nodes: 100 });
  expect(say(warningSentence)).toBe(warning);
});

it('names a worker that the page forbids', async () => {
  const forbidden = connectEngine(() => {
    throw new DOMException('Access is denied', 'SecurityError');
  }, readTable);
  await expect(forbidden.analyse(new Game())).rejects.toMatchObject({
    name: 'WorkerError',
    message: expect.stringMatching(/Access is denied/),
  });
});

it("works over a browser's kind of port, serving only some functions", async () => {
  const { port1, port2 } = new MessageChannel();
  const asInBrowser = (port) => ({
    postMessage: (message) => port.postMessage(message),
    addEventListener: (type, listener) => port.addEventListener(type, listener),
    removeEventListener: (type, listener) => port.removeEventListener(type, listener),
    terminate: () => port.close(),
  });
  serveEngine(asInBrowser(port2), { analyse });
  const client = connectEngine(() => asInBrowser(port1), readTable);
  expect((await client.analyse(new Game())).plies).toBe(44);
  await expect(client.review(new Game())).rejects.toThrow('does not serve review');
  const unanswered = client.analyse(new Game());
  client.close();
  await expect(unanswered).rejects.toMatchObject({ name: 'AbortError' });
});
