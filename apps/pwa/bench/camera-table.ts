import { makeCommand, type TableCommand } from '@fox-geese/match/table-messages';
import { type PublicView, publicView } from '@fox-geese/match/table-public';
import { cameraInfo, Session, type SourceListener } from '@fox-geese/referee';
import { parseVariant } from '@fox-geese/rules';
import { SimulatedClock } from '@fox-geese/sensors/testing';
import { BoardWatcher, type Observation, type Picture } from '@fox-geese/vision';
import type { BoardGrid } from '@fox-geese/vision/grid';
import { contentOf, contentsOf, gridOf } from '../src/table/camera/board-grid.ts';

/** Slower than the app's camera runs, which saves work and can only lengthen the delays measured. */
const FRAME_MS = 100;

/** The app's own vision and referee, joined as the app joins them, but with no browser and on a simulated clock. */
export class CameraTable {
  watcher: BoardWatcher;
  observation?: Observation;
  private readonly clock = new SimulatedClock();
  private readonly grid: BoardGrid;
  private readonly session: Session;
  private listener!: SourceListener;

  constructor(variant: string) {
    this.grid = gridOf(parseVariant(variant));
    this.watcher = new BoardWatcher(this.grid);
    this.session = new Session({
      clock: this.clock,
      variant,
      connect: (listener) => {
        this.listener = listener;
        return {
          stop: async () => {},
          follow: ({ position, cells }) => {
            this.watcher.expect(contentsOf(parseVariant(variant), position));
            if (cells) this.watcher.confirm(cells.map(contentOf));
          },
        };
      },
      storage: { save: () => {}, archive: () => {}, finished: () => [] },
    });
  }

  get view(): PublicView {
    return publicView(this.session.view);
  }

  /** Starts the vision again from what the app stores of it. */
  reload(): void {
    const stored = JSON.stringify(this.watcher.calibration);
    this.watcher = new BoardWatcher(this.grid, stored ? JSON.parse(stored) : undefined);
    this.observation = undefined;
    this.listener.state({ status: 'searching' });
    this.watcher.expect(contentsOf(parseVariant(this.view.game.variant), this.view.position));
  }

  /** With no picture, the last reading is sent again. */
  see(picture?: Picture): void {
    this.clock.advance(FRAME_MS);
    if (picture) this.observation = this.watcher.see(picture);
    if (!this.observation?.reading) {
      if (this.view.board) this.listener.state({ status: 'searching' });
      return;
    }
    if (!this.view.board)
      this.listener.state({ status: 'connected', board: cameraInfo(this.grid.columns, this.grid.rows) });
    this.listener.reading(this.observation.reading);
  }

  /** Shows still frames until something is so. Gives how long that took, or undefined if it did not happen. */
  waitFor(frame: () => Picture, isDone: () => boolean, longestMs: number): number | undefined {
    // A frame is looked at until nothing is hidden, or for a second. More of the same would only cost time.
    const picture = frame();
    for (let count = 0; count * FRAME_MS < longestMs; count++) {
      const isAtRest =
        count > 0 && this.observation?.reading?.hidden.every((hidden) => !hidden || count > 10);
      this.see(isAtRest ? undefined : picture);
      if (isDone()) return (count + 1) * FRAME_MS;
    }
    return undefined;
  }

  send(command: TableCommand): void {
    this.session.attach(() => {}).receive(makeCommand(command));
  }
}
