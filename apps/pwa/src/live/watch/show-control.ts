import { watchLimits } from '@fox-geese/match/live-messages';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { action, button, field, tool } from '../../ui/controls.ts';
import { type MenuItem, openDialog } from '../../ui/dialog.ts';
import { AppElement } from '../../ui/element.ts';
import { qrCode, sendUrl } from '../../ui/send.ts';
import { reachNotice } from '../../ui/use-on-phone.ts';
import { watchText as t } from '../messages.ts';
import { liveServer, roomAddress, roomLink } from '../server.ts';
import { startShow, stopShow } from './sender.ts';
import { type Show, showing, shows } from './showing.ts';

/** None can be taken for another from across a room. */
const CODE_LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

/** The same all afternoon, so that a projector which has left its page finds the players' boards again. */
export function ownClubCode(): string {
  const { started } = shows.read();
  if (started && Date.now() - started.at < watchLimits.clubHours * 3_600_000) return started.club;
  const club = [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => CODE_LETTERS[byte % 32]).join('');
  shows.change({ started: { club, at: Date.now() } });
  return club;
}

/** As it is typed, in any case and with any spaces. */
export const parseClubCode = (text: string): string | undefined =>
  /^[A-HJ-NP-Z2-9]{8}$/.exec(text.toUpperCase().replace(/\W/g, ''))?.[0];

export const codeLink = (link: string): TemplateResult =>
  html`<a href=${link} target="_blank"><img class="qr" width="200" alt=${t('code')} src=${qrCode(link)} /></a>`;

export { relay } from './sender.ts';

const openShowDialog = (match?: string): unknown =>
  openDialog(t('title'), () => html`<show-control class="stack" open .match=${match}></show-control>`);

/** For a round's menu, where there is a server. */
export const watchItem = (match: string): MenuItem | false =>
  Boolean(shows.read().show ?? liveServer()) && ['eye', t('title'), () => openShowDialog(match)];

function whileShown({ server, room, club }: Show): TemplateResult {
  const link = room && roomLink({ server, room }, undefined, 'watch');
  const chooseClub = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const code = parseClubCode(input.value);
    input.setCustomValidity(code || !input.value.trim() ? '' : t('badCode'));
    if (input.reportValidity()) startShow(server, { club: code });
  };
  return html`${link ? [reachNotice(link), codeLink(link)] : nothing}
    <p class=${showing.problem ? 'notice bad' : 'muted'} role="status">${showing.problem ?? t(link ? 'isOn' : 'connecting')}</p>
    ${action('share', t('send'), !!link && (() => sendUrl(link)), 'primary')}
    ${field(t('clubCode'), html`<input class="input" autocapitalize="characters" autocomplete="off" spellcheck="false" .value=${club ?? ''} @change=${chooseClub} />`)}
    <div class="actions">
      ${club ? html`<a class="button" href=${roomAddress({ server, room: club }, undefined, 'club')}>${t('club')}</a>` : nothing}
      ${button(t('stop'), stopShow)}
    </div>`;
}

/** A sign in a round's header while this device's games are shown. When `open`, it is the dialog that the sign leads to. */
@customElement('show-control')
export class ShowControl extends AppElement {
  @property() match?: string;
  @property({ type: Boolean }) open = false;

  protected override enter(): void {
    showing.subscribe(() => this.requestUpdate(), this.signal);
  }

  protected override render(): unknown {
    const { show, stopped } = shows.read();
    const { match } = this;
    const server = show?.server ?? liveServer();
    const label = showing.problem ?? t('isOn');
    const state = { bare: true, pressed: !showing.problem };
    if (!this.open) return show && tool('eye', label, () => openShowDialog(match), state);
    if (show && show.match === match) return whileShown(show);
    return html`<p>${t('what')}</p>
      ${stopped.length > 0 ? html`<p class="notice" role="status">${t('stopping')}</p>` : nothing}
      ${action('eye', t('start'), () => server && startShow(server, { match }), 'primary')}
      ${show ? button(t('stop'), stopShow) : nothing}`;
  }
}
