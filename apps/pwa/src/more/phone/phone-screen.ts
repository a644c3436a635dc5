import type { HomeStatus } from '@fox-geese/match/home-messages';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { parseServer } from '../../live/server.ts';
import { home } from '../../platform/home.ts';
import { here, onThisMachine, servedByBridge } from '../../platform/host.ts';
import { installation } from '../../platform/installation.ts';
import { Screen } from '../../ui/element.ts';
import { qrCode } from '../../ui/qr-code.ts';
import { t } from './messages.ts';
import './phone-code.ts';
import './phone-install.ts';
import './phone.css';

const REFRESH_MS = 2000;

const button = (label: string, run: () => unknown): TemplateResult =>
  html`<div class="row"><button type="button" class="button primary" @click=${run}>${label}</button></div>`;

/** For a page that cannot switch it on. */
function otherWays(): TemplateResult {
  const secure = home.phone?.url;
  const command = html`<code translate="no">fox-geese --phone</code>`;
  if (isSecureContext && !onThisMachine)
    return html`<p>${t('hosted')}</p>
      <a class="phone-code" href=${here()}><img alt=${t('code')} width="260" height="260" src=${qrCode(here())} /></a>`;
  return html`${isSecureContext ? nothing : html`<p>${t('insecure')}</p>`}
    ${secure ? html`<div class="row"><a class="button primary" href="${secure}#/table">${t('openSecure')}</a></div>` : html`<p>${servedByBridge ? t('askComputer') : t.parts('howAtHome', { command })}</p>`}`;
}

/** "Use on a phone": the code on the computer, and the way to an installed app on the phone. */
@customElement('phone-screen')
export class PhoneScreen extends Screen {
  @state() private pointing?: 'asking' | 'notThere';

  override async connectedCallback(): Promise<void> {
    super.connectedCallback();
    while (!this.signal.aborted) {
      await home.refresh();
      await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
    }
  }

  async #point(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = String(new FormData(event.target as HTMLFormElement).get('address')).trim();
    const address = `https://${text.replace(/^\w+:\/\//, '')}`;
    const url = parseServer(address) && new URL(address);
    if (url) url.port ||= location.port;
    this.pointing = 'asking';
    this.pointing = url && (await home.pointAt(url, { typed: true })) ? undefined : 'notThere';
  }

  #computer(): TemplateResult {
    const { status } = home;
    const { host } = new URL(home.url);
    const words = status === undefined ? t('asking') : t(status ? 'connected' : 'away', { host });
    const form = html`<label class="field">${t('address')}
        <input class="input" name="address" inputmode="url" autocapitalize="none" spellcheck="false" placeholder=${host} />
      </label>
      ${this.pointing ? html`<p class="notice ${this.pointing === 'asking' ? '' : 'bad'}" role="status">${t(this.pointing)}</p>` : nothing}
      <div class="row"><button class="button">${t('point')}</button></div>`;
    return html`<form class="card stack" @submit=${this.#point}>
      <h2>${t('computerTitle')}</h2>
      <p role="status">${words} ${status?.admitted === false ? t('notAdmitted') : nothing}</p>
      ${status === undefined || status?.admitted ? nothing : form}
    </form>`;
  }

  #switch({ phone }: HomeStatus): TemplateResult {
    if (!phone) return html`<p>${t('off')}</p>${button(t('switchOn'), () => home.setPhone({ phone: 'on' }))}`;
    if (!('problem' in phone))
      return html`<phone-code game=${this.query.get('game') ?? 'classic'}></phone-code>`;
    return html`<p class="notice bad" role="alert">${t(phone.problem, phone)}</p>
      ${phone.problem === 'portTaken' ? button(t('newPort'), () => home.setPhone({ phone: 'on', port: 'new' })) : nothing}
      <div class="row"><button type="button" class="button" @click=${() => home.setPhone({ phone: 'off' })}>${t('switchOff')}</button></div>`;
  }

  #content(): TemplateResult {
    const { status } = home;
    const install = html`<phone-install></phone-install>`;
    if (home.isOnPhone)
      return status === null ? html`${this.#computer()}${install}` : html`${install}${this.#computer()}`;
    if (servedByBridge && !status)
      return html`<p role="status">${t(status === null ? 'silent' : 'asking')}</p>`;
    return status?.owner ? this.#switch(status) : otherWays();
  }

  protected override render(): TemplateResult {
    return html`<div class="page ${home.phone?.setup ? '' : 'narrow'}">
      <h1>${t(home.isOnPhone && installation.offline !== 'ready' ? 'installTitle' : 'title')}</h1>
      ${this.#content()}
    </div>`;
  }
}
