import { setTableLoader } from '@fox-geese/engine';
import { fetchTable } from '@fox-geese/engine/tables';
import { tableUrl } from './browser/table-url.ts';

export { analyse, chooseMove, fairness, findPuzzle, review } from '@fox-geese/engine';
export type * from '@fox-geese/engine/types';

setTableLoader(async (file) => {
  const url = await tableUrl(file);
  // Node cannot fetch a file. Asking for the module this way keeps it from the eyes of browser bundlers.
  const files = url.protocol === 'file:' && globalThis.process?.getBuiltinModule?.('node:fs/promises');
  return files ? files.readFile(url) : fetchTable(url);
});
