import type { Square } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html } from 'lit';
import type { Geometry } from './art/geometry.ts';
import type { MoveEntry } from './move-entry.ts';
import type { Wording } from './stage.ts';
import { pieceIcon } from './view/shapes.ts';

export { styles } from './parts/control-styles.ts';

const { sentence } = catalogue('board', { pass: 'Pass', exit: 'Leave the board', stop: 'Stop here' });

/** The CSS for the first corner of the picture that is clear of these squares, as far as `reach` of its width. */
function clearCorner(squares: Square[], geometry: Geometry, reach: number): string | undefined {
  const { centre, width, height } = geometry;
  const taken = squares.map(centre).map(([x, y]) => {
    const end = y < height * 0.2 ? 'top' : y > height * 0.8 ? 'bottom' : '';
    return `${end} ${x < width * reach ? 'left' : x > width * (1 - reach) ? 'right' : ''}`;
  });
  const clear = ['bottom right', 'top right', 'bottom left', 'top left'].find((at) => !taken.includes(at));
  return clear?.replace(/\w+/g, '$&:4px;');
}

/** The button for a move that has no square to tap, or the piece to be placed, in a corner that is not needed now. */
export function renderOffer(entry: MoveEntry, geometry: Geometry, words: Wording, play: () => void): unknown {
  const { offer, spare, targets, pieces, variant } = entry;
  const clear = clearCorner([...targets, ...pieces.keys()], geometry, spare ? 0.2 : 0.3);
  // A tap places the piece too, so it is left out where it would hide something.
  if (spare && clear)
    return html`<div part="offer" class="float corner spare" .style=${clear} data-spare=${spare}>${pieceIcon(variant, spare)}</div>`;
  if (!offer) return undefined;
  const corner = clear ?? clearCorner(targets, geometry, 0.3) ?? 'bottom:4px;right:4px';
  const label = words(sentence(offer.kind === 'pass' || offer.kind === 'exit' ? offer.kind : 'stop'));
  return html`<button part="offer" class="float corner" .style=${corner} .textContent=${label} @click=${play}></button>`;
}
