import type { GameRecord } from '@fox-geese/rules/records';

/** FNV-1a over UTF-16 code units, as seven base-36 digits. It catches accidents, not forgeries. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36).padStart(7, '0');
}

/** An id made from what a game holds, so that importing it a second time finds it. */
export function contentId(game: Partial<GameRecord>): string {
  const { variant, position, moves, outcome, tags, annotations } = game;
  const content = JSON.stringify([variant, position, moves, outcome, tags, annotations]);
  // One checksum alone would let two games of a large collection collide.
  return checksum(content) + checksum([...content].reverse().join(''));
}
