import type { PieceLetter, Side, Square, Variant } from '@fox-geese/rules';
import type { TemplateResult } from 'lit';
import { backdropOf, hasArt, pieceOf } from '../art/art.ts';
import { type Geometry, geometryOf } from '../art/geometry.ts';
import { coordinatesOf } from '../art/lettering.ts';
import { fixed, pathsOf } from './fixed.ts';
import { rowsOf } from './grid.ts';

/** All that the moves do not change. Boards that look alike share one. */
export interface Layout {
  geometry: Geometry;
  rows: Square[][];
  /**
   * The empty board, and each kind of piece as an SVG marker whose id is its letter. A copy of its drawing for
   * each piece, or a `use`, would be ten more elements.
   */
  scenery: TemplateResult;
}

const layouts = new Map<string, Layout>();

function makeLayout(variant: Variant, geometry: Geometry): Layout {
  const markers = Object.keys(variant.pieces).map(
    (letter) =>
      `<marker id="${letter}" overflow="visible">${pathsOf(pieceOf(variant, letter as PieceLetter))}</marker>`,
  );
  const scenery = fixed(...markers, pathsOf(backdropOf(variant, geometry)), coordinatesOf(geometry));
  return { geometry, rows: rowsOf(variant, geometry), scenery };
}

export function layoutOf(variant: Variant, orientation: Side, coordinates: boolean): Layout {
  const key = [variant.id, orientation, coordinates, hasArt(variant)].join();
  const layout = layouts.get(key) ?? makeLayout(variant, geometryOf(variant, orientation, coordinates));
  layouts.set(key, layout);
  return layout;
}

/**
 * A piece, in the shadow root of its scenery. The line is never drawn: it places the marker. Each kind has a template
 * of its own, because WebKit does not notice when an element is given another marker.
 */
export const stampOf = (letter: PieceLetter): TemplateResult =>
  fixed(`<path d="M0 0-50-50 50 50" marker-start="url(#${letter})"/>`);
