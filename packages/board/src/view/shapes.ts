import type { PieceLetter, Variant } from '@fox-geese/rules';
import { html, type TemplateResult } from 'lit';
import type { Drawing } from '../art/drawing.ts';
import { cssColour } from '../art/palette.ts';
import { pieceOf } from '../art/pieces.ts';
import { type Pictures, pictureOf } from './pictures.ts';

/** For art, which never changes and so needs no template. */
export function svgElement(
  tag: string,
  attributes: Record<string, string | number | undefined>,
  children: SVGElement[] = [],
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const name in attributes) if (attributes[name]) element.setAttribute(name, `${attributes[name]}`);
  element.append(...children);
  return element;
}

export const pathsOf = (drawing: Drawing): SVGElement[] =>
  drawing.map(([d, fill, stroke, width]) =>
    svgElement('path', {
      d,
      fill: cssColour(fill),
      stroke: stroke && cssColour(stroke),
      'stroke-width': width,
    }),
  );

/** A piece in the box from -50 to 50: the page's picture, or else its figure on a token. */
export function pieceShapes(variant: Variant, letter: PieceLetter, pictures: Pictures): SVGElement[] {
  const href = pictureOf(pictures, letter);
  return href
    ? [svgElement('image', { href, x: -50, y: -50, width: 100, height: 100 })]
    : pathsOf(pieceOf(variant, letter));
}

/** It names the art as well as the letter, since older Safari shares ids between shadow roots. */
const patternId = ({ pieces }: Variant, letter: PieceLetter): string =>
  `${letter}-${pieces[letter]?.name.replace(/\W/g, '')}`;

const tile = { viewBox: '-50 -50 100 100', width: 1, height: 1 };

/** A kind of piece, as a picture to fill a box with. A piece is then one element, and not a copy of ten. */
export const piecePattern = (variant: Variant, letter: PieceLetter, pictures: Pictures): SVGElement =>
  svgElement('pattern', { ...tile, id: patternId(variant, letter) }, pieceShapes(variant, letter, pictures));

export const pieceFill = (variant: Variant, letter: PieceLetter): string =>
  `url(#${patternId(variant, letter)})`;

/** A piece beside text, in the shadow root that has its pattern. */
export const pieceIcon = (variant: Variant, letter: PieceLetter): TemplateResult =>
  html`<svg class="icon" aria-hidden="true"><rect width="100%" height="100%" fill=${pieceFill(variant, letter)}></rect></svg>`;
