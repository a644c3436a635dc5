// What the computer shows: the code to scan, and what will happen next.
import type { PhoneAccess } from '@fox-geese/match/home-messages';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { home } from '../../platform/home.ts';
import { onThisMachine } from '../../platform/host.ts';
import { proppedPhone } from '../../table/camera/propped-phone.ts';
import { choices } from '../../ui/controls.ts';
import { AppElement } from '../../ui/element.ts';
import { gameSelect } from '../../ui/game-select.ts';
import { qrCode } from '../../ui/qr-code.ts';
import { fingerprint } from './fingerprint.ts';
import { t } from './messages.ts';
import { systems, warningPicture } from './warning.ts';

/** Long enough to find a phone and scan. A firewall gives no other sign of itself. */
const PATIENCE_MS = 45_000;

type PhoneSetup = NonNullable<PhoneAccess['setup']>;

function trouble({ networks, platform }: PhoneSetup, port: string, open: boolean): TemplateResult {
  const commands = [`sudo ufw allow ${port}/tcp`, `sudo firewall-cmd --add-port=${port}/tcp`];
  return html`<details ?open=${open}>
    <summary>${t('troubleTitle')}</summary>
    <ul class="stack">
      <li>${t('troubleWifi')}</li>
      ${networks.length > 1 ? html`<li>${t('troubleNetworks')}</li>` : nothing}
      <li>
        ${t('firewall', { platform, port })}
        ${['win32', 'darwin'].includes(platform) ? nothing : commands.map((command) => html`<code translate="no">${command}</code>`)}
      </li>
    </ul>
  </details>`;
}

function networkField({ networks }: PhoneSetup, chosen: string): TemplateResult {
  const choose = ({ target }: Event): unknown =>
    home.setPhone({ phone: 'on', address: (target as HTMLSelectElement).value });
  return html`<label class="field">${t('network')}
    <select class="input" translate="no" @change=${choose}>
      ${networks.map(({ name, address }) => html`<option value=${address} .selected=${address === chosen}>${name} · ${address}</option>`)}
    </select>
  </label>`;
}

@customElement('phone-code')
export class PhoneCode extends AppElement {
  @property() game = 'classic';
  @state() private purpose: 'toCamera' | 'toInstall' = 'toCamera';
  @state() private overdue = false;

  override connectedCallback(): void {
    super.connectedCallback();
    setTimeout(() => (this.overdue = true), PATIENCE_MS);
  }

  protected override render(): unknown {
    const { phone } = home;
    if (!phone?.setup) return nothing;
    const { setup, url } = phone;
    const { host, hostname, port } = new URL(url);
    const screen = this.purpose === 'toCamera' ? `table/camera?game=${this.game}` : 'phone';
    const link = `${url}?token=${setup.token}#/${screen}`;
    const purposes = (['toCamera', 'toInstall'] as const).map((id) => ({ id, label: t(id) }));
    return html`<div class="setting">
        <p class="muted">${t('isOn')}</p>
        <button type="button" class="button" @click=${() => home.setPhone({ phone: 'off' })}>${t('switchOff')}</button>
      </div>
      ${setup.movedFrom ? html`<p class="notice">${t('moved', { before: new URL(setup.movedFrom).host, now: host })}</p>` : nothing}
      <section class="card stack">
        <h2>${t('scan')}</h2>
        <a class="phone-code" href=${link}><img alt=${t('code')} width="260" height="260" src=${qrCode(link)} /></a>
        <p class="phone-address" translate="no">https://${host}</p>
        ${onThisMachine ? nothing : html`<a class="button primary" href=${link}>${t('openHere')}</a>`}
        <p class="notice ${setup.reached ? 'good' : ''}" role="status">${t(setup.reached ? 'reached' : 'waiting')}</p>
        ${choices(t('purpose'), purposes, this.purpose, (purpose) => (this.purpose = purpose))}
        ${this.purpose === 'toCamera' ? gameSelect(this.game, (game) => (this.game = game)) : nothing}
        ${setup.networks.length > 1 ? networkField(setup, hostname) : nothing}
        ${trouble(setup, port, this.overdue && !setup.reached)}
      </section>
      <div class="stack">
        <section class="card stack">
          <h2>${t('warningTitle')}</h2>
          <div class="phone-warnings">${systems.map((system) => warningPicture(system, hostname))}</div>
          <p>${t('warningWhy', { host: hostname })}</p>
        </section>
        ${this.purpose === 'toCamera' ? html`<section class="card stack"><h2>${t('propUp')}</h2>${proppedPhone()}</section>` : nothing}
        <section class="card stack">
          <h2>${t('toInstall')}</h2>
          <p>${t('installOnPhone', { install: t('installTitle') })}</p>
          ${fingerprint(phone.fingerprint)}
        </section>
      </div>`;
  }
}
