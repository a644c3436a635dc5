import {
  FOX,
  fromOf,
  GOOSE,
  huffedBy,
  kindOf,
  type Piece,
  STEP,
  type Variant,
  victimCount,
} from '@fox-geese/rules';
import { findMoment, findWin, type Moment } from '../../ui/find-scene.ts';
import type { Exercise, Feat } from './exercise.ts';
import { houseTasks } from './first-messages.ts';

/** A lesson for rules that nobody wrote one for: each side's move, jumps, and each side's win, as far as they are found. */
export function houseExercises(variant: Variant): Exercise[] {
  const { pieces, rules } = variant;
  const values = {
    foxes: pieces.f?.count[1],
    penalty: rules.penalty?.kind ?? 'none',
  };
  const exercise = (
    id: Parameters<typeof houseTasks>[0],
    feat: Feat,
    moment?: Pick<Moment, 'scene'>,
  ): Exercise[] =>
    moment ? [{ id, words: houseTasks.sentence(id, values), feat, scene: moment.scene }] : [];
  const stepBy = (piece: Piece): Moment | undefined =>
    findMoment(
      variant,
      ({ cells }, move, legal) =>
        kindOf(move) === STEP &&
        cells[fromOf(move)] === piece &&
        legal.every((other) => victimCount(other) === 0 && huffedBy(other) === undefined),
    );
  // No longer chain is on offer, so the learner is never left halfway, wondering whether to stop.
  const taking = (count: number): Moment | undefined =>
    findMoment(
      variant,
      (_, move, legal) => victimCount(move) === count && legal.every((other) => victimCount(other) <= count),
    );

  return [
    ...exercise('fox', 'move', stepBy(FOX)),
    ...exercise('jump', { takes: 1 }, pieces.f?.jumps && taking(1)),
    ...exercise('chain', { takes: 2 }, pieces.f?.chains ? taking(2) : undefined),
    ...exercise('foxWins', 'win', findWin(variant, 'fox')),
    ...exercise('goose', 'move', stepBy(GOOSE)),
    ...exercise('geeseWin', 'win', findWin(variant, 'geese')),
  ];
}
