import type { EngineClient, Refutation } from '@fox-geese/engine/client';
import { type Game, opponent, pieceNoun, sideNoun, type Variant } from '@fox-geese/rules';
import { isBehind } from './assessment.ts';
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
export function flawMarks({ flaw }: Refutation): { square: string }[] {
  const { from, square, squares = [] } = flaw as { from?: string; square?: string; squares?: string[] };
  return [from, square, ...squares].flatMap((square) => (square ? { square } : []));
}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Plays a line at a pace that can be followed, the first move at once, until `signal` aborts. */
export async function playOut(
  game: Game,
  line: readonly string[],
  changed: () => void,
  signal: AbortSignal,
  paceMs = PACE_MS,
): Promise<void> {
  for (const [index, move] of line.entries()) {
    if (index > 0) await pause(paceMs);
    if (signal.aborted) return;
    game.play(move);
    changed();
  }
}

/** Short enough that a move is hardly held up. */
const GLANCE_MS = 300;

/** Why a game's last move loses, if another would not have. A win that only becomes a draw is no loss. */
export async function findLoss(
  engine: Pick<EngineClient, 'review' | 'refute'>,
  game: Game,
  signal?: AbortSignal,
): Promise<{ refutation: Refutation; proven: boolean } | undefined> {
  const { moves, positions } = await engine.review(game, { last: 1, timeMs: GLANCE_MS, signal });
  const [{ side, verdict, exact, better }] = moves;
  const lead = side === 'fox' ? positions[1].score : -positions[1].score;
  if (verdict !== 'blunder' || !isBehind(lead)) return undefined;
  return { refutation: await engine.refute(game, { better: better[0], signal }), proven: exact };
}
