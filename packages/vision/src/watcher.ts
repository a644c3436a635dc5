import { BoardView } from './board-view.ts';
import { findBoard } from './finder.ts';
import { compose, invert, type Xy } from './geometry.ts';
import { type BoardGrid, colourBias, placeBoard, symmetriesOf, turnsOf, withOtherSizes } from './grid.ts';
import { networkEdition } from './network.ts';
import { bestOf, clamp, range, sum } from './numbers.ts';
import type { Picture } from './picture.ts';
import { type CellContent, type CellOdds, isLikeItsKind, type KnownCell, PieceSet } from './piece-set.ts';
import { isTooDark, type PictureProblem } from './quality.ts';

/** What one frame showed. */
export interface Observation {
  /** `placing`: the board's place is not known. `learning`: waiting to see the known position. */
  stage: 'placing' | 'learning' | 'watching';
  /** Where the board's landmarks are in the picture. */
  marks?: Xy[];
  problem?: PictureProblem;
  /** While learning: the cells that do not seem to match the known position. */
  misplaced: number[];
  /**
   * While watching, unless the board is lost or shaking. A hidden cell keeps its last clear odds, and a cell that
   * is no point has none.
   */
  reading?: { cells: (CellOdds | null)[]; hidden: boolean[] };
}

/** All that is needed to carry on after a reload. It holds no picture. */
export interface Calibration {
  marks: Xy[];
  /** The marks were found, and not placed by a person. */
  found?: boolean;
  known: KnownCell[];
  /** What last stood on each cell, which tells which way round the board lies. */
  contents?: readonly CellContent[];
  network: string;
}

const unknownOdds: CellOdds = { empty: 0.5, light: 0.25, dark: 0.25 };
const otherSide = { empty: 'empty', light: 'dark', dark: 'light' } as const;
/** At set-up, the log odds against a cell that are let pass. A hollow is more often taken for a piece than the reverse. */
const doubts = { empty: 2.5, light: 1, dark: 1 };
const signs = { empty: 0, light: 1, dark: -1 };
const surenessOf = ({ occupancy, content }: KnownCell): number =>
  content === 'empty' ? -occupancy : occupancy;

/** Finds a board in a camera's frames, learns its pieces and reads it. Its cells keep their numbers however it is turned. */
export class BoardWatcher {
  private view?: BoardView;
  private set?: PieceSet;
  private position?: readonly CellContent[];
  /** The last position known to have been on the board, by cell. */
  private contents?: readonly CellContent[];
  /** From a person, to be used at the next frame. */
  private marks?: readonly Xy[];
  private insisted = false;

  constructor(
    private readonly grid: BoardGrid,
    private earlier?: Calibration,
  ) {
    if (earlier?.network !== networkEdition || earlier.known.length === 0) return;
    this.set = new PieceSet(earlier.known);
    this.contents = earlier.contents;
  }

  get calibration(): Calibration | undefined {
    const { view, set, contents } = this;
    if (!view || !set) return undefined;
    const found = !view.aligner.byHand;
    return { marks: view.marks, found, known: [...set.known], contents, network: networkEdition };
  }

  /** Sets the position to learn the pieces from. It may lie any way round. */
  expect(position: readonly CellContent[]): void {
    this.position = position;
  }

  /** Puts the grid where a person has marked it. */
  place(marks: readonly Xy[]): void {
    this.marks = marks;
  }

  /** A person says that the expected position is on the board, however it looks. */
  insist(): void {
    this.insisted = true;
  }

  /** Learns from the board as last seen, which the referee has matched to this position. */
  confirm(position: readonly CellContent[]): void {
    const { set } = this;
    if (!set || !this.view) return;
    // The players may have changed colours since the set was learnt.
    const votes = this.label(position).map((cell) => signs[cell.content] * Math.sign(set.lightness(cell)));
    this.contents = sum(votes) < 0 ? position.map((content) => otherSide[content]) : position;
    const news = this.label(this.contents).filter((cell) => {
      const sureness = surenessOf({ ...cell, occupancy: set.occupancy(cell) });
      const isFirst = !set.known.some((old) => old.cell === cell.cell && old.content === cell.content);
      // A cell that plainly says otherwise has probably changed since the referee looked.
      if (sureness <= -1) return false;
      // Pieces are always learnt again, as their colours drift with the light.
      return cell.content !== 'empty' || sureness < 3 || isFirst;
    });
    if (news.length > 0) this.set = set.with(news);
  }

  see(picture: Picture): Observation {
    // With nothing learnt, the grid of a board that has gone is not worth keeping, unless a person placed it.
    if (this.marks || (this.view?.isLost && !this.set && !this.view.aligner.byHand)) this.view = undefined;
    const placed = this.view ?? this.locate(picture);
    if (typeof placed === 'string') return { stage: 'placing', problem: placed, misplaced: [] };
    this.view = placed;
    placed.see(picture, this.set !== undefined);
    const misplaced = this.set || !placed.isSteady ? [] : this.learn(placed.problem);
    if (!this.set) return { stage: 'learning', marks: placed.marks, problem: placed.problem, misplaced };

    this.view = this.turnedToFit(placed, picture, this.set);
    const reading = placed.isBlind ? undefined : this.read(this.view, this.set);
    return { stage: 'watching', marks: this.view.marks, problem: placed.problem, misplaced, reading };
  }

  private locate(picture: Picture): BoardView | PictureProblem {
    const { grid, marks, earlier } = this;
    this.marks = undefined;
    const marked = marks && placeBoard(grid, marks);
    if (marked) return new BoardView({ picture, grid, toPicture: marked }, true);
    const last = earlier && placeBoard(grid, earlier.marks);
    const found = findBoard(picture, withOtherSizes(grid), last);
    if (found?.grid === grid) return new BoardView({ picture, ...found }, false);
    if (isTooDark(picture)) return 'dark';
    if (!last || earlier.found) return found ? 'other-size' : 'no-board';
    // The board may have moved since it was marked, so nothing is read until it shows the expected position.
    this.set = this.earlier = undefined;
    return new BoardView({ picture, grid, toPicture: last }, true);
  }

  private read({ cells: watched }: BoardView, set: PieceSet): NonNullable<Observation['reading']> {
    const occupied = watched.filter(({ clear }) => clear && set.occupancy(clear.impression) > 2);
    const bias = colourBias(this.grid, occupied);
    const cells: (CellOdds | null)[] = range(this.grid.columns * this.grid.rows).map(() => null);
    const hidden = cells.map(() => false);
    for (const one of watched) {
      cells[one.cell] = one.clear ? set.odds(one.clear.impression, bias(one.cell)) : unknownOdds;
      hidden[one.cell] = one.hidden;
    }
    return { cells, hidden };
  }

  /** Numbers the cells from another side if the last known position fits far better so, as after a turn of the board. */
  private turnedToFit(view: BoardView, picture: Picture, set: PieceSet): BoardView {
    const { grid, contents } = this;
    const seen = view.cells.flatMap(({ cell, clear, hidden }) =>
      clear && !hidden ? [{ cell, odds: set.odds(clear.impression) }] : [],
    );
    if (!contents || seen.length < 0.6 * view.cells.length) return view;
    const misfits = symmetriesOf(grid, contents, false).map(
      (way) => seen.filter(({ cell, odds }) => odds[way[cell]] < 0.2).length,
    );
    const fewest = Math.min(...misfits);
    // Pieces that are being rearranged often fit a turn loosely, so a board that lay still must fit within two moves.
    const isClose = fewest + view.cells.length - seen.length <= 4;
    if (fewest > 0.75 * misfits[0] - 1.5 || !(view.wasMoved || isClose)) return view;
    const toPicture = compose(view.aligner.toPicture, invert(turnsOf(grid)[misfits.indexOf(fewest)]));
    return new BoardView({ picture, grid, toPicture }, view.aligner.byHand);
  }

  private label(contents: readonly CellContent[]): KnownCell[] {
    return (this.view?.cells ?? []).flatMap(({ cell, clear, hidden }) =>
      clear && !hidden ? [{ ...clear.impression, cell, content: contents[cell] }] : [],
    );
  }

  /** Learns the set if the expected position is there. Otherwise gives the cells that seem wrong. */
  private learn(problem: PictureProblem | undefined): number[] {
    if (!this.position) return [];
    const seen = this.label(this.position);
    const ways = symmetriesOf(this.grid, this.position).map((contents) => {
      const cells = seen.map((one) => ({ ...one, content: contents[one.cell] }));
      // Colour decides between ways that fill the same points.
      const pieces = cells.filter(({ content }) => content !== 'empty');
      const sides = new PieceSet(pieces);
      const parted = pieces.map((cell) => Math.tanh(sides.lightness(cell) / 4) * signs[cell.content]);
      const fit = sum(cells.map((cell) => clamp(surenessOf(cell), -10, 10))) + sum(parted);
      return { contents, cells, pieces, fit };
    });
    const { contents, cells, pieces } = bestOf(ways, ({ fit }) => fit);
    const bias = colourBias(this.grid, pieces);
    // The network may be wrong about a whole kind, as when flat counters pass for a board's own marks.
    const isOff = (one: KnownCell): boolean => surenessOf(one) - bias(one.cell) < -doubts[one.content];
    const misplaced = cells.flatMap((one) => (isOff(one) && !isLikeItsKind(one, cells) ? one.cell : []));
    if (!this.insisted && (misplaced.length > 0 || problem === 'cut-off')) return misplaced;
    this.set = new PieceSet(this.label(contents));
    this.contents = contents;
    return [];
  }
}
