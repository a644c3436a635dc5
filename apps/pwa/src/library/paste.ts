import { html, nothing, type TemplateResult } from 'lit';
import { openDialog } from '../ui/dialog.ts';
import { icon } from '../ui/icons.ts';
import { isBelongings } from './belongings.ts';
import { runImport } from './import.ts';
import { t } from './messages.ts';
import { findLink } from './pasted-link.ts';

const isOurs = (text: string): boolean => isBelongings(text) || findLink(text) !== undefined;

/** For a browser that keeps its clipboard to itself, or a clipboard that holds something else. */
function askForText(draft: string | undefined, problem: boolean): Promise<string | undefined> {
  return openDialog<string>(t('pasteLink'), (close) => {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      close(String(new FormData(event.target as HTMLFormElement).get('text')));
    };
    const takeAtOnce = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData('text') ?? '';
      if (!isOurs(text)) return;
      event.preventDefault();
      close(text);
    };
    return html`<form class="stack" @submit=${submit}>
      ${problem ? html`<p class="notice bad" role="alert">${t('noLink')}</p>` : nothing}
      <label class="field">
        ${t('pasteHelp')}
        <textarea class="input" name="text" rows="3" required autofocus .value=${draft ?? ''} @paste=${takeAtOnce}></textarea>
      </label>
      <div class="actions"><button class="button primary">${t('open')}</button></div>
    </form>`;
  });
}

/** Opens the link, or takes in the library, that was copied. Safari shows its clipboard only within a tap. */
export async function paste(): Promise<void> {
  let text: string | undefined = (await navigator.clipboard?.readText?.().catch(() => '')) ?? '';
  for (let draft: string | undefined; !isOurs(text); draft = text) {
    text = await askForText(draft, text !== '');
    if (text === undefined) return;
  }
  await runImport(text);
}

export const pasteButton = (): TemplateResult =>
  html`<button class="button" @click=${paste}>${icon('link')}${t('pasteLink')}</button>`;
