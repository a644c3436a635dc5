// Each player's results, by game, side and level.
import { standingOf } from '@fox-geese/match';
import { opponent, parseVariant, type Side, sides } from '@fox-geese/rules';
import { givenName } from '../round/players.ts';
import { gameIds, readGames, withFirstGame } from '../storage/library.ts';
import { ownSide, type SavedGame, salvage } from '../storage/saved-game.ts';
import { fold } from './fold.ts';

export type ResultCount = Record<'won' | 'drawn' | 'lost', number>;

export interface ResultRow extends ResultCount {
  variant: string;
  side: Side;
  /** The computer's, where it was the opponent. */
  level?: number;
}

export interface PlayerResults {
  /** Empty for this device's player, in the games in which they gave no name. */
  name: string;
  games: number;
  rows: Map<string, ResultRow>;
  /** Of two games. */
  matches: ResultCount;
}

const noResults = (): ResultCount => ({ won: 0, drawn: 0, lost: 0 });

const resultFor = (side: Side, winner: Side | 'draw'): keyof ResultCount =>
  winner === 'draw' ? 'drawn' : winner === side ? 'won' : 'lost';

function isPlayable(variant: string): boolean {
  try {
    return Boolean(parseVariant(variant));
  } catch {
    return false;
  }
}

function count(players: Map<string, PlayerResults>, game: SavedGame, winner: Side | 'draw'): void {
  const { variant } = game;
  const matchWinner = game.pair?.first && salvage(game) && standingOf(game)?.winner;
  for (const side of sides) {
    const name = givenName(game, side) ?? (ownSide(game) === side ? '' : undefined);
    if (name === undefined) continue;
    const player = players.get(fold(name)) ?? { name, games: 0, rows: new Map(), matches: noResults() };
    const other = game.players[opponent(side)];
    const level = other.kind === 'computer' ? other.level : undefined;
    const key = `${variant} ${side} ${level ?? 'person'}`;
    const row = player.rows.get(key) ?? { variant, side, level, ...noResults() };
    row[resultFor(side, winner)]++;
    if (matchWinner) player.matches[resultFor(side, matchWinner)]++;
    player.games++;
    player.rows.set(key, row);
    players.set(fold(name), player);
  }
}

/** Whoever has played most comes first. A study is nobody's result. */
export async function readResults(): Promise<PlayerResults[]> {
  const players = new Map<string, PlayerResults>();
  const ids = await gameIds();
  for await (const batch of readGames([...ids].sort()))
    for (const game of batch)
      if (game?.outcome && game.mode !== 'study' && isPlayable(game.variant))
        count(players, await withFirstGame(game, ids), game.outcome.winner);
  return [...players.values()].sort((a, b) => b.games - a.games);
}
