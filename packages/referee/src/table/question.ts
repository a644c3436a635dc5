import { sharedLength } from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import { t } from '../messages.ts';
import type { Scored, TrackerVerdict } from '../tracker/tracker.ts';
import { hasWaited, patienceMs } from './following.ts';
import { absentSide } from './match.ts';
import type { TableDraft } from './table.ts';

/** As many as anyone could choose from. */
const mostChoices = 8;
/** The screen may fall this far behind the board before a question is put, whatever hands are doing. */
const mostMovesHeldBack = 6;
/** Taking back more than this, to near the start, is beginning again. */
const longestTakeback = 5;
/** Choices differ in the moves that raised the question, which come first. */
const mostListed = 8;

/** The new game may well open with the same move or two as the old one. */
export function startsAgain(history: readonly string[], moves: readonly string[]): boolean {
  const lost = history.length - moves.length;
  return moves.length <= 2
    ? history.length > 3 && lost > 2
    : sharedLength(history, moves) <= 2 && lost > longestTakeback;
}

function listMoves(all: readonly string[]): Sentence | undefined {
  const count = all.length - mostListed;
  if (count > 1) return t.sentence('movesAndMore', { moves: all.slice(0, mostListed).join(', '), count });
  return all.length > 0 ? t.sentence('moves', { moves: all.join(', ') }) : undefined;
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
  const choices = [
    ...options.map((moves) => ({ ...labelOf(history, moves), moves })),
    { ...t.sentence(refusal), moves: history },
  ];
  const put = { id: table.serial++, ...t.sentence(question), choices };
  table.doubt = { ...doubt, question: put };
  table.events.push({ type: 'question', ...put });
}

const keyOf = (games: Scored[]): string => String(games.map(({ line }) => line.key));

/** Holds a doubt back for as long as hands may yet settle it, and then asks. */
export function holdOrAsk(
  table: TableDraft,
  verdict: TrackerVerdict,
  isMade: boolean,
  isReal: boolean,
): void {
  const { games, isLikely, playMayTell } = verdict;
  const isBehind = games[0].line.depth > table.line.depth + mostMovesHeldBack;
  // An absent player's reply would be to a game that may be the wrong one.
  const mayPlayOn = isMade && playMayTell && !isBehind && !absentSide(table) && !table.distant;
  let patience: keyof typeof patienceMs = isReal ? 'question' : 'unfinished';
  if (mayPlayOn) patience = isLikely ? 'likely' : 'playMayTell';
  if (table.settled?.odds) patience = 'camera';
  const [last, listed] = [table.doubt, games.slice(0, mostChoices)];
  const same = last && keyOf(last.games) === keyOf(listed) ? last : undefined;
  table.doubt = { games: listed, isReal, since: same?.since ?? table.stillSince, question: same?.question };
  if (
    (last?.question && patience === 'question') ||
    hasWaited(table, patienceMs[patience], table.doubt.since)
  )
    ask(table);
}
