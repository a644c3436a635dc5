// The lines that pass to and from a bot, as docs/bots.md gives them.
import { gameOf } from '@fox-geese/match';
import { Game } from '@fox-geese/rules';
import * as v from 'valibot';
import { attempt, Failure } from '../failure.ts';

const turnSchema = v.object({
  variant: v.optional(v.string(), 'classic'),
  position: v.optional(v.string()),
  moves: v.optional(v.array(v.string()), []),
});

export function makeTurn(game: Game): string {
  const { variant, position, history: moves, turn: side } = game;
  return JSON.stringify({ type: 'turn', variant, position, moves, legal: game.moves(), side });
}

/** Undefined unless the line is a JSON object. */
export const parseLine = (line: string): Record<string, unknown> | undefined =>
  line.trim().startsWith('{') ? attempt(() => JSON.parse(line.trim())) : undefined;

/** The moves tell of repetitions, but only the position can be followed in a game that began elsewhere. */
export function gameOfTurn(turn: unknown): Game {
  const { success, output, issues } = v.safeParse(turnSchema, turn);
  if (!success)
    throw new Failure(`The turn's "${v.getDotPath(issues[0])}" is not valid: ${issues[0].message}.`);
  const { variant, position, moves } = output;
  if (position === undefined) return gameOf({ variant, moves });
  const played = attempt(() => gameOf({ variant, moves }));
  return played?.position === position ? played : new Game(variant, { position });
}
