import { type PieceLetter, parseSetup, parseVariant, type Side } from '@fox-geese/rules';
import { backdropOf } from './backdrops.ts';
import type { Drawing } from './drawing.ts';
import { type Geometry, geometryOf } from './geometry.ts';
import { colourOf, type DocumentOptions, markupOf, PIECE_BOX, svgDocument, type Theme } from './markup.ts';
import { pieceOf } from './pieces.ts';

interface PictureOptions extends DocumentOptions {
  /** The variant's start by default. */
  position?: string;
  /** The side that starts at the bottom. */
  orientation?: Side;
  coordinates?: boolean;
  theme?: Theme;
  /** Draws on top of the pieces. */
  overlay?: (geometry: Geometry) => Drawing;
}

/** A position as self-contained SVG text, with no styles or ids. Throws a `RulesError` for bad input. */
export function boardPicture(variantId: string, options: PictureOptions = {}): string {
  const { position, orientation = 'geese', coordinates = false, theme = 'light', overlay } = options;
  const variant = parseVariant(variantId);
  const geometry = geometryOf(variant, orientation, { coordinates });
  const labels = geometry.labels.map(
    ({ text, at: [x, y] }) => `<text x="${x}" y="${y}" dy=".35em">${text}</text>`,
  );
  const pieces = [...parseSetup(variant, position ?? variant.start).pieces].map(
    ([square, letter]) =>
      `<g transform="translate(${geometry.centre(square)})">${markupOf(pieceOf(variant, letter), theme)}</g>`,
  );
  const lettering = `<g fill="${colourOf(variant.board.figure ? 'line' : 'coordinates', theme)}" font-family="system-ui,sans-serif" font-size="${geometry.labelSize}" font-weight="600" text-anchor="middle">${labels.join('')}</g>`;
  const content =
    markupOf(backdropOf(variant, geometry), theme) +
    (coordinates ? lettering : '') +
    pieces.join('') +
    markupOf(overlay?.(geometry) ?? []);
  return svgDocument([0, 0, geometry.width, geometry.height], content, options);
}

/** One piece, or the piece that stands for a side, as self-contained SVG text. It suits either theme. */
export function piecePicture(variantId: string, piece: PieceLetter | Side): string {
  const variant = parseVariant(variantId);
  const letter = piece === 'fox' || piece === 'geese' ? variant.sides[piece].leader : piece;
  return svgDocument(PIECE_BOX, markupOf(pieceOf(variant, letter)));
}

/** SVG text as the `src` of an image. */
export const pictureUrl = (picture: string): string => `data:image/svg+xml,${encodeURIComponent(picture)}`;
