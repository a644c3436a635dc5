import type { Variant } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { icon } from '../icons.ts';

const t = catalogue('printLink', { label: 'Print a board' });

/** Leads to a game's kit. `name` is for house rules, which may not have been kept. */
export function printLink(variant?: Variant, name?: string): TemplateResult {
  const address = `#/print/${variant?.id ?? ''}${name ? `?${new URLSearchParams({ name })}` : ''}`;
  return html`<a class="button" href=${address}>${icon('print')}${t('label')}</a>`;
}
