import { makeSquare, type Square, STRIDE, type Variant } from '@fox-geese/rules';
import type { TemplateResult } from 'lit';
import { CELL, type Geometry } from '../art/geometry.ts';
import type { Hand } from '../hand.ts';
import { fixed } from './fixed.ts';

/** The unseen squares that take the pointer and the focus, and that screen readers read. */
export function renderCells(rows: Square[][], { centre, side }: Geometry): TemplateResult {
  const size = Math.max(CELL, side);
  const cell = (square: Square): string => {
    const [x, y] = centre(square);
    return `<rect role="gridcell" data-square="${makeSquare(square)}" x="${x - size / 2}" y="${y - size / 2}" width="${size}" height="${size}"/>`;
  };
  return fixed(...rows.map((row) => `<g role="row">${row.map(cell).join('')}</g>`));
}

/** Gives the attributes of a cell that change with the game. Null means that it has none of that name. */
export function cellAttributes(
  { board, pieces: kinds }: Variant,
  hand: Hand,
  cursor: Square,
  notes?: Map<Square, string>,
): (square: Square) => Record<string, string | null> {
  const { pieces, targets, selected } = hand;
  return (square) => {
    const piece = pieces.get(square);
    const isTarget = targets.includes(square);
    const label =
      board.kind === 'grid' && !board.has(square)
        ? `Off the board from ${makeSquare(square - STRIDE)}`
        : `${makeSquare(square)}, ${piece ? kinds[piece]?.name : 'empty'}`;
    return {
      class: piece && hand.lifts(square) ? 'liftable' : isTarget ? 'open' : null,
      tabindex: square === cursor ? '0' : '-1',
      'aria-selected': square === selected ? 'true' : null,
      'aria-label': label + (isTarget ? ', legal move' : '') + (notes?.get(square) ?? ''),
    };
  };
}
