// A board on one sheet, or cut into parts for two or four.
import { type PaperBoard, paperBoard } from '@fox-geese/board/paper';
import type { Variant } from '@fox-geese/rules';
import { TARGET_RADIUS, targetsOf } from '@fox-geese/vision/printed';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { gridOf } from '../../table/camera/board-grid.ts';
import { heading, ROOM, t } from '../../ui/print.ts';

export const sheetCounts = [1, 2, 4] as const;
export type SheetCount = (typeof sheetCounts)[number];

/** In millimetres: the strip that the next sheet is glued on to, and the paper left beside a cut. */
const STRIP = 10;
const SPARE = 1;

/** How a board lies on its sheets. Lengths are in millimetres. */
export interface Tiling {
  board: PaperBoard;
  /** A checkerboard needs none, as the camera finds its squares. */
  hasTargets: boolean;
  across: number;
  down: number;
  /** Whether it lies on its side, to come out larger. */
  turned: boolean;
  /** Millimetres to one unit of the art. */
  scale: number;
  /** One sheet's part of it. */
  width: number;
  height: number;
}

export function tilingOf(variant: Variant, count: SheetCount): Tiling {
  const plan = gridOf(variant);
  const targets = plan.checkered ? [] : targetsOf(plan).map((at) => ({ ...at, radius: TARGET_RADIUS }));
  const board = paperBoard(variant, targets);
  const across = Math.min(count, 2);
  const down = count / across;
  const room = (length: number, sheets: number): number =>
    sheets * (length - (sheets > 1 ? STRIP + SPARE : 0));
  const [upright, onItsSide] = [false, true].map((turned) => {
    const [width, height] = turned ? [board.height, board.width] : [board.width, board.height];
    const scale = Math.min(room(ROOM.width, across) / width, room(ROOM.height, down) / height);
    return { turned, scale, width: (width * scale) / across, height: (height * scale) / down };
  });
  const way = onItsSide.scale > upright.scale ? onItsSide : upright;
  return { board, hasTargets: targets.length > 0, across, down, ...way };
}

/** A strip `length` long, from the origin along the x axis. */
const strip = (length: number, next: number): TemplateResult =>
  svg`<rect fill="#eee" width=${length} height=${STRIP} />
    <text font-size="3.5" text-anchor="middle" x=${length / 2} y=${STRIP * 0.62}>${t('glue', { number: next })}</text>`;

function part(tiling: Tiling, index: number): TemplateResult {
  const { board, across, down, turned, scale, width, height } = tiling;
  const [column, row] = [index % across, Math.floor(index / across)];
  const [joinsRight, joinsBelow] = [column < across - 1, row < down - 1];
  const left = (ROOM.width - width - (joinsRight ? STRIP : 0)) / 2;
  const top = (ROOM.height - height - (joinsBelow ? STRIP : 0)) / 2;
  const turn = turned ? `translate(0 ${board.width}) rotate(-90)` : '';
  // A cut runs just outside the picture, so that none of its line is left on the board.
  const cuts = `${column > 0 ? `M-.2 ${-top}v${ROOM.height}` : ''}${row > 0 ? `M${-left} -.2h${ROOM.width}` : ''}`;
  return html`<svg class="board-part" style="display: block" width="${ROOM.width}mm" height="${ROOM.height}mm" viewBox="0 0 ${ROOM.width} ${ROOM.height}" aria-hidden="true">
    <g transform="translate(${left} ${top})">
      <svg width=${width} height=${height} viewBox="${column * width} ${row * height} ${width} ${height}">
        <g transform="scale(${scale}) ${turn}">${unsafeSVG(board.content)}</g>
      </svg>
      ${joinsRight ? svg`<g transform="translate(${width} ${height}) rotate(-90)">${strip(height, index + 2)}</g>` : nothing}
      ${joinsBelow ? svg`<g transform="translate(0 ${height})">${strip(width, index + across + 1)}</g>` : nothing}
      ${cuts ? svg`<path class="cut" fill="none" stroke="#000" stroke-width=".3" stroke-dasharray="2 1.5" d=${cuts} />` : nothing}
    </g>
  </svg>`;
}

export function boardSheets(game: string, tiling: Tiling): TemplateResult[] {
  const count = tiling.across * tiling.down;
  const help = [count > 1 && t('cutAndJoin'), tiling.hasTargets && t('keepMarks')];
  return Array.from({ length: count }, (_, index) => {
    const title = count > 1 ? t('boardPart', { number: index + 1, count }) : t('board');
    return html`<div class="sheet">${heading(game, title, help)}${part(tiling, index)}</div>`;
  });
}
