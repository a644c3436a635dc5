import type { Variant } from '@fox-geese/rules';
import { loadFile } from '../exact/load.ts';
import { t, warningOf } from '../messages.ts';
import { tableFiles } from '../tables/catalogue.ts';
import type { Warned } from '../types.ts';
import type { Evaluation } from './index.ts';

/** No board is this wide, so these two cells carry the further state. Each holds a number from 1 to 31. */
export const COUNTER_CELL = 14;
export const PHASE_CELL = 15;
export const COUNTER_ZERO = 16;

interface NetworkModule {
  /** Starts with the board, as `Position.cells` holds it. */
  memory: { buffer: ArrayBuffer };
  judge(turn: number): number;
}

// Node's types lack it.
declare const WebAssembly: {
  instantiate(code: ArrayBuffer): Promise<{ instance: { exports: NetworkModule } }>;
};

/** A network's file is a gzipped WebAssembly module, which imports nothing, and four bytes of checksum. */
async function openNetwork(file: Uint8Array): Promise<Evaluation> {
  const zipped = new Blob([file.slice(0, -4)]).stream();
  const code = await new Response(zipped.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  const { memory, judge } = (await WebAssembly.instantiate(code)).instance.exports;
  const board = new Uint8Array(memory.buffer);
  return (position) => {
    board.set(position.cells);
    board[COUNTER_CELL] = Math.max(1, Math.min(31, COUNTER_ZERO + position.counter));
    board[PHASE_CELL] = 1 + position.phase + (position.variant.inReserve?.(position) ?? 0);
    return judge(position.turn);
  };
}

/** Options that change little of what a position is worth. */
const IGNORED = ['start', 'jumps', 'repetition'];

/** `cross:geese=15,start=free` has the network `net-cross-15`. */
export function networkNameOf({ game, options }: Variant): string {
  const chosen = game.options.filter(
    ({ id, choices }) => !IGNORED.includes(id) && options[id] !== choices[0].id,
  );
  return ['net', game.id, ...chosen.map(({ id }) => options[id])].join('-');
}

export type Learned = { network?: Evaluation } & Warned;

/** A variant's network if it has one, or else a warning if that cannot be loaded or the page forbids WebAssembly. */
export async function loadNetwork(variant: Variant, signal?: AbortSignal): Promise<Learned> {
  const name = networkNameOf(variant);
  const file = tableFiles.find((table) => table.name === name)?.file;
  if (!file) return {};
  const open = async (bytes: Uint8Array) => ({ network: await openNetwork(bytes).catch(() => undefined) });
  const { network } = await loadFile(file, open, signal);
  return network ? { network } : warningOf(t.sentence('noNetwork', { file }));
}
