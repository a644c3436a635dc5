import type { CellGrid } from '@fox-geese/match/table-messages';
import { makeSquare, squareAt } from '@fox-geese/rules';
import { html, type TemplateResult } from 'lit';
import './sensor-grid.css';

/** A board of bare sensors. Each is named as the board itself has it, with a1 at its own bottom left. */
export function sensorGrid(
  { columns, rows }: CellGrid<unknown>,
  role: 'grid' | 'table',
  label: string,
  draw: (cell: number, name: string, shade: string) => TemplateResult,
): TemplateResult {
  const rowOf = (row: number): TemplateResult[] =>
    Array.from({ length: columns }, (_, file) => {
      const rank = rows - 1 - row;
      return draw(row * columns + file, makeSquare(squareAt(file, rank)), (file + rank) % 2 ? '' : 'dark');
    });
  return html`<div class="sensor-grid" role=${role} aria-label=${label}>
    ${Array.from({ length: rows }, (_, row) => html`<div role="row">${rowOf(row)}</div>`)}
  </div>`;
}
