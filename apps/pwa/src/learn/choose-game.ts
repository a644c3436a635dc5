import { parseVariant } from '@fox-geese/rules';
import { html, type TemplateResult } from 'lit';
import { openChoices } from '../ui/dialog.ts';
import { gameSelect } from '../ui/game-select.ts';
import { optionChoices } from '../ui/option-choices.ts';
import { t } from './messages.ts';

/** Asks for a game and its options. Resolves with the variant, unless the player backs out or changes nothing. */
export async function chooseGame(current: string): Promise<string | undefined> {
  let variant = current;
  const choose = (id: string): void => {
    variant = parseVariant(id).id;
  };
  const fields = (): TemplateResult =>
    html`${gameSelect(variant, choose)}${optionChoices(parseVariant(variant), choose)}`;
  return (await openChoices(t('chooseGame'), fields, t('setUp'))) && variant !== current
    ? variant
    : undefined;
}
