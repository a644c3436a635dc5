import { html, type TemplateResult } from 'lit';
import { copyText } from '../ui/send.ts';
import { t } from './messages.ts';

/** Source text under its language's name, with a button that copies it. `subject` tells the buttons apart. */
export function listing(language: 'HTML' | 'CSS', subject: string, source: string): TemplateResult {
  // Splitting on a group puts the quoted values at the odd places.
  const parts = source.split(/("[^"]*")/);
  const coloured = parts.map((part, index) => (index % 2 ? html`<span>${part}</span>` : part));
  return html`<div class="listing">
    <div class="setting">
      <span class="muted small" translate="no">${language}</span>
      <button class="button quiet" aria-label=${t('copyNamed', { language, subject })} @click=${() => copyText(source, language)}>${t('copy')}</button>
    </div>
    <pre><code>${coloured}</code></pre>
  </div>`;
}
