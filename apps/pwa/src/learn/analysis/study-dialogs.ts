import { parseVariant } from '@fox-geese/rules';
import { readableComments, readableGlyphs } from '@fox-geese/rules/notes';
import type { MoveNode } from '@fox-geese/rules/tree';
import { html, nothing, type TemplateResult } from 'lit';
import { LONGEST_STUDY_NAME } from '../../platform/study-address.ts';
import { button, choices, field, submitted, typed } from '../../ui/controls.ts';
import { openChoices, openDialog } from '../../ui/dialog.ts';
import { gameSelect, optionChoices } from '../../ui/game-choices.ts';
import { t } from './messages.ts';

const signs = { good: '!', brilliant: '!!', interesting: '!?', doubtful: '?!', bad: '?', blunder: '??' };

/** What other programs keep in comments, such as the clock. It is not shown, and outlasts an edit. */
const COMMAND = /\[%[^[\]]*\]/g;

/** Without `comments`, the words stay as and where they are. */
type Written = { glyphs: string[]; comments?: string[] };

/** Resolves with what the player typed, however the dialog was closed, so that a stray tap loses nothing. */
export async function editNotes(node: Omit<MoveNode, 'next'>): Promise<Written | undefined> {
  const { move, glyphs, comments, preface } = node;
  const before = { text: readableComments([...preface, ...comments]), sign: readableGlyphs(glyphs) };
  let { text, sign } = before;
  const marks = [
    { id: '', label: t('noMark') },
    ...Object.entries(signs).map(([glyph, id]) => ({
      id,
      label: html`<b aria-hidden="true">${id}</b><span class="visually-hidden">${t('glyph', { glyph })}</span>`,
    })),
  ];
  await openDialog(
    move ? t('thisMove', { move }) : t('theStart'),
    (close) => html`<label class="field">${t('comment')}
        <textarea class="input" style="font-family: inherit" rows="4" dir="auto" translate="no" autofocus .value=${text} @input=${typed((written) => (text = written.trim()))}></textarea>
      </label>
      ${move ? html`<div class="levels">${choices(t('mark'), marks, sign, (id) => (sign = id))}</div>` : nothing}
      ${button(t('save'), () => close(), 'primary')}`,
  );
  if (text === before.text && sign === before.sign) return undefined;
  const commands = comments.join('').match(COMMAND) ?? [];
  const marked = [sign, ...glyphs.filter((glyph) => !readableGlyphs([glyph]))].filter(Boolean);
  return {
    glyphs: sign === before.sign ? glyphs : marked,
    comments: text === before.text ? undefined : [...commands, text].filter(Boolean),
  };
}

/** Asks what a study is to be called. It may be left without a name. */
export function askName(title: string, name = ''): Promise<string | undefined> {
  return openDialog<string>(
    title,
    (close) => html`<form class="stack" @submit=${submitted(close)}>
      ${field(t('name'), html`<input class="input" maxlength=${LONGEST_STUDY_NAME} dir="auto" autofocus .value=${name} />`)}
      <button class="button primary">${t('save')}</button>
    </form>`,
  );
}

export function explainMarks(): Promise<unknown> {
  const parts = ['keyProofs', 'keyDistances', 'keyEstimates', 'keyGauge', 'keyMany', 'keyLines'] as const;
  return openDialog(t('keyTitle'), () => html`${parts.map((part) => html`<p>${t(part)}</p>`)}`);
}

/** Asks for a game and its options. Resolves with the variant, unless the player backs out or changes nothing. */
export async function chooseGame(current: string): Promise<string | undefined> {
  let variant = current;
  const choose = (id: string): unknown => (variant = parseVariant(id).id);
  const fields = (): TemplateResult =>
    html`${gameSelect(variant, choose)}${optionChoices(parseVariant(variant), choose)}`;
  const isConfirmed = await openChoices(t('chooseGame'), fields, t('setUp'));
  return isConfirmed && variant !== current ? variant : undefined;
}
