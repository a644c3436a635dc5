// A watcher before a rendered table, and positions to show it.
import { checkerboardGrid } from '../grid.ts';
import { range } from '../numbers.ts';
import { type CellContent, likeliest } from '../piece-set.ts';
import { BoardWatcher, type Observation } from '../watcher.ts';
import { ordinaryStaging, renderedScenery, type Staging } from './scenery.ts';
import { crossGrid, Dice } from './styles.ts';
import { Tabletop } from './tabletop.ts';

const position = (cells: number, light: number[], dark: number): CellContent[] =>
  range(cells).map((cell) => (light.includes(cell) ? 'light' : cell === dark ? 'dark' : 'empty'));
const flock = crossGrid.points.filter((cell) => cell >= 28);

export const checkerboard = checkerboardGrid(8);
export const opening = position(64, [56, 58, 60, 62], 3);
export const later = position(64, [56, 49, 60, 62], 12);
export const crossOpening = position(49, flock, 17);
export const crossLater = position(49, [21, ...flock.slice(1)], 10);

export class WatchedTable {
  readonly tabletop: Tabletop;
  watcher: BoardWatcher;

  constructor(
    private readonly grid = checkerboard,
    shown = opening,
    restage = (staging: Staging): unknown => staging,
  ) {
    const staging = ordinaryStaging(grid);
    restage(staging);
    this.tabletop = new Tabletop(renderedScenery(grid, staging, new Dice(1)), shown, new Dice(2));
    this.watcher = new BoardWatcher(grid);
    this.watcher.expect(shown);
  }

  /** What the last of these frames showed. */
  look(frames = 6): Observation {
    return range(frames).map(() => this.watcher.see(this.tabletop.frame()))[frames - 1];
  }

  /** What stands on each cell, once all have had time to be seen. Undefined if any is still hidden. */
  read(): CellContent[] | undefined {
    const { reading } = this.look(8);
    if (!reading || reading.hidden.includes(true)) return undefined;
    return reading.cells.map((odds) => (odds ? likeliest(odds) : 'empty'));
  }

  reload(grid = this.grid): void {
    this.watcher = new BoardWatcher(grid, JSON.parse(JSON.stringify(this.watcher.calibration)));
  }
}
