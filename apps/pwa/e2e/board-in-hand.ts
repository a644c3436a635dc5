import { type Game, makeSquare, parseSetup, variantOf } from '@fox-geese/rules';
import { systemClock } from '@fox-geese/sensors';
import { type Model, SimulatedDevice, type Simulator, simulate } from '@fox-geese/sensors/testing';

/** A simulated chessboard in the test's process, whose pieces the test moves. */
export class BoardInHand {
  readonly simulator: Simulator;
  readonly device: SimulatedDevice;

  constructor(model: Model) {
    this.simulator = simulate(model, systemClock);
    this.device = new SimulatedDevice(this.simulator, systemClock);
  }

  cell(square: string): number {
    return (8 - Number(square[1])) * 8 + square.charCodeAt(0) - 'a'.charCodeAt(0);
  }

  setUp(): void {
    for (const [tag, square] of ['d8', 'a1', 'c1', 'e1', 'g1'].entries())
      this.simulator.put(this.cell(square), { kind: tag === 0 ? 'k' : 'P', tag });
  }

  /** Clears the board, and sets a game's position up. */
  show(game: Game): void {
    const { pieces } = parseSetup(variantOf(game), game.position);
    for (const cell of this.simulator.pieces.keys()) this.simulator.lift(cell);
    for (const [square, letter] of pieces)
      this.simulator.put(this.cell(makeSquare(square)), { kind: letter === 'f' ? 'k' : 'P', tag: square });
  }

  move(move: string): void {
    const [from, to] = move.split('-').map((square) => this.cell(square));
    this.simulator.put(to, this.simulator.lift(from));
  }
}
