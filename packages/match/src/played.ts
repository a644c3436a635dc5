// A match holds only its moves. The game that they make is remembered here, so that no move is played twice.
import { copyGame, type Game, type GameData, type Side, sharedLength } from '@fox-geese/rules';

interface Played extends GameData {
  game: Game;
  movers: readonly Side[];
}

/** By the list of moves, which outlives changes to the clock, the offer and the players. */
const known = new WeakMap<string[], Played>();
/** A list that is new, having grown or come in a message, is nearly always close to the last one asked about. */
let latest: Played | undefined;

/** Whether `later` is `earlier`, or carries on from it. */
export const continues = (later: GameData, earlier: GameData): boolean =>
  later.variant === earlier.variant &&
  later.position === earlier.position &&
  sharedLength(later.moves, earlier.moves) === earlier.moves.length;

function playFrom(near: Played | undefined, data: GameData): Played {
  const { variant, position, moves } = data;
  const from = near?.variant === variant && near.position === position ? near : undefined;
  const kept = from ? sharedLength(from.moves, moves) : 0;
  if (from && kept === moves.length && kept === from.moves.length) return from;
  const game = copyGame(from?.game ?? data, kept);
  const movers = from?.movers.slice(0, kept) ?? [];
  for (const move of moves.slice(kept)) {
    movers.push(game.turn);
    game.play(move);
  }
  return { variant, position, moves: [...moves], game, movers };
}

function played(data: GameData): Played {
  latest = playFrom(known.get(data.moves) ?? latest, data);
  known.set(data.moves, latest);
  return latest;
}

/** The game, to ask questions of. It is shared, so play only on a `copyGame` of it. Throws as `new Game` does. */
export const gameOf = (data: GameData): Game => played(data).game;

/** Who made each move. A side may move twice running. */
export const moversOf = (data: GameData): readonly Side[] => played(data).movers;
