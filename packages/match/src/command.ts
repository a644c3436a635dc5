import type { Outcome, RulesError, Side } from '@fox-geese/rules';
import type { RefusalCode } from './live-refusals.ts';
import type { Match, Offer, Players, Stamp } from './schema.ts';

/** Offering what the other side has offered accepts it. */
export type OfferAction = { type: 'offer' | 'accept' | 'decline'; kind: Offer['kind']; side: Side };

export type MatchAction =
  /** A person's move or, on a real board, the one that the computer has chosen. */
  | { type: 'move'; move: string }
  /** The computer's move. On a real board it waits in `chosen` for a hand to make it. */
  | { type: 'choose'; move: string }
  /** Makes these the game's moves, taking back and playing whatever differs. For a board's corrected reading. */
  | { type: 'correct'; moves: string[] }
  /** See `takebackPly`. */
  | { type: 'takeback' }
  | { type: 'resign'; side: Side }
  /** Both players at one device say so at once. */
  | { type: 'agree-draw' }
  | OfferAction
  | { type: 'players'; players: Players }
  /** To leave downtime uncharged, pause with the last time at which the owner was alive, and resume now. */
  | { type: 'pause' | 'resume' }
  /** Only looks at the clock, as every command does first. */
  | { type: 'tick' };

export type MatchCommand = MatchAction & { at?: Stamp };

export type MatchEvent =
  | { type: 'move'; move: string; side: Side; position: string }
  | { type: 'takeback'; move: string; position: string }
  /** The computer has chosen, and waits for a hand. */
  | { type: 'computer'; move: string }
  | ({ type: 'result' } & Outcome)
  /** The game had ended, and goes on after all. */
  | { type: 'reopened' }
  /** Made or answered. When a rematch is accepted, the owner begins `nextMatch`. */
  | ({ type: 'offer' } & Offer);

/** What a command did. `match` is the very same object if nothing changed, and must be stored otherwise. */
export interface MatchChange {
  match: Match;
  events: MatchEvent[];
  /** Why the command was not obeyed. A flag may have fallen all the same. */
  refusal?: { code: RefusalCode } | { code: 'illegal'; error: RulesError };
}
