// What is shown over a screen: dialogs, menus and toasts.
import { html, nothing, render, type TemplateResult } from 'lit';
import { appChanges } from '../platform/changes.ts';
import type { NoticeOptions } from '../storage/notices.ts';
import { action, button, type IconName, t, tool } from './controls.ts';

/**
 * Shows a modal dialog until `close` is called, or the player dismisses it or leaves the screen.
 * Resolves with what was given to `close`.
 */
export function openDialog<T = void>(
  title: string,
  content: (close: (answer?: T) => void) => TemplateResult,
): Promise<T | undefined> {
  const dialog = document.createElement('dialog');
  let answer: T | undefined;
  const close = (given?: T): void => {
    answer = given;
    dialog.close();
  };
  dialog.setAttribute('aria-label', title);
  dialog.addEventListener('click', ({ target }) => target === dialog && close());
  render(
    html`<div class="stack">
      <header class="beside"><h2>${title}</h2>${tool('close', t('close'), () => close(), { bare: true })}</header>
      ${content(close)}
    </div>`,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(answer);
    });
  });
}

/** Asks before something that matters. `action` names it on the button: "Resign". With `advice`, not doing it is urged. */
export async function confirmDialog(
  title: string,
  text: unknown,
  action: string,
  advice?: string,
): Promise<boolean> {
  const answer = await openDialog<boolean>(
    title,
    (close) => html`<div class="stack">${text}</div>
      <div class="actions">
        <button class="button ${advice ? 'primary' : ''}" autofocus @click=${() => close()}>${advice ?? t('cancel')}</button>
        ${button(action, () => close(true), advice ? '' : 'primary')}
      </div>`,
  );
  return answer === true;
}

/** A form that is drawn again after each choice. Resolves with its named fields, unless it is dismissed. */
export function openChoices(
  title: string,
  fields: () => unknown,
  button: string,
): Promise<FormData | undefined> {
  return openDialog<FormData>(title, (close) => {
    const form = Object.assign(document.createElement('form'), { className: 'stack' });
    const draw = (): unknown =>
      render(html`${fields()}<button class="button primary">${button}</button>`, form);
    form.addEventListener('change', draw);
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      close(new FormData(form));
    });
    draw();
    return html`${form}`;
  });
}

export type MenuItem = [picture: IconName | TemplateResult, label: unknown, run: () => unknown];

/** A dialog of things to do, under any `intro`. An item that is `false` is left out. */
export function openMenu(
  title: string,
  items: readonly (MenuItem | false)[],
  look: 'menu' | 'ways' | 'stack' = 'menu',
  intro?: unknown,
): Promise<void> {
  return openDialog(title, (close) => {
    // Safari allows copying, pasting and sharing only within the click itself.
    const draw = ([picture, label, run]: MenuItem): unknown =>
      action(picture, label, () => {
        close();
        run();
      });
    return html`${intro}<div class=${look}>${items.filter((item) => !!item).map(draw)}</div>`;
  });
}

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
