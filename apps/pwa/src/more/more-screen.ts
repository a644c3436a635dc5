import '@fox-geese/board';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { version } from '../../../../package.json';
import { tableTitle } from '../engine/messages.ts';
import { tableDownloads } from '../engine/table-download.ts';
import '../table/table-status.ts';
import { home } from '../platform/home.ts';
import { installation } from '../platform/installation.ts';
import { askToPersist, isPersistent } from '../storage/persist.ts';
import { changeSettings, type Settings, settings } from '../storage/settings.ts';
import { storageTrouble } from '../storage/trouble.ts';
import { type Choice, choices } from '../ui/controls.ts';
import { Screen } from '../ui/element.ts';
import { type IconName, icon } from '../ui/icons.ts';
import { installOffer } from '../ui/install-offer.ts';
import '../live/live-server-setting.ts';
import { applyTheme } from '../ui/theme.ts';
import { toast } from '../ui/toast.ts';
import { updateApp, updateText } from '../ui/updating.ts';
import { languageField } from './language-field.ts';
import { t } from './messages.ts';
import './more.css';

const themes = (): Choice<Settings['theme']>[] =>
  (['auto', 'light', 'dark'] as const).map((id) => ({ id, label: t(id) }));

const looks = (): Choice<Settings['look']>[] =>
  (['meadow', 'wood', 'contrast'] as const).map((id) => ({ id, label: t(id) }));

const soundChoices = (): Choice<boolean>[] => [
  { id: false, label: t('on') },
  { id: true, label: t('off') },
];

const links = (): [IconName, label: string, help: string, href: string][] => [
  ['plug', t('table'), t('tableHelp'), '#/table'],
  ['board', t('simulator'), t('simulatorHelp'), '#/simulator'],
  ['code', t('examples'), t('examplesHelp'), 'examples.html'],
];

const setting = (words: string, button: TemplateResult): TemplateResult =>
  html`<div class="setting"><p>${words}</p>${button}</div>`;

const topic = (title: string, content: TemplateResult): TemplateResult =>
  html`<div class="topic"><h3>${title}</h3>${content}</div>`;

/** Settings, the state of the offline copy and of storage, and the ways to everything else. */
@customElement('more-screen')
export class MoreScreen extends Screen {
  @state() private persistent = false;

  override async connectedCallback(): Promise<void> {
    super.connectedCallback();
    installation.addEventListener('change', () => this.requestUpdate(), { signal: this.signal });
    this.persistent = await isPersistent();
  }

  #change(changes: Partial<Settings>): void {
    changeSettings(changes);
    applyTheme();
    this.requestUpdate();
  }

  async #persist(): Promise<void> {
    this.persistent = await askToPersist();
    if (!this.persistent) toast(t('keepingRefused'));
  }

  protected override render(): TemplateResult {
    const { theme, look, muted } = settings();
    const update = html`<button class="button primary" @click=${updateApp}>${updateText('update')}</button>`;
    return html`<div class="page narrow">
      <h1>${t('title')}</h1>
      ${
        installation.updateReady
          ? html`<div class="notice">${setting(updateText('ready'), update)}</div>`
          : nothing
      }
      <section class="card stack">
        <h2>${t('lookAndSound')}</h2>
        ${languageField()}
        ${choices(t('theme'), themes(), theme, (theme) => this.#change({ theme }))}
        ${choices(t('look'), looks(), look, (look) => this.#change({ look }))}
        <fox-geese-board class="sample" inert bare readonly no-coordinates position="8/8/8/4f3/8/2G1G1G1/1G6/8 f"></fox-geese-board>
        ${choices(t('sound'), soundChoices(), muted, (muted) => this.#change({ muted }))}
      </section>
      <section class="card stack">
        <h2>${t('device')}</h2>
        ${this.#offline()}
        ${topic(t('yourGames'), this.#storage())}
      </section>
      <live-server-setting></live-server-setting>
      <section class="card stack">
        <h2>${t('perfectPlay')}</h2>
        ${tableDownloads.map((download) => topic(tableTitle(download.table), html`<table-status removable .download=${download}></table-status>`))}
      </section>
      <section class="card stack">
        <h2>${t('elsewhere')}</h2>
        <div class="ways">
          ${links().map(
            ([picture, label, help, href]) => html`<a class="button quiet" href=${href}>
              ${icon(picture)}<span>${label} <small class="muted">${help}</small></span>
            </a>`,
          )}
        </div>
      </section>
      <p class="muted small">${t('about', { version })}</p>
    </div>`;
  }

  /** At home, the offline copy waits for the phone to trust the computer. */
  #offline(): TemplateResult {
    const { offline } = installation;
    const toPhoneScreen = (label: string): TemplateResult =>
      html`<a class="button" href="#/phone">${icon('phone')}${label}</a>`;
    if (home.isOnPhone && offline === 'failed')
      return topic(t('offline'), setting(t('untrusted'), toPhoneScreen(t('installHere'))));
    const offer = installOffer();
    return html`${topic(t('offline'), html`<p role="status">${t(offline)}</p>`)}
      ${offer ? topic(t('homeScreen'), offer) : nothing}
      ${home.isOnPhone ? topic(t('computer'), setting(t('computerHelp'), toPhoneScreen(t('computer')))) : nothing}`;
  }

  #storage(): TemplateResult {
    const trouble = storageTrouble();
    if (trouble) return html`<p class="notice bad">${trouble}</p>`;
    if (this.persistent) return html`<p>${t('kept')}</p>`;
    if (!isSecureContext) return html`<p>${t('notKept')} ${t('keepingNeedsHttps')}</p>`;
    return setting(
      t('notKept'),
      html`<button class="button" @click=${this.#persist}>${icon('check')}${t('askToKeep')}</button>`,
    );
  }
}
