// Where the board's other files are when it is built as part of an app. Each library build swaps in its own.
export { importTranslation as fetchTranslation } from '@fox-geese/text/translations';

export const startWorker = (): Worker =>
  new Worker(new URL('./opponent/worker.ts', import.meta.url), { type: 'module' });

export const tableUrl = async (file: string): Promise<URL> => new URL(`tables/${file}`, document.baseURI);
