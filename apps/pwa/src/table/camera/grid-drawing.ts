// What is drawn over a picture of a board, and the diagram of where its handles go.
import type { CellContent } from '@fox-geese/vision';
import {
  type BoardGrid,
  centreOf,
  extentOf,
  landmarksOf,
  placeBoard,
  project,
  type Xy,
} from '@fox-geese/vision/grid';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { t } from './messages.ts';

export interface CellNote {
  content: CellContent;
  ringed: boolean;
}

/** A checkerboard's lines run between its squares, and another board's through its points. */
function linesOf(grid: BoardGrid): Xy[][] {
  const { columns, rows, points, figure } = grid;
  if (figure) return figure.strokes;
  const upTo = (last: number): number[] => [...Array(last + 1).keys()];
  if (grid.checkered)
    return [
      ...upTo(columns).map((x): [Xy, Xy] => [
        { x, y: 0 },
        { x, y: rows },
      ]),
      ...upTo(rows).map((y): [Xy, Xy] => [
        { x: 0, y },
        { x: columns, y },
      ]),
    ];
  return points.flatMap((cell) =>
    [(cell + 1) % columns > 0 ? cell + 1 : -1, cell + columns]
      .filter((next) => points.includes(next))
      .map((next): [Xy, Xy] => [centreOf(grid, cell), centreOf(grid, next)]),
  );
}

const pathOf = (lines: Xy[][]): string =>
  lines.map((ends) => `M${ends.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`).join('');

export function gridOver(
  grid: BoardGrid,
  marks: readonly Xy[],
  notes: readonly (CellNote | undefined)[],
): unknown {
  const toPicture = placeBoard(grid, marks);
  if (!toPicture) return nothing;
  const place = ({ x, y }: Xy): Xy => project(toPicture, x, y);
  const path = pathOf(linesOf(grid).map((ends) => ends.map(place)));
  return svg`<path class="edge" d=${path} /><path class="grid" d=${path} />${grid.points.map((cell) => {
    const { content = 'empty', ringed = false } = notes[cell] ?? {};
    if (content === 'empty' && !ringed) return nothing;
    const centre = centreOf(grid, cell);
    const [{ x, y }, beside] = [place(centre), place({ x: centre.x + 1, y: centre.y })];
    const size = Math.hypot(beside.x - x, beside.y - y);
    return svg`${content === 'empty' ? nothing : svg`<circle class=${content} cx=${x} cy=${y} r=${size * 0.15} />`}
      ${ringed ? svg`<circle class="ring" cx=${x} cy=${y} r=${size * 0.42} />` : nothing}`;
  })}`;
}

/** The board in outline, with the places to mark. The one at index `next` stands out. */
export function landmarkDiagram(grid: BoardGrid, next: number): TemplateResult {
  return html`<svg
    class="landmarks"
    role="img"
    aria-label=${t('diagram')}
    viewBox="-1.2 -1.2 ${extentOf(grid).columns + 2.4} ${extentOf(grid).rows + 2.4}"
  >
    <path d=${pathOf(linesOf(grid))} />
    ${landmarksOf(grid).map(
      ({ x, y }, index) => svg`<g class=${index === next ? 'next' : ''} translate="no">
        <circle cx=${x} cy=${y} r="0.95" /><text x=${x} y=${y}>${index + 1}</text>
      </g>`,
    )}
  </svg>`;
}
