const SLICE_MS = 10;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Lets the event loop run. Timers would do, but browsers slow them down, most of all in hidden tabs. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };
    if (setImmediate) return setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    Object.assign(port1, { onmessage: () => resolve(port1.close()) });
    port2.postMessage(0);
  });
}

/** Cuts long work into slices, so that it can be cancelled: `if (pacer.due) await pacer.pause()`. */
export class Pacer {
  private sliceEnd = performance.now() + SLICE_MS;

  constructor(readonly signal?: AbortSignal) {
    signal?.throwIfAborted();
  }

  /** Whether this slice is used up. It reads the clock, so keep it out of the innermost loops. */
  get due(): boolean {
    return performance.now() >= this.sliceEnd;
  }

  /** Lets other work run, and throws the signal's reason if that cancelled this. */
  async pause(): Promise<void> {
    await nextTask();
    this.signal?.throwIfAborted();
    this.sliceEnd = performance.now() + SLICE_MS;
  }
}

/** Stops waiting for shared work when the signal aborts. The work itself goes on, for the next caller. */
export function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
    if (signal?.aborted) abort();
  });
}

/** The same after so long, with something `instead`. */
export function unlessLate<T, U>(work: Promise<T>, waitMs: number, instead: U): Promise<T | U> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, Math.min(waitMs, LONGEST_TIMER_MS), instead);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
