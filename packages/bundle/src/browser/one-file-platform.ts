// The one-file build's stand-in for the board's `platform.ts`. The file is its own worker.
import type { Translation } from '@fox-geese/text';
import { startWorkerFrom } from './start-worker.ts';

/** The build wraps the whole file in this function. */
declare function foxGeeseBundle(): void;

const address = (document.currentScript as HTMLScriptElement | null)?.src || undefined;
const nonce = document.currentScript?.nonce ?? '';

export const startWorker = (): Worker => startWorkerFrom(address, `(${foxGeeseBundle})()`);

const beside = (path: string): URL => new URL(path, address ?? document.baseURI);

export const tableUrl = async (file: string): Promise<URL> => beside(`tables/${file}`);

/** A plain script loads wherever this file did, with no CORS headers. It leaves its words on its own element. */
export function fetchTranslation(language: string): Promise<Translation> {
  const script = Object.assign(document.createElement('script'), { translation: {} });
  script.src = beside(`languages/${language}.js`).href;
  script.nonce = nonce;
  document.head.append(script);
  return new Promise<Translation>((resolve, reject) => {
    script.onload = () => resolve(script.translation);
    script.onerror = reject;
  }).finally(() => script.remove());
}
