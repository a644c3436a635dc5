import { parseVariant, sides, type Variant, variants } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Screen } from '../ui/element.ts';
import { gameCard, keptVariants } from '../ui/game-card.ts';
import { isHouse, titleOf } from '../ui/game-names.ts';
import { icon } from '../ui/icons.ts';
import { sidePicture } from '../ui/pictures.ts';
import { printLink } from '../ui/print/link.ts';
import { thumbnail } from '../ui/thumbnail.ts';
import './gallery.css';

const t = catalogue('gallery', {
  title: 'Choose a game',
  about: 'In each of them, a few strong pieces take on many weak ones.',
  own: 'My own rules',
  kept: 'Rules that you keep',
  checkered: 'On a checkerboard',
  cross: 'On the cross',
  points: 'On other lines',
  grid: 'On open ground',
});

const shelves = ['checkered', 'cross', 'points', 'grid'] as const;
const CROSS_POINTS = 33;

/** People look for the board that they know, or own. */
const shelfOf = ({ board }: Variant): (typeof shelves)[number] =>
  board.kind === 'points' && board.squares.length === CROSS_POINTS ? 'cross' : board.kind;

/** The board, with the two sides large enough to tell one game's animals from another's. */
function card(variant: Variant): TemplateResult {
  const { id } = variant;
  const picture = html`<div class="picture">${thumbnail(id)}<span>${sides.map((side) => sidePicture(id, side))}</span></div>`;
  return gameCard(
    'new',
    id,
    picture,
    html`<h3 translate=${isHouse(variant) ? 'no' : 'yes'}>${titleOf(variant)}</h3>`,
  );
}

const shelf = (title: string, games: Variant[]): TemplateResult =>
  html`<section style="--games: ${games.length}"><h2>${title}</h2><ul class="cards">${games.map(card)}</ul></section>`;

/** Every game of the family, with its picture, and the player's own rules. */
@customElement('gallery-screen')
export class GalleryScreen extends Screen {
  protected override render(): TemplateResult {
    const games = variants.map(({ id }) => parseVariant(id));
    const kept = keptVariants();
    return html`<div class="page">
      <header class="setting">
        <div>
          <h1>${t('title')}</h1>
          <p class="muted">${t('about')}</p>
        </div>
        <div class="row">
          <a class="button" href="#/house">${icon('edit')}${t('own')}</a>
          ${printLink()}
        </div>
      </header>
      <div class="shelves">
        ${kept.length > 0 ? shelf(t('kept'), kept) : ''}
        ${shelves.map((name) =>
          shelf(
            t(name),
            games.filter((game) => shelfOf(game) === name),
          ),
        )}
      </div>
    </div>`;
  }
}
