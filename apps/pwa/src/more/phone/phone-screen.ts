import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { parseServer } from '../../live/server.ts';
import { home } from '../../platform/home.ts';
import { here, onThisMachine, servedByBridge } from '../../platform/host.ts';
import { installation } from '../../platform/installation.ts';
import { field, submitted } from '../../ui/controls.ts';
import { Screen } from '../../ui/element.ts';
import { t } from './messages.ts';
import { type CodeState, onComputer } from './on-computer.ts';
import { installGuide } from './on-phone.ts';
import { codePicture, type PhoneSystem } from './pictures.ts';
import './phone.css';

const REFRESH_MS = 2000;
/** Long enough to find a phone and scan. */
const PATIENCE_MS = 45_000;

/** For a page that cannot switch it on. */
function otherWays(): TemplateResult {
  const secure = home.phone?.url;
  const command = html`<code translate="no">fox-geese --phone</code>`;
  if (isSecureContext && !onThisMachine) return html`<p>${t('hosted')}</p>${codePicture(here())}`;
  return html`${isSecureContext ? nothing : html`<p>${t('insecure')}</p>`}
    ${secure ? html`<div class="row"><a class="button primary" href="${secure}#/table">${t('openSecure')}</a></div>` : html`<p>${servedByBridge ? t('askComputer') : t.parts('howAtHome', { command })}</p>`}`;
}

/** "Use on a phone": the code on the computer, and the way to an installed app on the phone. */
@customElement('phone-screen')
export class PhoneScreen extends Screen {
  @state() private pointing?: 'asking' | 'notThere';
  @state() private code: CodeState = { purpose: 'toCamera', game: 'classic', overdue: false };
  @state() private system: PhoneSystem =
    history.state?.checked ?? (/Android|Linux/.test(navigator.userAgent) ? 'android' : 'ios');

  protected override async enter(): Promise<void> {
    this.code.game = this.query.get('game') ?? this.code.game;
    for (let waited = 0; !this.signal.aborted; waited = home.phone ? waited + REFRESH_MS : 0) {
      if (waited > PATIENCE_MS && !this.code.overdue) this.code = { ...this.code, overdue: true };
      await home.refresh();
      await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
    }
  }

  async #point(text: string): Promise<void> {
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
    const form = html`${field(t('address'), html`<input class="input" inputmode="url" autocapitalize="none" spellcheck="false" placeholder=${host} />`)}
      ${this.pointing ? html`<p class="notice ${this.pointing === 'asking' ? '' : 'bad'}" role="status">${t(this.pointing)}</p>` : nothing}
      <div class="row"><button class="button">${t('point')}</button></div>`;
    return html`<form class="card stack" @submit=${submitted((text) => this.#point(text))}>
      <h2>${t('computerTitle')}</h2>
      <p role="status">${words} ${status?.admitted === false ? t('notAdmitted') : nothing}</p>
      ${status === undefined || status?.admitted ? nothing : form}
    </form>`;
  }

  #content(): unknown {
    const { status } = home;
    const install = installGuide(this.system, (system) => (this.system = system));
    if (home.isOnPhone) return status === null ? [this.#computer(), install] : [install, this.#computer()];
    if (servedByBridge && !status)
      return html`<p role="status">${t(status === null ? 'silent' : 'asking')}</p>`;
    if (!status?.owner) return otherWays();
    return onComputer(status, this.code, (changes) => (this.code = { ...this.code, ...changes }));
  }

  protected override render(): TemplateResult {
    return html`<div class="page ${home.phone?.setup ? '' : 'narrow'}">
      <h1>${t(home.isOnPhone && installation.offline !== 'ready' ? 'installTitle' : 'title')}</h1>
      ${this.#content()}
    </div>`;
  }
}
