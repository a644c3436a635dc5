import { dataOf, parseVariant, RulesError } from '@fox-geese/rules';
import { patterns } from '@fox-geese/text';
import { expose, type Remote, wrap } from 'comlink';
import type { TableLoader } from '../exact/load.ts';
import { messageOf } from '../messages.ts';
import { unlessAborted } from '../pacer.ts';
import type { Cancellable, GameInput } from '../types.ts';
import type { FlatError, Methods, PageSide, ThreadPort, WorkerSide } from './serve.ts';

export type * from '../puzzles/coach-types.ts';
export type * from '../types.ts';
export type { Engine } from './serve.ts';

export interface EngineClient extends Methods {
  /** Ends the worker, so that Node can exit, and rejects the calls under way. A later call starts another. */
  close(): void;
}

type Listener = (...report: never[]) => void;

const failure = (cause: unknown): Error =>
  revive({ name: 'WorkerError', message: `The engine's worker failed: ${messageOf(cause)}` });

function revive({ name, message, code, sentence }: FlatError): Error {
  const error = code && sentence ? new RulesError(code, sentence, '') : new Error();
  return Object.assign(error, { name, message });
}

/**
 * The engine, run by a worker whose script calls `serveEngine`. The worker is started by the first call. If it
 * fails, the calls under way reject with an error named `WorkerError`, and the next call starts another.
 */
export function connectEngine(startWorker: () => EngineWorker, loadTable: TableLoader): EngineClient {
  const listeners = new Map<number, Listener | undefined>();
  let current: { remote: Remote<WorkerSide>; life: AbortController } | undefined;
  let lastId = 0;

  const page: PageSide = {
    loadTable,
    progress: (id, report) => listeners.get(id)?.(...(report as never[])),
    learnWording(wording) {
      for (const entry of wording) patterns.set(...entry);
    },
  };

  function start(): NonNullable<typeof current> {
    let worker: EngineWorker;
    try {
      worker = startWorker();
    } catch (error) {
      throw failure(error);
    }
    const life = new AbortController();
    life.signal.onabort = () => {
      worker.terminate();
      current = undefined;
    };
    worker.addEventListener('error', (event) =>
      life.abort(failure((event as { message?: string }).message ?? 'it could not run')),
    );
    expose(page, worker);
    return { remote: wrap(worker), life };
  }

  async function ask<T>(
    method: keyof Methods,
    games: GameInput[],
    { signal, onProgress, ...options }: Cancellable & { onProgress?: Listener } = {},
  ): Promise<T> {
    const data = games.map(dataOf);
    const variants = data.map(({ variant }) => {
      const { id, game, options, rules } = parseVariant(variant);
      return { id, game, options, rules };
    });
    const inputs = data.map((game, index) => ({ ...game, variant: variants[index].id }));
    signal?.throwIfAborted();
    current ??= start();
    const { remote, life } = current;
    const id = ++lastId;
    listeners.set(id, onProgress);
    const call = { id, method, inputs, variants, options, wantsProgress: !!onProgress };
    const answer = remote.answer(call).catch((flat) => Promise.reject(revive(flat)));
    try {
      return (await unlessAborted(unlessAborted(answer, life.signal), signal)) as T;
    } finally {
      listeners.delete(id);
      if (signal?.aborted) remote.cancel(id);
    }
  }

  return {
    analyse: (game, options) => ask('analyse', [game], options),
    chooseMove: (game, options) => ask('chooseMove', [game], options),
    review: (game, options) => ask('review', [game], options),
    fairness: (game, options) => ask('fairness', [game], options),
    findPuzzle: (options) => ask('findPuzzle', [], options),
    puzzleAt: (game, options) => ask('puzzleAt', [game], options),
    puzzleFromLoss: (game, options) => ask('puzzleFromLoss', [game], options),
    bestWithin: (game, options) => ask('bestWithin', [game], options),
    refute: (game, options) => ask('refute', [game], options),
    close: () => current?.life.abort(revive({ name: 'AbortError', message: 'The engine was closed' })),
  };
}

export type EngineWorker = ThreadPort & { terminate(): unknown };

/** What is used of Node's `Worker`. */
interface Thread {
  postMessage(message: unknown): void;
  on(type: string, listener: (value: unknown) => void): unknown;
  terminate(): unknown;
}

/** One of Node's threads as a browser's worker. Comlink's own adapter passes on neither errors nor exits. */
export function asWorker(thread: Thread): EngineWorker {
  const events = new EventTarget();
  const fail = (message?: string): boolean =>
    events.dispatchEvent(Object.assign(new Event('error'), { message }));
  thread.on('message', (data) => events.dispatchEvent(new MessageEvent('message', { data })));
  thread.on('error', (error) => fail(messageOf(error)));
  thread.on('exit', () => fail('it stopped'));
  return Object.assign(events, {
    postMessage: (message: unknown) => thread.postMessage(message),
    terminate: () => thread.terminate(),
  });
}
