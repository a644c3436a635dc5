import { findBoardNear, GridAligner } from './aligner.ts';
import { CellWatch } from './cell-watch.ts';
import { findBoard } from './finder.ts';
import { clamp, type Homography, range, sum, type Xy } from './geometry.ts';
import { type BoardGrid, colourBias, marksOf, placeBoard, symmetriesOf } from './grid.ts';
import { networkEdition } from './network.ts';
import type { Picture } from './picture.ts';
import { type CellContent, type CellOdds, type KnownCell, knownCell, PieceSet } from './piece-set.ts';
import { findPrintedBoard } from './printed.ts';
import { type PictureProblem, problemOf, problemWithoutBoard } from './quality.ts';
import { topViewOf } from './top-view.ts';

/** What one frame showed. */
export interface Observation {
  /** `placing`: the board's place is not known. `learning`: waiting to see the known position. */
  stage: 'placing' | 'learning' | 'watching';
  /** Where the board's landmarks are in the picture. */
  marks?: Xy[];
  problem?: PictureProblem;
  /** While learning: the cells that do not seem to match the known position. */
  misplaced: number[];
  /** While watching. A hidden cell keeps its last clear odds, and a cell that is no point has none. */
  reading?: { cells: (CellOdds | null)[]; hidden: boolean[] };
}

/** All that is needed to carry on after a reload. It holds no picture. */
export interface Calibration {
  marks: Xy[];
  known: KnownCell[];
  network: string;
}

/** Counts of frames. */
const patience = { steady: 3, shaky: 20, lost: 60, search: 5 };
const unknownOdds: CellOdds = { empty: 0.5, light: 0.25, dark: 0.25 };
const otherSide = { empty: 'empty', light: 'dark', dark: 'light' } as const;

const biasOf = (grid: BoardGrid, known: readonly KnownCell[]): ((cell: number) => number) =>
  colourBias(
    grid,
    known.filter(({ content }) => content !== 'empty').map(({ cell }) => cell),
  );

/** Follows one board through a camera's frames: finds it, learns its pieces, and then reads it. */
export class BoardWatcher {
  private aligner?: GridAligner;
  private watch: CellWatch;
  private set?: PieceSet;
  private position?: readonly CellContent[];
  /** Marks from a person or an earlier session, to be used at the next frame. */
  private given?: { marks: readonly Xy[]; exact: boolean };
  private insisted = false;
  /** Something has moved since the grid was last checked against the board. */
  private disturbed = false;
  private changesSinceAnchor = 0;
  /** For how many frames each has been so. */
  private readonly frames = { steady: 0, shaky: 0, lost: 0 };

  constructor(
    private readonly grid: BoardGrid,
    earlier?: Calibration,
  ) {
    this.watch = new CellWatch(grid);
    this.given = earlier && { marks: earlier.marks, exact: false };
    this.set = earlier?.network === networkEdition ? new PieceSet(earlier.known) : undefined;
  }

  get calibration(): Calibration | undefined {
    const { aligner, set, grid } = this;
    return (
      aligner &&
      set && { marks: marksOf(grid, aligner.toPicture), known: [...set.known], network: networkEdition }
    );
  }

  /** Sets the position to learn the pieces from. It may lie any way round. */
  expect(position: readonly CellContent[]): void {
    this.position = position;
  }

  /** Puts the grid where a person has marked it. Marks that are not `exact` give way to a board that is found. */
  place(marks: readonly Xy[], exact = true): void {
    this.given = { marks, exact };
  }

  /** A person says that the expected position is on the board, however it looks. */
  insist(): void {
    this.insisted = true;
  }

  /** Learns from the board as last seen, which the referee has matched to this position. */
  confirm(contents: readonly CellContent[]): void {
    const { set } = this;
    if (!set) return;
    const seen = this.label(contents);
    // The players may have changed colours since the set was learnt.
    const agreement = sum(
      seen.map((cell) => ({ empty: 0, light: 1, dark: -1 })[cell.content] * Math.sign(set.lightness(cell))),
    );
    const cells = agreement < 0 ? seen.map((cell) => ({ ...cell, content: otherSide[cell.content] })) : seen;
    const news = cells.filter((cell) => {
      const sureness = set.occupancy(cell) * (cell.content === 'empty' ? -1 : 1);
      const isFirst = !set.known.some((old) => old.cell === cell.cell && old.content === cell.content);
      // A cell that plainly says otherwise has probably changed since the referee looked.
      if (sureness <= -1) return false;
      // Pieces are always learnt again, as their colours drift with the light.
      return cell.content !== 'empty' || sureness < 3 || isFirst;
    });
    if (news.length > 0) this.set = set.with(news);
  }

  see(picture: Picture): Observation {
    const { grid, frames } = this;
    // With nothing learnt, the grid of a board that has gone is not worth keeping.
    const startsAgain = frames.lost > patience.lost && !this.set && grid.checkered;
    if (this.given || !this.aligner || startsAgain) {
      const placed = this.locate(picture);
      if (typeof placed === 'string') return { stage: 'placing', problem: placed, misplaced: [] };
      this.aligner = new GridAligner(picture, grid, placed);
      this.watch = new CellWatch(grid);
      Object.assign(frames, { steady: 0, shaky: 0, lost: 0 });
    }
    const problem = this.read(picture, this.aligner);
    const marks = marksOf(grid, this.aligner.toPicture);
    const misplaced = this.set || frames.steady < patience.steady ? [] : this.learn(problem);
    const { set } = this;
    if (!set) return { stage: 'learning', marks, problem, misplaced };

    const cells: (CellOdds | null)[] = range(grid.columns * grid.rows).map(() => null);
    const bias = biasOf(grid, set.known);
    const hidden = cells.map(() => false);
    for (const watched of this.watch.cells) {
      cells[watched.cell] = watched.clear
        ? set.odds(watched.clear.impression, bias(watched.cell))
        : unknownOdds;
      hidden[watched.cell] = watched.hidden;
    }
    return { stage: 'watching', marks, problem, misplaced: [], reading: { cells, hidden } };
  }

  private locate(picture: Picture): Homography | PictureProblem {
    const { grid, given } = this;
    this.given = this.aligner = undefined;
    if (given) {
      const found = given.exact ? undefined : findBoardNear(picture, grid, given.marks);
      return found ?? placeBoard(grid, given.marks) ?? 'no-board';
    }
    if (!grid.checkered) return findPrintedBoard(picture, grid) ?? problemWithoutBoard(picture);
    const found = findBoard(picture);
    if (found && found.size !== grid.columns) return 'other-size';
    return (found && placeBoard(grid, found.corners)) ?? problemWithoutBoard(picture);
  }

  private read(picture: Picture, aligner: GridAligner): PictureProblem | undefined {
    const { grid, frames, watch } = this;
    let view = topViewOf(picture, grid, aligner.toPicture);
    watch.compare(view);
    const moving = watch.share((cell) => cell.moving);
    const changed = watch.share((cell) => cell.changed && cell.clear !== undefined);
    frames.shaky = clamp(frames.shaky + (moving > 0.5 ? 1 : -2), 0, 2 * patience.shaky);
    this.disturbed ||= moving > 0 || changed > 0.1;

    // While most of the board is moving, it may be the board itself, and then no cell is where it was.
    const readable = moving <= 0.5 && (frames.lost === 0 || frames.lost++ % patience.search === 0);
    const due = this.disturbed && (moving === 0 || changed > 0.5 || frames.lost > 0);
    const checked = readable && due;
    if (checked) {
      const before = aligner.toPicture;
      const found = aligner.follow(picture, view, changed > 0.4 || frames.lost > 0);
      frames.lost = found ? 0 : frames.lost || 1;
      this.disturbed = !found;
      if (aligner.toPicture !== before) {
        view = topViewOf(picture, grid, aligner.toPicture);
        // Twice, as the grid's own jump is no movement on the board.
        watch.compare(view);
        watch.compare(view);
      }
    }
    if (readable && frames.lost === 0) watch.read(view, this.set !== undefined);
    frames.steady = watch.share((cell) => cell.hidden) > 0 ? 0 : frames.steady + 1;
    if (checked && frames.steady > 0) this.changesSinceAnchor += changed;
    if (frames.steady > 0 && this.changesSinceAnchor > 0.5) {
      aligner.refresh(picture);
      this.changesSinceAnchor = 0;
    }
    const problem = problemOf(picture, view, aligner.toPicture);
    if (frames.shaky > patience.shaky) return problem ?? 'shaky';
    if (frames.lost <= patience.lost) return problem;
    return problem ?? 'lost';
  }

  private label(contents: readonly CellContent[]): KnownCell[] {
    return this.watch.cells.flatMap(({ cell, clear, hidden }) =>
      clear && !hidden ? [knownCell(clear.impression, cell, contents[cell])] : [],
    );
  }

  /** Learns the set if the expected position is there. Otherwise gives the cells that seem wrong. */
  private learn(problem: PictureProblem | undefined): number[] {
    if (!this.position) return [];
    const sureness = ({ occupancy, content }: KnownCell): number =>
      content === 'empty' ? -occupancy : occupancy;
    const ways = symmetriesOf(this.grid, this.position).map((contents) => {
      const cells = this.label(contents);
      // Colour decides between ways that fill the same points.
      const sides = new PieceSet(cells.filter(({ content }) => content !== 'empty'));
      const parted = sum(
        sides.known.map((cell) => Math.tanh(sides.lightness(cell) / 4) * (cell.content === 'light' ? 1 : -1)),
      );
      return { cells, fit: sum(cells.map((cell) => clamp(sureness(cell), -10, 10))) + parted };
    });
    const { cells } = ways.reduce((best, way) => (way.fit > best.fit ? way : best));
    const bias = biasOf(this.grid, cells);
    const misplaced = cells
      .filter((known) => sureness(known) - bias(known.cell) < -1.5)
      .map(({ cell }) => cell);
    if (this.insisted || (misplaced.length === 0 && problem !== 'cut-off')) this.set = new PieceSet(cells);
    return misplaced;
  }
}
