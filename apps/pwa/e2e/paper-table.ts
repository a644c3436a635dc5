// A kit as it comes out of Chromium's PDF: joined, cut out, laid on a table and seen by a camera.
import {
  type Game,
  type PieceLetter,
  parseSetup,
  pieceNoun,
  type Variant,
  variantOf,
} from '@fox-geese/rules';
import { say } from '@fox-geese/text';
import { BoardWatcher, type CellContent, type Observation, type Picture } from '@fox-geese/vision';
import { project, type Xy } from '@fox-geese/vision/geometry';
import { centreOf, extentOf, marksOf, symmetriesOf } from '@fox-geese/vision/grid';
import { Dice, expose, invert, type Pose, passingShadow, viewpointOf } from '@fox-geese/vision/scenes';
import type { Page } from '@playwright/test';
import { contentsOf, gridOf, squareOfCell } from '../src/table/camera/board-grid.ts';
import { photoCellOf } from '../src/table/camera/photo-position.ts';
import { DOTS, type PrintedPage, printOut } from './paper.ts';

type Box = { left: number; top: number; width: number; height: number };

export interface Kit {
  pages: PrintedPage[];
  /** Each sheet's part of the board, and the map to that page's pixels from the board's playing area, 0 to 1. */
  parts: { page: number; box: Box; origin: Xy; across: Xy; down: Xy }[];
  pieces: { page: number; box: Box; name: string }[];
}

/** Prints the kit on the screen, and measures where its parts lie on A4. */
export async function printKit(page: Page): Promise<Kit> {
  const pages = await printOut(page);
  await page.emulateMedia({ media: 'print' });
  const places = await page.evaluate((dots) => {
    const parts: Kit['parts'] = [];
    const pieces: Kit['pieces'] = [];
    const scale = (dots * 25.4) / 96;
    for (const [page, sheet] of [...document.querySelectorAll('.sheet')].entries()) {
      const { x, y } = sheet.getBoundingClientRect();
      for (const image of sheet.querySelectorAll<HTMLImageElement>('.cut-outs img')) {
        const { left, top, width } = image.getBoundingClientRect();
        const box = { left: (left - x) * scale + 10 * dots, top: (top - y) * scale + 10 * dots };
        pieces.push({ page, name: image.alt, box: { ...box, width: width * scale, height: width * scale } });
      }
      const part = sheet.querySelector<SVGSVGElement>('.board-part svg');
      const edge = part?.querySelector<SVGPathElement>('path[d*="V"]');
      if (!part || !edge) continue;
      const area = edge.getBBox();
      const [corner, origin, across, down] = [
        new DOMPoint().matrixTransform((part.parentNode as SVGGElement).getScreenCTM() as DOMMatrix),
        ...[
          [0, 0],
          [area.width, 0],
          [0, area.height],
        ].map(([right, below]) =>
          new DOMPoint(area.x + right, area.y + below).matrixTransform(edge.getScreenCTM() as DOMMatrix),
        ),
      ].map((at) => ({ x: (at.x - x) * scale + 10 * dots, y: (at.y - y) * scale + 10 * dots }));
      const [width, height] = [part.width, part.height].map(({ baseVal }) => baseVal.value * dots);
      parts.push({ page, box: { left: corner.x, top: corner.y, width, height }, origin, across, down });
    }
    return { parts, pieces };
  }, DOTS);
  await page.emulateMedia({ media: null });
  return { pages, ...places };
}

const TABLE = [0.2, 0.12, 0.06];
/** The light that each level of print gives back. No ink is quite black, and no paper quite white. */
const reflected = Array.from({ length: 256 }, (_, level) => 0.04 + 0.76 * (level / 255) ** 2.2);
/** In cells, from the top: De Schapendief's grasslands lie beyond its grid. */
const rowsBeyond = ({ pieces }: Variant): number => Number(Object.values(pieces).some(({ exits }) => exits));

/** What lies at each place, in cells from the grid's top left: a page and a pixel's index in it, or the table. */
function surfaceOf(
  { pages, parts, pieces }: Kit,
  game: Game,
  seed: number,
): (at: Xy) => [PrintedPage, number] | undefined {
  const variant = variantOf(game);
  const grid = gridOf(variant);
  const { columns: files, rows: ranks } = extentOf(grid);
  const beyond = rowsBeyond(variant);
  const [{ origin, across }] = parts;
  const cellSize = Math.hypot(across.x - origin.x, across.y - origin.y) / files;
  const cutOut = (letter: PieceLetter) => pieces.find(({ name }) => name === say(pieceNoun(variant, letter)));
  const standing = [...parseSetup(variant, game.position).pieces].map(([square, letter]) => {
    // A piece lies the same way for as long as it stays put.
    const hand = new Dice(seed + square);
    const { x, y } = centreOf(
      grid,
      grid.points.find((cell) => squareOfCell(variant.board, cell) === square) ?? 0,
    );
    const lie = { angle: hand.around(Math.PI), x: x + hand.around(0.05), y: y + hand.around(0.05) };
    return { ...(cutOut(letter) as Kit['pieces'][0]), ...lie };
  });
  const pixel = (page: number, x: number, y: number): [PrintedPage, number] => [
    pages[page],
    4 * (Math.floor(y) * pages[page].width + Math.floor(x)),
  ];
  return ({ x, y }) => {
    const piece = standing.find((piece) => (piece.x - x) ** 2 + (piece.y - y) ** 2 < 0.25);
    if (piece) {
      const [right, below] = [(x - piece.x) * cellSize, (y - piece.y) * cellSize];
      const [cos, sin, { left, top, width }] = [Math.cos(piece.angle), Math.sin(piece.angle), piece.box];
      if (Math.hypot(right, below) < 0.46 * width)
        return pixel(
          piece.page,
          left + width / 2 + right * cos - below * sin,
          top + width / 2 + right * sin + below * cos,
        );
    }
    const [u, v] = [x / files, (y + beyond) / (ranks + beyond)];
    for (const { page, box, origin, across, down } of parts) {
      const atX = origin.x + u * (across.x - origin.x) + v * (down.x - origin.x);
      const atY = origin.y + u * (across.y - origin.y) + v * (down.y - origin.y);
      if (atX >= box.left && atX < box.left + box.width && atY >= box.top && atY < box.top + box.height)
        return pixel(page, atX, atY);
    }
    return undefined;
  };
}

const [WIDTH, HEIGHT] = [640, 480];

/** A camera's picture of a position, with noise, a tint and a shadow across it. Pieces are flat. */
export function photograph(
  kit: Kit,
  game: Game,
  pose: Pose,
  seed: number,
): { frame: () => Picture; marks: Xy[] } {
  const grid = gridOf(variantOf(game));
  const view = viewpointOf(grid, WIDTH, HEIGHT, pose);
  const toBoard = invert(view.toPicture);
  const surface = surfaceOf(kit, game, seed);
  const light = new Float32Array(WIDTH * HEIGHT * 3);
  for (let at = 0; at < WIDTH * HEIGHT; at++)
    for (let sample = 0; sample < 4; sample++) {
      // The samples reach into the next pixels, as a lens's blur does.
      const [x, y] = [
        (at % WIDTH) + 0.1 + 0.8 * (sample & 1),
        Math.floor(at / WIDTH) + 0.1 + 0.8 * (sample >> 1),
      ];
      const seen = surface(project(toBoard, x, y));
      for (let channel = 0; channel < 3; channel++)
        light[3 * at + channel] += (seen ? reflected[seen[0].data[seen[1] + channel]] : TABLE[channel]) / 4;
    }
  const dice = new Dice(seed);
  const shadow = { ...passingShadow(view, dice), depth: 0.3, blur: WIDTH / 6 };
  const exposure = { gain: dice.tint([0.85, 0.82, 0.75], 1, 0.1), noise: 3, limbs: [shadow] };
  return { frame: () => expose({ ...view, light }, exposure, dice), marks: marksOf(grid, view.toPicture) };
}

export interface Sighting {
  /** How far the worst of the four marks is from a true one, in pixels. Infinite if the board was not found. */
  miss: number;
  /** For each position, the cells that were misread, or null if the camera was not watching. */
  misread: (number | null)[];
}

/** Shows the app's watcher a game's positions in turn. The first is the opening, and nothing is tapped. */
export function watch(kit: Kit, games: readonly Game[], pose: Pose, seed: number): Sighting {
  const variant = variantOf(games[0]);
  const grid = gridOf(variant);
  const watcher = new BoardWatcher(grid);
  watcher.expect(contentsOf(variant, games[0].position));
  let miss = Number.POSITIVE_INFINITY;
  const misread = games.map((game) => {
    const { frame, marks } = photograph(kit, game, pose, seed);
    const { marks: found, reading } = Array.from({ length: 10 }, () => watcher.see(frame())).at(
      -1,
    ) as Observation;
    if (found)
      miss = Math.max(
        ...found.map((at) => Math.min(...marks.map(({ x, y }) => Math.hypot(x - at.x, y - at.y)))),
      );
    if (!reading) return null;
    // Until it has seen both sides, as at the start of Bagh Chal, it says only that a piece is there.
    const faults = (contents: CellContent[]): number =>
      reading.cells.filter((odds, cell) =>
        odds && odds.light === odds.dark && odds.empty < 0.5
          ? contents[cell] === 'empty'
          : photoCellOf(odds).content !== contents[cell],
      ).length;
    // A checkerboard is found with any side up, and the referee works out which.
    const [contents] = symmetriesOf(grid, contentsOf(variant, game.position), false)
      .slice(0, grid.checkered ? 4 : 1)
      .sort((a, b) => faults(a) - faults(b));
    // As the referee does, with a position that it has matched.
    if (faults(contents) === 0) watcher.confirm(contents);
    return faults(contents);
  });
  return { miss, misread };
}
