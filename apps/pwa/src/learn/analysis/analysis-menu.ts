import { copyGame, opponent, variantOf } from '@fox-geese/rules';
import type { AnnotatedLine } from '@fox-geese/rules/records';
import { addMoves, annotate, deleteMove, type MovePath, promoteVariation } from '@fox-geese/rules/tree';
import { navigate } from '../../platform/address.ts';
import { studyAddress } from '../../platform/study-address.ts';
import { playOn } from '../../round/carry-on.ts';
import { openShare } from '../../round/share-dialog.ts';
import { playAtTableItem } from '../../table/real-board.ts';
import { type MenuItem, openMenu } from '../../ui/dialog.ts';
import { addressOf } from '../../ui/game-names.ts';
import { toast } from '../../ui/toast.ts';
import { t } from './messages.ts';
import type { OpenStudy } from './open-study.ts';
import { askName, chooseGame, editNotes, explainMarks } from './study-dialogs.ts';

async function changeGame(current: string): Promise<void> {
  const variant = await chooseGame(current);
  if (variant) navigate(studyAddress('analysis', { game: { variant, moves: [] } }));
}

/** What can be done with the whole study. `changed` is called when something has been. */
export function openAnalysisMenu(study: OpenStudy, changed: () => void, realBoard: MenuItem): Promise<void> {
  const { game, line, file, orientation, mainPly: ply } = study;
  const shown = copyGame(study.shown);
  const isStudy = file?.saved.mode === 'study';
  const saving = t(isStudy ? 'rename' : 'saveStudy');
  async function save(): Promise<void> {
    const { Event: _, ...others } = file?.saved.tags ?? {};
    const name = await askName(saving, study.name);
    if (name === undefined) return;
    const tags = { ...others, ...(name && { Event: name }) };
    if (isStudy) file.change({ tags });
    else study.saveAsStudy(tags).then((isStored) => isStored && toast(t('saved')));
    changed();
  }
  function flip(): void {
    study.orientation = opponent(orientation);
    changed();
  }
  const unsaved = { ...game, ...line, tags: study.name ? { Event: study.name } : undefined };
  const share = (): unknown => openShare(file?.saved ?? unsaved, { ply, orientation, shown: study.shown });
  const variant = new URLSearchParams({ variant: game.variant });
  return openMenu(t('title'), [
    ['save', saving, save],
    ['share', t('share'), share],
    !shown.result && ['play', t('playOn'), () => playOn(study.shown)],
    realBoard,
    playAtTableItem(study.shown),
    ['games', t('chooseGame'), () => changeGame(game.variant)],
    ['flip', t('flip'), flip],
    ['book', t('rules'), () => navigate(`#/rules/${addressOf(variantOf(shown))}`)],
    ['target', t('puzzles'), () => navigate(`#/puzzles?${variant}`)],
    ['hint', t('key'), explainMarks],
  ]);
}

/** What can be done with the move on the board. `change` is given the tree that results. */
export function openMoveMenu(
  study: OpenStudy,
  change: (line: AnnotatedLine, path?: MovePath) => void,
): Promise<void> {
  const { line, path, node, trial } = study;
  const move = path.at(-1) ?? '';
  async function comment(): Promise<void> {
    const notes = await editNotes(node ?? { move, glyphs: [], comments: [], preface: [] });
    if (notes) change(annotate(addMoves(study.line, path), path, notes));
  }
  function remove(): void {
    change(deleteMove(line, path));
    const after = study.line;
    // Undoing after a later change would take that away with it, so then only the moves come back.
    const run = (): void => change(study.line === after ? line : addMoves(study.line, path), path);
    toast(t('deleted', { move }), { action: { label: t('undo'), run } });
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
