// What the phone shows: how to trust the computer's authority, and whether that has worked.

import { html, nothing, type TemplateResult } from 'lit';
import { home } from '../../platform/home.ts';
import { installation } from '../../platform/installation.ts';
import { action, choices, labelled } from '../../ui/controls.ts';
import { icon } from '../../ui/icons.ts';
import { installOffer } from '../install-offer.ts';
import { t } from './messages.ts';
import { fingerprint, type PhoneSystem, systems } from './pictures.ts';

const stepsOf = {
  ios: ['iosAllow', 'iosCompare', 'iosTrust'],
  android: ['androidInstall', 'androidCompare'],
} as const;

/** A browser makes no offline copy from a server that it does not trust, and only a new load tries again. */
function check(system: PhoneSystem): void {
  history.replaceState({ checked: system }, '');
  location.reload();
}

export function installGuide(system: PhoneSystem, choose: (system: PhoneSystem) => void): TemplateResult {
  const { offline } = installation;
  const { authority = 'Fox & Geese', fingerprint: digest } = home.phone ?? {};
  // Safari offers to install a certificate only if it is opened, and Android only takes one from a file.
  // A new authority must be opened too, so that the browser can show its warning.
  const saveAs = system === 'android' && digest ? 'fox-geese.crt' : nothing;
  const comparison = html`${t('differs')}${digest && fingerprint(digest)}`;
  const steps = html`<p>${t('installWhy')} ${t(`${system}Note`)}</p>
    ${choices(t('system'), labelled(systems, t), system, choose)}
    <ol class="stack">
      <li><a class="button primary" href="${home.url}fox-geese.crt" download=${saveAs}>${icon('download')}${t('download')}</a></li>
      ${stepsOf[system].map((step) => html`<li>${t(step, { authority })} ${step.endsWith('Compare') ? comparison : nothing}</li>`)}
      <li><p>${t('comeBack')}</p>${action('check', t('check'), () => check(system), 'primary')}</li>
    </ol>`;
  const ready = html`<p class="notice good" role="status">${t('worked')}</p>
    ${installOffer()}
    <details><summary>${t('trustAgain')}</summary><div class="stack">${steps}</div></details>`;
  const verdict = html`<p class="notice ${offline === 'preparing' ? '' : 'bad'}" role="status">${t(offline === 'preparing' ? 'checking' : 'notYet')}</p>`;
  return html`<section class="card stack">
    ${offline === 'ready' ? ready : [history.state?.checked ? verdict : nothing, steps]}
    <details><summary>${t('removeTitle')}</summary><p>${t(`${system}Remove`, { authority })}</p></details>
  </section>`;
}
