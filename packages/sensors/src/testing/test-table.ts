import type { Reading } from '../board.ts';
import type { Transport } from '../port.ts';
import { type BoardConnection, type ConnectionState, type WatchOptions, watchBoard } from '../watch.ts';
import {
  isWired,
  type Model,
  models,
  SimulatedClock,
  SimulatedDevice,
  type Simulator,
  simulate,
} from './index.ts';

/** Numbers from 0 up to 1 that are the same on every run. */
export function seeded(seed: number): () => number {
  return () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
}

/** The cell of a chessboard square. */
export function cellOf(square: string): number {
  return (8 - Number(square[1])) * 8 + square.charCodeAt(0) - 'a'.charCodeAt(0);
}

export function cellsOf(squares: string): number[] {
  return squares
    .split(' ')
    .map(cellOf)
    .sort((a, b) => a - b);
}

export function occupiedCells({ occupied }: Reading): number[] {
  return [...occupied.keys()].filter((cell) => occupied[cell]);
}

/** The models that a search of serial ports can find. */
export const wiredModels = models.filter((model) => isWired(simulate(model, new SimulatedClock())));

export const opening = cellsOf('d8 a1 c1 e1 g1');
export const afterFirstMove = cellsOf('c7 a1 c1 e1 g1');

/** For tests: a simulated board with the classic opening on it, and all that its watcher reports. */
export class TestTable {
  readonly clock = new SimulatedClock();
  readonly board: Simulator;
  readonly device: SimulatedDevice;
  readonly written: number[] = [];
  readonly states: ConnectionState[] = [];
  readonly readings: Reading[] = [];

  constructor(model: Model, random?: () => number, transport?: Transport) {
    this.board = simulate(model, this.clock, { random });
    for (const [tag, cell] of opening.entries()) this.board.put(cell, { kind: tag === 0 ? 'k' : 'P', tag });
    this.device = new SimulatedDevice(this.board, this.clock, transport);
    this.device.onWrite = (bytes) => this.written.push(...bytes);
  }

  watch(options: Partial<WatchOptions> = {}): BoardConnection {
    return watchBoard({
      devices: async () => (this.device.plugged || this.device.chosen ? [this.device] : []),
      clock: this.clock,
      listener: {
        state: (state) => this.states.push(state),
        reading: (reading) => this.readings.push(reading),
      },
      ...options,
    });
  }

  move(from: string, to: string): void {
    this.board.put(cellOf(to), this.board.lift(cellOf(from)));
  }

  /** Each change between searching and connected. */
  get statuses(): string[] {
    return this.states.map(({ status }) => status).filter((status, index, all) => status !== all[index - 1]);
  }

  get seen(): number[] {
    return this.readings.slice(-1).flatMap(occupiedCells);
  }
}
