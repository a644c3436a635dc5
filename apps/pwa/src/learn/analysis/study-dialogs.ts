import { readableComments, readableGlyphs } from '@fox-geese/rules/notes';
import type { MoveNode } from '@fox-geese/rules/tree';
import { html, nothing } from 'lit';
import { LONGEST_STUDY_NAME } from '../../platform/study-address.ts';
import { choices } from '../../ui/controls.ts';
import { openDialog } from '../../ui/dialog.ts';
import { t } from './messages.ts';

const signs = { good: '!', brilliant: '!!', interesting: '!?', doubtful: '?!', bad: '?', blunder: '??' };

/** What other programs keep in comments, such as the clock. It is not shown, and outlasts an edit. */
const COMMAND = /\[%[^[\]]*\]/g;

/** Without `comments`, the words stay as and where they are. */
type Written = { glyphs: string[]; comments?: string[] };

/** Resolves with what the player typed, however the dialog was closed, so that a stray tap loses nothing. */
export async function editNotes({
  move,
  glyphs,
  comments,
  preface,
}: Omit<MoveNode, 'next'>): Promise<Written | undefined> {
  const before = { text: readableComments([...preface, ...comments]), sign: readableGlyphs(glyphs) };
  let { text, sign } = before;
  const marks = [
    { id: '', label: t('noMark') },
    ...Object.entries(signs).map(([glyph, id]) => ({
      id,
      label: html`<b aria-hidden="true">${id}</b><span class="visually-hidden">${t('glyph', { glyph })}</span>`,
    })),
  ];
  const write = ({ target }: Event): void => {
    text = (target as HTMLTextAreaElement).value.trim();
  };
  const mark = (id: string): void => {
    sign = id;
  };
  await openDialog(
    move ? t('thisMove', { move }) : t('theStart'),
    (close) => html`<div class="stack move-notes"><label class="field">
        ${t('comment')}
        <textarea class="input" rows="4" dir="auto" translate="no" autofocus .value=${text} @input=${write}></textarea>
      </label>
      ${move ? choices(t('mark'), marks, sign, mark) : nothing}
      <button class="button primary" @click=${() => close()}>${t('save')}</button></div>`,
  );
  if (text === before.text && sign === before.sign) return undefined;
  const commands = comments.join('').match(COMMAND) ?? [];
  return {
    glyphs:
      sign === before.sign
        ? glyphs
        : [sign, ...glyphs.filter((glyph) => !readableGlyphs([glyph]))].filter(Boolean),
    comments: text === before.text ? undefined : [...commands, text].filter(Boolean),
  };
}

/** Asks what a study is to be called. It may be left without a name. */
export function askName(title: string, name = ''): Promise<string | undefined> {
  return openDialog<string>(title, (close) => {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      close(String(new FormData(event.target as HTMLFormElement).get('name')).trim());
    };
    return html`<form class="stack" @submit=${submit}>
      <label class="field">${t('name')}<input class="input" name="name" maxlength=${LONGEST_STUDY_NAME} dir="auto" autofocus .value=${name} /></label>
      <button class="button primary">${t('save')}</button>
    </form>`;
  });
}

export const explainMarks = (): Promise<unknown> =>
  openDialog(
    t('keyTitle'),
    () => html`<p>${t('keyProofs')} ${t('keyDistances')}</p>
      <p>${t('keyEstimates')}</p>
      <p>${t('keyMany')}</p>
      <p>${t('keyLines')}</p>`,
  );
