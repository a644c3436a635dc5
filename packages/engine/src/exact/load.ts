import { parseVariant, type Variant } from '@fox-geese/rules';
import { messageOf, t, warningOf } from '../messages.ts';
import { unlessAborted, unlessLate } from '../pacer.ts';
import { bytesToSolve, solve } from '../solver/solve.ts';
import { isIntact, type TableFile } from '../tables/catalogue.ts';
import { readEndgame } from '../tables/endgame-format.ts';
import { readLosses } from '../tables/format.ts';
import type { Warned } from '../types.ts';
import { type Endgame, endgameOf } from './endgame.ts';
import { largeBoardTable, makeOracle, type Oracle } from './oracle.ts';
import { Plan } from './plan.ts';
import { solveSmallBoard } from './small-board.ts';
import { isSolved, isTiny, solvedIdOf, tableFor } from './solvable.ts';
import { tinyGameOracle } from './tiny-game.ts';

/** What is proven of a game, or else why that is not at hand. It is empty for a game of which nothing is. */
export interface Loaded extends Warned {
  oracle?: Oracle;
  plan?: Plan;
  endgame?: Endgame;
}

/** Gives the bytes of a file in the `tables` folder, by its name, or rejects. */
export type TableLoader = (file: string) => Promise<Uint8Array>;

/** How long calls wait for a table's bytes. After that they search, while the download goes on. */
const PATIENCE_MS = 10_000;

/** A game that takes no more memory than this is solved in about a second, and so whenever it is first played. */
const SMALL_GAME_BYTES = 6e6;

type Opener<T> = (bytes: Uint8Array) => T | Promise<T>;

const loads = new Map<string, Promise<unknown>>();
let loadTable: TableLoader = () => Promise.reject('nothing was given to setTableLoader');

/** Says where the solved tables come from. Each is asked for when first needed, and again only if that failed. */
export function setTableLoader(loader: TableLoader): void {
  loadTable = loader;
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
): Promise<Partial<T> & Warned> {
  const openIntact = (bytes: Uint8Array): T | Promise<T> | Warned =>
    isIntact(file, bytes) ? open(bytes) : warningOf(t.sentence('damaged', { file }));
  const failed = (error: unknown): Warned =>
    warningOf(t.sentence('failed', { file, cause: messageOf(error) }));
  const read = async (): Promise<Uint8Array> => new Uint8Array(await loadTable(file));
  async function load(): Promise<object> {
    const opened = await read().then(openIntact, failed);
    if ('warning' in opened) loads.delete(file);
    else loads.set(file, Promise.resolve(opened));
    return opened;
  }
  const slow: object = warningOf(t.sentence('slow', { file }));
  return shared(file, () => unlessLate(load(), PATIENCE_MS, slow), signal);
}

async function openTable({ plan, endgame, variant }: TableFile, bytes: Uint8Array): Promise<Loaded> {
  if (plan) return { plan: new Plan(bytes, parseVariant(variant)) };
  if (endgame) return { endgame: await readEndgame(parseVariant(variant), bytes) };
  return { oracle: makeOracle(largeBoardTable(await readLosses(bytes))) };
}

async function solveHere(variant: Variant): Promise<Loaded> {
  if (isTiny(variant)) return { oracle: tinyGameOracle(await solve(variant)) };
  if (isSolved(variant))
    return { oracle: makeOracle(await solveSmallBoard(parseVariant(solvedIdOf(variant)))) };
  return bytesToSolve(variant) <= SMALL_GAME_BYTES ? { endgame: endgameOf(await solve(variant)) } : {};
}

/** What is proven of a variant, solved or loaded on first use. */
export async function loadOracle(variant: Variant, signal?: AbortSignal): Promise<Loaded> {
  signal?.throwIfAborted();
  const table = tableFor(variant);
  if (table) return loadFile(table.file, (bytes) => openTable(table, bytes), signal);
  return shared(solvedIdOf(variant), () => solveHere(variant), signal);
}
