import type { Random, Side, Variant } from '@fox-geese/rules';
import type { Oracle } from '../exact/oracle.ts';
import type { Pacer } from '../pacer.ts';
import type { Grade, Puzzle } from '../types.ts';

/** The least and most `lookahead` of each grade, by proof. Anything deeper is a guess and not a puzzle. */
export const gradeRanges: Record<Puzzle['proof'], Record<Grade, readonly [least: number, most: number]>> = {
  table: { easy: [2, 4], medium: [5, 8], hard: [9, 14] },
  search: { easy: [2, 4], medium: [5, 6], hard: [7, 8] },
};

export const grades: readonly Grade[] = ['easy', 'medium', 'hard'];

/** The grade of a puzzle that a search has proved. */
export const gradeOf = (lookahead: number): Grade =>
  grades.find((grade) => lookahead <= gradeRanges.search[grade][1]) ?? 'hard';

/** With fewer legal moves, a guess would do. */
export const LEAST_CHOICES = 3;

export type Lead = Puzzle['lead'];

export interface Hunt {
  variant: Variant;
  side: Side;
  grade: Grade;
  random: Random;
  pacer: Pacer;
  oracle?: Oracle;
}

/** What a hunt knows of a puzzle. */
export type Find = Pick<Puzzle, 'position' | 'solution' | 'lead' | 'lookahead'>;
