import { Game, type GameData, type Outcome, type Side, sides } from '@fox-geese/rules';
import { newClock } from './clock.ts';
import { gameOf, moversOf } from './played.ts';
import type { Match, Players, Stamp, TimeControl } from './schema.ts';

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
    players: setup.players ?? bySide(() => ({ kind: 'here' })),
    clock: setup.clock ? newClock(setup.clock) : null,
    offer: null,
    outcome: game.result,
    pair: setup.twoGames ? { first: null } : null,
    byHand: setup.byHand ?? false,
    chosen: null,
  };
}

export function stampOf({ id, moves, epoch }: Pick<Match, 'id' | 'moves' | 'epoch'>): Required<Stamp> {
  return { match: id, ply: moves.length, epoch };
}

export const bySide = <T>(make: (side: Side) => T): Record<Side, T> => ({
  fox: make('fox'),
  geese: make('geese'),
});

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
