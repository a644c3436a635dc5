import { counterOf, type Game } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';

const t = catalogue('counterBadge', {
  counter: '{label}: {value}',
});

/** Hens owed, sideways moves left or the score, in the games that count something. */
export function counterBadge(game: Game): TemplateResult | typeof nothing {
  const counter = counterOf(game);
  return counter ? html`<span class="badge">${t('counter', { ...counter })}</span>` : nothing;
}
