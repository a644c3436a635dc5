import { parseVariant, RulesError, type Variant } from '@fox-geese/rules';
import { html, type TemplateResult } from 'lit';
import { keptRules } from '../storage/house-rules.ts';
import { summaryOf } from './game-summary.ts';

/** A game as an item of a `.cards` list, which leads to one of its screens. */
export const gameCard = (
  screen: 'new' | 'rules' | 'house',
  id: string,
  picture: TemplateResult,
  heading: TemplateResult,
  query = '',
): TemplateResult => html`<li>
  <a class="card" href="#/${screen}/${id}${query}">
    ${picture}
    <div>${heading}<p class="muted small">${summaryOf(parseVariant(id))}</p></div>
  </a>
</li>`;

/** The house rules that the player keeps. Any that this version cannot play stay in storage, unlisted. */
export function keptVariants(): Variant[] {
  return keptRules().flatMap(({ variant }) => {
    try {
      return parseVariant(variant);
    } catch (error) {
      if (error instanceof RulesError) return [];
      throw error;
    }
  });
}
