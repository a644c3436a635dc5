// What a table says aloud.
import { gameOf, isComputersTurn } from '@fox-geese/match';
import type { TableView } from '@fox-geese/match/table-messages';
import { copyGame, outcomeSentences, sharedLength, turnSentence, variantOf } from '@fox-geese/rules';
import { say } from '@fox-geese/text';
import { describeLastMove, describeNextMove } from '../round/words.ts';
import { expectSpeech, speak } from '../ui/speech.ts';
import { t } from './messages.ts';
import { groupFills } from './prompts.ts';
import type { TableClient } from './table-client.ts';
import { changeTableSettings, tableSettings } from './table-settings.ts';

/** What is worth saying when one view follows another. */
function announcements(before: TableView, { match, phase, question, mismatch, board }: TableView): string[] {
  const game = gameOf(match);
  const { moves: was } = before.match.id === match.id ? before.match : match;
  const kept = sharedLength(was, match.moves);
  const lines = kept < was.length ? [t('sayTakenBack')] : [];
  for (let ply = kept; ply < match.moves.length; ply++)
    // An absent player's move was spoken when it was chosen.
    if (ply !== was.length || match.moves[ply] !== before.match.chosen)
      lines.push(t('sentence', { text: describeLastMove(copyGame(game, ply + 1)) }));
  const move = match.chosen && match.chosen !== before.match.chosen && describeNextMove(game, match.chosen);
  if (move) lines.push(t(isComputersTurn(match) ? 'sayComputer' : 'sayOpponent', { move }));
  if (match.outcome && !before.match.outcome)
    lines.push(t('sayOutcome', outcomeSentences(game, match.outcome)));
  if (phase === 'playing' && before.phase !== phase) lines.push(t('sayReady', { turn: turnSentence(game) }));
  if (question && question.id !== before.question?.id) lines.push(say(question));
  else if (mismatch && !before.mismatch) {
    const clear = mismatch.clear.length > 0 ? [t('sayClear', { squares: mismatch.clear })] : [];
    const fill = groupFills(mismatch, variantOf(game)).map((group) => t('sayFill', group));
    lines.push(say(mismatch), ...(phase === 'setup' ? [] : [...clear, ...fill]));
  }
  if (before.board && !board) lines.push(t('sayDisconnected'));
  return lines;
}

export function speakFor(table: TableClient): void {
  let before = table.view;
  expectSpeech(table.signal);
  table.subscribe(() => {
    const lines = before && table.view && tableSettings().speak ? announcements(before, table.view) : [];
    before = table.view;
    if (lines.length > 0) speak(lines.join(' '));
  }, table.signal);
}

export function toggleSpeech(): void {
  changeTableSettings({ speak: !tableSettings().speak });
  if (tableSettings().speak) speak(t('saySpeaking'));
  else speechSynthesis.cancel();
}
