import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { parseAddress } from '../platform/address.ts';
import { yourMoves } from '../platform/changes.ts';
import { home, onThisMachine, servedByBridge } from '../platform/home.ts';
import { installation } from '../platform/installation.ts';
import { languageReady } from '../platform/language.ts';
import { t as app, button, type IconName, icon, messagePage } from '../ui/controls.ts';
import { AppElement, Screen } from '../ui/element.ts';
import { updateText } from '../ui/updating.ts';
import { t as phoneText, useOnPhone } from '../ui/use-on-phone.ts';
import { loadScreen, routeTitle, type Tab, t, tabOf } from './routes.ts';
import './app-shell.css';

const tabs: [Tab, IconName][] = [
  ['play', 'fox'],
  ['table', 'board'],
  ['games', 'games'],
  ['learn', 'learn'],
  ['library', 'library'],
  ['more', 'settings'],
];

const dot = (label: string): TemplateResult => html`<span class="dot" role="img" aria-label=${label}></span>`;

/** On the computer, the way to a phone is in sight on every screen. */
const hasPhoneTab = servedByBridge && onThisMachine;

const phoneTab = (isOpen: boolean): TemplateResult =>
  html`<button type="button" class="tool" title=${phoneText('label')} aria-current=${isOpen ? 'page' : nothing} @click=${() => useOnPhone()}>
    ${icon('phone')}${phoneText('label')}
    ${home.phone ? html`<span class="dot on"></span>` : nothing}
  </button>`;

const notFound = (): TemplateResult => messagePage(t('noSuchPage'), t('noSuchPageHelp'));

const reload = (): void => location.reload();
const notLoaded = (): TemplateResult =>
  messagePage(t('notLoaded'), t('notLoadedHelp'), button(app('tryAgain'), reload, 'primary'));

/** The navigation, and the screen that the address names. */
@customElement('app-shell')
export class AppShell extends AppElement {
  @state() private screen?: Screen | TemplateResult;
  #route = '';
  #visits = 0;

  protected override enter(): void {
    addEventListener('hashchange', () => this.#open(), { signal: this.signal });
    this.#open();
  }

  async #open(): Promise<void> {
    const visit = ++this.#visits;
    const address = location.hash;
    const { name: given, params, query } = parseAddress(address);
    const name = given || 'play';
    const tab = tabOf(name);
    // The old screen stays in view while the next one loads, but the address is no longer its to change.
    if (this.screen instanceof Screen) this.screen.leave();
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    const [Kind] = await Promise.all([tab && loadScreen(name).catch(() => undefined), languageReady]);
    if (visit !== this.#visits) return;

    this.#route = name;
    const heading = (): string => routeTitle(name);
    if (Kind) this.screen = Object.assign(new Kind(), { address, params, query, heading });
    else this.screen = tab ? notLoaded() : notFound();
    await this.updateComplete;
    const main = this.querySelector('main');
    main?.scrollTo(0, 0);
    if (visit > 1) main?.focus();
  }

  protected override async scheduleUpdate(): Promise<void> {
    await languageReady;
    super.scheduleUpdate();
  }

  protected override updated(): void {
    const name = this.#route;
    const title = tabOf(name) ? t('title', { screen: routeTitle.sentence(name) }) : t('plainTitle');
    document.title = yourMoves.count > 0 ? `${t('yourMove', { count: yourMoves.count })} · ${title}` : title;
  }

  protected override render(): TemplateResult {
    const current = hasPhoneTab && this.#route === 'phone' ? 'phone' : tabOf(this.#route);
    const link = ([tab, picture]: [Tab, IconName]): TemplateResult =>
      html`<a class="tool" href="#/${tab === 'play' ? '' : tab}" aria-current=${tab === current ? 'page' : nothing}>
        ${icon(picture)}${routeTitle(tab)}${tab === 'more' && installation.updateReady ? dot(updateText('dot')) : nothing}
        ${tab === 'play' && yourMoves.count > 0 ? dot(t('yourMove', { count: yourMoves.count })) : nothing}
      </a>`;
    return html`<nav aria-label=${t('navigation')}>
        ${tabs.map(link)} ${hasPhoneTab ? phoneTab(current === 'phone') : nothing}
      </nav>
      <main tabindex="-1">${this.screen}</main>`;
  }
}
