import { parseVariant } from '@fox-geese/rules';
import { driverNames, ledSettings, parseDeveloperKey } from '@fox-geese/sensors';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type BridgeFlags, defaultHost, defaultHttpPort, defaultPhonePort } from '../flags.ts';
import { addOrigin, filled, portNumber, runUntilStopped, wholeNumberUpTo } from './service.ts';

const examples = `
Examples:
  fox-geese bridge --phone                 use the app and its camera on a phone
  fox-geese bridge --port /dev/ttyUSB0 --board dgt
  fox-geese bridge --port COM3 --variant diamond
  fox-geese bridge --bluetooth             look for a Bluetooth board
  fox-geese bridge --record trouble.jsonl  capture the board's bytes for a bug report
  fox-geese bridge --json                  feed a script or a stream overlay`;

const realBoard = ['port', 'bluetooth'];
const notWithReplay = [...realBoard, 'simulate', 'phone', 'record'];

function developerKey(text: string): string {
  const key = parseDeveloperKey(text);
  if (key) return key;
  throw new InvalidArgumentError('Give six bytes as twelve hex digits.');
}

async function run(flags: BridgeFlags, command: Command): Promise<void> {
  // This is the default command, so a mistyped one arrives here.
  if (command.args.length > 0) command.error(`error: unknown command '${command.args[0]}'`);
  await runUntilStopped(async (told) => (await import('../bridge.ts')).runBridge(flags, told));
}

export function addBridgeCommand(program: Command): void {
  program
    .command('bridge', { isDefault: true })
    .description('serve the app, the table and live games at home (the default)')
    .option('--phone', 'also serve phones on the home network, over HTTPS')
    .option(
      '--phone-port <number>',
      `the port for phones (default: the last one used, or ${defaultPhonePort})`,
      portNumber,
    )
    .option('--port <path>', "the board's serial port, or hid:PATH", filled)
    .option('--search', 'search the USB ports for a board, which opens them')
    .option('--no-search', 'open only a board that is named, or was used before (the default)')
    .option('--bluetooth [name]', 'look for a Bluetooth board: any, or by name or address')
    .addOption(
      new Option('--pegasus-key <hex>', 'your developer key for a DGT Pegasus')
        .env('FOX_GEESE_PEGASUS_KEY')
        .argParser(developerKey),
    )
    .addOption(
      new Option('--board <kind>', 'the kind of board').choices(['auto', ...driverNames]).default('auto'),
    )
    .addOption(new Option('--leds <kind>', "the board's lights").choices(ledSettings).default('auto'))
    .option(
      '--variant <variant>',
      'the game to play (the saved one otherwise, or classic)',
      (text) => parseVariant(text).id,
    )
    .addOption(new Option('--simulate', 'use a virtual board, worked from a page').conflicts(realBoard))
    .option('--settle <ms>', 'how long a position must hold still to count', wholeNumberUpTo(10_000))
    .option('--host <address>', 'the address to listen on; any other needs a token', filled, defaultHost)
    .option('--http-port <number>', `the app's port, or 0 for any (default: ${defaultHttpPort})`, portNumber)
    .option('--allow-origin <site>', 'let pages of this site watch, but not command (repeatable)', addOrigin)
    .option('--data-dir <folder>', 'where the match and finished games are kept', filled)
    .option('--record <file>', "capture the board's bytes in a new file", filled)
    .addOption(
      new Option('--replay <file>', 'referee a capture, save nothing, and stop').conflicts(notWithReplay),
    )
    .option('--json', 'print one event a line')
    .allowExcessArguments()
    .addHelpText('after', examples)
    .action(run);
}
