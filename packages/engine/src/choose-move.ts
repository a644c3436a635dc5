import { copyGame, livePosition, RulesError } from '@fox-geese/rules';
import { textOf } from './every-move.ts';
import { DEFAULT_LEVEL, TOP_LEVEL } from './levels.ts';
import { checkNumber } from './options.ts';
import { playAtLevel } from './search/play.ts';
import type { ChooseMoveOptions, GameInput } from './types.ts';

/** The computer's move. Rejects with a `RulesError` if the game is over. */
export async function chooseMove(input: GameInput, options: ChooseMoveOptions = {}): Promise<string> {
  const { level = DEFAULT_LEVEL, seed = Math.random() * 2 ** 32, timeMs, nodes, signal } = options;
  checkNumber('level', level, 0, TOP_LEVEL);
  if (level % 1) throw new RangeError(`level must be a whole number, not ${level}`);
  checkNumber('seed', seed);
  checkNumber('timeMs', timeMs, 0);
  checkNumber('nodes', nodes, 1);
  const game = copyGame(input);
  if (game.result) throw new RulesError('move', { code: 'illegal.over' }, 'There is no move to choose');
  return textOf(await playAtLevel(game, level, seed, { timeMs, nodes, signal }), livePosition(game));
}
