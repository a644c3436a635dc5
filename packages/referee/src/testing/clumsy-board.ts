import {
  type Game,
  type PieceLetter,
  parseVariant,
  pick,
  type Random,
  type Side,
  type Square,
  sideOf,
  variantOf,
} from '@fox-geese/rules';
import type { SimulatedPiece } from '@fox-geese/sensors/simulators';
import type { Settled } from '../sensing/settler.ts';
import { between, neighbours, type Step, shuffled } from './gestures.ts';
import type { Rig } from './rig.ts';

const chances = { bounce: 0.3, carriedLow: 0.25, vanish: 0.05 };
/** A player has one hand on the board, and needs this long between the end of one move and the start of the next. */
const reachMs = 300;

export interface Turn {
  side: Side;
  steps: Step[];
}

/** The wood and the wires: pieces where hands really left them, and sensors that report it badly. */
export class ClumsyBoard {
  private readonly pieces: (SimulatedPiece | null)[];
  /** Sensors that read empty for the moment, whatever is on them. */
  private readonly dropouts = new Set<number>();
  /** Pieces that are only being carried over a sensor. */
  private readonly passing = new Map<number, SimulatedPiece>();
  private frameMs = 100;
  private settledBefore?: Settled;
  private readonly handFreeAt = { fox: 0, geese: 0 };
  private readonly kindOf: (piece: PieceLetter) => string | undefined;

  constructor(
    private readonly rig: Rig,
    private readonly random: Random,
    private readonly clumsiness: number,
  ) {
    this.pieces = rig.board.pieces.map(() => null);
    const anyOfItsColour = (piece: PieceLetter): string =>
      pick([...(sideOf(piece) === 'fox' ? 'prnbq' : 'PRNBQ')], random);
    this.kindOf = pick([() => undefined, () => undefined, anyOfItsColour, () => 'P'], random);
  }

  /** Stray RFID reads, cut frames, bytes of noise, and sometimes a weak sensor that drops one scan every second. */
  startNoise(weakCell: number | undefined, scanMs: number): void {
    const { board } = this.rig;
    this.frameMs = Math.max(this.frameMs, scanMs);
    board.strayTags = pick([0, 5, 12], this.random) * this.clumsiness;
    this.repeat(16_000, () => board.cutNextFrame());
    this.repeat(60_000, () => board.sendNoise(1 + Math.floor(this.random() * 12)));
    if (weakCell === undefined) return;
    this.repeat(2000, () => this.dropOut(weakCell, scanMs * 0.9));
  }

  /** The referee has heard of the last thing that a hand did. */
  get isReported(): boolean {
    const { settled } = this.rig.table;
    return (
      settled !== undefined &&
      settled !== this.settledBefore &&
      this.pieces.every((piece, cell) => (piece === null) === (settled.labels[cell] === null))
    );
  }

  at(square: Square): SimulatedPiece | null {
    return this.pieces[this.rig.cell(square)];
  }

  set(square: Square, piece: SimulatedPiece | null): void {
    const cell = this.rig.cell(square);
    if (piece && this.pieces[cell]) throw new Error('The model put two pieces on one square.');
    this.pieces[cell] = piece;
    this.settledBefore = this.rig.table.settled;
    this.sense(cell);
    // As in a capture from a real board: a piece that has just been placed vanishes for two frames.
    if (piece && this.chance('vanish'))
      this.rig.clock.after(between(this.random, 100, 1500), () => this.dropOut(cell, 2 * this.frameMs));
    if (!piece || !this.chance('bounce')) return;
    for (let bounces = 1 + Math.floor(this.random() * 3); bounces > 0; bounces--)
      this.rig.clock.after(between(this.random, 1, 60), () =>
        this.dropOut(cell, between(this.random, 2, 20)),
      );
  }

  bring(square: Square, piece: PieceLetter): void {
    this.set(square, this.rig.newPiece(piece, this.kindOf(piece)));
  }

  /**
   * Makes several moves in a rush. Each starts as the one before makes its last action, and may even end first,
   * but waits for any square that the other hand still needs.
   */
  perform(turns: Turn[]): void {
    const { clock } = this.rig;
    const busyUntil = new Map<Square, number>();
    let [start, end] = [0, 0];
    for (const { side, steps } of turns) {
      let time = Math.max(start, this.handFreeAt[side] - clock.now());
      let hand: SimulatedPiece | null = null;
      for (const step of steps) {
        time = Math.max(
          time + step.afterMs,
          (busyUntil.get(step.square) ?? 0) + between(this.random, 1, 150),
        );
        busyUntil.set(step.square, time);
        clock.after(time, () => {
          if (step.act === 'lift') hand = this.at(step.square);
          if (step.act === 'remove') this.carryOff(step.square);
          if (step.act === 'bring') this.bring(step.square, step.piece);
          else this.set(step.square, step.act === 'put' ? hand : null);
        });
      }
      start = Math.max(start, time - between(this.random, 0, 400));
      end = Math.max(end, time);
      this.handFreeAt[side] = clock.now() + time + reachMs;
    }
    clock.advance(end + 0.001);
  }

  /** An elbow topples up to three pieces, some onto free squares. They are put back one by one, like for like. */
  knock(game: Game): void {
    const { random, rig } = this;
    const { board } = variantOf(game);
    const all = rig.piecesOf(game);
    const [centre] = pick(all, random);
    const near = neighbours(board, centre).flatMap((square) => [square, ...neighbours(board, square)]);
    const hit = shuffled(
      all.filter(([square]) => near.includes(square)),
      random,
    ).slice(0, 1 + Math.floor(random() * 3));
    const fallen = hit.map(([home, letter]) => ({
      home,
      letter,
      piece: this.at(home),
      lies: undefined as Square | undefined,
    }));
    for (const { home } of fallen) this.set(home, null);
    rig.clock.advance(between(random, 0, 150));
    for (const one of fallen) {
      const free = neighbours(board, one.home).filter(
        (square) => !all.some(([taken]) => taken === square) && !this.at(square),
      );
      if (free.length === 0 || random() < 0.5) continue;
      one.lies = pick(free, random);
      this.set(one.lies, one.piece);
    }
    for (const { letter, piece, lies } of shuffled(fallen, random)) {
      rig.clock.advance(between(random, 300, 4000));
      if (lies !== undefined) this.set(lies, null);
      rig.clock.advance(between(random, 100, 800));
      this.set(
        pick(
          hit.filter(([home, kind]) => kind === letter && !this.at(home)),
          random,
        )[0],
        piece,
      );
    }
  }

  /** As in the same capture: a piece on its way off the board registers on another square for half a second. */
  private carryOff(square: Square): void {
    const { rig, random } = this;
    const piece = this.at(square);
    if (!piece || !this.chance('carriedLow')) return;
    const cell = rig.cell(pick(neighbours(parseVariant(rig.variant).board, square), random));
    const show = (passing: boolean): void => {
      if (passing) this.passing.set(cell, piece);
      else this.passing.delete(cell);
      this.sense(cell);
    };
    const start = between(random, 50, 300);
    rig.clock.after(start, () => show(true));
    rig.clock.after(start + between(random, 400, 600), () => show(false));
  }

  private chance(what: keyof typeof chances): boolean {
    return this.random() < chances[what] * this.clumsiness;
  }

  private sense(cell: number): void {
    const piece = this.pieces[cell] ?? this.passing.get(cell) ?? null;
    this.rig.board.put(cell, this.dropouts.has(cell) ? null : piece);
  }

  private dropOut(cell: number, ms: number): void {
    this.dropouts.add(cell);
    this.sense(cell);
    this.rig.clock.after(ms, () => {
      this.dropouts.delete(cell);
      this.sense(cell);
    });
  }

  private repeat(longestGapMs: number, action: () => void): void {
    this.rig.clock.after(between(this.random, longestGapMs / 4, longestGapMs) / this.clumsiness, () => {
      action();
      this.repeat(longestGapMs, action);
    });
  }
}
