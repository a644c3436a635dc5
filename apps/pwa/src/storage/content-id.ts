import type { GameRecord } from '@fox-geese/rules/records';
import { checksum } from './checksum.ts';

/** An id made from what a game holds, so that importing it a second time finds it. */
export function contentId({
  variant,
  position,
  moves,
  outcome,
  tags,
  annotations,
}: Partial<Record<keyof GameRecord, unknown>>): string {
  const content = JSON.stringify([variant, position, moves, outcome, tags, annotations]);
  // One checksum alone would let two games of a large collection collide.
  return checksum(content) + checksum([...content].reverse().join(''));
}
