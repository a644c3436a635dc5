import type { MatchCommand, Stamp } from '@fox-geese/match';
import type { Side } from '@fox-geese/rules';
import type { SavedGame } from '../storage/saved-game.ts';

/** An owner that needs the other player's consent turns `takeback` and `next-game` into offers. */
export type RoundCommand = MatchCommand | { type: 'redo' | 'next-game'; at?: Stamp };

/** A match as a screen holds it, whether its owner is this tab, a table or a live server. */
export interface Round {
  /** As the library has it, or would. The people at this device are `here` in it. */
  readonly match: SavedGame;
  /** The sides that this device acts for: none for a spectator, or in a record. */
  readonly you: readonly Side[];
  /** The owner's time, which the clock runs on. */
  readonly now: number;
  /** A move that has been made here, and that the match does not have yet. */
  readonly unsettled?: string;
  /** Whether a command of this kind can be given now. */
  allows(type: RoundCommand['type']): boolean;
  send(command: RoundCommand): void;
  /** The listener hears of every change until `signal` aborts. */
  subscribe(listener: () => void, signal: AbortSignal): void;
  /** Remembers the side at the bottom of the board. */
  turnTo?(side: Side): void;
  /** Stores the game now, whether or not anyone has moved. */
  keep?(changes: Partial<SavedGame>): void;
}
