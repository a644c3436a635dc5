import { catalogue } from '@fox-geese/text';
import type { ReactiveController } from 'lit';
import type { FoxGeeseBoard } from './board.ts';
import { emit } from './dom.ts';
import { isOn, quoted } from './input.ts';
import type { Stage } from './stage.ts';

const { sentence } = catalogue('board.idle', {
  notSeconds: 'idle-reset must be a number of seconds, not "{value}"',
});

/** Makes a board that its user has walked away from ready for the next one. */
export class IdleReset implements ReactiveController {
  /** The settings as the present user found them. There are none while nobody has touched the board. */
  #found?: Pick<FoxGeeseBoard, 'level' | 'computer' | 'orientation' | 'ply'>;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly stage: Stage) {
    stage.host.addController(this);
    for (const type of ['pointerdown', 'pointerup', 'keydown', 'click', 'input'])
      stage.host.addEventListener(type, () => this.#wait(), true);
  }

  hostConnected(): void {
    if (this.#found) this.#wait();
  }

  hostUpdated(): void {
    const value = quoted(this.stage.host.idleReset ?? '');
    const isSeconds = /^\d{0,6}(\.\d+)?$/.test(value);
    this.stage.report('idle-reset', isSeconds ? undefined : sentence('notSeconds', { value }));
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  get #ms(): number {
    return this.stage.problems.has('idle-reset') ? 0 : Number(this.stage.host.idleReset) * 1000;
  }

  #wait(): void {
    const { level, computer, orientation, ply } = this.stage.host;
    this.#found ??= { level, computer, orientation, ply };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#reset(), this.#ms);
  }

  #reset(): void {
    const found = this.#found;
    this.#found = undefined;
    // The page may have called it off meanwhile.
    if (!this.#ms) return;
    const { host: board, play, puzzle, locked } = this.stage;
    play.letGo();
    // The moves of a diagram or a replay are the page's.
    if (puzzle || !(locked || isOn(board.readonly))) board.reset();
    Object.assign(board, found);
    emit(board, 'idle', null);
  }
}
