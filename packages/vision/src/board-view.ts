import { GridAligner } from './aligner.ts';
import type { BoardPhoto } from './cell-reader.ts';
import { CellWatch, type WatchedCell } from './cell-watch.ts';
import type { Xy } from './geometry.ts';
import { marksOf } from './grid.ts';
import { clamp } from './numbers.ts';
import type { Picture } from './picture.ts';
import { type PictureProblem, problemOf } from './quality.ts';
import type { TopView } from './top-view.ts';

/** Counts of frames. `search` and `check` are between looks for a board that is lost, and at one that is not. */
const patience = { steady: 3, shaky: 20, lost: 15, covered: 100, search: 5, check: 40 };
/** More of the cells than a move changes. */
const muchChanged = 0.35;

/** A board that has been placed, through a camera's frames: where it is now, and how each cell last looked. */
export class BoardView {
  readonly aligner: GridAligner;
  problem?: PictureProblem;
  /** The grid has been placed or moved since the whole board was last seen. */
  wasMoved = true;
  private readonly watch: CellWatch;
  /** Something has moved since the grid was last checked against the board. */
  private disturbed = false;
  private changedAtCheck = 0;
  private changesSinceAnchor = 0;
  /** For how many frames each has been so. */
  private readonly frames = { steady: 0, shaky: 0, lost: 0, unchecked: 0 };

  constructor(photo: BoardPhoto, byHand: boolean) {
    this.aligner = new GridAligner(photo, byHand);
    this.watch = new CellWatch(photo.grid);
  }

  get cells(): readonly WatchedCell[] {
    return this.watch.cells;
  }

  get marks(): Xy[] {
    return marksOf(this.aligner.grid, this.aligner.toPicture);
  }

  /** Nothing has been in the way for a few frames. */
  get isSteady(): boolean {
    return this.frames.steady >= patience.steady;
  }

  get isLost(): boolean {
    return this.frames.lost > patience.lost;
  }

  /** No cell has been read for longer than a hand or a nudge accounts for. */
  get isBlind(): boolean {
    return this.isLost || this.frames.shaky > patience.shaky;
  }

  /** Until the pieces are `known`, what looks wrong may be the grid's fault, and no cell is taken to be under a hand. */
  see(picture: Picture, known: boolean): void {
    const { frames, watch, aligner } = this;
    if (frames.steady > 0) this.wasMoved = false;
    let view = aligner.viewAt(picture);
    watch.compare(view);
    const moving = watch.share((cell) => cell.moving);
    frames.shaky = clamp(frames.shaky + (moving > 0.5 ? 1 : -2), 0, 2 * patience.shaky);
    // While most of the board is moving, it may be the board itself, and then no cell is where it was.
    const canLook = moving <= 0.5 && (frames.lost === 0 || frames.lost++ % patience.search === 0);
    if (canLook) view = this.realign(view, moving, known);
    else this.disturbed = true;
    if (canLook && frames.lost === 0) watch.read(view, known);

    frames.steady = watch.share((cell) => cell.hidden) > 0 ? 0 : frames.steady + 1;
    if (frames.steady > 0 && this.changesSinceAnchor > 0.5) {
      aligner.refresh(picture);
      this.changesSinceAnchor = 0;
    }
    const problem = problemOf(view);
    if (this.isBlind) this.problem = problem === 'dark' ? problem : this.isLost ? 'lost' : 'shaky';
    else if (known && watch.share((cell) => cell.hiddenFor > patience.covered) > 0)
      this.problem = problem ?? 'covered';
    else this.problem = problem;
  }

  /** Checks the grid once whatever moved is still, at once if much more has changed, and now and then anyway. */
  private realign(view: TopView, moving: number, known: boolean): TopView {
    const { frames, watch, aligner } = this;
    const changed = watch.share((cell) => cell.changed && cell.clear !== undefined);
    this.changedAtCheck = Math.min(this.changedAtCheck, changed);
    this.disturbed ||= moving > 0 || changed > this.changedAtCheck + 0.1;
    const isRoutine = ++frames.unchecked > patience.check;
    const isUrgent = frames.lost > 0 || changed > this.changedAtCheck + 0.5;
    if (!isRoutine && !isUrgent && !(this.disturbed && moving === 0)) return view;

    const found = aligner.follow(view, changed > muchChanged || frames.lost > 0 || (isRoutine && !known));
    Object.assign(frames, { lost: found ? 0 : frames.lost || 1, unchecked: 0 });
    this.disturbed = moving > 0;
    this.changedAtCheck = changed;
    this.changesSinceAnchor += changed;
    if (aligner.toPicture === view.toPicture) return view;
    this.wasMoved = true;
    const moved = aligner.viewAt(view.picture);
    // Twice, as the grid's own jump is no movement on the board.
    watch.compare(moved);
    watch.compare(moved);
    return moved;
  }
}
