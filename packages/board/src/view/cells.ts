import { makeSquare, pieceNoun, type Square, STRIDE } from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import { nothing, svg, type TemplateResult } from 'lit';
import { CELL } from '../art/geometry.ts';
import type { Hand } from '../hand.ts';
import { sentence } from '../messages.ts';
import type { Wording } from '../stage.ts';
import type { Layout } from './layout.ts';

interface CellState {
  hand: Hand;
  words: Wording;
  /** The one square that Tab stops on. */
  cursor: Square;
  /** What is marked on each square. */
  notes?: Map<Square, Sentence[]>;
}

/** The unseen squares that take the pointer and the focus, and that screen readers read. */
export function renderCells({ rows, geometry }: Layout, { hand, words, cursor, notes }: CellState): unknown {
  const { variant, pieces, targets, selected } = hand;
  const size = Math.max(CELL, geometry.side);

  function nameOf(square: Square): Sentence {
    const letter = pieces.get(square);
    const piece = letter && pieceNoun(variant, letter);
    let cell = sentence(piece ? 'occupied' : 'empty', { square: makeSquare(square), piece });
    if (variant.board.kind === 'grid' && !variant.board.has(square))
      cell = sentence('beyond', { square: makeSquare(square - STRIDE) });
    if (targets.includes(square)) cell = sentence('target', { cell });
    for (const note of notes?.get(square) ?? []) cell = sentence('noted', { cell, note });
    return cell;
  }

  function renderCell(square: Square): TemplateResult {
    const [x, y] = geometry.centre(square);
    const look =
      pieces.has(square) && hand.lifts(square) ? 'liftable' : targets.includes(square) ? 'open' : nothing;
    return svg`<rect role="gridcell" class=${look} data-square=${makeSquare(square)} x=${x - size / 2} y=${y - size / 2} width=${size} height=${size} rx=${variant.board.figure ? size : nothing} tabindex=${square === cursor ? 0 : -1} aria-selected=${square === selected || nothing} aria-label=${words(nameOf(square))}></rect>`;
  }

  return rows.map((row) => svg`<g role="row">${row.map(renderCell)}</g>`);
}
