// Which cells are moving, changed or under a hand. The network looks only at those that may have changed.
import { type Impression, impressionOf } from './cell-reader.ts';
import { type BoardGrid, centreOf, neighboursOf } from './grid.ts';
import { lessMeanColour, pooled } from './picture.ts';
import { CELL, MARGIN, type TopView } from './top-view.ts';

/** A patch as a few blocks of colour, less their mean, so that a change in the light leaves it alone. */
type Thumbnail = Float32Array;

/** A patch is a cell and a quarter of each neighbour. */
const PATCH = 24;
const BLOCK = 4;
const BLOCKS = PATCH / BLOCK;
/** Keeps a slow phone's frame rate up when the whole board has to be read again. */
const mostLooksToFrame = 32;
/** For cells that no hand has passed, and that have changed only slightly. */
const spareLooksToFrame = 2;
/** Differences between thumbnails, as `differenceOf` measures them. */
const visibleChange = 1;
const slightChange = 0.35;

/** A frame has time for more opinions only where the network is in doubt. */
const viewsFor = (occupancy: number): number => (Math.abs(occupancy) < 3 ? 3 : 1);

function thumbnailsOf({ colours, grid }: TopView): Thumbnail[] {
  const { width, values } = pooled(colours, BLOCK);
  return grid.points.map((cell) => {
    const { x, y } = centreOf(grid, cell);
    const [left, top] = [x, y].map((middle) => Math.round((MARGIN + middle * CELL - PATCH / 2) / BLOCK));
    const thumbnail = new Float32Array(3 * BLOCKS * BLOCKS);
    for (let row = 0, to = 0; row < BLOCKS; row++)
      for (let at = 0; at < 3 * BLOCKS; at++) thumbnail[to++] = values[3 * ((top + row) * width + left) + at];
    return lessMeanColour(thumbnail);
  });
}

/** Where there is more contrast, the same tremor makes more difference, so more is allowed. */
function differenceOf(now: Thumbnail, then: Thumbnail | undefined): number {
  if (!then?.length) return Number.POSITIVE_INFINITY;
  let change = 0;
  let contrast = 0;
  for (let at = 0; at < now.length; at++) {
    change += (now[at] - then[at]) ** 2;
    contrast += now[at] ** 2;
  }
  return Math.sqrt(change / now.length) / (0.035 + 0.12 * Math.sqrt(contrast / now.length));
}

interface Glance {
  thumbnail: Thumbnail;
  impression: Impression;
}

export class WatchedCell {
  neighbours: WatchedCell[] = [];
  thumbnail: Thumbnail = new Float32Array();
  moving = true;
  /** Something has moved over it since the network last looked. */
  touched = true;
  /** It no longer looks as it did when last seen clear. */
  changed = true;
  hidden = true;
  /** For how many frames it has been hidden. */
  hiddenFor = 0;
  latest?: Glance;
  /** The last look that nothing was in the way of. */
  clear?: Glance;

  constructor(readonly cell: number) {}
}

export class CellWatch {
  readonly cells: WatchedCell[];
  private turn = 0;

  constructor(grid: BoardGrid) {
    this.cells = grid.points.map((cell) => new WatchedCell(cell));
    for (const watched of this.cells) {
      const near = neighboursOf(grid, watched.cell);
      watched.neighbours = this.cells.filter(({ cell }) => near.includes(cell));
    }
  }

  share(test: (cell: WatchedCell) => boolean): number {
    return this.cells.filter(test).length / this.cells.length;
  }

  /** Compares a frame with the one before. Every cell counts as hidden until `read` has looked at it. */
  compare(view: TopView): void {
    for (const [at, thumbnail] of thumbnailsOf(view).entries()) {
      const watched = this.cells[at];
      watched.moving = differenceOf(thumbnail, watched.thumbnail) > visibleChange;
      watched.touched ||= watched.moving;
      watched.changed = differenceOf(thumbnail, watched.clear?.thumbnail) > visibleChange;
      watched.thumbnail = thumbnail;
      watched.hiddenFor = watched.hidden ? watched.hiddenFor + 1 : 0;
      watched.hidden = true;
    }
  }

  /**
   * Looks again at the still cells that need it, and decides which are hidden. Until the board is known, a grid
   * that is a little off can look like a hand, so only movement hides a cell unless `expectsHands`.
   */
  read(view: TopView, expectsHands: boolean): void {
    const still = this.cells
      .filter(({ moving }) => !moving)
      .map((watched) => ({ watched, staleness: differenceOf(watched.thumbnail, watched.latest?.thumbnail) }))
      .sort((a, b) => b.staleness - a.staleness);
    // A dark piece on a dark square hardly changes it, so wherever a hand has been is read whatever it looks like.
    // So is one more cell in each frame, and then no change is too slight to be seen in the end.
    const due = this.cells[this.turn++ % this.cells.length];
    const stale = still.filter(({ watched, staleness }, rank) => {
      const least = rank < spareLooksToFrame ? slightChange : visibleChange;
      return staleness > least || watched.touched || watched === due;
    });
    for (const { watched } of stale.splice(0, mostLooksToFrame)) {
      watched.latest = {
        thumbnail: watched.thumbnail,
        impression: impressionOf(view, watched.cell, viewsFor),
      };
      watched.touched = false;
    }
    const unread = stale.flatMap(({ watched, staleness }) => (staleness > visibleChange ? watched : []));

    const covered = expectsHands ? this.coveredCells() : new Set(this.cells.filter(({ moving }) => moving));
    for (const watched of this.cells) {
      const fringe = watched.changed && watched.neighbours.some((other) => covered.has(other));
      watched.hidden = watched.moving || unread.includes(watched) || covered.has(watched) || fringe;
      if (!watched.hidden) watched.clear = watched.latest;
    }
  }

  /** A hand is wider than a cell, and its arm comes in over the edge. Anything else is more likely an odd piece. */
  private coveredCells(): Set<WatchedCell> {
    const differs = ({ changed, moving }: WatchedCell): boolean => changed || moving;
    const reached = new Set(
      this.cells.filter((watched) => differs(watched) && watched.neighbours.length < 8),
    );
    for (const { neighbours } of reached) for (const other of neighbours.filter(differs)) reached.add(other);
    const coverOf = (glance?: Glance): number => glance?.impression.covered ?? 0;
    const seemsCovered = (watched: WatchedCell): boolean =>
      watched.moving || (reached.has(watched) && coverOf(watched.latest) > 0.5 + coverOf(watched.clear) / 2);
    return new Set(
      this.cells.filter((watched) => seemsCovered(watched) && watched.neighbours.some(seemsCovered)),
    );
  }
}
