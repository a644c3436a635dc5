import { memoised, type PieceLetter, type Side, type Square, type Variant } from '@fox-geese/rules';
import { groundOf, markingsOf } from '../art/backdrops.ts';
import { type Geometry, geometryOf } from '../art/geometry.ts';
import { letteringOf } from '../art/lettering.ts';
import { hasArt } from '../art/on-demand.ts';
import { rowsOf } from './grid.ts';
import type { Pictures } from './pictures.ts';
import { pathsOf, pieceFill, piecePattern, svgElement } from './shapes.ts';

/** All that the moves do not change. Boards that look alike share one. */
export interface Layout {
  geometry: Geometry;
  rows: Square[][];
  /** The empty board and the pieces' patterns. It is drawn once, and each board takes a clone. */
  scenery: SVGElement;
  /** By letter, a piece to clone. */
  pieces: Record<string, SVGElement>;
}

/** A picture stretched over the ground. It turns with the board, since it may show the board's lines. */
function groundPicture(href: string, { area: [[x, y], right, , down] }: Geometry): SVGElement {
  const transform = `matrix(${[right[0] - x, right[1] - y, down[0] - x, down[1] - y, x, y]})`;
  return svgElement('image', { href, width: 1, height: 1, transform, preserveAspectRatio: 'none' });
}

function makeLayout(variant: Variant, geometry: Geometry, pictures: Pictures): Layout {
  const { path, scale } = letteringOf(geometry);
  const inks = variant.board.figure ? 'coordinates inside' : 'coordinates';
  const { board } = pictures;
  const letters = Object.keys(variant.pieces) as PieceLetter[];
  const box = { part: 'piece', x: -50, y: -50, width: 100, height: 100 };
  const pieces = letters.map((kind) => [
    kind,
    svgElement('rect', { ...box, fill: pieceFill(variant, kind) }),
  ]);
  const scenery = svgElement('g', { class: board && 'pictured' }, [
    ...letters.map((letter) => piecePattern(variant, letter, pictures)),
    ...pathsOf(groundOf(variant, geometry)),
    ...(board ? [groundPicture(board, geometry)] : []),
    ...pathsOf(markingsOf(variant, geometry, Boolean(board) || !variant.board.scenery)),
    svgElement('path', { part: 'coordinates', class: inks, transform: `scale(${scale})`, d: path }),
  ]);
  return { geometry, rows: rowsOf(variant, geometry), scenery, pieces: Object.fromEntries(pieces) };
}

const layoutsOf = memoised((_: Variant): Record<string, Layout> => ({}));

/** How a board is to be drawn. */
export interface LayoutOptions {
  variant: Variant;
  orientation: Side;
  coordinates: boolean;
  mirrored: boolean;
  pictures: Pictures;
}

export function layoutOf({ variant, orientation, coordinates, mirrored, pictures }: LayoutOptions): Layout {
  const known = layoutsOf(variant);
  const key = JSON.stringify([orientation, coordinates, mirrored, hasArt(variant), pictures]);
  known[key] ??= makeLayout(variant, geometryOf(variant, orientation, { coordinates, mirrored }), pictures);
  return known[key];
}
