import { type Belief, cameraInfo, type ReadingSource, type SourceListener } from '@fox-geese/referee';
import { parseVariant } from '@fox-geese/rules';
import type { CellContent, Observation, PictureProblem } from '@fox-geese/vision';
import type { Xy } from '@fox-geese/vision/geometry';
import type { BoardGrid } from '@fox-geese/vision/grid';
import { transfer } from 'comlink';
import { Changes } from '../../platform/changes.ts';
import { contentOf, contentsOf, gridOf } from './board-grid.ts';
import { cameraSettings } from './camera-settings.ts';
import { sayProblem } from './messages.ts';
import { type CameraFailure, FROZEN_MS, type OpenCamera, openCamera } from './open-camera.ts';
import { type RemoteVision, startVision } from './vision-worker.ts';

const FRAME_MS = 50;
/** Looking for a board costs more than watching one, and is in less of a hurry. */
const SEARCH_MS = 500;

/** The camera that the table is using, for the panel that shows it. It sends `change` at every frame. */
export const tableCamera: Changes & { session?: CameraSession } = new Changes();

export const cameraSource: ReadingSource = (listener) => (tableCamera.session = new CameraSession(listener));

/** Carries a camera's frames to the worker, and the worker's readings to the referee. */
export class CameraSession {
  grid?: BoardGrid;
  feed?: OpenCamera;
  failure?: CameraFailure;
  /** Undefined while there is no live picture. */
  observation?: Observation;
  /** The grid is being moved by hand, so nothing is judged. */
  adjusting = false;
  #vision?: RemoteVision;
  #game?: { contents: CellContent[]; hasBegun: boolean };
  #life = new AbortController();
  #feedLife = new AbortController();
  /** Counts the changes after which an answer from the worker is out of date. */
  #era = 0;
  #reported = '';

  constructor(private readonly listener: SourceListener) {
    // The referee is not ready to hear anything yet.
    queueMicrotask(() => this.open());
    // A phone may end the stream while it is locked, and a camera may be plugged in late.
    const retry = (): unknown =>
      !document.hidden && (this.failure === 'taken' || this.failure === 'missing') && this.open();
    document.addEventListener('visibilitychange', retry, { signal: this.#life.signal });
    navigator.mediaDevices?.addEventListener('devicechange', retry, { signal: this.#life.signal });
  }

  get problem(): CameraFailure | PictureProblem | undefined {
    return this.failure ?? this.observation?.problem;
  }

  /** Opens the camera, or opens it again. What has been learnt is kept. */
  async open(): Promise<void> {
    if (this.#life.signal.aborted) return;
    // A phone cannot open one camera until the other is closed.
    this.#close();
    this.#feedLife = new AbortController();
    const signal = this.#feedLife.signal;
    if (!this.#vision) this.#restart();
    const feed = await openCamera(signal);
    if (signal.aborted) return;
    if (typeof feed === 'string') return this.#close(feed);
    this.feed = feed;
    await this.#run(feed, signal).catch(() => this.#break());
  }

  async stop(): Promise<void> {
    this.#life.abort();
    this.#close();
  }

  follow(belief: Belief): void {
    const variant = parseVariant(belief.game.variant);
    const isOtherBoard = JSON.stringify(gridOf(variant)) !== JSON.stringify(this.grid);
    this.grid = gridOf(variant);
    this.#game = { contents: contentsOf(variant, belief.position), hasBegun: belief.game.moves.length > 0 };
    if (isOtherBoard) this.#restart();
    else this.#vision?.watcher.expect(this.#game.contents);
    if (belief.cells) this.#vision?.watcher.confirm(belief.cells.map(contentOf)).then(() => this.#remember());
  }

  place(marks: Xy[]): void {
    this.#era++;
    this.#vision?.watcher.place(marks);
    this.#publish({ stage: 'learning', misplaced: [], ...this.observation, marks, reading: undefined });
  }

  /** The player says that the pieces stand as the game has them. */
  insist(): void {
    this.#vision?.watcher.insist();
  }

  adjust(adjusting: boolean): void {
    this.adjusting = adjusting;
    this.#publish(this.observation);
  }

  /** Forgets where the board is and what the pieces look like, and with a `deviceId` changes camera. */
  startAgain(deviceId?: string): void {
    cameraSettings.change({ learnt: null, ...(deviceId && { deviceId }) });
    this.#restart();
    if (deviceId) this.open();
    else this.#publish(undefined);
  }

  #restart(): void {
    const [grid, game] = [this.grid, this.#game];
    if (!grid || !game) return;
    this.#era++;
    this.observation = undefined;
    this.adjusting = false;
    this.#vision ??= startVision(this.#life.signal, () => this.#break());
    const { learnt } = cameraSettings.read();
    const earlier = learnt?.plan === JSON.stringify(grid) ? learnt.calibration : undefined;
    // A game that has not begun may be played with other pieces, and shows the opening to learn them from.
    this.#vision.start(grid, earlier && !game.hasBegun ? { ...earlier, known: [] } : earlier);
    this.#vision.watcher.expect(game.contents);
  }

  async #run(feed: OpenCamera, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      if (feed.track.readyState === 'ended') return this.#close('taken');
      const interval = this.observation?.stage === 'placing' ? SEARCH_MS : FRAME_MS;
      const due = new Promise((resolve) => setTimeout(resolve, interval));
      const [era, frame] = [this.#era, feed.takeFrame()];
      // A worker that has stopped answering must not leave the last reading standing.
      const stall = setTimeout(
        () => !signal.aborted && this.observation?.reading && this.#publish(undefined),
        FROZEN_MS,
      );
      const seen = frame && (await this.#vision?.watcher.see(transfer(frame, [frame.data.buffer])));
      clearTimeout(stall);
      if (!signal.aborted && era === this.#era) this.#publish(seen);
      await due;
    }
  }

  async #remember(): Promise<void> {
    const [era, plan] = [this.#era, JSON.stringify(this.grid)];
    const calibration = await this.#vision?.watcher.calibration;
    if (calibration && era === this.#era) cameraSettings.change({ learnt: { plan, calibration } });
  }

  #close(failure?: CameraFailure): void {
    this.#feedLife.abort();
    this.feed = undefined;
    this.failure = failure;
    this.#publish(undefined);
  }

  #break(): void {
    this.#vision = undefined;
    this.#close('broken');
  }

  /** Tells the panel of every change, and the referee of those that concern it. It has a board only while it is read. */
  #publish(seen: Observation | undefined): void {
    this.observation = seen;
    tableCamera.announce();
    if (this.#life.signal.aborted) return;
    const reading = this.adjusting ? undefined : seen?.reading;
    const board = reading && this.grid && cameraInfo(this.grid.columns, this.grid.rows);
    const problem = this.problem && sayProblem.sentence(this.problem);
    const report = JSON.stringify([board, problem]);
    if (report !== this.#reported) {
      this.#reported = report;
      this.listener.state(board ? { status: 'connected', board, problem } : { status: 'searching', problem });
    }
    if (reading) this.listener.reading(reading);
  }
}
