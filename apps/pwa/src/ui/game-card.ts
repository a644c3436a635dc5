// Games as a shop shows them: a cover, a name and a sentence, on shelves.
import { pictureUrl, piecePicture } from '@fox-geese/board/art';
import { parseVariant, RulesError, type Variant, variants } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { keptRules } from '../storage/house-rules.ts';
import { boardKindOf, isHouse, titleOf } from './game-names.ts';
import { summaryOf } from './game-summary.ts';
import { thumbnail } from './thumbnail.ts';
import './game-card.css';

const t = catalogue('shelf', {
  kept: 'Rules that you keep',
  checkered: 'On a checkerboard',
  cross: 'On the cross',
  points: 'On other lines',
  grid: 'On open ground',
});

/** So many degrees round the colour wheel from one game to the next keeps neighbours unlike. */
const GOLDEN_ANGLE = 137.5;

/** The board beside its two main pieces and how many there are of each, on the game's own colour. */
export function gameCover({ id, game, rules }: Variant): TemplateResult {
  const hue = 30 + GOLDEN_ANGLE * variants.findIndex((other) => other.id === game.id);
  const force = (letter: 'f' | 'G', waiting = 0): TemplateResult =>
    html`<b><img alt="" src=${pictureUrl(piecePicture(id, letter))} />${rules.setup.split(letter).length - 1 + waiting}</b>`;
  return html`<div class="cover" aria-hidden="true" style=${styleMap({ '--hue': hue })}>
    ${force('f')}${force('G', rules.reserve)}${thumbnail(id)}
  </div>`;
}

/** `next` is the address that it leads to, or else some buttons. */
export function gameCard(variant: Variant, next: string | TemplateResult, name?: string): TemplateResult {
  const face = html`${gameCover(variant)}
    <h3 translate=${isHouse(variant) && !name ? 'no' : nothing}>${name ?? titleOf(variant)}</h3>
    <p class="muted small">${summaryOf(variant)}</p>`;
  return typeof next === 'string'
    ? html`<li><a class="card" href=${next}>${face}</a></li>`
    : html`<li><div class="card">${face}${next}</div></li>`;
}

export const shelf = (title: string, cards: TemplateResult[]): unknown =>
  cards.length > 0 ? html`<section class="shelf"><h2>${title}</h2><ul>${cards}</ul></section>` : nothing;

/** The house rules that the player keeps. Any that this version cannot play stay in storage, unlisted. */
export function keptShelf(card: (variant: Variant) => TemplateResult): unknown {
  const cards = keptRules().flatMap(({ variant }) => {
    try {
      return card(parseVariant(variant));
    } catch (error) {
      if (error instanceof RulesError) return [];
      throw error;
    }
  });
  return shelf(t('kept'), cards);
}

/** The player's own rules and then every game, by its board: people look for the one that they know, or own. */
export function gameShelves(card: (variant: Variant) => TemplateResult): unknown[] {
  const games = variants.map(({ id }) => parseVariant(id));
  const byBoard = (['checkered', 'cross', 'points', 'grid'] as const).map((kind) =>
    shelf(t(kind), games.filter((game) => boardKindOf(game) === kind).map(card)),
  );
  return [keptShelf(card), ...byBoard];
}
