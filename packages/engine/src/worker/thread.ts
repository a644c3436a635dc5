import { messageOf } from '../messages.ts';
import type { ThreadPort } from './serve.ts';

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
