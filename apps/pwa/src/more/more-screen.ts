import '@fox-geese/board';
import { capitalise } from '@fox-geese/rules';
import { catalogue, languages } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { version } from '../../../../package.json';
import { type TableDownload, tableDownloads, tableTitle } from '../engine/table-download.ts';
import { home } from '../platform/home.ts';
import { installation } from '../platform/installation.ts';
import { followLanguage } from '../platform/language.ts';
import { changeSettings, type Settings, settings } from '../storage/settings.ts';
import { keepsGames, storageTrouble } from '../storage/trouble.ts';
import { action, button, card, choices, explained, labelled, select, setting } from '../ui/controls.ts';
import { toast } from '../ui/dialog.ts';
import { downloadStatus } from '../ui/download-status.ts';
import { Screen } from '../ui/element.ts';
import { applyTheme } from '../ui/theme.ts';
import { updateApp, updateText } from '../ui/updating.ts';
import { installOffer } from './install-offer.ts';
import '../live/live-server-setting.ts';

const t = catalogue('more', {
  lookAndSound: 'Look and sound',
  language: 'Language',
  browserLanguage: 'Same as the browser',
  languageNotLoaded: 'That language could not be fetched. Go online, reload the page and choose it again.',
  theme: 'Theme',
  look: 'Board and pieces',
  meadow: 'Meadow',
  wood: 'Wood',
  contrast: 'High contrast',
  auto: 'Automatic',
  light: 'Light',
  dark: 'Dark',
  sound: 'Sound',
  on: 'On',
  off: 'Off',
  device: 'On this device',
  offline: 'Offline',
  ready: 'Ready to use offline: every game, the computer, the lessons and the puzzles.',
  preparing: 'Getting ready to work offline…',
  failed: 'The offline copy could not be made. Check your connection and free space, then reload.',
  unavailable: 'This browser allows no offline copy. Private browsing is the usual cause.',
  insecure: 'Installing the app and using it offline need an https address, and this one is plain http.',
  homeScreen: 'Home screen',
  untrusted: 'To work with the computer switched off, the app needs this device to trust its certificate.',
  installHere: 'Install the app on this device',
  computer: 'The computer',
  computerHelp: 'Its address, and its certificate on this device.',
  perfectPlay: 'Downloads for the computer',
  yourGames: 'Your games',
  kept: 'The browser has promised to keep your games.',
  notKept:
    'The browser may clear your games when it is short of space, or after a long absence. Export them now and then.',
  keepingNeedsHttps: 'It can promise to keep them only at an https address.',
  askToKeep: 'Ask to keep them',
  keepingRefused: 'The browser said no. It usually agrees once the app is installed.',
  elsewhere: 'Boards elsewhere',
  table: 'Play on a real board',
  tableHelp: 'Any board through the camera, or a sensor board by Bluetooth or USB.',
  club: 'Start a club page',
  clubHelp: 'Several games at once, on a projector or on phones.',
  simulator: 'Try a simulated sensor board',
  simulatorHelp: 'See the referee at work, with no hardware.',
  examples: 'Put a board on your own site',
  examplesHelp: 'Examples to copy.',
  about:
    'Fox & Geese {version}. Free software under the MIT licence. There is no account, and nothing leaves this device unless you share it.',
});

/** "Deutsch", so that someone who cannot read the screen can find their own. */
const ownName = (language: string): string =>
  capitalise(new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language);

const ways = [
  ['plug', 'table', '#/table'],
  ['eye', 'club', '#/club'],
  ['board', 'simulator', '#/simulator'],
  ['code', 'examples', 'examples.html'],
] as const;

const way = ([picture, name, href]: (typeof ways)[number]): TemplateResult =>
  action(picture, explained(t(name), t(`${name}Help`)), href);

const topic = (title: string, content: unknown): TemplateResult =>
  html`<div class="ruled"><h3>${title}</h3><div class="muted">${content}</div></div>`;

const download = (one: TableDownload): TemplateResult =>
  topic(tableTitle(one.table), downloadStatus(one, { removable: true }));

/** At home, the offline copy waits for the phone to trust the computer. */
function offlineCopy(): TemplateResult {
  const { offline } = installation;
  if (home.isOnPhone && offline === 'failed')
    return topic(t('offline'), setting(t('untrusted'), action('phone', t('installHere'), '#/phone')));
  const offer = installOffer();
  return html`${topic(t('offline'), html`<p role="status">${t(offline)}</p>`)}
    ${offer ? topic(t('homeScreen'), offer) : nothing}
    ${home.isOnPhone ? topic(t('computer'), setting(t('computerHelp'), action('phone', t('computer'), '#/phone'))) : nothing}`;
}

/** Settings, the state of the offline copy and of storage, and the ways to everything else. */
export class MoreScreen extends Screen {
  @state() private persistent = false;

  protected override async enter(): Promise<void> {
    this.persistent = await keepsGames('persisted');
  }

  #change(changes: Partial<Settings>): void {
    changeSettings(changes);
    applyTheme();
    this.requestUpdate();
  }

  async #chooseLanguage(language: string): Promise<void> {
    const before = settings().language;
    changeSettings({ language });
    if (await followLanguage()) return;
    this.#change({ language: before });
    toast(t('languageNotLoaded'));
  }

  async #persist(): Promise<void> {
    this.persistent = await keepsGames('persist');
    if (!this.persistent) toast(t('keepingRefused'));
  }

  protected override render(): TemplateResult {
    const update = setting(updateText('ready'), button(updateText('update'), updateApp, 'primary'), 'notice');
    return html`<div class="page narrow">
      <h1>${this.heading()}</h1>
      ${installation.updateReady ? update : nothing}
      ${card(t('lookAndSound'), this.#lookAndSound())}
      ${card(t('device'), offlineCopy(), topic(t('yourGames'), this.#storage()))}
      <live-server-setting></live-server-setting>
      ${card(t('perfectPlay'), tableDownloads.map(download))}
      ${card(t('elsewhere'), html`<div class="ways">${ways.map(way)}</div>`)}
      <p class="muted small">${t('about', { version })}</p>
    </div>`;
  }

  #lookAndSound(): TemplateResult {
    const { language, theme, look, muted } = settings();
    const named = languages.map((id) => ({ id, label: ownName(id), verbatim: true, lang: id }));
    return html`${select(t('language'), [{ id: '', label: t('browserLanguage') }, ...named], language, (id) => this.#chooseLanguage(id))}
      ${choices(t('theme'), labelled(['auto', 'light', 'dark'], t), theme, (theme) => this.#change({ theme }))}
      ${choices(t('look'), labelled(['meadow', 'wood', 'contrast'], t), look, (look) => this.#change({ look }))}
      <fox-geese-board class="centred" style="--width: 10rem" inert bare readonly no-coordinates position="8/8/8/4f3/8/2G1G1G1/1G6/8 f"></fox-geese-board>
      ${choices(t('sound'), labelled(['on', 'off'], t), muted ? 'off' : 'on', (sound) => this.#change({ muted: sound === 'off' }))}`;
  }

  #storage(): TemplateResult {
    const trouble = storageTrouble();
    if (trouble) return html`<p class="notice bad">${trouble}</p>`;
    if (this.persistent) return html`<p>${t('kept')}</p>`;
    if (!isSecureContext) return html`<p>${t('notKept')} ${t('keepingNeedsHttps')}</p>`;
    const ask = action('check', t('askToKeep'), () => this.#persist());
    return setting(t('notKept'), ask);
  }
}
