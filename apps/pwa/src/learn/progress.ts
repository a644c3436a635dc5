import type { Puzzle } from '@fox-geese/engine/client';
import { copyGame } from '@fox-geese/rules';
import { parseAddress } from '../platform/address.ts';
import { parseStudy } from '../platform/study-address.ts';
import { checksum } from '../storage/checksum.ts';
import { changeProgress, progress } from '../storage/progress.ts';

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
