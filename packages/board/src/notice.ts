import type { Sentence } from '@fox-geese/text';
import { css, html, type TemplateResult } from 'lit';
import type { Stage } from './stage.ts';

export const styles = css`
  p.under {
    top: calc(100% + 4px);
    z-index: 1;
  }
`;

/** For each notice that has been shown, whether it has room under the board. */
const fitsUnder = new WeakMap<Sentence, boolean>();

/** A passing message. It hangs under the board, unless it would be cut off there. */
export function renderNotice(notice: Sentence, { host, words }: Stage): TemplateResult {
  if (!fitsUnder.has(notice)) {
    fitsUnder.set(notice, true);
    const watcher = new IntersectionObserver(([{ intersectionRatio }]) => {
      watcher.disconnect();
      fitsUnder.set(notice, intersectionRatio >= 0.9);
      host.requestUpdate();
    });
    queueMicrotask(() => host.renderRoot.querySelectorAll('[part=notice]').forEach(watcher.observe, watcher));
  }
  return html`<p part="notice" class="float ${fitsUnder.get(notice) ? 'under' : ''}" aria-hidden="true" .textContent=${words(notice)}></p>`;
}
