import { gameOf, type Match } from '@fox-geese/match';
import { opponent, type Side, sideNoun, variantOf } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { navigate } from '../platform/address.ts';
import { here } from '../platform/home.ts';
import { locale } from '../platform/language.ts';
import { newGameAddress, type OwnersNews, renderPlain } from '../round/plain-layout.ts';
import { givenName } from '../round/players.ts';
import { RoundView } from '../round/round-view.ts';
import { describeStakes } from '../round/score.ts';
import { ownNameField } from '../round/setup-fields.ts';
import { settings } from '../storage/settings.ts';
import { action, t as app, button, field, icon, messagePage, submitted } from '../ui/controls.ts';
import type { MenuItem } from '../ui/dialog.ts';
import { Screen } from '../ui/element.ts';
import { thumbnail } from '../ui/game-card.ts';
import { addressOf, aimOf, nameOf, sidePicture, titleOf } from '../ui/game-names.ts';
import { qrCode, sendUrl } from '../ui/send.ts';
import { homeRemedy, reachNotice } from '../ui/use-on-phone.ts';
import type { LiveRoom } from './live-room.ts';
import { t } from './messages.ts';
import { liveRoom, NEW_ROOM } from './rooms.ts';
import { roomAddress, roomLink, serverOf } from './server.ts';

const UNITS_MS = Object.entries({ day: 86_400_000, minute: 60_000, second: 1000 });

/** "3 days", "5 minutes" or "90 seconds". */
function inWords(ms: number): string {
  const [unit, size] = UNITS_MS.find(([, size]) => ms % size === 0) ?? UNITS_MS[2];
  return (ms / size).toLocaleString(locale(), { style: 'unit', unit, unitDisplay: 'long' });
}

function describeClock({ clock }: Match): string {
  if (!clock) return t('noClock');
  const times = { time: inWords(clock.initialMs), increment: inWords(clock.incrementMs) };
  return t(clock.incrementMs ? 'clock' : 'plainClock', times);
}

/** What is to be played, for the player of `side`. */
function terms(match: Match, side: Side): TemplateResult {
  const variant = variantOf(gameOf(match));
  return html`<section class="card pictured">
    ${thumbnail(variant.id)}
    <div class="stack">
      <h2>${nameOf(variant)}</h2>
      <p class="row">${sidePicture(variant.id, side)}<b>${t('youPlay', { side: sideNoun(variant, side) })}</b></p>
    </div>
    <p class="muted">${aimOf(variant)} ${describeClock(match)} ${describeStakes(match)}</p>
    ${action('book', app('rules'), `#/rules/${encodeURIComponent(addressOf(variant))}`)}
  </section>`;
}

function hostPage(room: LiveRoom, match: Match, link: string): TemplateResult {
  const { online, you } = room;
  const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();
  const send = (): unknown => sendUrl(link, t('invitationText', { game: titleOf(variantOf(gameOf(match))) }));
  return html`<div class="page narrow">
    <header class="setting"><h1>${t('inviteTitle')}</h1><waiting-games .except=${match.id}></waiting-games></header>
    <section class="card stack">
      <p>${t('inviteHelp')}</p>
      ${reachNotice(link)}
      ${field(t('invitation'), html`<input class="input" readonly translate="no" .value=${link} @focus=${selectAll} />`)}
      ${action('share', t('send'), send, 'primary')}
      <img class="qr" width="220" alt=${t('code')} src=${qrCode(link)} />
      <p class="muted" role="status">${t(online ? 'waiting' : 'offline')}</p>
      ${button(t('withdraw'), online && (() => room.withdraw()))}
    </section>
    ${terms(match, you[0])}
  </div>`;
}

function guestPage(match: Match, side: Side, join: () => void, online: boolean): TemplateResult {
  const host = givenName(match, opponent(side));
  return html`<form class="page narrow" @submit=${submitted(join)}>
    <h1>${host ? t('joinTitleFrom', { host }) : t('joinTitle')}</h1>
    ${terms(match, side)}
    ${ownNameField()}
    <button class="button primary">${icon('play')}${t('join')}</button>
    ${online ? nothing : html`<p class="muted" role="status">${t('offline')}</p>`}
  </form>`;
}

const ROOM_ID = /^[\w-]{16}$/;
/** The app's secrets are 32 hex digits, and nobody's has under 22 characters. */
const CUT_SECRET = /^(?:[\da-f]{0,31}|.{0,21})$/;

function menuItems({ address, you }: LiveRoom): (MenuItem | false)[] {
  if (!address) return [];
  return [
    ['share', t('watchingLink'), () => sendUrl(roomLink(address))],
    you.length > 0 && ['plug', t('realBoard'), () => navigate(roomAddress(address, undefined, 'table/live'))],
  ];
}

/** Opens a room of a live server: its invitation, and then its round. */
export class LiveScreen extends Screen {
  #room?: LiveRoom;
  #view?: RoundView;

  protected override enter(): void {
    const server = serverOf(this.query);
    const [id = ''] = this.params;
    const wanted = id === NEW_ROOM ? history.state : ROOM_ID.test(id) && id;
    if (!server || !wanted) return;
    const room = liveRoom(server, wanted);
    this.#room = room;
    room.subscribe(() => this.#changed(room), this.signal);
    room.lookAt(this.signal);
  }

  #changed(room: LiveRoom): void {
    const { address } = room;
    this.requestUpdate();
    if (!room.isRound() || !address) return;
    if (room.withdrawn && this.#view) this.redirect(newGameAddress(this.#view));
    // What is in the address bar may be passed on, so it becomes the watching link.
    if (room.you.length > 0 && this.address !== roomAddress(address))
      this.setAddress(roomAddress(address), null);
    if (this.#view) return;
    this.#view = new RoundView(this, room, this.signal, () => menuItems(room));
    this.#view.stepByKeys();
  }

  #remedy({ online, heard, tried, you: [you] }: LiveRoom): ReturnType<typeof homeRemedy> {
    const alone = Boolean(you && heard && !heard.match.outcome && !heard.present[opponent(you)]);
    return tried && serverOf(this.query) === here() ? homeRemedy(online, alone) : undefined;
  }

  #news(room: LiveRoom): OwnersNews {
    const { online, heard, pending } = room;
    const [you] = room.you;
    const remedy = this.#remedy(room);
    const isLost = room.tried && !online;
    const isInvited = !you && this.query.has('invite');
    const opponentIs = you && heard?.present[opponent(you)] ? 'opponentHere' : 'opponentAway';
    return {
      place: t(!you ? 'watching' : online ? opponentIs : 'title'),
      action: remedy?.action,
      notes: [
        isLost && t(pending ? 'offlinePending' : 'offline'),
        remedy?.text,
        heard?.relayed && !heard.present.fox && t('senderAway'),
        room.isVacant ? t('notBegun') : isInvited && t('used'),
      ],
    };
  }

  protected override render(): TemplateResult {
    const room = this.#room;
    if (!room || room.problem) return messagePage(t('cannotOpen'), room?.problem ?? t('badAddress'));
    const { address, online, heard } = room;
    if (!this.#view || !address) {
      const remedy = this.#remedy(room);
      const waiting = t(room.tried && !online ? 'unreachable' : 'connecting');
      return messagePage(t('title'), remedy?.text ?? waiting, remedy?.action);
    }
    const { match } = this.#view;
    const [you] = room.you;
    const invitation = this.query.get('invite');
    if (room.isVacant && you) return hostPage(room, match, roomLink(address, room.seat?.invitation));
    if (!heard?.vacant || invitation === null) return renderPlain(this.#view, this.#news(room));
    if (CUT_SECRET.test(invitation)) return messagePage(t('cannotOpen'), t('badAddress'));
    return guestPage(match, heard.vacant, () => room.join(invitation, settings().name || undefined), online);
  }
}
