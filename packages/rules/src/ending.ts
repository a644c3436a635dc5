import type { Sentence } from '@fox-geese/text';
import type { Variant } from './compile.ts';
import { orRefusal, RulesError } from './error.ts';
import { parsePosition, startOf } from './fen.ts';
import { movesOf } from './generate.ts';
import { invalid, t } from './messages.ts';
import { sideNoun } from './names.ts';
import { opponent, type Side, sides } from './piece.ts';
import type { Position } from './position.ts';

export type Winner = Side | 'draw';

export interface Result {
  readonly winner: Winner;
  /** The game's own goal was reached, the loser had no move, or the game stalled in one of two ways. */
  readonly reason: 'goal' | 'no-move' | 'repetition' | 'no-progress';
}

/** How a game ended: by its rules, or by a player resigning or running out of time, or as an agreed draw. */
export interface Outcome {
  readonly winner: Winner;
  readonly reason: Result['reason'] | 'resignation' | 'agreement' | 'time';
}

export const QUIET_LIMIT = 100;

export const stalledWinner = (position: Position): Winner =>
  position.variant.stalled?.(position).winner ?? 'draw';

/** Tests the endings in the order that the rules give them. Pass `moveCount` if the moves are at hand. */
export function resultOf(position: Position, moveCount = movesOf(position).length): Result | null {
  const goal = position.variant.goal(position);
  if (goal) return { winner: goal.winner, reason: 'goal' };
  if (moveCount === 0) return { winner: opponent(sides[position.turn]), reason: 'no-move' };
  if (position.repetitions() >= 2) return { winner: stalledWinner(position), reason: 'repetition' };
  if (position.quiet >= QUIET_LIMIT) return { winner: stalledWinner(position), reason: 'no-progress' };
  return null;
}

/** The variant that `make` compiles, or why no game can begin from its start. */
export function startable(make: () => Variant): Variant | Sentence {
  const made = orRefusal(() => {
    const variant = make();
    // A free start leaves the set-up's foxes out, but they too must stand on the board.
    parsePosition(variant, `${variant.rules.setup} f`);
    return startOf(variant);
  });
  if (made instanceof RulesError) return invalid.sentence('setup', { reason: made.sentence });
  const { variant, turn } = made;
  const why = variant.goal(made)?.sentence ?? t.sentence('no-move', { side: sideNoun(variant, sides[turn]) });
  return resultOf(made) ? invalid.sentence('over', { why }) : variant;
}
