// What the computer shows: the code to scan, and what will happen next.

import type { HomeStatus, PhoneAccess } from '@fox-geese/match/home-messages';
import { firewallCommands, networkAdvice } from '@fox-geese/match/network-advice';
import { html, nothing, type TemplateResult } from 'lit';
import { home, onThisMachine } from '../../platform/home.ts';
import { proppedPhone } from '../../table/camera/propped-phone.ts';
import { button, card, choices, labelled, select, setting } from '../../ui/controls.ts';
import { gameSelect } from '../../ui/game-choices.ts';
import { t } from './messages.ts';
import { codePicture, fingerprint, systems, warningPicture } from './pictures.ts';

type PhoneSetup = NonNullable<PhoneAccess['setup']>;

export interface CodeState {
  purpose: 'toCamera' | 'toInstall';
  game: string;
  /** Whether a phone should have connected by now. A firewall gives no other sign of itself. */
  overdue: boolean;
}
type ChangeCode = (to: Partial<CodeState>) => void;

const switchOff = (): TemplateResult => button(t('switchOff'), () => home.setPhone({ phone: 'off' }));
const switchOn = (label: string, port?: { port: 'new' }): TemplateResult =>
  button(label, () => home.setPhone({ phone: 'on', ...port }), 'primary');

function networkHelp({ networks, platform }: PhoneSetup, url: URL, open: boolean): TemplateResult {
  const { hostname, port } = url;
  const all = networks.map(({ name, address: id }) => ({ id, label: `${name} · ${id}`, verbatim: true }));
  const choose = (address: string): unknown => home.setPhone({ phone: 'on', address });
  return html`${networks.length > 1 ? select(t('network'), all, hostname, choose) : nothing}
  <details ?open=${open}>
    <summary>${t('troubleTitle')}</summary>
    <ul class="stack">
      <li>${networkAdvice('sameWifi')}</li>
      ${networks.length > 1 ? html`<li>${t('troubleNetworks')}</li>` : nothing}
      <li>
        ${networkAdvice('firewall', { platform, port })}
        ${firewallCommands(platform, port).map((command) => html`<code translate="no">${command}</code>`)}
      </li>
    </ul>
  </details>`;
}

export function onComputer({ phone }: HomeStatus, state: CodeState, change: ChangeCode): unknown {
  if (!phone) return setting(t('off'), switchOn(t('switchOn')));
  if ('problem' in phone)
    return html`<p class="notice bad" role="alert">${phone.problem === 'noNetwork' ? networkAdvice('noNetwork') : t(phone.problem, phone)}</p>
      <div class="row">${phone.problem === 'portTaken' ? switchOn(t('newPort'), { port: 'new' }) : nothing}${switchOff()}</div>`;
  const { setup } = phone;
  if (!setup) return nothing;
  const url = new URL(phone.url);
  const toCamera = state.purpose === 'toCamera';
  const link = `${url}?token=${setup.token}#/${toCamera ? `table/camera?game=${state.game}` : 'phone'}`;
  const warnings = html`<div class="phone-warnings">${systems.map((system) => warningPicture(system, url.hostname))}</div>`;
  return html`${setting(t('isOn'), switchOff())}
    ${setup.movedFrom ? html`<p class="notice">${t('moved', { before: new URL(setup.movedFrom).host, now: url.host })}</p>` : nothing}
    <div class="cards phone-columns">
      <section class="card stack">
        <h2>${t('scan')}</h2>
        ${codePicture(link)}
        <b class="phone-code" translate="no">${url.origin}</b>
        ${onThisMachine ? nothing : html`<a class="button primary" href=${link}>${t('openHere')}</a>`}
        <p class="notice ${setup.reached ? 'good' : ''}" role="status">${t(setup.reached ? 'reached' : 'waiting')}</p>
        ${choices(t('purpose'), labelled(['toCamera', 'toInstall'], t), state.purpose, (purpose) => change({ purpose }))}
        ${toCamera ? gameSelect(state.game, (game) => change({ game })) : nothing}
        ${networkHelp(setup, url, state.overdue && !setup.reached)}
      </section>
      <div class="stack">
        ${card(t('warningTitle'), warnings, html`<p>${t('warningWhy', { host: url.hostname })}</p>`)}
        ${toCamera ? card(t('propUp'), proppedPhone()) : nothing}
        ${card(t('toInstall'), html`<p>${t('installOnPhone', { install: t('installTitle') })}</p>`, fingerprint(phone.fingerprint))}
      </div>
    </div>`;
}
