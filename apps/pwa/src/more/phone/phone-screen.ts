import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { parseServer } from '../../live/server.ts';
import { here, home, onThisMachine, servedByBridge } from '../../platform/home.ts';
import { installation } from '../../platform/installation.ts';
import { action, choices, field, icon, labelled, submitted } from '../../ui/controls.ts';
import { Screen } from '../../ui/element.ts';
import { installOffer } from '../install-offer.ts';
import { t } from './messages.ts';
import { type CodeState, onComputer } from './on-computer.ts';
import { codePicture, fingerprint, type PhoneSystem, systems } from './pictures.ts';
import './phone.css';

const stepsOf = {
  ios: ['iosAllow', 'iosCompare', 'iosTrust'],
  android: ['androidInstall', 'androidCompare'],
} as const;

/** A browser makes no offline copy from a server that it does not trust, and only a new load tries again. */
function check(system: PhoneSystem): void {
  history.replaceState({ checked: system }, '');
  location.reload();
}

/** What the phone shows: how to trust the computer's authority, and whether that has worked. */
function installGuide(system: PhoneSystem, choose: (system: PhoneSystem) => void): TemplateResult {
  const { offline } = installation;
  const { authority = 'Fox & Geese', fingerprint: digest } = home.phone ?? {};
  // Safari offers to install a certificate only if it is opened, and Android only takes one from a file.
  // A new authority must be opened too, so that the browser can show its warning.
  const saveAs = system === 'android' && digest ? 'fox-geese.crt' : nothing;
  const comparison = html`${t('differs')}${digest && fingerprint(digest)}`;
  const steps = html`<p>${t('installWhy')} ${t(`${system}Note`)}</p>
    ${choices(t('system'), labelled(systems, t), system, choose)}
    <ol class="stack">
      <li><a class="button primary" href="${home.url}fox-geese.crt" download=${saveAs}>${t('download')}${icon('download')}</a></li>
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
