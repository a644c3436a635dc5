import { opponent, outcomeSentences, parseVariant, sideNoun } from '@fox-geese/rules';
import { winnerMoves } from '../assessment.ts';
import type { Drill } from '../drill/drill.ts';
import type { DrillWords } from '../drill/drill-view.ts';
import { describeFailure } from '../frame.ts';
import { t } from './messages.ts';
import type { Posed } from './pose.ts';

export const whyNone = (failure: Error): string =>
  failure.name === 'RangeError' ? t('noneFound') : describeFailure(failure);

export function questionOf({ variant: id, side, goal, plies = 0, lead }: Posed, drill: Drill): DrillWords {
  const variant = parseVariant(id);
  const heading = t(goal, { side: sideNoun(variant, side), moves: winnerMoves(plies, true) });
  if (!drill.atStart)
    return { heading, text: [t('onward', { moves: winnerMoves(drill.marking?.demand.plies ?? 0, true) })] };
  return { heading, text: [t(`${goal}Text`, { other: sideNoun(variant, opponent(side)), move: lead.move })] };
}

/** `insight` is what a table has to say of the solution. */
export function praiseOf(puzzle: Posed, { game }: Drill, insight: string[]): DrillWords {
  const { solution: move, goal, plies = 0 } = puzzle;
  if (goal === 'hold')
    return { heading: t('holds', { move }), text: [t('held', { moves: winnerMoves(plies, false) })] };
  if (goal === 'keep') return { heading: t('holds', { move }), text: [t('kept')] };
  const ending =
    goal === 'finish' && game.result && t('finished', { why: outcomeSentences(game, game.result).why });
  return { heading: t('wins', { move }), text: [ending || insight.join(' ')] };
}
