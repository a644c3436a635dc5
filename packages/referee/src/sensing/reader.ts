import type { CellGrid, TableBoard } from '@fox-geese/match/table-messages';
import { type Clock, type KnownBoard, type Reading, Timers } from '@fox-geese/sensors';
import type { Belief, CameraReading, SourceConnection, SourceListener, SourceState } from '../source.ts';
import { CameraFeed } from './camera-feed.ts';
import { type FeedNews, Settler } from './settler.ts';

/** With `board`, another board is being read, or none. */
export type ReaderNews = FeedNews | { type: 'board'; board?: TableBoard; port?: KnownBoard };

interface ReaderListener {
  send(news: ReaderNews): void;
  /** There is a new reading, which has not settled. */
  reading(): void;
  knownTags(): string[];
}

/** The table's end of one source: it keeps the source's state, and settles its readings. */
export class Reader implements SourceListener {
  source: SourceState = { status: 'searching' };
  feed?: Settler | CameraFeed;
  connection?: SourceConnection;
  private timers?: Timers;
  private believed?: string;
  /** A source that has been let go may still have something to say. */
  private stopped = false;

  constructor(
    private readonly clock: Clock,
    private readonly listener: ReaderListener,
    private readonly settleMs?: number,
  ) {}

  /** The last reading, unfiltered. */
  get grid(): CellGrid<string> | undefined {
    const { feed } = this;
    return feed && { columns: feed.board.columns, rows: feed.board.rows, cells: [...feed.raw] };
  }

  readonly state = (state: SourceState): void => {
    if (this.stopped) return;
    const { send, knownTags } = this.listener;
    const { board = undefined, known = undefined } = state.status === 'connected' ? state : {};
    this.source = state;
    const isOther = JSON.stringify(board) !== JSON.stringify(this.feed?.board);
    if (isOther) {
      this.timers?.stop();
      this.timers = new Timers(this.clock);
      if (board?.driver === 'camera') this.feed = new CameraFeed(board, this.timers, send, this.settleMs);
      else this.feed = board && new Settler(board, this.timers, send, knownTags(), this.settleMs);
    }
    send(isOther ? { type: 'board', board, port: known } : { type: 'wake' });
  };

  readonly reading = (reading: Reading | CameraReading): void => {
    const { feed, stopped } = this;
    if (stopped) return;
    if (feed instanceof CameraFeed && 'hidden' in reading) feed.read(reading);
    else if (!(feed instanceof Settler && 'occupied' in reading && feed.read(reading))) return;
    this.listener.reading();
  };

  /** Tells a source that learns from the game, if there is anything new. */
  teach(believe: () => Belief): void {
    const belief = this.connection?.follow && believe();
    if (!belief || JSON.stringify(belief) === this.believed) return;
    this.believed = JSON.stringify(belief);
    this.connection?.follow?.(belief);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.timers?.stop();
    await this.connection?.stop();
  }
}
