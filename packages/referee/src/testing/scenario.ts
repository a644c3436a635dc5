import { type Game, type MoveDetail, makeSquare, type PieceLetter, parseShape } from '@fox-geese/rules';
import type { Model, SimulatedPiece } from '@fox-geese/sensors/simulators';
import { Rig, type RigOptions } from './rig.ts';

/** One board for each driver and each way of sensing. */
export const everyKind: Model[] = ['dgt', 'chesslink', 'certabo', 'sentio', 'open'];
export const withoutIdentity: Model[] = ['sentio', 'open'];
export const withIdentity: Model[] = ['dgt', 'chesslink', 'certabo'];

/** Long enough for the slowest board to report a change and settle. */
const settleMs = 1200;

/** A rig with hands, for writing scenarios square by square. */
export class Scenario extends Rig {
  /** The scene once the opening has been set up and accepted. */
  static async ready(options: RigOptions): Promise<Scenario> {
    const scene = new Scenario(options);
    await scene.setUp();
    scene.events = [];
    return scene;
  }

  /** The events so far, in short: "move d8-c7". */
  get story(): string[] {
    return this.events.map((event) => ('move' in event ? `${event.type} ${event.move}` : event.type));
  }

  get choices(): string[] | undefined {
    return this.view.question?.choices.map(({ label }) => label);
  }

  async setUp(game?: Game, kind?: string): Promise<void> {
    for (const cell of this.board.pieces.keys()) this.board.lift(cell);
    for (const [square, letter] of this.piecesOf(game))
      this.board.put(this.cell(square), this.newPiece(letter, kind));
    await this.connect();
    this.wait(2000);
  }

  wait(ms = settleMs): void {
    this.clock.advance(ms);
  }

  lift(square: string): SimulatedPiece | null {
    return this.board.lift(this.cell(square));
  }

  put(square: string, piece: SimulatedPiece | PieceLetter | null): void {
    this.board.put(this.cell(square), typeof piece === 'string' ? this.newPiece(piece) : piece);
  }

  /** Moves a piece at once, whatever the rules say, and waits. */
  shift(from: string, to: string, thenMs = settleMs): void {
    this.put(to, this.lift(from));
    this.wait(thenMs);
  }

  /** Makes steps and jumps tidily. */
  play(moves: string): void {
    for (const move of moves.split(' ')) {
      const { kind, path = [] } = parseShape(move) ?? {};
      for (const [leg, to] of path.slice(1).entries()) {
        if (kind === 'capture') this.lift(makeSquare((path[leg] + to) / 2));
        this.shift(makeSquare(path[leg]), makeSquare(to));
      }
    }
  }

  /** Makes a move with care, or by dragging the piece straight onto the one that it takes. */
  make({ kind, letter, path, captures }: MoveDetail, drag = false): void {
    const [from, to] = [path[0], path[path.length - 1]].map(makeSquare);
    const inHand = kind === 'place' ? (letter as PieceLetter) : this.lift(from);
    for (const square of captures) if (!drag || square !== path.at(-1)) this.lift(makeSquare(square));
    this.wait(600);
    if (kind !== 'exit') this.put(to, inHand);
  }

  /** Takes up a game as if it had been saved, with the pieces set up to match. */
  async resume(game: Game): Promise<void> {
    await this.restart(() => {
      this.saved = JSON.stringify({ ...JSON.parse(this.saved as string), moves: game.history, layout: null });
    });
    await this.setUp(game);
    this.events = [];
  }

  answer(label: string): string | undefined {
    const choice = this.choices?.indexOf(label) ?? -1;
    return this.command({ type: 'answer', question: this.view.question?.id ?? 0, choice });
  }

  /** Whether the LEDs of all these squares are on. */
  lights(squares: string): boolean {
    return squares.split(' ').every((square) => this.board.lit.includes(this.cell(square)));
  }
}
