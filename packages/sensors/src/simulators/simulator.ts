import type { Battery } from '../board.ts';
import type { Receiver } from '../bytes.ts';
import { type Clock, every, Timers } from '../clock.ts';
import type { DriverName } from '../drivers/index.ts';
import { largestSide } from '../drivers/open.ts';
import { type Packing, packSquares } from '../drivers/packed-frames.ts';
import { blankKey } from '../drivers/pegasus.ts';
import type { Device, Port, PortListener } from '../port.ts';

export interface SimulatedPiece {
  /** A chess letter, as boards that know kinds report it: `P` for a white pawn, `k` for the black king. */
  kind: string;
  /** Tells like pieces apart on an RFID board. */
  tag: number;
}

/** What a board runs, from power-on until its clock is stopped. It answers bytes with bytes, at the device's own pace. */
export type Firmware = (
  board: Simulator,
  clock: Clock,
) => {
  receive: Receiver;
  /** Only boards that report changes, not whole scans, need this. */
  changed?(cell: number): void;
  resized?(): void;
};

export interface Make {
  driver: DriverName;
  firmware: Firmware;
  side?: number;
}

/** A board on a table, and a port to it that never fails. Only the open protocol has a choice of `side`. */
export class Simulator implements Device {
  readonly path = 'simulator';
  readonly transport = 'virtual';
  readonly developerKey = blankKey;
  readonly driver: DriverName;
  columns: number;
  rows: number;
  battery: Battery = { percent: 80, charging: false };
  pieces: (SimulatedPiece | null)[];
  /** The cells that the LEDs mark. Where LEDs sit on corners, a cell between lit ones may be among them. */
  lit: number[] = [];
  onLights?: (cells: number[]) => void;
  /** Another program may have saved the setting that makes a ChessLink report only on request. */
  readonly chessLink = { reportsEveryScan: true, version: '0103' };
  protected power?: { output: PortListener['data']; timers: Timers };
  private running?: ReturnType<Firmware>;

  constructor(
    private readonly make: Make,
    private readonly clock: Clock,
    side = 8,
  ) {
    this.driver = make.driver;
    this.columns = this.rows = make.driver === 'open' ? side : (make.side ?? 8);
    this.pieces = new Array(this.rows ** 2).fill(null);
  }

  put(cell: number, piece: SimulatedPiece | null): void {
    if (this.pieces[cell] === undefined) throw new RangeError(`This board has no cell ${cell}.`);
    this.pieces[cell] = piece;
    this.running?.changed?.(cell);
  }

  lift(cell: number): SimulatedPiece | null {
    const piece = this.pieces[cell];
    this.put(cell, null);
    return piece;
  }

  /** Makes the board a square of another size, and empties it. False for a make that has only one size. */
  resize(side: number): boolean {
    if (this.driver !== 'open' || side > largestSide) return false;
    this.columns = this.rows = side;
    this.pieces = new Array(side * side).fill(null);
    this.light(() => false);
    this.running?.resized?.();
    return true;
  }

  async open(_baudRate: number, listener: PortListener): Promise<Port> {
    // An answer must not arrive in the middle of the write that asks for it.
    this.powerOn((bytes, stream) => this.power?.timers.after(0, () => listener.data(bytes, stream)));
    return { write: (bytes) => this.receive(bytes), close: async () => this.powerOff() };
  }

  powerOn(output: PortListener['data']): void {
    this.powerOff();
    this.power = { output, timers: new Timers(this.clock) };
    this.running = this.make.firmware(this, this.power.timers);
  }

  powerOff(): void {
    this.power?.timers.stop();
    this.power = this.running = undefined;
  }

  receive(bytes: Uint8Array): void {
    this.running?.receive(bytes);
  }

  // The rest is for the firmware.

  send(frame: Uint8Array, stream?: number): void {
    this.power?.output(frame, stream);
  }

  /** For a test to add the random IDs that an RFID board's empty squares show. */
  addStrayTags?(tags: string[]): void;

  kindAt(cell: number): string {
    return this.pieces[cell]?.kind ?? '.';
  }

  light(isLit: (cell: number) => unknown): void {
    const lit = [...this.pieces.keys()].filter(isLit);
    if (lit.join() === this.lit.join()) return;
    this.lit = lit;
    this.onLights?.(lit);
  }
}

export const packedPieces = (board: Simulator, packing: Packing): Uint8Array =>
  packSquares((cell) => packing.letters.indexOf(board.kindAt(cell)), packing);

/** Scans a board that senses occupancy alone, and reports each change once. The list holds the last scan. */
export function scanSwitches(board: Simulator, clock: Clock, report: (cell: number) => void): boolean[] {
  const scanned = board.pieces.map(Boolean);
  every(clock, 50, () => {
    for (const [cell, piece] of board.pieces.entries())
      if (scanned[cell] !== Boolean(piece)) {
        scanned[cell] = Boolean(piece);
        report(cell);
      }
  });
  return scanned;
}
