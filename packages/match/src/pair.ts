import { counterOf, type Game, opponent, type Side, sides, variantOf, type Winner } from '@fox-geese/rules';
import { newMatch } from './match.ts';
import { gameOf, moversOf } from './played.ts';
import type { GameScore, Match } from './schema.ts';

/** What decides a pair of games in which each player has won once. */
export type TieBreak = 'counters' | 'shorter-win';

export const tieBreakOf = (game: Game): TieBreak =>
  variantOf(game).rules.score ? 'counters' : 'shorter-win';

/** How a pair of games stands. Each player goes by the side that they have in the present game. */
export interface Standing {
  game: 1 | 2;
  /** One for a win, and a half for a draw. */
  points: Record<Side, number>;
  tieBreak: TieBreak;
  /** The game that each player has won, for the tie-break. */
  wins: Partial<Record<Side, GameScore>>;
  /** Null until both games have ended. */
  winner: Winner | null;
}

export function scoreOf(match: Match): GameScore {
  const game = gameOf(match);
  const winner = match.outcome?.winner ?? null;
  const turns = moversOf(match).filter((side, ply, all) => side === winner && all[ply + 1] !== side).length;
  const counted = tieBreakOf(game) === 'counters' && game.result;
  return { winner, turns, counters: counted ? Math.abs(counterOf(game)?.value ?? 0) : null };
}

/** Higher is better. A game that was given up is the widest win, or resigning early would keep a loss small. */
function merit({ turns, counters }: GameScore, tieBreak: TieBreak): number {
  return tieBreak === 'counters' ? (counters ?? Number.POSITIVE_INFINITY) : -turns;
}

const higher = (fox: number, geese: number): Winner =>
  fox === geese ? 'draw' : fox > geese ? 'fox' : 'geese';

/** Undefined for a single game. */
export function standingOf(match: Match): Standing | undefined {
  if (!match.pair) return undefined;
  const { first } = match.pair;
  const present = scoreOf(match);
  const tieBreak = tieBreakOf(gameOf(match));
  const points = { fox: 0, geese: 0 };
  const wins: Standing['wins'] = {};
  for (const score of [first, present]) {
    if (score?.winner === 'draw') for (const side of sides) points[side] += 0.5;
    else if (score?.winner) {
      const player = score === first ? opponent(score.winner) : score.winner;
      points[player]++;
      wins[player] = score;
    }
  }
  const ahead =
    wins.fox && wins.geese
      ? higher(merit(wins.fox, tieBreak), merit(wins.geese, tieBreak))
      : higher(points.fox, points.geese);
  const winner = first?.winner && present.winner ? ahead : null;
  return { game: first ? 2 : 1, points, tieBreak, wins, winner };
}

/** The same game again with the sides swapped: a rematch, the second game of a pair, or the first of a new pair. */
export function nextMatch(match: Match, id: string): Match {
  const { variant, position, players, clock, byHand, pair } = match;
  const swapped = { fox: players.geese, geese: players.fox };
  return {
    ...newMatch({ id, variant, position, players: swapped, clock, byHand }),
    pair: pair && { first: pair.first ? null : scoreOf(match) },
  };
}
