import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { navigate } from '../platform/address.ts';
import { home, servedByBridge } from '../platform/home.ts';
import { installation } from '../platform/installation.ts';
import { action, setting } from './controls.ts';

export const t = catalogue('usePhone', {
  label: 'Use on a phone',
  help: 'What to do',
  computerAway: 'The computer is not answering. Start Fox & Geese there, and choose “Use on a phone”.',
  mustTrust: 'If this lasts, this device may have to trust the computer’s certificate first.',
  phonesOff: 'No other device can connect until you choose “Use on a phone”.',
  localOnly: 'This code points to this computer only, so no other device can open it yet.',
  homeOnly:
    'It opens on the home network, while Fox & Geese runs on the computer. A device is warned about the certificate once.',
});

/** Only a press opens the home network. A link from another site could lead to the screen. */
export async function useOnPhone(game?: string): Promise<void> {
  await home.setPhone({ phone: 'on' });
  navigate(`#/phone${game ? `?game=${game}` : ''}`);
}

/** Stays on the screen, unless there is something to explain. */
async function switchOn(): Promise<void> {
  await home.setPhone({ phone: 'on' });
  if (home.isLocalOnly) navigate('#/phone');
}

export const phoneButton = (run: () => unknown, look = ''): TemplateResult =>
  action('phone', t('label'), run, look);

/** Stands beside a code that is made with `home.share`, and says how far it reaches. */
export function reachNotice(link: string): TemplateResult | typeof nothing {
  if (home.isLocalOnly && link.startsWith(location.origin))
    return setting(t('localOnly'), phoneButton(switchOn), 'notice');
  const isAtHome = servedByBridge && link.startsWith(home.share('')) && link.startsWith('https:');
  return isAtHome ? html`<p class="muted small">${t('homeOnly')}</p>` : nothing;
}

/** What would mend a live game at home that has lost its line, or its opponent. */
export function homeRemedy(
  online: boolean,
  alone: boolean,
): { text: string; action: TemplateResult } | undefined {
  const help = html`<a class="button primary" href="#/phone">${t('help')}</a>`;
  if (home.isOnPhone && !online && home.status === null) return { text: t('computerAway'), action: help };
  // Safari may open a page past the warning, and no WebSocket.
  if (home.isOnPhone && !online && installation.offline === 'failed')
    return { text: t('mustTrust'), action: help };
  if (online && alone && home.isLocalOnly && home.status?.owner)
    return { text: t('phonesOff'), action: phoneButton(switchOn) };
  return undefined;
}
