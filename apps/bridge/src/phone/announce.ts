// "Use on a phone", as the terminal tells of it.
import type { PhoneAccess, PhoneProblem } from '@fox-geese/match/home-messages';
import { print, warn } from '../output.ts';
import { printJson, printQrCode } from '../printer.ts';
import { withToken } from '../server/addresses.ts';
import type { Phone } from './phone.ts';

/** Long enough to find a phone and scan. */
const PATIENCE_MS = 60_000;

function describeProblem(found: PhoneProblem): string {
  switch (found.problem) {
    case 'noNetwork':
      return "This computer is on no home network. Join the phone's Wi-Fi, or a hotspot that the phone makes. The code will appear by itself.";
    case 'portTaken':
      return `The phone's port, ${found.port}, is in use or forbidden. Stop what uses it, and the code will appear by itself. Or choose another with --phone-port, which changes the phone's address.`;
    case 'failed':
      return found.reason;
  }
}

function firewallAdvice({ url }: PhoneAccess): string {
  const { port } = new URL(url);
  const remedies: Partial<Record<NodeJS.Platform, string>> = {
    win32: 'In Windows Security, allow Node.js through the firewall, and make this network a private one.',
    darwin: 'In System Settings, under Network, Firewall and Options, allow node.',
  };
  const remedy =
    remedies[process.platform] ??
    `Run "sudo ufw allow ${port}/tcp" or "sudo firewall-cmd --add-port=${port}/tcp".`;
  return `No phone has connected yet. If its page does not load, check that it is on the same Wi-Fi, and not a guest one or a VPN. Otherwise a firewall is in the way. ${remedy}`;
}

/** The code comes near the end, so that a window of 24 lines shows all of it. */
function printAccess({ url, fingerprint, setup }: PhoneAccess, authority: string, json?: boolean): void {
  const link = withToken(url, setup?.token);
  const output = json ? process.stderr : process.stdout;
  const others = setup?.networks.filter(({ address }) => address !== new URL(url).hostname) ?? [];
  if (json) printJson({ type: 'phone', url: link, authority });
  const paragraphs = [
    `To install the app, open More on the phone, and compare this fingerprint:\n${fingerprint
      .replaceAll(':', ' ')
      .replace(/.{23} ?/g, '  $&\n')
      .trimEnd()}`,
    others.length > 0 &&
      `If the phone is on another of this computer's networks (${others.map(({ name, address }) => `${name} ${address}`).join(', ')}), pick it under "Use on a phone" in the app.`,
    setup?.movedFrom &&
      `The address was ${setup.movedFrom}. A phone that installed the app there keeps its games in that app. Open it, and under More and "The computer" enter ${new URL(url).host}`,
    `Whoever has this address can command the table:\n${link}#/table`,
  ];
  print(`\n${paragraphs.filter(Boolean).join('\n\n')}`, output);
  printQrCode(`${link}#/table`, output);
  print(
    `Scan this with a phone on the same Wi-Fi. It will warn you, because this
computer made its own certificate. Choose "Advanced" and "Proceed", or on an
iPhone "Show Details" and "visit this website".`,
    output,
  );
}

export function announcePhone(phone: Phone, authorityFile: string, json?: boolean): void {
  let waiting: NodeJS.Timeout | undefined;
  phone.on('reached', () => clearTimeout(waiting));
  phone.on('change', () => {
    const { status } = phone;
    clearTimeout(waiting);
    if (!status) warn('Phones can no longer connect.');
    else if ('problem' in status) warn(describeProblem(status));
    else {
      printAccess(status, authorityFile, json);
      if (!status.setup?.reached) waiting = setTimeout(() => warn(firewallAdvice(status)), PATIENCE_MS);
    }
  });
}
