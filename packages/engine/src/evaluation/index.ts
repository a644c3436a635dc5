import type { Position, Variant } from '@fox-geese/rules';
import { checkerboard } from './checkerboard.ts';
import { general } from './general.ts';
import { styleOf } from './style.ts';
import { weights } from './weights.ts';

/** How good a position is for the geese side, in hundredths of the log-odds of winning. */
export type Evaluation = (position: Position) => number;

/** A game's weights by name: single numbers, and tables of them. */
export type Weights = Record<string, number | number[]>;

export const weightsOf = (variant: Variant): Weights => weights[styleOf(variant)];

/** A sum of weights times features, with no other use of a weight, because the tuner relies on that. */
export const makeEvaluation = (variant: Variant, chosen = weightsOf(variant)): Evaluation =>
  (styleOf(variant).startsWith('line') ? checkerboard : general)(variant, chosen as never);

const made = new WeakMap<Variant, Evaluation>();

/** The hand-made evaluation, which needs no file. */
export function evaluationOf(variant: Variant): Evaluation {
  const evaluation = made.get(variant) ?? makeEvaluation(variant);
  made.set(variant, evaluation);
  return evaluation;
}
