import { connectEngine } from '@fox-geese/engine/client';
import { fetchTable } from '@fox-geese/engine/tables';
import type { Game } from '@fox-geese/rules';
import { startWorker, tableUrl } from '../platform.ts';

const loadTable = async (file: string): Promise<Uint8Array> => fetchTable(await tableUrl(file));

// All the boards of a page share one worker.
const client = connectEngine(startWorker, loadTable);
const users = new Set<object>();
let workerFailed = false;

/** The computer's move, from the worker or, where the page allows none, from this thread. */
export async function think(
  user: object,
  game: Game,
  options: { level: number; signal: AbortSignal },
): Promise<string> {
  users.add(user);
  if (!workerFailed)
    try {
      return await client.chooseMove(game, options);
    } catch {
      options.signal.throwIfAborted();
      workerFailed = true;
    }
  const { chooseMove, setTableLoader } = await import('./main-thread.ts');
  setTableLoader(loadTable);
  return chooseMove(game, options);
}

/** Ends the worker once no board needs it. */
export function release(user: object): void {
  if (users.delete(user) && !users.size) client.close();
}
