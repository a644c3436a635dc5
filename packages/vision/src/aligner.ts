import type { BoardPhoto } from './cell-reader.ts';
import { findBoard } from './finder.ts';
import { compose, type Homography } from './geometry.ts';
import { type BoardGrid, shiftFrom } from './grid.ts';
import { searchClosely, searchWidely } from './matching.ts';
import type { Picture } from './picture.ts';
import { type TopView, topViewOf } from './top-view.ts';

/** In cells. A smaller shift leaves the grid where it is, so that it stands still under a still camera. */
const leastNudge = 0.08;

/** Keeps the grid on the board when the board or the camera is moved. */
export class GridAligner {
  readonly grid: BoardGrid;
  toPicture: Homography;
  /** An earlier view, to match the next against. */
  private anchor: TopView;
  /** Where the board was last measured to be, which may differ from `toPicture` by less than a nudge. */
  private exact: Homography;

  constructor(
    photo: BoardPhoto,
    readonly byHand: boolean,
  ) {
    this.grid = photo.grid;
    this.toPicture = this.exact = photo.toPicture;
    this.anchor = topViewOf(photo);
  }

  /** Says whether the board was found. A board matches itself a row along, so if much has changed it is sought afresh. */
  follow(view: TopView, muchChanged: boolean): boolean {
    const { picture } = view;
    const drift = muchChanged ? undefined : searchClosely(view, this.anchor);
    const nearby = drift && compose(this.toPicture, drift);
    // Matching comes last even for a grid placed by hand, as a turned checkerboard matches itself one row along.
    const found = nearby ?? this.find(picture) ?? this.match(picture);
    if (!found) return false;
    this.exact = found;
    if (shiftFrom(this, found) > leastNudge) this.toPicture = found;
    return true;
  }

  /** Takes this picture as the one to match from now on, as the pieces have moved since the last. */
  refresh(picture: Picture): void {
    this.anchor = this.viewAt(picture, this.exact);
  }

  viewAt(picture: Picture, toPicture = this.toPicture): TopView {
    return topViewOf({ picture, grid: this.grid, toPicture });
  }

  private refine(picture: Picture, h: Homography): Homography | undefined {
    const drift = searchClosely(this.viewAt(picture, h), this.anchor);
    return drift && compose(h, drift);
  }

  private match(picture: Picture): Homography | undefined {
    const rough = this.refine(picture, searchWidely(picture, this.anchor, this.toPicture));
    return rough && this.refine(picture, rough);
  }

  private find(picture: Picture): Homography | undefined {
    const found = findBoard(picture, [this.grid], this.toPicture)?.toPicture;
    const refined = found && this.refine(picture, found);
    if (found && !refined) this.anchor = this.viewAt(picture, found);
    return refined ?? found;
  }
}
