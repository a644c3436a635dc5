#!/usr/bin/env node
import { CommanderError } from '@commander-js/extra-typings';
import { setTableLoader } from '@fox-geese/engine';
import { RulesError } from '@fox-geese/rules';
import { version } from '../../../package.json';
import { analyseCommand } from './commands/analyse.ts';
import { bridgeCommand } from './commands/bridge.ts';
import { checkCommand } from './commands/check.ts';
import { newCommand } from './commands/command.ts';
import { engineCommand } from './commands/engine.ts';
import { joinCommand } from './commands/join.ts';
import { matchCommand } from './commands/match.ts';
import { serveCommand } from './commands/serve.ts';
import { solveCommand } from './commands/solve.ts';
import { exitCodes, Failure } from './failure.ts';
import { loadTable } from './installed-files.ts';
import { watchOutput } from './output.ts';

const portsCommand = newCommand('ports', 'list the serial ports and HID boards, without opening any').action(
  async () => console.log(await (await import('./devices/explain.ts')).explainPorts()),
);

const program = newCommand(
  'fox-geese',
  'Fox and Geese: the app, a referee for sensor boards, a live server, and tools for records and bots',
  `fox-geese                        serve the app, the table and live games
  fox-geese --phone                the same, for phones on the home network too
  fox-geese --search               look for a sensor board on the USB ports
  fox-geese --bluetooth            look for a Bluetooth board
  fox-geese --simulate             try the referee with no hardware
  fox-geese bridge --help          list the bridge's options
  fox-geese serve                  host the app and live games for the internet
  fox-geese check club-night.pdn
  fox-geese match "python3 bot.py" level:2

Exit codes: 0 for success or a stopped server, ${exitCodes.failed} for a failure, ${exitCodes.usage} for a bad command line.`,
);
program.version(version).addCommand(bridgeCommand, { isDefault: true });
const tools = [checkCommand, analyseCommand, solveCommand, matchCommand, engineCommand, joinCommand];
for (const command of [serveCommand, portsCommand, ...tools]) program.addCommand(command);

watchOutput();
setTableLoader(loadTable);
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && exitCodes.usage;
  else if (error instanceof Failure || error instanceof RulesError) {
    console.error(`error: ${error.message}`);
    process.exitCode = error instanceof Failure ? exitCodes.failed : exitCodes.usage;
  } else throw error;
}
