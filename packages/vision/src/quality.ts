import { distance, project } from './geometry.ts';
import { centreOf } from './grid.ts';
import { range } from './numbers.ts';
import { contains, logOfLevel, type Picture, type Raster, shrunk, valueAt } from './picture.ts';
import { CELL, MARGIN, type TopView } from './top-view.ts';

/** What is wrong with the picture, for a catalogue to put into words. */
export type PictureProblem =
  'dark' | 'glare' | 'shaky' | 'cut-off' | 'far' | 'no-board' | 'other-size' | 'lost' | 'covered';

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
function isGlaring({ grid, grey }: TopView): boolean {
  const limit = logOfLevel(grid.checkered ? glaringLevel : 250);
  const washedOut = grid.points.filter((cell) => {
    const { x, y } = centreOf(grid, cell);
    return range(9).every((at) => {
      const [across, down] = [x + ((at % 3) - 1) / 4, y + (Math.floor(at / 3) - 1) / 4];
      return valueAt(grey, { x: MARGIN + across * CELL, y: MARGIN + down * CELL }) > limit;
    });
  });
  return washedOut.some((cell) => (cell + 1) % grid.columns > 0 && washedOut.includes(cell + 1));
}

export const isTooDark = (picture: Picture): boolean => isDark(shrunk(picture, 8));

export function problemOf(view: TopView): PictureProblem | undefined {
  const { picture, grid, toPicture: h } = view;
  const centres = grid.points.map((cell) => centreOf(grid, cell));
  if (centres.some(({ x, y }) => !contains(picture, project(h, x, y)))) return 'cut-off';
  if (isDark(view.grey)) return 'dark';
  if (isGlaring(view)) return 'glare';
  const sizes = centres.map(({ x, y }) => distance(project(h, x, y), project(h, x + 1, y + 1)) / Math.SQRT2);
  return Math.max(...sizes) < fewestPixelsToCell ? 'far' : undefined;
}
