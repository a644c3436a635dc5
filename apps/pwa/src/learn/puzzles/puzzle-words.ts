import type { Engine, Puzzle } from '@fox-geese/engine/client';
import {
  Game,
  makeSetup,
  opponent,
  outcomeSentences,
  parseSetup,
  parseShape,
  parseVariant,
  sideNoun,
} from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { winnerMoves } from '../assessment.ts';
import type { Drill } from '../drill/drill.ts';
import type { PanelPage } from '../frame.ts';
import { describeFailure } from '../messages.ts';
import type { Posed } from './pose.ts';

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
  plans: 'Now you threaten {moves, list, and}, and no reply holds.',

  skip: 'Skip',
  next: 'Next puzzle',
  more: 'More puzzles',
  another: 'New puzzle',
  tryAgain: 'Try again',
  playOn: 'Play it out',
  link: 'Link to this puzzle',
  iframe: 'Copy an iframe for a web page',
  print: 'Print a sheet of puzzles',
  snippet: 'Snippet',
  choose: 'Choose the puzzles',
  choices: 'Puzzles',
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

export function questionOf({ variant: id, side, goal, plies = 0, lead }: Posed, drill: Drill): PanelPage {
  const variant = parseVariant(id);
  const text = drill.atStart
    ? t(`${goal}Text`, { other: sideNoun(variant, opponent(side)), move: lead.move })
    : t('onward', { moves: winnerMoves(drill.marking?.demand.plies ?? 0, true) });
  return { heading: t(goal, { side: sideNoun(variant, side), moves: winnerMoves(plies, true) }), text };
}

/** `insight` is what a table has to say of the solution. */
export function praiseOf(
  { solution: move, goal, plies = 0 }: Posed,
  { game }: Drill,
  insight: string[],
): PanelPage {
  if (goal === 'hold' || goal === 'keep')
    return {
      heading: t('holds', { move }),
      text: t(goal === 'hold' ? 'held' : 'kept', { moves: winnerMoves(plies, false) }),
    };
  const why = goal === 'finish' && game.result && outcomeSentences(game, game.result).why;
  return { heading: t('wins', { move }), text: why ? t('finished', { why }) : insight.join(' ') };
}

/** More moves than this are not worth listing. */
const MOST_LISTED = 3;

/** The same position with the other side to move. */
function outOfTurn(game: Game): Game {
  const variant = parseVariant(game.variant);
  const setup = { ...parseSetup(variant, game.position), turn: opponent(game.turn) };
  return new Game(variant.id, { position: makeSetup(variant, setup) });
}

/**
 * Why a puzzle's move was needed, in sentences that are all proven. They come from asking what each side would do
 * if it could move twice running.
 */
export async function explainPuzzle(
  { variant: id, position, side, solution }: Pick<Puzzle, 'variant' | 'position' | 'side' | 'solution'>,
  engine: Pick<Engine, 'analyse'>,
  signal?: AbortSignal,
): Promise<string[]> {
  const before = new Game(id, { position });
  const after = new Game(id, { position, moves: [solution] });
  const variant = parseVariant(id);
  const other = sideNoun(variant, opponent(side));
  const freeWins = async (game: Game): Promise<string[] | undefined> => {
    const free = outOfTurn(game);
    if (game.result || free.result) return undefined;
    const { exact, moves } = await engine.analyse(free.toJSON(), { signal });
    return exact ? moves.filter(({ winner }) => winner === free.turn).map(({ move }) => move) : undefined;
  };
  const [threats, plans] = await Promise.all([freeWins(before), freeWins(after)]);
  const sentences: string[] = [];
  if (threats) {
    const kind = threats.length > MOST_LISTED ? 'manyThreats' : threats.length > 0 ? 'threats' : 'noThreat';
    sentences.push(t(kind, { side: other, moves: threats, count: threats.length }));
  }
  // Only a move that brings the fox nearer to its goal is worth calling a threat.
  const advances = plans?.filter((move) => {
    const [from, to] = parseShape(move)?.path ?? [];
    return side === 'fox' && variant.depths[to] < variant.depths[from];
  });
  if (plans?.length === 0) sentences.push(t('mustMove', { side: other }));
  if (advances?.length) sentences.push(t('plans', { moves: advances }));
  return sentences;
}
