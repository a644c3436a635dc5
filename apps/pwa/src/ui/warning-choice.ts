import { catalogue } from '@fox-geese/text';
import type { TemplateResult } from 'lit';
import { changeSettings, settings } from '../storage/settings.ts';
import { choices } from './controls.ts';

const t = catalogue('warningChoice', {
  title: 'Before a losing move',
  off: 'Say nothing',
  on: 'Warn me',
});

/** The switch for the warning in games against the computer. */
export function warningChoice(): TemplateResult {
  const both = [false, true].map((id) => ({ id, label: t(id ? 'on' : 'off') }));
  return choices(t('title'), both, settings().warnOfLosses, (warnOfLosses) =>
    changeSettings({ warnOfLosses }),
  );
}
