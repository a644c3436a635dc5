import { memoised, type Position, type Variant } from '@fox-geese/rules';
import { checkerboard } from './checkerboard.ts';
import { general } from './general.ts';
import { pasture } from './pasture.ts';
import { styleOf } from './style.ts';
import { weights } from './weights.ts';

/** How good a position is for the geese side, in hundredths of the log-odds of winning. */
export type Evaluation = (position: Position) => number;

/** A game's weights by name: single numbers, and tables of them. */
export type Weights = Record<string, number | number[]>;

export const weightsOf = (variant: Variant): Weights => weights[styleOf(variant)];

/** A sum of weights times features, with no other use of a weight, because the tuner relies on that. */
export function makeEvaluation(variant: Variant, chosen = weightsOf(variant)): Evaluation {
  const style = styleOf(variant);
  const make = /pasture/i.test(style) ? pasture : style.startsWith('line') ? checkerboard : general;
  return make(variant, chosen as never);
}

/** The hand-made evaluation, which needs no file. */
export const evaluationOf = memoised(makeEvaluation);
