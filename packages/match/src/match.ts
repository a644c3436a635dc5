import { Game, type GameData, type Outcome, type Side, sides, type Winner } from '@fox-geese/rules';
import { type MatchClock, newClock, type TimeControl } from './clock.ts';
import { gameOf, moversOf } from './played.ts';

/** A person at this device or table, a person elsewhere, or the computer. */
export type Player = { kind: 'here' | 'elsewhere'; name?: string } | { kind: 'computer'; level: number };
export type Players = Record<Side, Player>;

export const offerKinds = ['draw', 'takeback', 'rematch'] as const;

/** An offer that has been answered stays until its maker moves, so that it can be shown and is not made again. */
export interface Offer {
  kind: (typeof offerKinds)[number];
  by: Side;
  status: 'open' | 'declined' | 'accepted';
}

/** As much of a finished game as the score of a pair needs. */
export interface GameScore {
  /** Null while it goes on. */
  winner: Winner | null;
  /** How many turns the winner took. */
  turns: number;
  /** By how many counters it was won, where the game has them. Null also for a game that was given up. */
  counters: number | null;
}

/** Two games with the sides swapped. */
export interface Pair {
  /** Null during the first game. */
  first: GameScore | null;
}

/** One game between two players. It is plain JSON, and is never altered: `applyCommand` returns a new one. */
export interface Match extends GameData {
  id: string;
  /** Counts takebacks, corrections and endings. With the ply, it tells each state of the game from every other. */
  epoch: number;
  players: Players;
  clock: MatchClock | null;
  offer: Offer | null;
  /** Null while the game goes on. */
  outcome: Outcome | null;
  /** The winner of each ending that was taken back, so that a copy which still has it is known to be older. */
  withdrawn?: Winner[];
  pair: Pair | null;
  /** The game is on a real board, where a person makes the computer's moves for it. */
  byHand: boolean;
  /** What the computer has chosen, until a hand has made it. */
  chosen: string | null;
}

export interface MatchSetup extends Partial<GameData> {
  id: string;
  variant: string;
  /** Two people here, by default. */
  players?: Players;
  clock?: TimeControl | null;
  /** Whether this is the first of two games. */
  twoGames?: boolean;
  byHand?: boolean;
}

/** Throws a `RulesError` for an unknown variant, an invalid position or an illegal move. */
export function newMatch({ id, variant, position, moves, ...setup }: MatchSetup): Match {
  const game = new Game(variant, { position, moves });
  return {
    id,
    ...game.toJSON(),
    epoch: 0,
    players: setup.players ?? { fox: { kind: 'here' }, geese: { kind: 'here' } },
    clock: setup.clock ? newClock(setup.clock) : null,
    offer: null,
    outcome: game.result,
    pair: setup.twoGames ? { first: null } : null,
    byHand: setup.byHand ?? false,
    chosen: null,
  };
}

/** The side that the computer has, and its level. */
export function computerOf({ players }: Pick<Match, 'players'>): { side: Side; level: number } | undefined {
  for (const side of sides) {
    const player = players[side];
    if (player.kind === 'computer') return { side, level: player.level };
  }
  return undefined;
}

export function isComputersTurn(match: Match): boolean {
  return !match.outcome && match.players[gameOf(match).turn].kind === 'computer';
}

/** Whether `side` may make this offer. It asks once between two of its moves, and one offer is open at a time. */
export function mayOffer(match: Match, kind: Offer['kind'], side: Side): boolean {
  const { offer, outcome } = match;
  if ((kind === 'rematch') !== (outcome !== null)) return false;
  if (offer && (offer.status !== 'declined' || (offer.kind === kind && offer.by === side))) return false;
  return kind !== 'takeback' || takebackPly(match, side) !== undefined;
}

/** A clock also stands still before the first move, and while a hand makes the computer's. That is no pause. */
export function isPaused(match: Match): boolean {
  const { clock, outcome, moves, chosen, players } = match;
  if (!clock || clock.running || outcome || chosen) return false;
  // A live server waits for each side's first move.
  const isLive = sides.some((side) => players[side].kind === 'elsewhere');
  return isLive ? moversOf(match).includes(gameOf(match).turn) : moves.length > 0;
}

export const endedByChoice = ({ outcome }: Pick<Match, 'outcome'>): boolean =>
  outcome?.reason === 'resignation' || outcome?.reason === 'agreement';

/**
 * How many moves a takeback would leave, or undefined if there can be none. It withdraws a resignation or an agreed
 * draw. Otherwise it goes back to before the last move of `side` or, with none given, of any person.
 */
export function takebackPly(match: Match, side?: Side): number | undefined {
  if (match.outcome?.reason === 'time') return undefined;
  if (endedByChoice(match)) return match.moves.length;
  const ply = moversOf(match).findLastIndex((mover) =>
    side ? mover === side : match.players[mover].kind !== 'computer',
  );
  return ply < 0 ? undefined : ply;
}

/** The rules have the last word on how a game ended. Only what they cannot know is taken on trust. */
export function settleOutcome(game: Game, claimed: Outcome | null): Outcome | null {
  return game.result ?? (claimed?.reason === 'time' || endedByChoice({ outcome: claimed }) ? claimed : null);
}
