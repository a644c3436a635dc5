import type { TableBoard } from '@fox-geese/match/table-messages';
import type { Clock } from '@fox-geese/sensors';
import type { CameraReading, PointOdds } from '../source.ts';
import type { FeedNews } from './settler.ts';
import { SURE } from './snapshot.ts';
import type { Label } from './tags.ts';

const looks = ['empty', 'light', 'dark'] as const;
type Look = (typeof looks)[number];

const nothingThere: PointOdds = { empty: 1, light: 0, dark: 0 };
/** A cell has changed once another look is this likely. Anything less is noise, and is averaged. */
const firmChance = 0.8;
/** After this long an arm is resting, not moving a piece, and a cell that will not keep still is only noisy. */
const longestWaitMs = 2000;

/** Occupancy comes first: two looks that share the odds are still a piece. */
function labelOf({ empty, light, dark }: PointOdds): Label {
  if (empty >= 0.5) return null;
  return Math.abs(Math.log(light / dark)) < SURE ? '' : light > dark ? 'light' : 'dark';
}

/** One unbroken view of a board: frames go in, and their average comes out whenever the picture is at rest. */
export class CameraFeed {
  raw: readonly Label[] = [];
  readonly flickering: number[] = [];
  /** A camera shows nothing before it has settled, since a hand is never far away. */
  readonly unsettled = undefined;
  private readonly firm: (Look | undefined)[] = [];
  private readonly hiddenAt: number[] = [];
  /** The latest, since hands last stopped. */
  private frames: { at: number; odds: PointOdds[] }[] = [];
  private wasHidden = false;
  /** When a hand last came over cells that it had not just been over. */
  private reachedAt = -Infinity;
  private changedAt = -Infinity;
  /** When hands left, or the picture was last still. */
  private restedAt?: number;
  private reported?: string;

  constructor(
    readonly board: TableBoard,
    private readonly clock: Clock,
    private readonly tell: (news: FeedNews) => void,
    private readonly settleMs = 300,
  ) {}

  read({ cells, hidden }: CameraReading): void {
    const at = this.clock.now();
    const odds = cells.map((cell) => cell ?? nothingThere);
    this.raw = odds.map(labelOf);
    for (const [cell, point] of odds.entries()) {
      if (hidden[cell] && at - (this.hiddenAt[cell] ?? -Infinity) > longestWaitMs) this.reachedAt = at;
      if (hidden[cell]) this.hiddenAt[cell] = at;
      const look = looks.find((one) => point[one] >= firmChance) ?? this.firm[cell];
      if (look !== this.firm[cell]) this.changedAt = at;
      this.firm[cell] = look;
    }
    // A hand that comes back to the same cells has to rest there again.
    if (hidden.includes(true) && !this.wasHidden) this.reachedAt = at;
    this.wasHidden = hidden.includes(true);
    if (this.wasHidden && at - this.reachedAt < longestWaitMs) {
      this.frames = [];
      this.restedAt = undefined;
      return;
    }

    this.restedAt ??= at;
    this.frames.push({ at, odds });
    const isNoisy = at - this.restedAt >= longestWaitMs;
    if (at - this.frames[0].at < this.settleMs || (at - this.changedAt < this.settleMs && !isNoisy)) return;
    const since = isNoisy && at - this.changedAt < this.settleMs ? at - longestWaitMs : at - this.settleMs;
    this.frames = this.frames.filter((frame) => frame.at >= at - longestWaitMs);
    this.report(since, at);
    if (at - this.changedAt >= this.settleMs) this.restedAt = at;
  }

  private report(since: number, at: number): void {
    const frames = this.frames.filter((frame) => frame.at >= since);
    const mean = (cell: number, look: Look): number =>
      frames.reduce((sum, { odds }) => sum + odds[cell][look], 0) / frames.length;
    const odds = this.raw.map((_, cell) => ({
      empty: mean(cell, 'empty'),
      light: mean(cell, 'light'),
      dark: mean(cell, 'dark'),
    }));
    // Only a change that could sway the weighing is news.
    const rough = String(
      odds.map((point) => looks.map((look) => Math.round(Math.max(-SURE, Math.log(point[look]))))),
    );
    if (rough === this.reported) return;
    this.reported = rough;
    const labels = odds.map(labelOf);
    // The order in which a camera notices changes says nothing of the order in which they were made.
    this.tell({ type: 'settled', settled: { board: this.board, labels, odds, at, touches: [] } });
  }
}
