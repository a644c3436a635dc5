// What the commands that let programs play have in common.
import { Option } from '@commander-js/extra-typings';
import { chooseMove } from '@fox-geese/engine';
import { TOP_LEVEL } from '@fox-geese/engine/levels';
import { Bot, type Contestant } from '../bots/bot.ts';
import { onStopSignal } from '../output.ts';
import { filled, milliseconds, wholeNumber } from './command.ts';

/** A player as it was typed. It is a command unless it has a level. */
export interface Entrant {
  text: string;
  level?: number;
}

export const playerHelp = `level:0 to level:${TOP_LEVEL}, or a command in quotes`;
export const parseLevel = wholeNumber(0, TOP_LEVEL);

export const parseEntrant = (text: string): Entrant => ({
  text: filled(text),
  level: /^level:/i.test(text) ? parseLevel(text.slice('level:'.length)) : undefined,
});

const timeHelp = `how long level ${TOP_LEVEL} thinks about a move (default: 1000)`;
export const timeOption = new Option('--time <ms>', timeHelp).argParser(milliseconds);
export const timeoutOption = new Option('--timeout <ms>', 'a command loses if a move takes longer')
  .argParser(milliseconds)
  .default(10_000);

type PlayerFlags = { time?: number; timeout: number };

export function playerOf({ text, level }: Entrant, name: string, flags: PlayerFlags): Contestant {
  if (level === undefined) return new Bot(name, text, flags.timeout);
  return { name, move: (game, signal) => chooseMove(game, { level, timeMs: flags.time, signal }) };
}

/** Runs `play` until it is done, the command is told to stop or its output closes. Then it ends the players. */
export async function playWith(players: Contestant[], play: (signal: AbortSignal) => unknown): Promise<void> {
  const stop = new AbortController();
  onStopSignal(() => stop.abort());
  process.stdout.on('error', () => stop.abort());
  try {
    await play(stop.signal);
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  } finally {
    stop.abort();
    await Promise.all(players.map((player) => player.close?.()));
  }
}
