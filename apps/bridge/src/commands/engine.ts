import { createInterface } from 'node:readline';
import { chooseMove } from '@fox-geese/engine';
import { DEFAULT_LEVEL, TOP_LEVEL } from '@fox-geese/engine/levels';
import { RulesError } from '@fox-geese/rules';
import { gameOfTurn, parseLine } from '../bots/protocol.ts';
import { exitCodes, Failure } from '../failure.ts';
import { warn } from '../output.ts';
import { newCommand } from './command.ts';
import { parseLevel, timeOption } from './players.ts';

const examples = `echo '{"type":"turn","variant":"classic","moves":["d8-c7"]}' | fox-geese engine`;

export const engineCommand = newCommand('engine', 'be a bot: answer each turn on standard input', examples)
  .option('--level <number>', `from 0 to ${TOP_LEVEL}`, parseLevel, DEFAULT_LEVEL)
  .addOption(timeOption)
  .action(async ({ level, time }) => {
    for await (const line of createInterface(process.stdin)) {
      const message = parseLine(line);
      if (!message && line.trim()) warn('Each line must be a JSON object, such as {"type":"turn"}.');
      if (message?.type !== 'turn') continue;
      try {
        console.log(JSON.stringify({ move: await chooseMove(gameOfTurn(message), { level, timeMs: time }) }));
      } catch (error) {
        if (!(error instanceof RulesError || error instanceof Failure)) throw error;
        // Whoever asked is waiting for a line.
        console.log(JSON.stringify({ error: error.message }));
        process.exitCode = exitCodes.failed;
      }
    }
  });
