import { html, type TemplateResult } from 'lit';
import { t } from './messages.ts';

/** In the same four rows on every screen, so that two can be compared at a glance. */
export function fingerprint(digest: string): TemplateResult {
  const rows = digest.replaceAll(':', ' ').match(/(?:\w\w ?){8}/g) ?? [];
  return html`<p class="phone-fingerprint">
    <span class="muted small">${t('fingerprint')}</span>
    <code translate="no">${rows.join('\n')}</code>
  </p>`;
}
