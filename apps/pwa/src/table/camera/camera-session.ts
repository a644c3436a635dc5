import { type Belief, cameraInfo, type SourceListener } from '@fox-geese/referee';
import { parseVariant } from '@fox-geese/rules';
import { inEnglish } from '@fox-geese/text';
import type { Observation, PictureProblem } from '@fox-geese/vision';
import type { BoardGrid, Xy } from '@fox-geese/vision/grid';
import { transfer } from 'comlink';
import { contentOf, contentsOf, gridOf } from './board-grid.ts';
import { cameraSettings, changeCameraSettings } from './camera-settings.ts';
import { type CameraFailure, OpenCamera } from './open-camera.ts';
import { t } from './session-messages.ts';
import { type RemoteVision, startVision } from './vision-worker.ts';

const FRAME_MS = 50;
/** Looking for a board costs more than watching one, and is in less of a hurry. */
const SEARCH_MS = 200;

/** Carries a camera's frames to the worker, and the worker's readings to the referee. */
export class CameraSession {
  grid?: BoardGrid;
  feed?: OpenCamera;
  failure?: CameraFailure;
  observation?: Observation;
  /** The grid is being moved by hand, so nothing is judged. */
  adjusting = false;
  #vision?: RemoteVision;
  #belief?: Belief;
  #life = new AbortController();
  #feedLife = new AbortController();
  /** Counts the changes after which an answer from the worker is out of date. */
  #era = 0;
  #paused = false;
  #reported = '';
  #taught = '';

  constructor(
    private readonly listener: SourceListener,
    private readonly changed: () => void,
  ) {
    // A phone may end the stream while it is locked.
    const woken = (): unknown => !document.hidden && this.failure === 'taken' && this.open();
    document.addEventListener('visibilitychange', woken, { signal: this.#life.signal });
    navigator.mediaDevices?.addEventListener(
      'devicechange',
      () => (this.failure === 'taken' || this.failure === 'missing') && this.open(),
      { signal: this.#life.signal },
    );
  }

  get problem(): CameraFailure | PictureProblem | undefined {
    const seen = this.observation?.problem;
    // Of other boards only printed ones can be found, so to find none is no fault.
    return this.failure ?? (seen === 'no-board' && !this.grid?.checkered ? undefined : seen);
  }

  /** Opens the camera, or opens it again. What has been learnt is kept. */
  async open(): Promise<void> {
    // A phone cannot open one camera until the other is closed.
    this.#feedLife.abort();
    if (this.#life.signal.aborted) return;
    this.#feedLife = new AbortController();
    const { signal } = this.#feedLife;
    this.feed = this.failure = undefined;
    this.#publish();
    if (!this.#vision) this.#restart(true);
    const feed = await OpenCamera.open(signal);
    if (signal.aborted) return;
    if (typeof feed === 'string') return this.#fail(feed);
    this.feed = feed;
    await this.#run(feed, signal).catch(() => this.#break());
  }

  stop(): void {
    this.#feedLife.abort();
    this.#life.abort();
  }

  follow(belief: Belief): void {
    const variant = parseVariant(belief.game.variant);
    const grid = gridOf(variant);
    const isOtherBoard = JSON.stringify(grid) !== JSON.stringify(this.grid);
    this.#belief = belief;
    if (isOtherBoard) {
      this.grid = grid;
      this.#restart(true);
    } else this.#vision?.watcher.expect(contentsOf(variant, belief.position));
    const lesson = belief.cells?.join();
    if (!belief.cells || !lesson || lesson === this.#taught) return;
    this.#taught = lesson;
    this.#vision?.watcher.confirm(belief.cells.map(contentOf));
    this.#remember();
  }

  place(marks: Xy[]): void {
    this.#era++;
    this.#vision?.watcher.place(marks);
    this.observation = { stage: 'learning', misplaced: [], ...this.observation, marks, reading: undefined };
    this.#publish();
  }

  /** The player says that the pieces stand as the game has them. */
  insist(): void {
    this.#vision?.watcher.insist();
  }

  adjust(adjusting: boolean): void {
    this.adjusting = adjusting;
    if (!adjusting) this.#remember();
    this.#publish();
  }

  /** Forgets where the board is and what the pieces look like. */
  startAgain(): void {
    changeCameraSettings({ learnt: null });
    this.#restart(false);
    this.#publish();
  }

  changeCamera(): void {
    if (!this.feed) return;
    changeCameraSettings({ deviceId: this.feed.nextCamera, learnt: null });
    this.#restart(false);
    this.open();
  }

  #restart(resume: boolean): void {
    const { grid } = this;
    const belief = this.#belief;
    if (!grid || !belief) return;
    this.#era++;
    this.observation = undefined;
    this.adjusting = false;
    this.#vision ??= startVision(this.#life.signal, () => this.#break());
    const { learnt } = cameraSettings();
    const earlier = resume && learnt?.plan === JSON.stringify(grid) ? learnt.calibration : undefined;
    // A game that has not begun may be played with other pieces, and shows the opening to learn them from.
    const underWay = belief.game.moves.length > 0;
    this.#vision.start(grid, underWay ? earlier : undefined);
    if (earlier && !underWay && !grid.checkered) this.#vision.watcher.place(earlier.marks, false);
    this.#vision.watcher.expect(contentsOf(parseVariant(belief.game.variant), belief.position));
  }

  async #run(feed: OpenCamera, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      if (feed.track.readyState === 'ended') return this.#fail('taken');
      const interval = this.observation?.stage === 'placing' ? SEARCH_MS : FRAME_MS;
      const due = new Promise((resolve) => setTimeout(resolve, interval));
      const frame = feed.takeFrame();
      this.#paused = !frame;
      if (frame) await this.#look(frame, signal);
      else this.#publish();
      await due;
    }
  }

  async #look({ width, height, data }: ImageData, signal: AbortSignal): Promise<void> {
    const era = this.#era;
    const seen = await this.#vision?.watcher.see(transfer({ width, height, data }, [data.buffer]));
    if (!seen || signal.aborted || era !== this.#era) return;
    if (seen.stage === 'watching' && this.observation?.stage !== 'watching') this.#remember();
    this.observation = seen;
    this.#publish();
    if (seen.reading && !this.adjusting) this.listener.reading(seen.reading);
  }

  async #remember(): Promise<void> {
    const [era, grid] = [this.#era, JSON.stringify(this.grid)];
    const calibration = await this.#vision?.watcher.calibration;
    if (calibration && era === this.#era) changeCameraSettings({ learnt: { plan: grid, calibration } });
  }

  #fail(failure: CameraFailure): void {
    this.#feedLife.abort();
    this.feed = undefined;
    this.failure = failure;
    this.#publish();
  }

  #break(): void {
    this.#vision = undefined;
    this.#fail('broken');
  }

  /** Tells the panel of every change, and the referee of those that concern it. */
  #publish(): void {
    if (this.#life.signal.aborted) return;
    const { grid, problem } = this;
    const watching = this.feed && this.observation?.stage === 'watching' && problem !== 'lost';
    const board = watching && grid && !this.adjusting && !this.#paused && cameraInfo(grid.columns, grid.rows);
    const report = JSON.stringify([board, problem]);
    if (report !== this.#reported) {
      this.#reported = report;
      const sentence = problem && t.sentence(problem);
      const trouble = sentence && { problem: { code: sentence.code, message: inEnglish(sentence) } };
      this.listener.state(
        board ? { status: 'connected', board, ...trouble } : { status: 'searching', ...trouble },
      );
    }
    this.changed();
  }
}
