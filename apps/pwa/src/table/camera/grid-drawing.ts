// What is drawn over a picture of a board, and the diagram of where its handles go.
import { project, type Xy } from '@fox-geese/vision/geometry';
import { type BoardGrid, centreOf, extentOf, landmarksOf, placeBoard } from '@fox-geese/vision/grid';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { t } from './messages.ts';
import type { PhotoCell } from './photo-position.ts';

/** A checkerboard's lines run between its squares, and another board's through its points. */
function linesOf(grid: BoardGrid): Xy[][] {
  const { columns, points, figure } = grid;
  if (figure) return figure.strokes;
  if (grid.checkered)
    return [...Array(columns + 1).keys()].flatMap((at) => [
      [0, columns].map((y) => ({ x: at, y })),
      [0, columns].map((x) => ({ x, y: at })),
    ]);
  return points.flatMap((cell) =>
    [(cell + 1) % columns ? cell + 1 : -1, cell + columns]
      .filter((next) => points.includes(next))
      .map((next) => [centreOf(grid, cell), centreOf(grid, next)]),
  );
}

const pathOf = (lines: Xy[][]): string =>
  lines.map((ends) => `M${ends.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`).join('');

/** Doubtful cells are ringed. */
export function gridOver(grid: BoardGrid, marks: readonly Xy[], cells: readonly PhotoCell[]): unknown {
  const toPicture = placeBoard(grid, marks);
  if (!toPicture) return nothing;
  const place = ({ x, y }: Xy): Xy => project(toPicture, x, y);
  const path = pathOf(linesOf(grid).map((ends) => ends.map(place)));
  return svg`<path class="edge" d=${path} /><path class="grid" d=${path} />${cells.map(
    ({ content, doubtful }, cell) => {
      const centre = centreOf(grid, cell);
      const [{ x, y }, beside] = [place(centre), place({ x: centre.x + 1, y: centre.y })];
      const size = Math.hypot(beside.x - x, beside.y - y);
      return svg`${content === 'empty' ? nothing : svg`<circle class=${content} cx=${x} cy=${y} r=${size * 0.15} />`}
      ${doubtful ? svg`<circle class="ring" cx=${x} cy=${y} r=${size * 0.42} />` : nothing}`;
    },
  )}`;
}

/** The board in outline, with the places to mark. The one at index `next` stands out. */
export function landmarkDiagram(grid: BoardGrid, next?: number): TemplateResult {
  const { columns, rows } = extentOf(grid);
  return html`<svg class="landmarks" role="img" aria-label=${t('diagram')} viewBox="-1.2 -1.2 ${columns + 2.4} ${rows + 2.4}">
    <path d=${pathOf(linesOf(grid))} />
    ${landmarksOf(grid).map(
      ({ x, y }, index) => svg`<g class=${index === next ? 'next' : ''} translate="no">
        <circle cx=${x} cy=${y} r="0.95" /><text x=${x} y=${y}>${index + 1}</text>
      </g>`,
    )}
  </svg>`;
}
