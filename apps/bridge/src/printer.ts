import type { PhoneAccess, PhoneProblem } from '@fox-geese/match/home-messages';
import { firewallCommands, networkAdvice } from '@fox-geese/match/network-advice';
import type { TableMessage } from '@fox-geese/match/table-messages';
import type { PublicEvent } from '@fox-geese/match/table-public';
import { copyGame, describeTurn, type GameData } from '@fox-geese/rules';
import { inEnglish } from '@fox-geese/text';
import { renderUnicodeCompact } from 'uqr';
import type { BridgeFlags } from './commands/bridge.ts';
import { print, warn } from './output.ts';
import { authorityFileIn } from './phone/certificates.ts';
import type { Phone } from './phone/phone.ts';
import { isThisComputerOnly, withToken } from './server/addresses.ts';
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
function printQrCode(text: string, output: NodeJS.WriteStream): void {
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
  const shown = flags.replay ? [] : hints.filter(Boolean);
  const lines = [`Fox & Geese is at ${urls.join('\n  and at ')}`, ...shown];
  print(flags.json ? JSON.stringify({ type: 'listening', url }) : lines.join('\n'));
  if (isThisComputerOnly(flags.host) || flags.phone) return;
  const output = flags.json ? process.stderr : process.stdout;
  printQrCode(`${url}#/table`, output);
  print('Scan this to follow the table. Whoever has it can also command it.', output);
}

/** Long enough to find a phone and scan. */
const PATIENCE_MS = 60_000;
const warningAhead = `Scan this with a phone on the same Wi-Fi. It will warn you, because this
computer made its own certificate. Choose "Advanced" and "Proceed", or on an
iPhone "Show Details" and "visit this website".`;

function describeProblem(found: PhoneProblem): string {
  if (found.problem === 'noNetwork') return networkAdvice('noNetwork');
  if (found.problem === 'failed') return found.reason;
  return `The phone's port, ${found.port}, is in use or forbidden. Stop what uses it, and the code will appear by itself. Or choose another with --phone-port, which changes the phone's address.`;
}

function firewallAdvice({ url }: PhoneAccess): string {
  const values = { platform: process.platform, port: new URL(url).port };
  const commands = firewallCommands(values.platform, values.port).map((command) => `"${command}"`);
  return `No phone has connected yet. ${networkAdvice('sameWifi')} ${networkAdvice('firewall', values)} ${commands.join(' or ')}`;
}

/** The code comes near the end, so that a window of 24 lines shows all of it. */
function printAccess({ url, fingerprint, setup }: PhoneAccess, folder: string, json?: boolean): void {
  const link = withToken(url, setup?.token);
  const output = json ? process.stderr : process.stdout;
  const others = setup?.networks.filter(({ address }) => address !== new URL(url).hostname) ?? [];
  if (json) print(JSON.stringify({ type: 'phone', url: link, authority: authorityFileIn(folder) }));
  const rows = fingerprint.replaceAll(':', ' ').replace(/.{23} ?/g, '\n  $&');
  const paragraphs = [
    `To install the app, open More on the phone, and compare this fingerprint:${rows}`,
    others.length > 0 &&
      `If the phone is on another of this computer's networks (${others.map(({ name, address }) => `${name} ${address}`).join(', ')}), pick it under "Use on a phone" in the app.`,
    setup?.movedFrom &&
      `The address was ${setup.movedFrom}. A phone that installed the app there keeps its games in that app. Open it, and under More and "The computer" enter ${new URL(url).host}`,
    `Whoever has this address can command the table:\n${link}#/table`,
  ];
  print(`\n${paragraphs.filter(Boolean).join('\n\n')}`, output);
  printQrCode(`${link}#/table`, output);
  print(warningAhead, output);
}

/** "Use on a phone", as the terminal tells of it. */
export function announcePhone(phone: Phone, folder: string, json?: boolean): void {
  let waiting: NodeJS.Timeout | undefined;
  phone.on('reached', () => clearTimeout(waiting));
  phone.on('change', () => {
    const { status } = phone;
    clearTimeout(waiting);
    if (!status) warn('Phones can no longer connect.');
    else if ('problem' in status) warn(describeProblem(status));
    else {
      printAccess(status, folder, json);
      if (!status.setup?.reached) waiting = setTimeout(() => warn(firewallAdvice(status)), PATIENCE_MS);
    }
  });
}
