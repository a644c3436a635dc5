import type { Grade, Puzzle } from '@fox-geese/engine/client';
import { copyGame } from '@fox-geese/rules';
import * as v from 'valibot';
import { parseAddress } from '../platform/address.ts';
import { parseStudy } from '../platform/study-address.ts';
import { checksum } from '../storage/checksum.ts';
import { localRecord } from '../storage/local-record.ts';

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
const record = localRecord('fox-geese:learning', 1, progressSchema);
export const { read: progress, change: changeProgress } = record;

const DAY_MS = 86_400_000;

/** A day on the player's own calendar, counted from 1970. Everyone has the same number on the same date. */
export const dayOf = (now = new Date()): number =>
  Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;

export function finishStep(id: string): void {
  changeProgress({ steps: [...new Set([...progress().steps, id])] });
}

/** Some 20,000 checksums, which keeps the record small beside the browser's allowance. */
const LONGEST_LIST = 160_000;

const adding = (list: string, key: string): string => `${list} ${key}`.slice(-LONGEST_LIST);

type PuzzlePosition = Pick<Puzzle, 'variant' | 'position'>;

const keyOf = ({ variant, position }: PuzzlePosition): string => checksum(`${variant} ${position}`);

export function isCounted(puzzle: PuzzlePosition): boolean {
  const { tried, counted } = progress();
  const last = counted && copyGame(parseStudy(parseAddress(counted).query).game);
  return [tried, last ? keyOf(last) : ''].some((list) => list.includes(keyOf(puzzle)));
}

/** Counts a puzzle by the first thing that was ever done about it. */
export function countPuzzle(puzzle: PuzzlePosition, right: boolean): void {
  const { tried, solved, streak, bestStreak } = progress();
  if (isCounted(puzzle)) return;
  changeProgress({
    tried: adding(tried, keyOf(puzzle)),
    solved: solved + Number(right),
    streak: right ? streak + 1 : 0,
    bestStreak: Math.max(bestStreak, right ? streak + 1 : 0),
  });
}

export const isLearned = (gameId: string): boolean => progress().learned.includes(checksum(gameId));

export function markLearned(gameId: string): void {
  if (!isLearned(gameId)) changeProgress({ learned: adding(progress().learned, checksum(gameId)) });
}
