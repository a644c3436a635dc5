import { html } from 'lit';
import { openDialog } from './dialog.ts';
import { type IconName, icon } from './icons.ts';

export type MenuItem = [picture: IconName, label: string, run: () => unknown];

/** A dialog of things to do. An item that is `false` is left out. Resolves once the chosen one has been started. */
export async function openMenu(title: string, items: readonly (MenuItem | false)[]): Promise<void> {
  const chosen = await openDialog<() => unknown>(
    title,
    (close) => html`<div class="menu">
      ${items
        .filter((item) => item !== false)
        .map(
          ([picture, label, run]) =>
            html`<button class="button" @click=${() => close(run)}>${icon(picture)}${label}</button>`,
        )}
    </div>`,
  );
  chosen?.();
}
