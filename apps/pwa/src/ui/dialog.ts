import { html, render, type TemplateResult } from 'lit';
import { action, button, t, tool } from './controls.ts';
import type { IconName } from './icons.ts';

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
