import { distance, type Homography, project, range } from './geometry.ts';
import { centreOf } from './grid.ts';
import { contains, greyOf, levelOfLog, logOfLevel, type Picture, type Raster } from './picture.ts';
import { CELL, cellStart, type TopView } from './top-view.ts';

/** What is wrong with the picture, for a catalogue to put into words. */
export type PictureProblem =
  'dark' | 'glare' | 'shaky' | 'cut-off' | 'far' | 'no-board' | 'other-size' | 'lost';

const dimmest = logOfLevel(45);
const glaringLevel = 215;
const fewestPixelsToCell = 12;

/** Whether even the brighter parts are dim. */
function isDark({ values }: Raster): boolean {
  let bright = 0;
  for (let at = 0; at < values.length; at += 7) if (values[at] > dimmest) bright += 7;
  return bright < values.length / 10;
}

/** Whether two cells side by side are washed out. On a checkerboard one of them should be dark. */
function isGlaring(view: TopView): boolean {
  const { grid, values, width } = view;
  const limit = grid.checkered ? glaringLevel : 250;
  const washedOut = grid.points.filter((cell) =>
    range(9).every((at) => {
      const pixel = cellStart(view, cell) + (CELL / 4) * ((1 + (at % 3)) * width + 1 + Math.floor(at / 3));
      return levelOfLog(values[pixel]) > limit;
    }),
  );
  return washedOut.some((cell) => (cell + 1) % grid.columns > 0 && washedOut.includes(cell + 1));
}

export const problemWithoutBoard = (picture: Picture): PictureProblem =>
  isDark(greyOf(picture, 8)) ? 'dark' : 'no-board';

export function problemOf(picture: Picture, view: TopView, h: Homography): PictureProblem | undefined {
  const centres = view.grid.points.map((cell) => centreOf(view.grid, cell));
  if (centres.some(({ x, y }) => !contains(picture, project(h, x, y)))) return 'cut-off';
  if (isDark(view)) return 'dark';
  if (isGlaring(view)) return 'glare';
  const sizes = centres.map(({ x, y }) => distance(project(h, x, y), project(h, x + 1, y + 1)) / Math.SQRT2);
  return Math.max(...sizes) < fewestPixelsToCell ? 'far' : undefined;
}
