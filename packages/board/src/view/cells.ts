import { makeSquare, pieceNoun, type Square, STRIDE } from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import { nothing, svg, type TemplateResult } from 'lit';
import { CELL } from '../art/geometry.ts';
import { sentence } from '../messages.ts';
import type { Layout } from './layout.ts';
import type { BoardScene, Overlay } from './view.ts';

/** The unseen squares that take the pointer and the focus, and that screen readers read. Tab stops on `cursor`. */
export function renderCells(layout: Layout, scene: BoardScene, cursor: Square, overlay?: Overlay): unknown {
  const { hand, words } = scene;
  const { variant, pieces, targets, selected } = hand;
  const size = Math.max(CELL, layout.geometry.side);

  function nameOf(square: Square): Sentence {
    const letter = pieces.get(square);
    const piece = letter && pieceNoun(variant, letter);
    let cell = sentence(piece ? 'occupied' : 'empty', { square: makeSquare(square), piece });
    if (variant.board.kind === 'grid' && !variant.board.has(square))
      cell = sentence('beyond', { square: makeSquare(square - STRIDE) });
    if (targets.includes(square)) cell = sentence('target', { cell });
    for (const note of overlay?.notes.get(square) ?? []) cell = sentence('noted', { cell, note });
    return cell;
  }

  function renderCell(square: Square): TemplateResult {
    const [x, y] = layout.geometry.centre(square);
    const look =
      pieces.has(square) && hand.lifts(square) ? 'liftable' : targets.includes(square) ? 'open' : nothing;
    return svg`<rect role="gridcell" class=${look} data-square=${makeSquare(square)} x=${x - size / 2} y=${y - size / 2} width=${size} height=${size} rx=${variant.board.figure ? size : nothing} tabindex=${square === cursor ? 0 : -1} aria-selected=${square === selected || nothing} aria-label=${words(nameOf(square))}></rect>`;
  }

  return layout.rows.map((row) => svg`<g role="row">${row.map(renderCell)}</g>`);
}
