import { catalogue } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { action } from '../ui/controls.ts';
import { Screen } from '../ui/element.ts';
import { gameCard, gameShelves, printLink } from '../ui/game-card.ts';

const t = catalogue('gallery', {
  title: 'Choose a game',
  about: 'In each of them, a few strong pieces take on many weak ones.',
  own: 'My own rules',
});

/** Every game of the family, and the player's own rules. */
export class GalleryScreen extends Screen {
  protected override render(): TemplateResult {
    return html`<div class="page shelves">
      <header class="setting">
        <div>
          <h1>${t('title')}</h1>
          <p class="muted">${t('about')}</p>
        </div>
        <div class="actions">${action('edit', t('own'), '#/house')}${printLink()}</div>
      </header>
      ${gameShelves((game) => gameCard(game, `#/new/${game.id}`))}
    </div>`;
  }
}
