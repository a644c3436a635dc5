import type { Grade } from '@fox-geese/engine/client';
import * as v from 'valibot';
import { localRecord } from './local-record.ts';

export const grades = ['easy', 'medium', 'hard'] as const satisfies Grade[];

const count = v.fallback(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0);

export const progressSchema = v.object({
  /** The ids of the lesson's finished steps. */
  steps: v.fallback(v.array(v.string()), []),
  /** The kind of puzzle last chosen. */
  variant: v.fallback(v.string(), 'classic'),
  grade: v.fallback(v.picklist(grades), 'easy'),
  solved: count,
  /** Puzzles in a row solved at the first try, with no help. */
  streak: count,
  bestStreak: count,
  /** The checksums of the puzzles that have been counted, so that none counts again. */
  tried: v.fallback(v.string(), ''),
  /** The address of the last puzzle counted before there was `tried`. */
  counted: v.fallback(v.string(), ''),
  /** The checksums of the ids of the lost games that are done with. */
  learned: v.fallback(v.string(), ''),
  /** The last day whose puzzle was solved. */
  daily: count,
});

/** How far the player has come with the lesson and the puzzles. */
export const { read: progress, change: changeProgress } = localRecord(
  'fox-geese:learning',
  1,
  progressSchema,
);
