import type { TableBoard } from '@fox-geese/match/table-messages';
import type { Cancel, Clock } from '@fox-geese/sensors';
import type { PointOdds } from '../source.ts';
import type { Touch } from './snapshot.ts';
import type { Label } from './tags.ts';

/** A sensor's change, however brief. */
type CellTouch = Omit<Touch, 'square'> & { cell: number };

/** The board at rest, and what hands did on the way there. */
export interface Settled {
  board: TableBoard;
  labels: readonly Label[];
  /** From a camera, which is never quite sure. `labels` are then its best guesses. */
  odds?: readonly PointOdds[];
  /** When the last change that is part of `labels` was reported. */
  at: number;
  /** Since the board last settled, oldest first. */
  touches: readonly CellTouch[];
}

/** Just over one scan, so that neither a slow scan nor one missed reading splits a move. */
export const defaultSettleMs = ({ scanMs }: TableBoard): number => Math.max(250, scanMs + 50);

/** A sensor flickers once it blinks on this many separate occasions in the window. Hands often cross an empty one. */
const flicker = { blinks: 3, blinksIfEmpty: 6, apartMs: 400, windowMs: 10_000 };
/** Timers may fire a little early. */
const slackMs = 0.01;

export interface SettlerListener {
  /** A steady sensor has changed, for the first time since the board settled. */
  moving(): void;
  settled(board: Settled): void;
  /** `flickering` has changed. */
  flickers(): void;
}

/** Believes each square once it has kept its value for the settle time, and says when the whole board is at rest. */
export class Settler {
  readonly flickering = new Set<number>();
  /** The last reading, settled or not. */
  raw: readonly Label[];
  private readonly believed: Label[];
  /** The cells that have changed within the settle time, and when. */
  private readonly restless = new Map<number, number>();
  private readonly blinks = new Map<number, number[]>();
  private readonly changedAt: number[] = [];
  private touches: CellTouch[] = [];
  private isMoving = true;
  private restedAt: number;
  private unreported = false;
  private cancelCheck?: Cancel;

  constructor(
    private readonly clock: Clock,
    private readonly board: TableBoard,
    private readonly settleMs: number,
    first: readonly Label[],
    private readonly listener: SettlerListener,
  ) {
    this.raw = first;
    this.believed = [...first];
    this.restedAt = clock.now();
    for (const cell of first.keys()) this.restless.set(cell, this.restedAt);
    this.check();
  }

  /** Says whether anything has changed. */
  read(labels: readonly Label[]): boolean {
    const at = this.clock.now();
    let changed = false;
    for (let cell = 0; cell < labels.length; cell++) {
      const label = labels[cell];
      if (label === this.raw[cell]) continue;
      changed = true;
      this.noteTouch(cell, label, at);
      if (label === this.believed[cell]) this.countBlink(cell, at);
      this.restless.set(cell, at);
    }
    this.raw = labels;
    if (changed) this.check();
    return changed;
  }

  private noteTouch(cell: number, label: Label, at: number): void {
    const { touches } = this;
    const [was, stoodMs] = [this.raw[cell], at - (this.changedAt[cell] ?? -Infinity)];
    this.changedAt[cell] = at;
    if (was !== null) touches.push({ cell, filled: false, label: was, at, stoodMs });
    if (label === null) return;
    // One missed reading from a sensor that is known to flicker says nothing of hands, so it leaves no trace.
    const mayBeBlink = this.flickering.has(cell) && was === null && label === this.believed[cell];
    const lifted = mayBeBlink ? touches.findLastIndex((touch) => touch.cell === cell) : -1;
    if (lifted >= 0 && at - touches[lifted].at <= 1.5 * this.board.scanMs) touches.splice(lifted, 1);
    else touches.push({ cell, filled: true, label, at, stoodMs });
  }

  private check(): void {
    this.cancelCheck?.();
    const now = this.clock.now();
    let nextDue = Infinity;
    let busy = false;
    for (const [cell, since] of this.restless) {
      const due = since + this.settleMs;
      const steady = !this.flickering.has(cell);
      if (due > now + slackMs) {
        nextDue = Math.min(nextDue, due);
        busy ||= steady;
        continue;
      }
      this.restless.delete(cell);
      // A square that was emptied and filled again is news too: that is how a capture looks.
      if (!steady && this.believed[cell] === this.raw[cell]) continue;
      this.believed[cell] = this.raw[cell];
      this.restedAt = Math.max(this.restedAt, since);
      this.unreported = true;
    }
    if (nextDue < Infinity) this.cancelCheck = this.clock.after(nextDue - now, () => this.check());
    if (busy && !this.isMoving) this.listener.moving();
    this.isMoving ||= busy;
    if (busy || !this.unreported) return;
    this.unreported = this.isMoving = false;
    const { believed, restedAt: at, restless, board } = this;
    // A sensor that is in the middle of a blink is heard out first.
    const all = this.touches;
    this.touches = [...restless.keys()]
      .filter((cell) => this.raw[cell] !== believed[cell])
      .flatMap((cell) => all.findLast((touch) => touch.cell === cell) ?? []);
    const touches = all.filter((touch) => !this.touches.includes(touch));
    this.listener.settled({ board, labels: [...believed], at, touches });
  }

  private countBlink(cell: number, at: number): void {
    const blinks = (this.blinks.get(cell) ?? []).filter((time) => at - time < flicker.windowMs);
    if (at - (blinks.at(-1) ?? -Infinity) < flicker.apartMs) return;
    blinks.push(at);
    this.blinks.set(cell, blinks);
    const enough = this.believed[cell] === null ? flicker.blinksIfEmpty : flicker.blinks;
    if (blinks.length < enough && !this.flickering.has(cell)) return;
    this.clock.after(flicker.windowMs, () => {
      if (this.blinks.get(cell) === blinks && this.flickering.delete(cell)) this.listener.flickers();
    });
    if (this.flickering.has(cell)) return;
    this.flickering.add(cell);
    // Its blinks are no longer reported, but this one may have interrupted a wait for the board to be still.
    this.unreported = true;
    this.listener.flickers();
  }
}
