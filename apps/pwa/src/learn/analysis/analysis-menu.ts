// The analysis board's menus, and the dialogs that they open.

import { copyGame, opponent, parseVariant, variantOf } from '@fox-geese/rules';
import { readableComments, readableGlyphs } from '@fox-geese/rules/notes';
import { addMoves, annotate, deleteMove, type MoveNode, promoteVariation } from '@fox-geese/rules/tree';
import { html, nothing } from 'lit';
import { navigate } from '../../platform/address.ts';
import { LONGEST_STUDY_NAME, studyAddress } from '../../platform/study-address.ts';
import { playOnItem } from '../../round/game-menu.ts';
import { t as common } from '../../round/messages.ts';
import { openShare } from '../../round/share-dialog.ts';
import { playAtTableItem } from '../../table/real-board.ts';
import { t as app, button, choices, field, typed } from '../../ui/controls.ts';
import { type MenuItem, openChoices, openDialog, openMenu, toast } from '../../ui/dialog.ts';
import { gameSelect, optionChoices } from '../../ui/game-choices.ts';
import { addressOf } from '../../ui/game-names.ts';
import { t } from './messages.ts';
import type { OpenStudy } from './open-study.ts';

const signs = { good: '!', brilliant: '!!', interesting: '!?', doubtful: '?!', bad: '?', blunder: '??' };

/** What other programs keep in comments, such as the clock. It is not shown, and outlasts an edit. */
const COMMAND = /\[%[^[\]]*\]/g;

/** Without `comments`, the words stay as and where they are. */
type Written = { glyphs: string[]; comments?: string[] };

/** Resolves with what the player typed, however the dialog was closed, so that a stray tap loses nothing. */
async function editNotes(node: Omit<MoveNode, 'next'>): Promise<Written | undefined> {
  const { move, glyphs, comments, preface } = node;
  const before = { text: readableComments([...preface, ...comments]), sign: readableGlyphs(glyphs) };
  let { text, sign } = before;
  const marks = Object.entries(signs).map(([glyph, id]) => ({
    id,
    label: html`<b aria-hidden="true">${id}</b><span class="visually-hidden">${t('glyph', { glyph })}</span>`,
  }));
  await openDialog(
    move ? t('thisMove', { move }) : common('theStart'),
    (close) => html`<label class="field">${t('comment')}
        <textarea class="input" style="font-family: inherit" rows="4" dir="auto" translate="no" autofocus .value=${text} @input=${typed((written) => (text = written.trim()))}></textarea>
      </label>
      ${move ? html`<div class="levels">${choices(t('mark'), [{ id: '', label: t('noMark') }, ...marks], sign, (id) => (sign = id))}</div>` : nothing}
      ${button(app('save'), () => close(), 'primary')}`,
  );
  if (text === before.text && sign === before.sign) return undefined;
  const commands = comments.join('').match(COMMAND) ?? [];
  const marked = [sign, ...glyphs.filter((glyph) => !readableGlyphs([glyph]))].filter(Boolean);
  return {
    glyphs: sign === before.sign ? glyphs : marked,
    comments: text === before.text ? undefined : [...commands, text].filter(Boolean),
  };
}

function explainMarks(): Promise<unknown> {
  const parts = ['keyProofs', 'keyDistances', 'keyEstimates', 'keyGauge', 'keyMany', 'keyLines'] as const;
  return openDialog(t('keyTitle'), () => html`${parts.map((part) => html`<p>${t(part)}</p>`)}`);
}

/** Asks for a game and its options. `use` gets the variant, unless the player backs out or changes nothing. */
export async function chooseGame(current: string, use: (variant: string) => void): Promise<void> {
  let variant = current;
  const choose = (id: string): unknown => (variant = parseVariant(id).id);
  const fields = (): unknown => [gameSelect(variant, choose), optionChoices(parseVariant(variant), choose)];
  if ((await openChoices(t('chooseGame'), fields, t('setUp'))) && variant !== current) use(variant);
}

/** Makes a change to the study, and shows what came of it. */
type Apply = (change: () => unknown) => void;

/** What can be done with the whole study. */
export function openAnalysisMenu(study: OpenStudy, apply: Apply, realBoard: MenuItem): Promise<void> {
  const { game, file, orientation, mainPly: ply } = study;
  const shown = copyGame(study.shown);
  const isStudy = file?.saved.mode === 'study';
  const saving = t(isStudy ? 'rename' : 'saveStudy');
  async function save(): Promise<void> {
    const { Event: _, ...others } = file?.saved.tags ?? {};
    const input = html`<input class="input" name="name" maxlength=${LONGEST_STUDY_NAME} dir="auto" autofocus .value=${study.name ?? ''} />`;
    const answers = await openChoices(saving, () => field(t('name'), input), app('save'));
    if (!answers) return;
    // A study may be left without a name.
    const name = String(answers.get('name')).trim();
    const tags = { ...others, ...(name && { Event: name }) };
    if (isStudy) apply(() => file.change({ tags }));
    else apply(() => study.saveAsStudy(tags).then((isStored) => isStored && toast(t('saved'))));
  }
  const startOn = (variant: string): void =>
    navigate(studyAddress('analysis', { game: { variant, moves: [] } }));
  const shared = file?.saved ?? study.asStudy(study.name ? { Event: study.name } : undefined);
  const share = (): unknown => openShare(shared, { ply, orientation, shown: study.shown });
  const variant = new URLSearchParams({ variant: game.variant });
  return openMenu(t('title'), [
    ['save', saving, save],
    ['share', common('share'), share],
    playOnItem(shown),
    realBoard,
    playAtTableItem(study.shown),
    ['games', t('chooseGame'), () => chooseGame(game.variant, startOn)],
    ['flip', common('flipBoard'), () => apply(() => (study.orientation = opponent(orientation)))],
    ['book', app('rules'), () => navigate(`#/rules/${addressOf(variantOf(shown))}`)],
    ['target', t('puzzles'), () => navigate(`#/puzzles?${variant}`)],
    ['hint', t('key'), explainMarks],
  ]);
}

/** What can be done with the move on the board. */
export function openMoveMenu(study: OpenStudy, apply: Apply): Promise<void> {
  const { line, path, node, trial } = study;
  const move = path.at(-1) ?? '';
  const change = (tree: typeof line, shown?: typeof path): void => apply(() => study.change(tree, shown));
  async function comment(): Promise<void> {
    const notes = await editNotes(node ?? { move, glyphs: [], comments: [], preface: [] });
    if (notes) change(annotate(addMoves(study.line, path), path, notes));
  }
  function remove(): void {
    change(deleteMove(line, path));
    const after = study.line;
    // Undoing after a later change would take that away with it, so then only the moves come back.
    const run = (): void => change(study.line === after ? line : addMoves(study.line, path), path);
    toast(t('deleted', { move }), { action: { label: app('undo'), run } });
  }
  if (!move) return comment();
  return openMenu(t('thisMove', { move }), [
    ['comment', t('comment'), comment],
    trial !== undefined && ['plus', t('keepLine'), () => change(addMoves(line, trial.moves))],
    node !== undefined &&
      study.mainPly < path.length && ['promote', t('promote'), () => change(promoteVariation(line, path))],
    node !== undefined && ['trash', t('delete'), remove],
  ]);
}
