import { connectEngine } from '@fox-geese/engine/client';

/** The app's one engine. Its worker starts with the first call. */
export const engine = connectEngine(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  async (file) => (await import('./table-download.ts')).loadTable(file),
);
