import { adoptVariant } from '@fox-geese/rules';
import { patterns } from '@fox-geese/text';
import { expose, wrap } from 'comlink';
import { setTableLoader } from '../exact/load.ts';
import {
  type FlatError,
  type Methods,
  messageOf,
  type PageSide,
  type ThreadPort,
  type WorkerSide,
} from './messages.ts';

/**
 * Answers a `connectEngine` client from inside a worker. `port` is `self` in a browser and `parentPort` in Node.
 * Pass only the functions that the client will call, and the others stay out of the bundle.
 */
export function serveEngine(port: ThreadPort, engine: Partial<Methods>): void {
  const page = wrap<PageSide>(port);
  const running = new Map<number, AbortController>();
  page.learnWording(patterns);
  setTableLoader((file) => page.loadTable(file));

  const worker: WorkerSide = {
    async answer({ id, method, inputs, variants, options, wantsProgress }) {
      const controller = new AbortController();
      running.set(id, controller);
      const onProgress = wantsProgress ? (...report: unknown[]) => void page.progress(id, report) : undefined;
      try {
        const run = engine[method] as ((...inputs: unknown[]) => Promise<unknown>) | undefined;
        if (!run) throw new Error(`This worker does not serve ${method}; pass it to serveEngine`);
        for (const variant of variants) adoptVariant(variant);
        return await run(...inputs, { ...options, signal: controller.signal, onProgress });
      } catch (error) {
        const { name, code, sentence } = error as FlatError;
        throw { name, message: messageOf(error), code, sentence } satisfies FlatError;
      } finally {
        running.delete(id);
      }
    },
    cancel: (id) => running.get(id)?.abort(),
  };
  expose(worker, port);
}
