// "Use on a phone", as the terminal tells of it.
import type { PhoneAccess, PhoneProblem } from '@fox-geese/match/home-messages';
import { firewallCommands, networkAdvice } from '@fox-geese/match/network-advice';
import { print, warn } from '../output.ts';
import { printQrCode } from '../printer.ts';
import { withToken } from '../server/addresses.ts';
import { authorityFileIn } from './certificates.ts';
import type { Phone } from './phone.ts';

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
