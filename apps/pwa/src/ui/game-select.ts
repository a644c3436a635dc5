import { parseVariant, variants } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { keptRules } from '../storage/house-rules.ts';
import { addressOf, titleOf } from './game-names.ts';
import { t } from './messages.ts';

/**
 * A list of every game and of the player's own rules. `choose` gets the id of a variant. One for which `unfit`
 * has words is listed by those, and cannot be chosen.
 */
export function gameSelect(
  current: string,
  choose: (variant: string) => void,
  unfit?: (variant: string) => string | false,
): TemplateResult {
  const chosen = addressOf(parseVariant(current));
  const kept = keptRules();
  const games = new Set([...variants.map(({ id }) => id), chosen]);
  for (const { variant } of kept) games.delete(variant);
  const option = (id: string, name: string, own = false): TemplateResult =>
    html`<option value=${id} translate=${own ? 'no' : nothing} .selected=${id === chosen} ?disabled=${!!unfit?.(id)}>${unfit?.(id) || name}</option>`;
  return html`<label class="field">
    ${t('game')}
    <select class="input" @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}>
      ${[...games].map((id) => option(id, titleOf(parseVariant(id))))}
      ${kept.map(({ variant, name }) => option(variant, name, true))}
    </select>
  </label>`;
}
