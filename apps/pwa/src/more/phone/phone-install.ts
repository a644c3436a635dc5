// What the phone shows: how to trust the computer's authority, and whether that has worked.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { home } from '../../platform/home.ts';
import { installation } from '../../platform/installation.ts';
import { choices } from '../../ui/controls.ts';
import { AppElement } from '../../ui/element.ts';
import { icon } from '../../ui/icons.ts';
import { installOffer } from '../../ui/install-offer.ts';
import { fingerprint } from './fingerprint.ts';
import { t } from './messages.ts';
import { type PhoneSystem, systems } from './warning.ts';

const steps = {
  ios: ['iosAllow', 'iosCompare', 'iosTrust'],
  android: ['androidInstall', 'androidCompare'],
} as const;

/** A browser makes no offline copy from a server that it does not trust, and only a new load tries again. */
function check(system: PhoneSystem): void {
  history.replaceState({ checked: system }, '');
  location.reload();
}

@customElement('phone-install')
export class PhoneInstall extends AppElement {
  @state() private system: PhoneSystem =
    history.state?.checked ?? (/Android|Linux/.test(navigator.userAgent) ? 'android' : 'ios');

  override connectedCallback(): void {
    super.connectedCallback();
    installation.addEventListener('change', () => this.requestUpdate(), { signal: this.signal });
  }

  #steps(authority: string): TemplateResult {
    const { system } = this;
    const digest = home.phone?.fingerprint;
    // Safari offers to install a certificate only if it is opened, and Android only takes one from a file.
    // A new authority must be opened too, so that the browser can show its warning.
    const saveAs = system === 'android' && digest ? 'fox-geese.crt' : nothing;
    return html`<p>${t('installWhy')} ${t(`${system}Note`)}</p>
      ${choices(
        t('system'),
        systems.map((id) => ({ id, label: t(id) })),
        system,
        (chosen) => (this.system = chosen),
      )}
      <ol class="stack">
        <li><a class="button primary" href="${home.url}fox-geese.crt" download=${saveAs}>${icon('download')}${t('download')}</a></li>
        ${steps[system].map(
          (step) =>
            html`<li>${t(step, { authority })} ${step.endsWith('Compare') ? html`${t('differs')}${digest && fingerprint(digest)}` : nothing}</li>`,
        )}
        <li><p>${t('comeBack')}</p><button type="button" class="button primary" @click=${() => check(system)}>${icon('check')}${t('check')}</button></li>
      </ol>`;
  }

  protected override render(): TemplateResult {
    const { offline } = installation;
    const authority = home.phone?.authority ?? 'Fox & Geese';
    const ready = html`<p class="notice good" role="status">${t('worked')}</p>
      ${installOffer()}
      <details><summary>${t('trustAgain')}</summary><div class="stack">${this.#steps(authority)}</div></details>`;
    const verdict = html`<p class="notice ${offline === 'preparing' ? '' : 'bad'}" role="status">${t(offline === 'preparing' ? 'checking' : 'notYet')}</p>`;
    return html`<section class="card stack">
      ${offline === 'ready' ? ready : html`${history.state?.checked ? verdict : nothing}${this.#steps(authority)}`}
      <details>
        <summary>${t('removeTitle')}</summary>
        <p>${t(`${this.system}Remove`, { authority })}</p>
      </details>
    </section>`;
  }
}
