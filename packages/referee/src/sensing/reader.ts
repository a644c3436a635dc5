import type { CellGrid, TableBoard, TableEvent } from '@fox-geese/match/table-messages';
import type { Clock, KnownBoard, Light, Reading } from '@fox-geese/sensors';
import type { Belief, CameraReading, ReadingSource, SourceConnection, SourceState } from '../source.ts';
import { CameraFeed } from './camera-feed.ts';
import { SensorFeed } from './feed.ts';
import type { SettlerListener } from './settler.ts';

export interface ReaderListener extends SettlerListener {
  /** `replaced` says that nothing is known any more of the board that was being read. */
  state(events: TableEvent[], replaced: boolean): void;
  /** There is a new reading, which has not settled. */
  reading(): void;
  knownTags(): string[];
}

/** The table's end of one source: it keeps the source's state, and settles its readings. */
export class Reader {
  state: SourceState = { status: 'searching' };
  feed?: SensorFeed | CameraFeed;
  private connection?: SourceConnection;
  private believed?: string;
  private stopped = false;

  constructor(
    private readonly clock: Clock,
    private readonly listener: ReaderListener,
    private readonly settleMs?: number,
  ) {}

  open(source: ReadingSource | undefined, last?: KnownBoard): void {
    // A source that has been let go may still have something to say.
    this.connection = source?.(
      {
        state: (state) => this.stopped || this.onState(state),
        reading: (reading) => this.stopped || this.onReading(reading),
      },
      last,
    );
  }

  /** The last reading, unfiltered. */
  get grid(): CellGrid<string> | undefined {
    const { feed } = this;
    return feed && { columns: feed.board.columns, rows: feed.board.rows, cells: [...feed.raw] };
  }

  search(): void {
    this.connection?.search?.();
  }

  tell(lights: Light[], believe: () => Belief): void {
    this.connection?.setLights?.(lights);
    if (!this.connection?.follow) return;
    const belief = believe();
    const isNews = JSON.stringify(belief) !== this.believed;
    this.believed = JSON.stringify(belief);
    if (isNews) this.connection.follow(belief);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.feed?.stop();
    await this.connection?.stop();
  }

  private onState(state: SourceState): void {
    const before = this.feed?.board;
    const board = state.status === 'connected' ? state.board : undefined;
    const replaced = JSON.stringify(board) !== JSON.stringify(before);
    const events: TableEvent[] = [];
    this.state = state;
    if (replaced) {
      this.feed?.stop();
      this.feed = board && this.feedFor(board);
    }
    if (state.status === 'connected' && !before)
      events.push({ type: 'connected', board: state.board.name, port: state.known?.path ?? '' });
    else if (before && !board) events.push({ type: 'disconnected' });
    this.listener.state(events, replaced);
  }

  private onReading(reading: Reading | CameraReading): void {
    const { feed } = this;
    if (feed instanceof CameraFeed && 'hidden' in reading) feed.read(reading);
    else if (!(feed instanceof SensorFeed && 'occupied' in reading && feed.read(reading))) return;
    this.listener.reading();
  }

  private feedFor(board: TableBoard): SensorFeed | CameraFeed {
    const { clock, listener, settleMs } = this;
    return board.driver === 'camera'
      ? new CameraFeed(board, clock, listener, settleMs)
      : new SensorFeed(board, clock, listener, listener.knownTags(), settleMs);
  }
}
