import type { TableBoard } from '@fox-geese/match/table-messages';
import type { Cancel, Clock, Reading } from '@fox-geese/sensors';
import type { PointOdds } from '../source.ts';
import type { Touch } from './snapshot.ts';
import { type Label, TagFilter } from './tags.ts';

/** The board at rest, and what hands did on the way there. */
export interface Settled {
  board: TableBoard;
  labels: readonly Label[];
  /** From a camera, which is never quite sure. `labels` are then its best guesses. */
  odds?: readonly PointOdds[];
  /** When the last change that is part of `labels` was reported. */
  at: number;
  /** Since the board last settled, in the order of their reports. */
  touches: readonly (Omit<Touch, 'square'> & { cell: number })[];
}

export type FeedNews =
  /** A steady sensor has changed, for the first time since the board settled. */
  | { type: 'moving' }
  | { type: 'settled'; settled: Settled }
  /** Only time has passed, or something that is shown beside the game has changed. */
  | { type: 'wake' };

interface SensorChange {
  cell: number;
  was: Label;
  is: Label;
  at: number;
  stoodMs: number;
}

/** A sensor flickers once it blinks on this many separate occasions in the window. Hands often cross an empty one. */
const flicker = { blinks: 3, blinksIfEmpty: 6, apartMs: 400, windowMs: 10_000 };
/** Timers may fire a little early. */
const slackMs = 0.01;

/** One unbroken connection to a sensor board: raw readings go in, and the board comes out whenever it is at rest. */
export class Settler {
  /** The last reading, and the same without its noise. */
  raw: readonly Label[] = [];
  unsettled?: readonly Label[];
  private readonly tags?: TagFilter;
  /** Each sensor's recent blinks, and what it reads between them. */
  private readonly blinks = new Map<number, { times: number[]; isEmpty: boolean; flickers: boolean }>();
  private readonly latest: SensorChange[] = [];
  private changes: SensorChange[] = [];
  private settled: readonly Label[] = [];
  /** When hands were last at work, if that has yet to be reported. */
  private movedAt?: number;
  private cancelCheck?: Cancel;

  /** By default it waits just over one scan, so that neither a slow scan nor one missed reading splits a move. */
  constructor(
    readonly board: TableBoard,
    private readonly clock: Clock,
    private readonly tell: (news: FeedNews) => void,
    knownTags: string[],
    private readonly settleMs = Math.max(250, board.scanMs + 50),
  ) {
    if (board.identity === 'tag') this.tags = new TagFilter(knownTags);
  }

  get flickering(): number[] {
    return [...this.blinks].flatMap(([cell, { flickers }]) => (flickers ? cell : []));
  }

  /** A sensor may miss two scans running. */
  private get blinkMs(): number {
    return Math.max(this.settleMs, 2 * this.board.scanMs);
  }

  /** Says whether the reading may be news. Most boards repeat themselves many times a second. */
  read({ occupied, pieces }: Reading): boolean {
    const { board, tags, unsettled: last } = this;
    const at = this.clock.now();
    this.raw = (board.identity !== 'none' && pieces) || occupied.map((taken) => (taken ? '' : null));
    const { labels, glimpses } = tags?.read(this.raw, at) ?? { labels: this.raw, glimpses: [] };
    this.unsettled = labels;
    if (!last) this.movedAt = at;
    else if (labels.every((label, cell) => label === last[cell])) return tags !== undefined;
    for (const { cell, id, since, until } of glimpses)
      if (last?.[cell] === null)
        this.changes.push(
          { cell, was: null, is: id, at: since, stoodMs: Infinity },
          { cell, was: id, is: null, at: until, stoodMs: until - since },
        );
    for (const [cell, was] of last?.entries() ?? [])
      if (labels[cell] !== was) this.note(cell, was, labels[cell], at);
    this.check();
    return true;
  }

  private note(cell: number, was: Label, is: Label, at: number): void {
    const before = this.latest[cell];
    const change = { cell, was, is, at, stoodMs: at - (before?.at ?? -Infinity) };
    this.latest[cell] = change;
    const isBack = before?.was === is && change.stoodMs <= this.blinkMs;
    if (isBack && is === this.settled[cell]) this.countBlink(cell, at, is === null);
    const { flickers, isEmpty } = this.blinks.get(cell) ?? {};
    // A blink of a sensor that is known to flicker says nothing of hands, so it leaves no trace.
    if (flickers && isBack && isEmpty === (is === null) && this.changes.includes(before))
      this.changes.splice(this.changes.indexOf(before), 1);
    else this.changes.push(change);
    if (flickers) return;
    if (this.movedAt === undefined) this.tell({ type: 'moving' });
    this.movedAt = at;
  }

  private check(): void {
    this.cancelCheck?.();
    const { board, changes, movedAt = -Infinity, unsettled: labels = [] } = this;
    let [at, due] = [movedAt, movedAt + this.settleMs];
    for (const change of changes) {
      at = Math.max(at, change.at);
      if (this.blinks.get(change.cell)?.flickers) due = Math.max(due, change.at + this.blinkMs);
    }
    if (at === -Infinity) return;
    const waitMs = due - this.clock.now();
    if (waitMs > slackMs) {
      this.cancelCheck = this.clock.after(waitMs, () => this.check());
      return;
    }
    const touches = changes.flatMap(({ was, is, ...rest }) => [
      ...(was === null ? [] : [{ ...rest, filled: false, label: was }]),
      ...(is === null ? [] : [{ ...rest, filled: true, label: is }]),
    ]);
    [this.changes, this.movedAt, this.settled] = [[], undefined, labels];
    this.tell({ type: 'settled', settled: { board, labels, at, touches } });
  }

  private countBlink(cell: number, at: number, isEmpty: boolean): void {
    const old = this.blinks.get(cell);
    const times = old?.isEmpty === isEmpty ? old.times.filter((time) => at - time < flicker.windowMs) : [];
    if (at - (times.at(-1) ?? -Infinity) < flicker.apartMs || (old?.flickers && isEmpty && !old.isEmpty))
      return;
    const flickers = old?.flickers || times.length + 1 >= (isEmpty ? flicker.blinksIfEmpty : flicker.blinks);
    const blinks = { times: [...times, at], isEmpty, flickers };
    this.blinks.set(cell, blinks);
    if (!flickers) return;
    this.clock.after(flicker.windowMs, () => {
      if (this.blinks.get(cell) === blinks && this.blinks.delete(cell)) this.tell({ type: 'wake' });
    });
    if (!old?.flickers) this.tell({ type: 'wake' });
  }
}
