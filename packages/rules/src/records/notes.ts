// What a screen shows of a record's tags, comments and glyphs. The record itself keeps them as they were written.
import type { Side } from '../piece.ts';

/** Other programs name the players by colour. The geese have White's end of the board, and White's score. */
const playerTags: Record<Side, readonly string[]> = { fox: ['Fox', 'Black'], geese: ['Geese', 'White'] };

export function taggedPlayer(tags: Record<string, string> | undefined, side: Side): string | undefined {
  return playerTags[side].map((tag) => tags?.[tag]?.trim()).find((name) => name && name !== '?');
}

/** Comments as one text, without the commands, such as `[%clk 0:04:58]`, that programs leave in them. */
export function readableComments(comments: readonly string[]): string {
  const texts = comments.map((comment) => comment.replace(/\[%[^[\]]*\]/g, '').trim());
  return texts.filter(Boolean).join(' ');
}

/** A move's notes in the order that they were written: runs of comments, with the variations between them. */
export function notesInOrder<Line extends { commentsBefore?: number }>(
  comments: readonly string[],
  variations: readonly Line[],
): (string[] | Line)[] {
  let given = 0;
  return [...variations, undefined].flatMap((variation) => {
    const run = comments.slice(given, variation?.commentsBefore);
    given += run.length;
    return [...(run.length > 0 ? [run] : []), ...(variation ? [variation] : [])];
  });
}

const numberedGlyphs: Record<string, string> = { $1: '!', $2: '?', $3: '!!', $4: '??', $5: '!?', $6: '?!' };

/** Glyphs as the signs that players know. A number that has no such sign is left out. */
export function readableGlyphs(glyphs: readonly string[]): string {
  const signs = glyphs.map((glyph) => (glyph.startsWith('$') ? numberedGlyphs[glyph] : glyph));
  return [...new Set(signs)].filter(Boolean).join(' ');
}
