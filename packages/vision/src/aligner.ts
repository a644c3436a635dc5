import { findBoard } from './finder.ts';
import { compose, distance, type Homography, invert, project, sum, type Xy } from './geometry.ts';
import { type BoardGrid, landmarksOf, marksOf, placeBoard, turnsOfMarks } from './grid.ts';
import { searchClosely, searchWidely } from './matching.ts';
import type { Picture } from './picture.ts';
import { findPrintedBoard } from './printed.ts';
import { type TopView, topViewOf } from './top-view.ts';

/** In cells. A smaller shift leaves the grid where it is, so that it stands still under a still camera. */
const leastNudge = 0.08;

/** Finds a printed board, or a checkerboard, whose cells it numbers as nearly as can be as at some earlier marks. */
export function findBoardNear(
  picture: Picture,
  grid: BoardGrid,
  marks: readonly Xy[],
): Homography | undefined {
  if (!grid.checkered) return findPrintedBoard(picture, grid);
  const found = findBoard(picture, [grid.columns]);
  if (!found) return undefined;
  const travel = (turn: Xy[]): number => sum(turn.map((corner, at) => distance(corner, marks[at])));
  return placeBoard(grid, turnsOfMarks(found.corners).sort((a, b) => travel(a) - travel(b))[0]);
}

/** Keeps the grid on the board when the board or the camera is nudged. */
export class GridAligner {
  private anchor: TopView;
  /** Where the board was last measured to be, which may differ from `toPicture` by less than a nudge. */
  private exact: Homography;

  constructor(
    picture: Picture,
    private readonly grid: BoardGrid,
    public toPicture: Homography,
  ) {
    this.anchor = topViewOf(picture, grid, toPicture);
    this.exact = toPicture;
  }

  /** Looks for the board nearby, or farther off if much has changed. Says whether it was found. */
  follow(picture: Picture, view: TopView, muchChanged: boolean): boolean {
    const drift = muchChanged ? undefined : searchClosely(view, this.anchor);
    const found = drift ? compose(this.toPicture, drift) : this.search(picture);
    if (!found) return false;
    this.exact = found;
    if (this.shiftTo(found) > leastNudge) this.toPicture = found;
    return true;
  }

  /** Takes this picture as the one to match from now on, as the pieces have moved since the last. */
  refresh(picture: Picture): void {
    this.anchor = topViewOf(picture, this.grid, this.exact);
  }

  private search(picture: Picture): Homography | undefined {
    const refine = (h: Homography | undefined): Homography | undefined => {
      const drift = h && searchClosely(topViewOf(picture, this.grid, h), this.anchor);
      return h && drift && compose(h, drift);
    };
    const matched = refine(refine(searchWidely(picture, this.anchor, this.toPicture)));
    if (matched && this.shiftTo(matched) < 0.5) return matched;
    // A checkerboard also matches itself two squares along, so after a long shift the finder knows better.
    const found = findBoardNear(picture, this.grid, marksOf(this.grid, this.toPicture));
    // But with an arm over one edge the finder may be a row out, which puts light squares where dark ones were.
    if (matched && !refine(found)) return matched;
    if (found) this.anchor = topViewOf(picture, this.grid, found);
    return found;
  }

  /** How far the farthest landmark would move, in cells. */
  private shiftTo(h: Homography): number {
    const shift = compose(invert(this.toPicture), h);
    return Math.max(...landmarksOf(this.grid).map((mark) => distance(mark, project(shift, mark.x, mark.y))));
  }
}
