import { html, render, type TemplateResult } from 'lit';
import { openDialog } from '../ui/dialog.ts';

/** A dialog of choices that is drawn again after each one. Resolves with whether its button was pressed. */
export async function openLiveDialog(
  title: string,
  fields: () => TemplateResult,
  button: string,
): Promise<boolean> {
  const box = document.createElement('div');
  const draw = (): unknown => render(fields(), box);
  box.className = 'stack';
  box.addEventListener('change', draw);
  draw();
  const answer = await openDialog<boolean>(
    title,
    (close) => html`${box}<button class="button primary" @click=${() => close(true)}>${button}</button>`,
  );
  return answer === true;
}
