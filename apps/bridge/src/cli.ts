#!/usr/bin/env node
import { setTableLoader } from '@fox-geese/engine';
import { RulesError } from '@fox-geese/rules';
import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { addAnalyseCommand } from './commands/analyse.ts';
import { addBridgeCommand } from './commands/bridge.ts';
import { addCheckCommand } from './commands/check.ts';
import { addEngineCommand } from './commands/engine.ts';
import { addJoinCommand } from './commands/join.ts';
import { addMatchCommand } from './commands/match.ts';
import { addPortsCommand } from './commands/ports.ts';
import { addServeCommand } from './commands/serve.ts';
import { addSolveCommand } from './commands/solve.ts';
import { exitCodes, Failure } from './failure.ts';
import { loadTable } from './installed-files.ts';
import { watchOutput } from './output.ts';

const examples = `
Examples:
  fox-geese                        serve the app, the table and live games
  fox-geese --phone                the same, for phones on the home network too
  fox-geese --search               look for a sensor board on the USB ports
  fox-geese --bluetooth            look for a Bluetooth board
  fox-geese --simulate             try the referee with no hardware
  fox-geese bridge --help          list the bridge's options
  fox-geese serve                  host the app and live games for the internet
  fox-geese check club-night.pdn
  fox-geese match "python3 bot.py" level:2

Exit codes: 0 for success or Ctrl-C, ${exitCodes.failed} for a failure, ${exitCodes.usage} for a bad command line.`;

watchOutput();
setTableLoader(loadTable);

const program = new Command('fox-geese')
  .description(
    'Fox and Geese: the app, a referee for sensor boards, a live server, and tools for records and bots',
  )
  .version(version)
  .addHelpText('after', examples)
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride();
for (const add of [
  addBridgeCommand,
  addServeCommand,
  addPortsCommand,
  addCheckCommand,
  addAnalyseCommand,
  addSolveCommand,
  addMatchCommand,
  addEngineCommand,
  addJoinCommand,
])
  add(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && exitCodes.usage;
  else if (error instanceof Failure || error instanceof RulesError) {
    console.error(`error: ${error.message}`);
    process.exitCode = error instanceof Failure ? exitCodes.failed : exitCodes.usage;
  } else throw error;
}
