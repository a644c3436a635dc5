import type { TableTopic } from '@fox-geese/match/table-messages';
import { describeVariant, parseVariant, type Variant } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { navigate } from '../platform/address.ts';
import { home } from '../platform/home.ts';
import { onThisMachine, servedByBridge } from '../platform/host.ts';
import { hasGrantedDevice } from './devices/index.ts';
import { bridgeLine } from './lines.ts';
import { localLine, readFrom, type SourceName, savedVariant } from './local-table.ts';
import { changeTableSettings, tableSettings } from './table-settings.ts';
import './devices/connect-buttons.ts';
import { startByHand } from '../round/start.ts';
import { isHouse, titleOf } from '../ui/game-names.ts';
import { gameSelect } from '../ui/game-select.ts';
import { summaryOf } from '../ui/game-summary.ts';
import { icon } from '../ui/icons.ts';
import { thumbnail } from '../ui/thumbnail.ts';
import { phoneButton, useOnPhone } from '../ui/use-on-phone.ts';
import { proppedPhone } from './camera/propped-phone.ts';
import { FollowingScreen } from './following-screen.ts';
import { t } from './messages.ts';
import { adviceOf } from './wording.ts';

const wantedGame = (variant: Variant): TemplateResult => html`<div class="table-wanted">
  ${thumbnail(variant.id)}
  <p><b translate=${isHouse(variant) ? 'no' : nothing}>${isHouse(variant) ? titleOf(variant) : describeVariant(variant)}</b><span class="muted">${summaryOf(variant)}</span></p>
</div>`;

/** A screen for a real board. It follows this device's own table once a source is chosen, and else the bridge's. */
export abstract class ConnectingScreen extends FollowingScreen {
  protected abstract readonly topics: TableTopic[];
  protected source?: SourceName;
  /** The ways of connecting are shown, though there is a game to show. */
  protected choosing = false;
  /** The rules that the address asks for, until a table has been given them. */
  protected wanted?: Variant;
  #searchWhenHeard = false;

  override connectedCallback(): void {
    super.connectedCallback();
    // The camera is on only while its picture is in sight.
    this.signal.addEventListener('abort', () => this.source === 'camera' && readFrom(undefined));
    const { source } = tableSettings();
    this.#open(
      source === 'board' || (source === 'camera' && this.offersCamera && isSecureContext)
        ? source
        : undefined,
    );
    if (source === 'unchosen' && !servedByBridge)
      hasGrantedDevice().then((granted) => granted && this.isShowing && !this.source && this.#open('board'));
  }

  protected get offersCamera(): boolean {
    return true;
  }

  /** A browser has no camera for a page that came over plain HTTP. */
  protected useCamera(): void {
    if (isSecureContext) this.#choose('camera');
    else navigate('#/phone');
  }

  chooseAgain(): void {
    this.choosing = true;
    if (this.source === 'camera') this.#choose(undefined, true);
    this.requestUpdate();
  }

  #choose(source: SourceName | undefined, choosing = false): void {
    changeTableSettings({ source: source ?? 'none' });
    this.choosing = choosing;
    if (!source) readFrom(undefined);
    this.#open(source);
  }

  #open(source: SourceName | undefined): void {
    this.source = source;
    if (source) readFrom(source);
    if (source === 'camera') import('./camera/camera-panel.ts');
    this.follow(source ? localLine : servedByBridge ? bridgeLine : undefined, this.topics);
  }

  #cameraWay(): TemplateResult {
    const { wanted } = this;
    const game = wanted?.id ?? savedVariant();
    const choose = (id: string): void => {
      this.wanted = parseVariant(id);
      this.requestUpdate();
    };
    const isComputer = servedByBridge && onThisMachine;
    return html`<section class="table-way table-camera-way">
      ${proppedPhone()}
      <div class="stack">
        <p>${t('cameraHelp')}</p>
        ${gameSelect(game, choose)}
        ${wanted && wanted.id !== wanted.game.id ? wantedGame(wanted) : nothing}
        <div class="row">
          ${isComputer ? phoneButton(() => useOnPhone(game), 'primary') : nothing}
          <button type="button" class="button ${isComputer ? '' : 'primary'}" @click=${this.useCamera}>${icon('camera')}${t('useCamera')}</button>
          ${
            wanted
              ? html`<button type="button" class="button" @click=${() => startByHand(wanted)}>${icon('edit')}${t('useTaps')}</button>`
              : html`<a class="button" href="#/wooden">${icon('edit')}${t('useTaps')}</a>`
          }
        </div>
      </div>
    </section>`;
  }

  #sensorWay(): TemplateResult {
    const { follower, source } = this;
    const { view, offline } = follower ?? {};
    const search = (): void => {
      this.#choose(undefined);
      this.#searchWhenHeard = true;
    };
    // A phone needs no computer, so one that is switched off is no fault.
    const isAlone = home.isOnPhone && !source && !view;
    const advice = isAlone && home.status?.admitted !== false ? [] : adviceOf(follower);
    const isSearching = view && !offline && !view.idle && !view.board;
    const maySearch = home.status?.admitted && !isAlone && !(isSearching && !source);
    return html`<section class="table-way">
      <h2>${t('sensorBoard')}</h2>
      <p class="muted small">${t('sensorHelp')}</p>
      <div class="stack table-connection" role="status">
        ${advice.map((line) => html`<p class="notice ${isAlone || (view?.idle && !offline) ? '' : 'bad'}">${line}</p>`)}
        ${isSearching && advice.length === 0 ? html`<p class="notice">${t('searching')}</p>` : nothing}
      </div>
      ${maySearch ? html`<div class="setting"><p>${t('bridgeHelp')}</p><button type="button" class="button" @click=${search}>${icon('search')}${t('search')}</button></div>` : nothing}
      <connect-buttons @device-chosen=${() => this.#choose('board')}></connect-buttons>
    </section>`;
  }

  protected override onNews(): void {
    if (!this.#searchWhenHeard || !this.follower?.view) return;
    this.#searchWhenHeard = false;
    this.follower.send({ type: 'search' });
  }

  /** The whole screen while there is no board to show. */
  protected connectPage(title: string, purpose?: string): TemplateResult {
    const view = this.follower?.view;
    const back = (): void => {
      this.choosing = false;
      this.requestUpdate();
    };
    return html`<div class="page narrow">
      <h1>${title}</h1>
      ${purpose ? html`<p>${purpose}</p>` : nothing}
      ${this.offersCamera ? this.#cameraWay() : nothing}
      ${this.#sensorWay()}
      <div class="row">
        ${this.choosing && (view?.board || view?.game.moves.length) ? html`<button type="button" class="button" @click=${back}>${icon('previous')}${t('backToGame')}</button>` : nothing}
        <a class="button" href="#/simulator">${icon('board')}${t('trySimulator')}</a>
      </div>
    </div>`;
  }
}
