import type { Variant } from '@fox-geese/rules';
import { findJump, findStep, findWin, type Moment } from '../../ui/find-scene.ts';
import type { Exercise, Feat } from './exercise.ts';
import { houseTasks } from './first-messages.ts';

/** A lesson for rules that nobody wrote one for: each side's move, jumps, and each side's win, as far as they are found. */
export function houseExercises(variant: Variant): Exercise[] {
  const { count, jumps, chains } = variant.pieces.f ?? {};
  const values = { foxes: count?.[1], penalty: variant.rules.penalty?.kind ?? 'none' };
  const found = (id: Parameters<typeof houseTasks>[0], feat: Feat, moment?: Moment): Exercise[] =>
    moment ? [{ id, words: houseTasks.sentence(id, values), feat, scene: moment.scene }] : [];
  return [
    ...found('fox', 'move', findStep(variant, 'f')),
    ...found('jump', { takes: 1 }, jumps && findJump(variant, 1)),
    ...found('chain', { takes: 2 }, chains ? findJump(variant, 2) : undefined),
    ...found('foxWins', 'win', findWin(variant, 'fox')),
    ...found('goose', 'move', findStep(variant, 'G')),
    ...found('geeseWin', 'win', findWin(variant, 'geese')),
  ];
}
