import { gameTitle, parseVariant, RulesError, type Variant, variants } from '@fox-geese/rules';
import { houseRulesLike } from '@fox-geese/rules/house-form';
import { leaflets } from '@fox-geese/rules/leaflets';
import { type Sentence, say } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LONGEST_NAME, rulesName } from '../../storage/house-rules.ts';
import { Screen } from '../../ui/element.ts';
import { gameCard, keptShelf, shelf } from '../../ui/game-card.ts';
import { isHouse } from '../../ui/game-names.ts';
import './house-form.ts';
import type { Draft } from './house-form.ts';
import './house.css';
import { t } from './messages.ts';

function startingPoints(problem?: Sentence): TemplateResult {
  const fromLeaflets = leaflets.map(({ variant, title }) => {
    const query = new URLSearchParams({ from: '', name: say(title) });
    return gameCard(parseVariant(variant), `#/house/${variant}?${query}`, say(title));
  });
  const fromGames = variants.map(({ id }) => gameCard(parseVariant(id), `#/house/${id}?from=`));
  return html`<div class="page shelves">
    <header class="stack"><h1>${t('title')}</h1><p class="muted">${t('about')}</p></header>
    ${problem ? html`<p class="notice bad">${t('unreadable', { reason: problem })}</p>` : nothing}
    ${keptShelf((variant) => gameCard(variant, `#/house/${variant.id}`))}
    ${shelf(t('leaflets'), fromLeaflets)} ${shelf(t('games'), fromGames)}
  </div>`;
}

/**
 * "My own rules": `#/house` offers what to start from, and `#/house/<variant>?from=&name=` is the form. `from` is
 * the kept set that is being changed: the variant itself if it is left out, and none if it is empty.
 */
@customElement('house-screen')
export class HouseScreen extends Screen {
  #form(origin: Variant): TemplateResult {
    const { variant, exact } = isHouse(origin) ? { variant: origin.id, exact: true } : houseRulesLike(origin);
    const from = this.query.get('from') ?? (isHouse(origin) ? variant : '');
    const name = this.query.get('name')?.slice(0, LONGEST_NAME) ?? rulesName(from) ?? '';
    // The address holds the whole draft, so that neither a reload nor Back loses any of it.
    const follow = ({ detail: { variant, ...rest } }: CustomEvent<Draft>): void =>
      this.setAddress(`#/house/${variant}?${new URLSearchParams(rest)}`);
    return html`<div class="page">
      <h1>${t('title')}</h1>
      ${exact ? nothing : html`<p class="notice">${t('inexact', { game: gameTitle(origin.game) })}</p>`}
      <house-form .start=${{ variant, from, name }} @draft-change=${follow}></house-form>
    </div>`;
  }

  protected override render(): TemplateResult {
    const [text] = this.params;
    try {
      return text ? this.#form(parseVariant(text)) : startingPoints();
    } catch (error) {
      if (error instanceof RulesError) return startingPoints(error.sentence);
      throw error;
    }
  }
}
