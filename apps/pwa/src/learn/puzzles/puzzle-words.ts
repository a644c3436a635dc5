import { opponent, outcomeSentences, parseVariant, sideNoun } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { winnerMoves } from '../assessment.ts';
import type { Drill } from '../drill/drill.ts';
import type { PanelPage } from '../frame.ts';
import { describeFailure } from '../messages.ts';
import { NotAPuzzle, type Posed } from './pose.ts';

export const t = catalogue('puzzles', {
  title: '{grade, select, easy {Easy} medium {Medium} other {Hard}} puzzle',
  daily: 'Today’s puzzle',
  mine: 'From a lost game',
  subtitle: '{streak, number} in a row · {game}',
  finding: 'Finding a puzzle…',
  none: 'No puzzle yet',
  notAPuzzle: 'This address holds no puzzle. It may have been cut short.',
  noneFound: 'None was found for these rules this time. Try again, or choose another game.',
  noLosses: 'No lost game is waiting',
  noLossesText: 'Lose to the computer or by link, and a position from that game will come back here.',

  win: 'Win as {side, form, the}',
  finish: 'Win in {moves, plural, one {# move} other {# moves}} as {side, form, the}',
  hold: 'Save the game as {side, form, the}',
  keep: 'Lose no piece as {side, form, the}',
  winText: '{other, capital, the} just played {move}. Only one of your moves wins.',
  finishText: '{other, capital, the} just played {move}. Only one first move does it.',
  holdText: '{other, capital, the} just played {move}. All of your moves but one lose by force.',
  keepText: '{other, capital, the} just played {move}. Only one of your moves is safe.',
  onward: 'Right so far. You have {moves, plural, one {one move} other {# moves}} left.',

  wins: '{move} wins',
  holds: '{move} holds',
  finished: '{why}. No defence would have lasted longer.',
  held: 'Every other move would have lost within {moves, plural, one {one move} other {# moves}}.',
  kept: 'Every other move would have cost a piece.',
  noThreat: 'Nothing was threatened, but every other move would have spoiled your position.',
  threats: 'Left alone, {side, form, the} would have won with {moves, list, or}.',
  manyThreats: 'Left alone, {side, form, the} would have won in {count} ways.',
  mustMove:
    'Now {side, form, the} {side, agree, plural {lose} other {loses}} only by having to move: standing still would hold.',
  followUps: 'Now you threaten {moves, list, and}, and no reply holds.',

  skip: 'Skip',
  next: 'Next puzzle',
  more: 'More puzzles',
  another: 'New puzzle',
  playOn: 'Play it out',
  link: 'Link to this puzzle',
  iframe: 'Copy an iframe for a web page',
  print: 'Print a sheet of puzzles',
  choose: 'Choose the puzzles',
  difficulty: 'Difficulty',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  gradeHelp:
    '{grade, select, easy {Look one or two moves ahead.} medium {Look three or four moves ahead.} other {Look four moves ahead, or more.}}',
  solved: 'Solved unaided',
  streak: 'In a row',
  bestStreak: 'Best run',
});

export const whyNone = (failure: Error): string =>
  failure.name === 'RangeError' ? t('noneFound') : describeFailure(failure);

/** Of the two buttons, it has the one that can help. */
export function failurePage(failure: Error, tryAgain: unknown, another: unknown): PanelPage {
  const page = { tone: 'bad', heading: t('none') } as const;
  if (failure instanceof NotAPuzzle) return { ...page, text: t('notAPuzzle'), actions: another };
  return { ...page, text: whyNone(failure), actions: tryAgain };
}

export function questionOf({ variant: id, side, goal, plies = 0, lead }: Posed, drill: Drill): PanelPage {
  const variant = parseVariant(id);
  const text = drill.atStart
    ? t(`${goal}Text`, { other: sideNoun(variant, opponent(side)), move: lead.move })
    : t('onward', { moves: winnerMoves(drill.marking?.demand.plies ?? 0, true) });
  return { heading: t(goal, { side: sideNoun(variant, side), moves: winnerMoves(plies, true) }), text };
}

/** `insight` is what a table has to say of the solution. */
export function praiseOf(puzzle: Posed, { game }: Drill, insight: string[]): PanelPage {
  const { solution: move, goal, plies = 0 } = puzzle;
  const heading = t('holds', { move });
  if (goal === 'hold') return { heading, text: t('held', { moves: winnerMoves(plies, false) }) };
  if (goal === 'keep') return { heading, text: t('kept') };
  const why = goal === 'finish' && game.result && outcomeSentences(game, game.result).why;
  return { heading: t('wins', { move }), text: why ? t('finished', { why }) : insight.join(' ') };
}
