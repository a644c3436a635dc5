import type { Refutation } from '@fox-geese/engine/client';
import { opponent, pieceNoun, sideNoun, type Variant } from '@fox-geese/rules';
import { flaws } from './messages.ts';

/** The time between the moves of a line that is played out. */
export const PACE_MS = 600;

/** The one sentence that says what goes wrong. */
export function describeFlaw(variant: Variant, { side, flaw }: Refutation): string {
  return flaws(flaw.kind, {
    ...flaw,
    piece: 'piece' in flaw ? pieceNoun(variant, flaw.piece) : undefined,
    goose: pieceNoun(variant, 'G'),
    side: sideNoun(variant, side),
    other: sideNoun(variant, opponent(side)),
    fox: sideNoun(variant, 'fox'),
    geese: sideNoun(variant, 'geese'),
  });
}

/** The points that the sentence names, to be ringed on the board. */
export const flawMarks = ({ flaw }: Refutation): { square: string }[] =>
  ('squares' in flaw
    ? flaw.squares
    : 'from' in flaw
      ? [flaw.from, flaw.square]
      : 'square' in flaw
        ? [flaw.square]
        : []
  ).map((square) => ({ square }));

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Hands over a line's moves at a pace that can be followed, the first at once, until `signal` aborts. */
export async function playOut(
  line: readonly string[],
  play: (move: string) => void,
  signal: AbortSignal,
  paceMs = PACE_MS,
): Promise<void> {
  for (const [index, move] of line.entries()) {
    if (index > 0) await pause(paceMs);
    if (signal.aborted) return;
    play(move);
  }
}
