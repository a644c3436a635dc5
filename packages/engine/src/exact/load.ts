import { parseVariant, type Variant } from '@fox-geese/rules';
import { t, warningOf } from '../messages.ts';
import { unlessAborted } from '../pacer.ts';
import { Plan } from '../plans/plan.ts';
import { isIntact, type TableFile } from '../tables/catalogue.ts';
import { readLosses } from '../tables/format.ts';
import type { TableLoader, Warned } from '../types.ts';
import { messageOf } from '../worker/messages.ts';
import { largeBoardTable } from './large-board.ts';
import { makeOracle, type Oracle } from './oracle.ts';
import { solveSmallBoard } from './small-board.ts';
import { isSolved, isTiny, solvedIdOf, tableFor } from './solvable.ts';
import { solveTinyGame } from './tiny-game.ts';

/** What is proven of a game, or else why that is not at hand. It is empty for a game of which nothing is. */
export interface Loaded extends Warned {
  oracle?: Oracle;
  plan?: Plan;
}

/** How long calls wait for a table's bytes. After that they search, while the download goes on. */
const PATIENCE_MS = 10_000;

type Opener<T> = (bytes: Uint8Array) => T | Promise<T>;

const loads = new Map<string, Promise<unknown>>();
let loadTable: TableLoader = () => Promise.reject('nothing was given to setTableLoader');

/** Says where the solved tables come from. Each is asked for when first needed, and again only if that failed. */
export function setTableLoader(loader: TableLoader): void {
  loadTable = loader;
}

/** What a file was opened into, or else why it is not at hand. */
type Opened<T> = Partial<T> & Warned;

async function openFile<T>(file: string, open: Opener<T>, onSlow: () => void): Promise<T | Warned> {
  const timer = setTimeout(onSlow, PATIENCE_MS);
  let bytes: Uint8Array;
  try {
    bytes = new Uint8Array(await loadTable(file));
  } catch (error) {
    return warningOf(t.sentence('failed', { file, cause: messageOf(error) }));
  } finally {
    clearTimeout(timer);
  }
  return isIntact(file, bytes) ? open(bytes) : warningOf(t.sentence('damaged', { file }));
}

/** Does some work on first use, and shares it from then on. */
function shared<T>(id: string, start: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  if (!loads.has(id)) {
    const load = start();
    loads.set(id, load);
    // It rejects only for want of memory, which may pass.
    load.catch(() => loads.delete(id));
  }
  return unlessAborted(loads.get(id) as Promise<T>, signal);
}

/** One of `tableFiles`, fetched, checked and opened once. A file that fails is asked for again by the next call. */
export function loadFile<T extends object>(
  file: string,
  open: Opener<T>,
  signal?: AbortSignal,
): Promise<Opened<T>> {
  const start = (): Promise<T | Warned> =>
    new Promise((resolve, reject) => {
      const opening = openFile(file, open, () => resolve(warningOf(t.sentence('slow', { file }))));
      opening.then((opened) => {
        if ('warning' in opened) loads.delete(file);
        else loads.set(file, opening);
        resolve(opened);
      }, reject);
    });
  return shared(file, start, signal) as Promise<Opened<T>>;
}

async function openTable({ plan }: TableFile, bytes: Uint8Array): Promise<Loaded> {
  if (plan) return { plan: new Plan(bytes, plan.widths) };
  return { oracle: makeOracle(largeBoardTable(await readLosses(bytes))) };
}

const solveHere = async (variant: Variant): Promise<Loaded> => ({
  oracle: isTiny(variant)
    ? solveTinyGame(variant)
    : makeOracle(await solveSmallBoard(parseVariant(solvedIdOf(variant)))),
});

/** What is proven of a variant, solved or loaded on first use. */
export async function loadOracle(variant: Variant, signal?: AbortSignal): Promise<Loaded> {
  signal?.throwIfAborted();
  const table = tableFor(variant);
  if (table) return loadFile(table.file, (bytes) => openTable(table, bytes), signal);
  return isSolved(variant) ? shared(solvedIdOf(variant), () => solveHere(variant), signal) : {};
}
