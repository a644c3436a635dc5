import type { TableQuestion } from '@fox-geese/match/table-messages';
import { inEnglish, type Sentence } from '@fox-geese/text';
import { t } from '../messages.ts';
import { sharedLength } from './moves.ts';
import type { TableDraft } from './table.ts';

/** As many as anyone could choose from. */
export const mostChoices = 8;
/** Taking back more than this, to the very start, is beginning again. */
const longestTakeback = 5;
/** Choices differ in the moves that raised the question, which come first. */
const mostListed = 8;

/** The new game may well open with the same move or two as the old one. */
export function startsAgain(history: readonly string[], moves: readonly string[]): boolean {
  const shared = sharedLength(history, moves);
  return moves.length <= 2
    ? history.length - shared > longestTakeback
    : shared === 0 && history.length - moves.length > longestTakeback;
}

function listMoves(moves: readonly string[]): Sentence | undefined {
  if (moves.length === 0) return undefined;
  return moves.length > mostListed + 1
    ? t.sentence('movesAndMore', {
        moves: moves.slice(0, mostListed).join(', '),
        count: moves.length - mostListed,
      })
    : t.sentence('moves', { moves: moves.join(', ') });
}

function labelOf(history: readonly string[], moves: readonly string[]): Sentence {
  if (startsAgain(history, moves)) return t.sentence('newGame');
  const shared = sharedLength(history, moves);
  const [undone, played] = [listMoves(history.slice(shared)), listMoves(moves.slice(shared))];
  if (!played) return undone ? t.sentence('takeBack', { undone }) : t.sentence('noMove');
  return undone ? t.sentence('instead', { played, undone }) : played;
}

/** Puts the question that was being held back, if there is one. */
export function ask(table: TableDraft): void {
  const { doubt, match } = table;
  if (!doubt || doubt.question) return;
  const [history, options] = [match.moves, doubt.games.map(({ line }) => line.moves)];
  const [question, refusal] = match.outcome
    ? (['askAfterEnd', 'stayOver'] as const)
    : options.length > 1
      ? (['askWhich', 'noneOfThese'] as const)
      : startsAgain(history, options[0])
        ? (['askNewGame', 'goOn'] as const)
        : (['askWhether', 'no'] as const);
  const choice = (label: Sentence, moves: string[]): TableQuestion['choices'][number] => ({
    label: inEnglish(label),
    ...label,
    moves,
  });
  const wording = { text: inEnglish(t.sentence(question)), ...t.sentence(question) };
  const choices = [
    ...options.map((moves) => choice(labelOf(history, moves), moves)),
    choice(t.sentence(refusal), history),
  ];
  table.doubt = { ...doubt, question: { id: ++table.questionId, ...wording, choices } };
  table.events.push({ type: 'question', ...wording, choices: choices.map(({ label }) => label) });
}
