// The two pages before a live game begins: the host's, and the guest's.

import { gameOf, type Match } from '@fox-geese/match';
import { describeVariant, opponent, type Side, sideNoun, variantOf } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { t as play } from '../round/messages.ts';
import { formatTime } from '../round/player-bars.ts';
import { givenName } from '../round/players.ts';
import { describeStakes } from '../round/score.ts';
import { ownNameField } from '../round/setup-fields.ts';
import { action, button, submitted } from '../ui/controls.ts';
import { thumbnail } from '../ui/game-card.ts';
import { addressOf, aimOf, isHouse, titleOf } from '../ui/game-names.ts';
import { icon } from '../ui/icons.ts';
import { sidePicture } from '../ui/pictures.ts';
import { qrCode, sendUrl } from '../ui/send.ts';
import { reachNotice } from '../ui/use-on-phone.ts';
import type { LiveRoom } from './live-room.ts';
import { t } from './messages.ts';

function describeClock({ clock }: Match): string {
  if (!clock) return t('noClock');
  const times = { time: formatTime(clock.initialMs), increment: formatTime(clock.incrementMs) };
  return t(clock.incrementMs ? 'clock' : 'plainClock', times);
}

/** What is to be played, for the player of `side`. */
function terms(match: Match, side: Side): TemplateResult {
  const variant = variantOf(gameOf(match));
  return html`<section class="card pictured">
    ${thumbnail(variant.id)}
    <div class="stack">
      <h2>${isHouse(variant) ? titleOf(variant) : describeVariant(variant)}</h2>
      <p class="row">${sidePicture(variant.id, side)}<b>${t('youPlay', { side: sideNoun(variant, side) })}</b></p>
    </div>
    <p class="muted">${aimOf(variant)} ${describeClock(match)} ${describeStakes(match)}</p>
    ${action('book', play('rules'), `#/rules/${encodeURIComponent(addressOf(variant))}`)}
  </section>`;
}

export function hostPage(room: LiveRoom, match: Match, link: string): TemplateResult {
  const { online, you } = room;
  const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();
  const send = (): unknown => sendUrl(link, t('invitationText', { game: titleOf(variantOf(gameOf(match))) }));
  return html`<div class="page narrow">
    <header class="setting"><h1>${t('inviteTitle')}</h1><waiting-games .except=${match.id}></waiting-games></header>
    <section class="card stack">
      <p>${t('inviteHelp')}</p>
      ${reachNotice(link)}
      <label class="field">
        ${t('invitation')}<input class="input" readonly translate="no" .value=${link} @focus=${selectAll} />
      </label>
      ${action('share', t('send'), send, 'primary')}
      <img class="qr" width="220" alt=${t('code')} src=${qrCode(link)} />
      <p class="muted" role="status">${t(online ? 'waiting' : 'offline')}</p>
      ${button(t('withdraw'), online && (() => room.withdraw()))}
    </section>
    ${terms(match, you[0])}
  </div>`;
}

export function guestPage(match: Match, side: Side, join: () => void, online: boolean): TemplateResult {
  const host = givenName(match, opponent(side));
  return html`<form class="page narrow" @submit=${submitted(join)}>
    <h1>${host ? t('joinTitleFrom', { host }) : t('joinTitle')}</h1>
    ${terms(match, side)}
    ${ownNameField()}
    <button class="button primary">${icon('play')}${t('join')}</button>
    ${online ? nothing : html`<p class="muted" role="status">${t('offline')}</p>`}
  </form>`;
}
