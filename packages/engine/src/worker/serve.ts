// What a page and its engine's worker ask of each other. They are always built together, so it needs no version.
import { adoptVariant, type RulesError } from '@fox-geese/rules';
import { patterns } from '@fox-geese/text';
import { expose, wrap } from 'comlink';
import { setTableLoader, type TableLoader } from '../exact/load.ts';
import type * as engine from '../index.ts';
import { messageOf } from '../messages.ts';
import type { Coach } from '../puzzles/coach-types.ts';

export type Engine = Pick<typeof engine, 'analyse' | 'chooseMove' | 'review' | 'fairness' | 'findPuzzle'>;
export type Methods = Engine & Coach;

/** An error, flattened to cross between threads. Comlink would keep only its name and message. */
export type FlatError = Pick<Error, 'name' | 'message'> & Partial<Pick<RulesError, 'code' | 'sentence'>>;

interface Call {
  id: number;
  method: keyof Methods;
  inputs: unknown[];
  /** The descriptions of the inputs' games, so that a worker plays a game that only the page has defined. */
  variants: Parameters<typeof adoptVariant>[0][];
  options: object;
  wantsProgress: boolean;
}

export interface WorkerSide {
  answer(call: Call): Promise<unknown>;
  cancel(id: number): void;
}

export interface PageSide {
  loadTable: TableLoader;
  progress(id: number, report: unknown[]): void;
  /** Takes the English of the worker's catalogues, which can say things whose code the page has never loaded. */
  learnWording(patterns: Map<string, string>): void;
}

/** Either end of a worker, in terms that both a browser's types and Node's meet. */
export interface ThreadPort {
  postMessage(message: unknown): void;
  addEventListener(type: string, listener: (event: Event) => void): void;
  removeEventListener(type: string, listener: (event: Event) => void): void;
}

/**
 * Answers a `connectEngine` client from inside a worker. `port` is `self` in a browser and `parentPort` in Node.
 * Pass only the functions that the client will call, and the others stay out of the bundle.
 */
export function serveEngine(port: ThreadPort, methods: Partial<Methods>): void {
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
        const run = methods[method] as ((...inputs: unknown[]) => Promise<unknown>) | undefined;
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
