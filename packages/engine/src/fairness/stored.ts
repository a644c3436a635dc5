import type { Fairness } from '../types.ts';
import results from './results.json' with { type: 'json' };

/** Who wins one of the shipped games, with any of its options, as `scripts/fairness.ts` found. */
export const storedFairness = (variant: string): Fairness | undefined =>
  (results as Record<string, Fairness>)[variant];
