// What is shown while there is no board to read.

import { gameOf } from '@fox-geese/match';
import type { TableView } from '@fox-geese/match/table-messages';
import { describeTurn, describeVariant, parseVariant, type Variant } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { navigate } from '../platform/address.ts';
import { home, onThisMachine, servedByBridge } from '../platform/home.ts';
import { action, setting } from '../ui/controls.ts';
import { summaryOf, thumbnail } from '../ui/game-card.ts';
import { gameSelect } from '../ui/game-choices.ts';
import { isHouse, titleOf } from '../ui/game-names.ts';
import { phoneButton, useOnPhone } from '../ui/use-on-phone.ts';
import { proppedPhone } from './camera/propped-phone.ts';
import type { TableConnection } from './connection.ts';
import { t } from './messages.ts';
import { describeGame } from './prompts.ts';
import './devices/connect-buttons.ts';

const wantedGame = (variant: Variant): TemplateResult => html`<div class="pictured table-wanted">
  ${thumbnail(variant.id)}
  <p><b translate=${isHouse(variant) ? 'no' : nothing}>${isHouse(variant) ? titleOf(variant) : describeVariant(variant)}</b><br /><span class="muted">${summaryOf(variant)}</span></p>
</div>`;

/** The ways for a plain board. With no `choose`, the game is not this screen's to choose. */
export function cameraWay(
  connection: TableConnection,
  game: string,
  useTaps: () => void,
  choose?: (variant: string) => void,
): TemplateResult {
  const variant = parseVariant(game);
  const isComputer = servedByBridge && onThisMachine;
  // A browser has no camera for a page that came over plain HTTP.
  const useCamera = (): void => (isSecureContext ? connection.choose('camera') : navigate('#/phone'));
  return html`<section class="card stack table-camera-way">
    ${proppedPhone()}
    <div class="stack">
      <p>${t('cameraHelp')}</p>
      ${choose ? gameSelect(game, choose) : nothing}
      ${choose && variant.id === variant.game.id ? nothing : wantedGame(variant)}
      <div class="actions">
        ${isComputer ? phoneButton(() => useOnPhone(game), 'primary') : nothing}
        ${action('camera', t('useCamera'), useCamera, isComputer ? '' : 'primary')}
        ${action('edit', t('useTaps'), useTaps)}
      </div>
    </div>
  </section>`;
}

export function sensorWay(connection: TableConnection): TemplateResult {
  const { table, source } = connection;
  const { view, offline } = table ?? {};
  const search = (): void => {
    connection.choose(undefined);
    const bridge = connection.table;
    bridge?.addEventListener('change', () => bridge.offline || bridge.send({ type: 'search' }), {
      once: true,
    });
  };
  // A phone needs no computer, so one that is switched off is no fault.
  const isAlone = home.isOnPhone && !source && !view;
  const advice = isAlone && home.status?.admitted !== false ? [] : (table?.advice ?? []);
  const isSearching = view && !offline && !view.idle && !view.board && source !== 'taps';
  const maySearch = home.status?.admitted && !isAlone && !(isSearching && !source);
  return html`<section class="card stack">
    <h2>${t('sensorBoard')}</h2>
    <div class="stack" aria-live="polite">
      <p class="muted small">${t('sensorHelp')}</p>
      ${advice.map((line) => html`<p class="notice ${isAlone || (view?.idle && !offline) ? '' : 'bad'}">${line}</p>`)}
      ${isSearching && advice.length === 0 ? html`<p class="notice">${t('searching')}</p>` : nothing}
    </div>
    ${maySearch ? setting(t('bridgeHelp'), action('search', t('search'), search)) : nothing}
    <connect-buttons class="stack" @device-chosen=${() => connection.choose('board')}></connect-buttons>
  </section>`;
}

export const cameraSetUp = (view: TableView, buttons: unknown): TemplateResult =>
  html`<div class="page table-camera">
  <h1>${t('cameraTitle')}</h1>
  <camera-panel></camera-panel>
  <div class="pictured table-setting-up">
    ${thumbnail(view.match.variant, gameOf(view.match).position)}
    <p><b>${describeGame(view)}</b><br /><span class="muted">${view.match.moves.length > 0 ? describeTurn(gameOf(view.match)) : t('cameraSetUp')}</span></p>
  </div>
  <div class="row">${buttons}</div>
</div>`;
