import { report } from '@fox-geese/testkit/bench';
import { findBoard } from '../src/finder.ts';
import { distance, range, sum, type Xy } from '../src/geometry.ts';
import { checkerboardGrid, placeBoard, turnsOfMarks } from '../src/grid.ts';
import { learnPhoto, readPhoto } from '../src/photograph.ts';
import { type CellContent, likeliest } from '../src/piece-set.ts';
import { Dice, randomStaging, renderedScenery, Tabletop } from '../src/scenes/index.ts';
import {
  labelledCorners,
  labelledPhotos,
  loadPicture,
  parseContents,
  SeriesReader,
} from '../tools/manifest.ts';

/** The network has seen no photograph. Its scenes and the thresholds were tuned by the errors on these boards. */
const tuningBoards = ['large-wood', 'mahogany', 'printed-10x10'];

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

/** Every corner is within a quarter of a square. */
const isOn = (corners: Xy[], truth: Xy[], size: number): boolean =>
  corners.every((corner, at) => distance(corner, truth[at]) < distance(truth[0], truth[1]) / size / 4);

const countRight = (read: CellContent[], truth: CellContent[]): number =>
  sum(truth.map((content, cell) => Number(read[cell] === content)));

export function benchPhotos(): void {
  const tallies = new Tallies();
  const reader = new SeriesReader();
  for (const row of labelledPhotos()) {
    const { column } = row;
    const picture = loadPicture(row.path);
    const size = Number.parseInt(column('board_size'), 10);
    const isTuning = tuningBoards.includes(column('board'));
    const group = isTuning ? 'tuning boards' : 'other boards';
    const found = findBoard(picture);
    tallies.add(
      `Real: found, ${group}`,
      Number(found?.size === size && isOn(found.corners, labelledCorners(row), size)),
      1,
      90,
    );
    if (!column('contents') || column('step') === 'first') {
      if (column('contents')) reader.read(row, picture);
      continue;
    }
    const right = countRight(reader.read(row, picture).contents, parseContents(column('contents'), size));
    if (right < size * size) console.log(`  ${row.file}: ${size * size - right} wrong`);
    if (column('sequence')) {
      tallies.add(`Real: squares after learning, ${group}`, right, size * size, isTuning ? 99.5 : 99);
      tallies.add(`Real: squares after learning, ${group}: ${column('board')}`, right, size * size);
    } else tallies.add(`Real: squares with nothing learnt, ${group}`, right, size * size, 99);
  }
  tallies.print();
}

export function benchRenders(): void {
  const tallies = new Tallies();
  for (const seed of range(120)) {
    const dice = new Dice(1000 + seed);
    const size = dice.pick([8, 8, 10, 12]);
    const grid = checkerboardGrid(size);
    const scatter = (): CellContent[] =>
      grid.points.map((cell) =>
        (Math.floor(cell / size) + cell) % 2 === 1 && dice.chance(0.4)
          ? dice.pick(['light', 'dark'] as const)
          : 'empty',
      );
    const [known, later] = [scatter(), scatter()];
    const staging = { ...randomStaging(grid, dice), width: 640, height: 480 };
    const tabletop = new Tabletop(renderedScenery(grid, staging, dice), known, dice);
    const picture = tabletop.frame();
    const found = findBoard(picture);
    const corners =
      found?.size === size
        ? turnsOfMarks(found.corners).find((turn) => isOn(turn, tabletop.marks, size))
        : undefined;
    tallies.add('Rendered: found', Number(corners !== undefined), 1, 90);
    const toPicture = corners && placeBoard(grid, corners);
    if (!toPicture) continue;
    const set = learnPhoto({ picture, grid, toPicture }, known);
    tabletop.arrange(later);
    const read = readPhoto({ picture: tabletop.frame(), grid, toPicture }, set).map((odds) =>
      odds ? likeliest(odds) : 'empty',
    );
    tallies.add('Rendered: squares after learning', countRight(read, later), size * size, 99.5);
  }
  tallies.print();
}
