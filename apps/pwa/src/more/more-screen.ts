import '@fox-geese/board';
import { capitalise } from '@fox-geese/rules';
import { languages } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { version } from '../../../../package.json';
import { tableTitle } from '../engine/messages.ts';
import { tableDownloads } from '../engine/table-download.ts';
import { home } from '../platform/home.ts';
import { installation } from '../platform/installation.ts';
import { followLanguage } from '../platform/language.ts';
import { askToPersist, isPersistent } from '../storage/persist.ts';
import { changeSettings, type Settings, settings } from '../storage/settings.ts';
import { storageTrouble } from '../storage/trouble.ts';
import { button, type Choice, card, choices, setting } from '../ui/controls.ts';
import { Screen } from '../ui/element.ts';
import { type IconName, icon } from '../ui/icons.ts';
import { applyTheme } from '../ui/theme.ts';
import { toast } from '../ui/toast.ts';
import { updateApp, updateText } from '../ui/updating.ts';
import { installOffer } from './install-offer.ts';
import { t } from './messages.ts';
import '../ui/download-status.ts';
import '../live/live-server-setting.ts';
import './more.css';

const labelled = <Id extends Settings['theme' | 'look'] | 'on' | 'off'>(...ids: Id[]): Choice<Id>[] =>
  ids.map((id) => ({ id, label: t(id) }));

/** "Deutsch", so that someone who cannot read the screen can find their own. */
const ownName = (language: string): string =>
  capitalise(new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language);

async function chooseLanguage({ target }: Event): Promise<void> {
  const select = target as HTMLSelectElement;
  const before = settings().language;
  changeSettings({ language: select.value });
  if (await followLanguage()) return;
  changeSettings({ language: before });
  select.value = before;
  toast(t('languageNotLoaded'));
}

const links = (): [IconName, label: string, help: string, href: string][] => [
  ['plug', t('table'), t('tableHelp'), '#/table'],
  ['eye', t('club'), t('clubHelp'), '#/club'],
  ['board', t('simulator'), t('simulatorHelp'), '#/simulator'],
  ['code', t('examples'), t('examplesHelp'), 'examples.html'],
];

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
    const update = setting(updateText('ready'), button(updateText('update'), updateApp, 'primary'));
    const downloads = tableDownloads.map((download) =>
      topic(
        tableTitle(download.table),
        html`<download-status removable .download=${download}></download-status>`,
      ),
    );
    const ways = links().map(
      ([picture, label, help, href]) =>
        html`<a class="button quiet" href=${href}>${icon(picture)}<span>${label} <small class="muted">${help}</small></span></a>`,
    );
    return html`<div class="page narrow">
      <h1>${t('title')}</h1>
      ${installation.updateReady ? html`<div class="notice">${update}</div>` : nothing}
      ${card(t('lookAndSound'), this.#lookAndSound())}
      ${card(t('device'), this.#offline(), topic(t('yourGames'), this.#storage()))}
      <live-server-setting></live-server-setting>
      ${card(t('perfectPlay'), downloads)}
      ${card(t('elsewhere'), html`<div class="ways">${ways}</div>`)}
      <p class="muted small">${t('about', { version })}</p>
    </div>`;
  }

  #lookAndSound(): TemplateResult {
    const { language, theme, look, muted } = settings();
    return html`<label class="field">${t('language')}
        <select class="input" @change=${chooseLanguage}>
          <option value="" .selected=${!language}>${t('browserLanguage')}</option>
          ${languages.map((id) => html`<option value=${id} lang=${id} translate="no" .selected=${id === language}>${ownName(id)}</option>`)}
        </select>
      </label>
      ${choices(t('theme'), labelled('auto', 'light', 'dark'), theme, (theme) => this.#change({ theme }))}
      ${choices(t('look'), labelled('meadow', 'wood', 'contrast'), look, (look) => this.#change({ look }))}
      <fox-geese-board class="sample" inert bare readonly no-coordinates position="8/8/8/4f3/8/2G1G1G1/1G6/8 f"></fox-geese-board>
      ${choices(t('sound'), labelled('on', 'off'), muted ? 'off' : 'on', (sound) => this.#change({ muted: sound === 'off' }))}`;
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
      button([icon('check'), t('askToKeep')], () => this.#persist()),
    );
  }
}
