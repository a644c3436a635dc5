import { systemClock } from '@fox-geese/sensors';
import { type Model, type Simulator, simulate } from '@fox-geese/sensors/testing';
import { openPty, type Pty } from '@fox-geese/testkit/pty';

export const openingSquares = ['d8', 'a1', 'c1', 'e1', 'g1'];

/** A short classic game: the geese leave the h file open, and the fox walks through. */
export const foxWins = 'd8-e7 a1-b2 e7-f6 b2-a3 f6-g5 a3-b4 g5-h4 b4-a5 h4-g3 g1-h2 g3-f2 a5-b6 f2-g1'.split(
  ' ',
);

export function cellOf(square: string, side = 8): number {
  return (side - Number(square.slice(1))) * side + square.charCodeAt(0) - 'a'.charCodeAt(0);
}

/** A simulated board, with the fox on the first square given. */
export class HandBoard {
  readonly simulator: Simulator;

  constructor(model: Model, squares = openingSquares) {
    this.simulator = simulate(model, systemClock);
    this.setUp(squares);
  }

  setUp(squares: string[]): void {
    for (const cell of this.simulator.pieces.keys()) this.simulator.lift(cell);
    for (const [tag, square] of squares.entries())
      this.simulator.put(this.cellOf(square), { kind: tag === 0 ? 'k' : 'P', tag });
  }

  cellOf(square: string): number {
    return cellOf(square, this.simulator.rows);
  }

  move(step: string): void {
    const [from, to] = step.split('-').map((square) => this.cellOf(square));
    this.simulator.put(to, this.simulator.lift(from));
  }
}

/** One at the far end of a pseudo-terminal. */
export class PtyBoard extends HandBoard {
  private pty?: Pty;

  plug(link: string): void {
    const pty = openPty((bytes) => this.simulator.receive(bytes), link);
    this.pty = pty;
    this.simulator.powerOn((bytes) => pty.write(bytes));
  }

  unplug(): void {
    this.simulator.powerOff();
    this.pty?.unplug();
  }
}
