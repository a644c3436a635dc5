// What a page and its engine's worker ask of each other. They are always built together, so it needs no version.
import type { adoptVariant, RulesErrorCode } from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import type { Coach } from '../puzzles/coach-types.ts';
import type { Engine, TableLoader } from '../types.ts';

export type Methods = Engine & Coach;

/** An error, flattened to cross between threads. Comlink would keep only its name and message. */
export interface FlatError {
  name: string;
  message: string;
  code?: RulesErrorCode;
  sentence?: Sentence;
}

export interface Call {
  id: number;
  method: keyof Methods;
  inputs: unknown[];
  /** The descriptions of the inputs' games, so that a worker plays a game that only the page has defined. */
  variants: Parameters<typeof adoptVariant>[0][];
  options: object;
  wantsProgress: boolean;
}

export interface WorkerSide {
  answer(call: Call): Promise<unknown>;
  cancel(id: number): void;
}

export interface PageSide {
  loadTable: TableLoader;
  progress(id: number, report: unknown[]): void;
  /** Takes the English of the worker's catalogues, which can say things whose code the page has never loaded. */
  learnWording(patterns: Map<string, string>): void;
}

/** Either end of a worker, in terms that both a browser's types and Node's meet. */
export interface ThreadPort {
  postMessage(message: unknown): void;
  addEventListener(type: string, listener: (event: Event) => void): void;
  removeEventListener(type: string, listener: (event: Event) => void): void;
}

export interface EngineWorker extends ThreadPort {
  terminate(): unknown;
}

export const messageOf = (error: unknown): string => String((error as Error | undefined)?.message ?? error);
