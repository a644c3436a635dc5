import { html, nothing, render } from 'lit';
import { appChanges } from '../platform/changes.ts';
import type { NoticeOptions } from '../storage/notices.ts';
import { t, tool } from './controls.ts';

const SHOWN_MS = 5000;
const SHOWN_WITH_ACTION_MS = 12_000;

const region = document.createElement('section');
region.className = 'toasts';
const nameRegion = (): void => region.setAttribute('aria-label', t('messages'));
nameRegion();
appChanges.subscribe(nameRegion);
region.setAttribute('aria-live', 'polite');
document.body.append(region);

/** Shows a short message in place of the last passing one. Returns a function that takes it away. */
export function toast(text: string, { action, progress, sticky = false }: NoticeOptions = {}): () => void {
  for (const old of region.querySelectorAll<HTMLElement>('.toast'))
    if (old.dataset.text === text || !(sticky || old.classList.contains('sticky'))) old.remove();

  const box = document.createElement('div');
  const dismiss = (): void => box.remove();
  const act = (): void => {
    dismiss();
    action?.run();
  };
  box.className = `toast beside ${sticky ? 'sticky' : ''}`;
  box.dataset.text = text;
  render(
    html`<div class="text">${progress ? html`<label>${text} ${progress}</label>` : text}</div>
      ${action ? html`<button class="button quiet" @click=${act}>${action.label}</button>` : nothing}
      ${tool('close', t('dismiss'), dismiss, { bare: true })}`,
    box,
  );
  region.append(box);
  if (!sticky) setTimeout(dismiss, action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
  return dismiss;
}
