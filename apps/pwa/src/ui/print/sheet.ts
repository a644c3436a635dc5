// What all the printed pages share.
import { boardPicture, geometryOf, pictureUrl } from '@fox-geese/board/art';
import { moveMark } from '@fox-geese/board/paper';
import {
  describeVariant,
  type Game,
  parseShape,
  parseVariant,
  type Side,
  type Variant,
} from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { isHouse, titleOf } from '../game-names.ts';

/** In millimetres, what lies under a sheet's heading. With margins it fits both A4 and Letter, as print.css has it. */
export const ROOM = { width: 190, height: 230 };

/** A game's name with its options, or the name of house rules. */
export const nameOf = (variant: Variant): string =>
  isHouse(variant) ? titleOf(variant) : describeVariant(variant);

export const heading = (game: string, part: string, help: readonly string[] = []): TemplateResult =>
  html`<header class="sheet-heading">
    <h2><span>${part}</span> <span translate="no">${game}</span></h2>
    ${help.length > 0 ? html`<p>${help.join(' ')}</p>` : nothing}
  </header>`;

interface DiagramView {
  /** For those who cannot see it. Empty where a caption says it. */
  label?: string;
  orientation?: Side;
  /** Moves to draw as arrows. */
  moves?: readonly string[];
  coordinates?: boolean;
}

export function diagram(
  { variant, position }: Game,
  { label = '', orientation, moves = [], coordinates = true }: DiagramView = {},
): TemplateResult {
  const picture = boardPicture(variant, {
    position,
    orientation,
    coordinates,
    theme: 'paper',
    overlay: (geometry) => moves.flatMap((move) => moveMark(geometry, parseShape(move)?.path ?? [])),
  });
  // With its shape given, a sheet can be measured before its pictures have loaded.
  const { width, height } = geometryOf(parseVariant(variant), 'geese', { coordinates });
  return html`<img class="diagram" alt=${label} width=${width} height=${height} src=${pictureUrl(picture)} />`;
}
