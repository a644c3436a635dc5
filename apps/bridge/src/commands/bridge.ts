import { Option } from '@commander-js/extra-typings';
import { parseVariant } from '@fox-geese/rules';
import { driverNames, ledSettings, parseDeveloperKey } from '@fox-geese/sensors';
import { runUntilStopped } from '../output.ts';
import { usualHost, usualPorts } from '../server/addresses.ts';
import { usualDataFolder } from '../storage/files.ts';
import { addOrigin, filled, invalid, newCommand, portNumber, wholeNumber } from './command.ts';

const examples = `fox-geese bridge --phone                 use the app and its camera on a phone
  fox-geese bridge --port /dev/ttyUSB0 --board dgt
  fox-geese bridge --port COM3 --variant diamond
  fox-geese bridge --bluetooth             look for a Bluetooth board
  fox-geese bridge --record trouble.jsonl  capture the board's bytes for a bug report
  fox-geese bridge --json                  feed a script or a stream overlay`;

const realBoard = ['port', 'bluetooth'];
const notReplay = [...realBoard, 'simulate', 'phone', 'record'];
const boards = ['auto', ...driverNames] as const;
const keyOption = new Option('--pegasus-key <hex>', 'your developer key for a DGT Pegasus')
  .env('FOX_GEESE_PEGASUS_KEY')
  .argParser((text) => parseDeveloperKey(text) ?? invalid('Give six bytes as twelve hex digits.'));
const variantId = (text: string): string => parseVariant(text).id;

export const bridgeCommand = newCommand(
  'bridge',
  'serve the app, the table and live games (the default)',
  examples,
)
  .option('--phone', 'also serve phones on the home network, over HTTPS')
  .option('--phone-port <number>', `their port (default: the last one, or ${usualPorts.phone})`, portNumber)
  .option('--port <path>', "the board's serial port, or hid:PATH", filled)
  .option('--search', 'search the USB ports for a board, which opens them')
  .option('--no-search', 'open only a board that is named, or was used before (the default)')
  .option('--bluetooth [name]', 'look for a Bluetooth board: any, or by name or address')
  .addOption(keyOption)
  .addOption(new Option('--board <kind>', 'the kind of board').choices(boards).default('auto' as const))
  .addOption(new Option('--leds <kind>', "the board's lights").choices(ledSettings).default('auto' as const))
  .option('--variant <variant>', 'the game to play (the saved one otherwise, or classic)', variantId)
  .addOption(new Option('--simulate', 'use a virtual board, worked from a page').conflicts(realBoard))
  .option('--settle <ms>', 'how long a position must hold still to count', wholeNumber(0, 10_000))
  .option('--host <address>', 'the address to listen on; any other needs a token', filled, usualHost)
  .option('--http-port <number>', `the app's port, or 0 for any (default: ${usualPorts.home})`, portNumber)
  .option('--allow-origin <site>', 'let pages of this site watch, but not command (repeatable)', addOrigin)
  .option('--data-dir <folder>', 'where the match and finished games are kept', filled, usualDataFolder)
  .option('--record <file>', "capture the board's bytes in a new file", filled)
  .addOption(new Option('--replay <file>', 'referee a capture, save nothing, and stop').conflicts(notReplay))
  .option('--json', 'print one event a line')
  .allowExcessArguments();

export type BridgeFlags = ReturnType<typeof bridgeCommand.opts>;

bridgeCommand.action(async (flags, { args }) => {
  // This is the default command, so a mistyped one arrives here.
  if (args.length > 0) bridgeCommand.error(`error: unknown command '${args[0]}'`);
  await runUntilStopped(async (told) => (await import('../bridge.ts')).runBridge(flags, told));
});
