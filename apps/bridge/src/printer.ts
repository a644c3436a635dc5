import type { TableMessage } from '@fox-geese/match/table-messages';
import type { PublicEvent } from '@fox-geese/match/table-public';
import { copyGame, describeTurn, type GameData } from '@fox-geese/rules';
import { inEnglish } from '@fox-geese/text';
import { renderUnicodeCompact } from 'uqr';
import type { BridgeFlags } from './commands/bridge.ts';
import { print, warn } from './output.ts';
import { isThisComputerOnly } from './server/addresses.ts';
import { endingOf } from './words.ts';

const squaresTo = (verb: string, squares: readonly string[]): string =>
  squares.length > 0 ? ` ${verb} ${squares.join(', ')}.` : '';

export function describeEvent(event: PublicEvent, game: GameData): string {
  switch (event.type) {
    case 'connected':
      return `Connected: ${event.board} on ${event.port}.`;
    case 'disconnected':
      return 'Disconnected.';
    case 'ready':
      return `The pieces match the game (${event.variant}). ${describeTurn(copyGame({ ...event, moves: [] }))}.`;
    case 'move':
      return `  ${event.side.padEnd(5)}  ${event.move}`;
    case 'takeback':
      return `Taken back: ${event.move}.`;
    case 'mismatch':
      return `${event.reason}${squaresTo('Clear', event.clear)}${squaresTo('Fill', event.fill)}`.trim();
    case 'question':
      return `${event.text} Answer on a screen: ${event.choices.join('; ')}.`;
    case 'computer':
      return `The computer plays ${event.move}. Make the move for it.`;
    case 'result':
      return endingOf(copyGame(game), event);
  }
}

/** A screen that prints each piece of advice once, when it appears. */
export function adviser(hasKeys: boolean): (message: TableMessage) => void {
  const howToSearch = hasKeys ? 'Press S to search.' : 'Search from the Table screen, or add --search.';
  let given: readonly string[] = [];
  return (message) => {
    if (message.type !== 'view') return;
    const advice = message.view.advice.map((sentence) =>
      sentence.code === 'sensors.unopened' ? `${inEnglish(sentence)} ${howToSearch}` : inEnglish(sentence),
    );
    for (const line of advice) if (!given.includes(line)) warn(line);
    given = advice;
  };
}

/** The blocks are the light parts, so a terminal is told to draw white on black whatever its theme. */
export function printQrCode(text: string, output: NodeJS.WriteStream): void {
  const code = renderUnicodeCompact(text, { border: 2 });
  print(output.isTTY ? code.replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m') : code, output);
}

/** The first words of a bridge. It is `idle` if it has yet to be asked to search for a board. */
export function announce(urls: string[], flags: BridgeFlags, hasKeys: boolean, idle = false): void {
  const [url] = urls;
  const hints = [
    flags.simulate ? `Work the virtual board at ${url}#/simulator` : !idle && 'Watching for a sensor board.',
    hasKeys && '  P       Use on a phone, or switch that off again',
    hasKeys && idle && '  S       Search for a sensor board',
    !hasKeys && !flags.phone && 'For a phone, choose "Use on a phone" there, or start with --phone.',
    hasKeys ? '  Ctrl-C  Stop' : 'Ctrl-C stops.',
  ];
  const lines = [
    `Fox & Geese is at ${urls.join('\n  and at ')}`,
    ...(flags.replay ? [] : hints.filter(Boolean)),
  ];
  print(flags.json ? JSON.stringify({ type: 'listening', url }) : lines.join('\n'));
  if (isThisComputerOnly(flags.host) || flags.phone) return;
  const output = flags.json ? process.stderr : process.stdout;
  printQrCode(`${url}#/table`, output);
  print('Scan this to follow the table. Whoever has it can also command it.', output);
}
