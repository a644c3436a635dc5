import type { Reading } from '../board.ts';
import type { BoardConnection, ConnectionState } from '../connection.ts';
import {
  type Model,
  SimulatedClock,
  SimulatedDevice,
  type Simulator,
  simulate,
} from '../simulators/index.ts';
import { type WatchOptions, watchBoard } from '../watch.ts';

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

  constructor(model: Model, random?: () => number) {
    this.board = simulate(model, this.clock, { random });
    for (const [tag, cell] of opening.entries()) this.board.put(cell, { kind: tag === 0 ? 'k' : 'P', tag });
    this.device = new SimulatedDevice(this.board, this.clock);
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

  get seen(): number[] {
    return this.readings.slice(-1).flatMap(occupiedCells);
  }
}
