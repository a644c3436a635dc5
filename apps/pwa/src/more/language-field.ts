import { capitalise } from '@fox-geese/rules';
import { languages } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { followLanguage } from '../platform/language.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { toast } from '../ui/toast.ts';
import { t } from './messages.ts';

/** "Deutsch", so that someone who cannot read the screen can find their own. */
const ownName = (language: string): string =>
  capitalise(new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language);

async function choose({ target }: Event): Promise<void> {
  const select = target as HTMLSelectElement;
  const before = settings().language;
  changeSettings({ language: select.value });
  if (await followLanguage()) return;
  changeSettings({ language: before });
  select.value = before;
  toast(t('languageNotLoaded'));
}

export function languageField(): TemplateResult {
  const chosen = settings().language;
  return html`<label class="field">
    ${t('language')}
    <select class="input" @change=${choose}>
      <option value="" .selected=${!chosen}>${t('browserLanguage')}</option>
      ${languages.map((id) => html`<option value=${id} lang=${id} translate="no" .selected=${id === chosen}>${ownName(id)}</option>`)}
    </select>
  </label>`;
}
