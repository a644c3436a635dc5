import { report } from '@fox-geese/testkit/bench';
import { findBoard } from '../src/finder.ts';
import type { Homography } from '../src/geometry.ts';
import { compose, distance, invert, project } from '../src/geometry.ts';
import {
  type BoardGrid,
  centreOf,
  checkerboardGrid,
  checkerboardSizes,
  type PlacedBoard,
  placeBoard,
  turnsOf,
  withOtherSizes,
} from '../src/grid.ts';
import { range, sum } from '../src/numbers.ts';
import { learnPhoto, readPhoto } from '../src/photograph.ts';
import { type CellContent, type CellOdds, likeliest } from '../src/piece-set.ts';
import { Dice, randomStaging, renderedScenery, Tabletop } from '../src/scenes/index.ts';
import { alquerqueGrid, crossGrid } from '../src/scenes/styles.ts';
import { loadPicture, parseContents, SeriesReader } from '../tools/manifest.ts';
import { labelledCorners, labelledPhotos } from './labelled-photos.ts';

class Tallies {
  private readonly rows = new Map<string, { right: number; all: number; target?: number }>();

  add(name: string, right: number, all: number, target?: number): void {
    const row = this.rows.get(name) ?? { right: 0, all: 0 };
    this.rows.set(name, { right: row.right + right, all: row.all + all, target });
  }

  print(): void {
    for (const [name, { right, all, target }] of [...this.rows].sort(([a], [b]) => a.localeCompare(b))) {
      const percent = (100 * right) / all;
      report(
        name,
        `${right}/${all} ${percent.toFixed(2)}%`,
        target ? { text: `${target}%`, met: percent >= target } : undefined,
      );
    }
  }
}

/** The found board, turned to lie as the true one does, if every point is then within a quarter of a cell. */
function onTruth(
  found: PlacedBoard | undefined,
  grid: BoardGrid,
  truth?: Homography,
): Homography | undefined {
  if (!truth || found?.grid.columns !== grid.columns) return undefined;
  const centres = grid.points.map((cell) => centreOf(grid, cell));
  return turnsOf(grid)
    .map((turn) => compose(found.toPicture, turn))
    .find((h) => centres.every((at) => distance(at, project(compose(invert(truth), h), at.x, at.y)) < 0.25));
}

const countRight = (read: CellContent[], truth: CellContent[]): number =>
  sum(truth.map((content, cell) => Number(read[cell] === content)));

/** The networks have seen no photograph, but these have guided the choice of a few thresholds. */
export function benchPhotos(): void {
  const tallies = new Tallies();
  const reader = new SeriesReader();
  for (const row of labelledPhotos()) {
    const { column } = row;
    const picture = loadPicture(row.path);
    const grid = checkerboardGrid(Number.parseInt(column('board_size'), 10));
    const found = findBoard(picture, checkerboardSizes.map(checkerboardGrid));
    const isFound = onTruth(found, grid, placeBoard(grid, labelledCorners(row))) !== undefined;
    tallies.add(`Real: found`, Number(isFound), 1, 90);
    if (!isFound) console.log(`  ${row.file}: not found`);
    if (!column('contents')) continue;
    let read: CellContent[] = [];
    try {
      read = reader.read(row, picture).contents;
    } catch {
      // Every square of a board that is not found counts as wrong.
    }
    if (column('step') === 'first') continue;
    const right = countRight(read, parseContents(column('contents'), grid.columns));
    const all = grid.points.length;
    if (right < all) console.log(`  ${row.file}: ${all - right} wrong`);
    const pieces = column('pieces') === 'discs' ? 'discs' : 'chessmen or nothing';
    tallies.add(`Real, ${pieces}: squares right`, right, all);
    tallies.add(
      `Real, ${pieces}: pictures wholly right`,
      Number(right === all),
      1,
      pieces === 'discs' ? 95 : undefined,
    );
  }
  tallies.print();
}

/** These scenes come from another renderer than the one that the networks were trained on. */
export function benchRenders(first = 1000, count = 300): void {
  const tallies = new Tallies();
  const grids = [
    ...[8, 8, 10, 12].map(checkerboardGrid),
    ...Array(6).fill(crossGrid),
    alquerqueGrid,
    alquerqueGrid,
  ];
  for (const seed of range(count)) {
    const dice = new Dice(first + seed);
    const grid: BoardGrid = dice.pick(grids);
    const isPlayedOn = (cell: number): boolean =>
      grid.checkered ? (Math.floor(cell / grid.columns) + cell) % 2 === 1 : grid.points.includes(cell);
    const scatter = (): CellContent[] =>
      range(grid.columns * grid.rows).map((cell) =>
        isPlayedOn(cell) && dice.chance(0.45) ? dice.pick(['light', 'dark'] as const) : 'empty',
      );
    const [known, later] = [scatter(), scatter()];
    const staging = { ...randomStaging(grid, dice), width: 640, height: 480 };
    const kind = grid.checkered
      ? 'checkerboard'
      : staging.board.dish
        ? 'dish'
        : grid === crossGrid
          ? 'cross'
          : 'alquerque';
    const tabletop = new Tabletop(renderedScenery(grid, staging, dice), known, dice);
    const picture = tabletop.frame();
    const found = findBoard(picture, withOtherSizes(grid));
    const toPicture = onTruth(found, grid, placeBoard(grid, tabletop.marks));
    tallies.add(`Rendered, ${kind}: found`, Number(toPicture !== undefined), 1, 90);
    tallies.add('Rendered: a grid in the wrong place', Number(found !== undefined && !toPicture), 1);
    if (!toPicture) continue;
    const set = learnPhoto({ picture, grid, toPicture }, known);
    tabletop.arrange(later);
    const photo = { picture: tabletop.frame(), grid, toPicture };
    const countOccupied = (odds: (CellOdds | null)[]): number =>
      grid.points.filter(
        (cell) => (likeliest(odds[cell] as CellOdds) === 'empty') === (later[cell] === 'empty'),
      ).length;
    for (const [when, help] of [
      ['with nothing learnt', {}],
      ['after learning', { set }],
    ] as const)
      tallies.add(
        `Rendered, ${kind}: empty or not, ${when}`,
        countOccupied(readPhoto(photo, help)),
        grid.points.length,
      );
  }
  tallies.print();
}
