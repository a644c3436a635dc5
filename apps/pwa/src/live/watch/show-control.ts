import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { tool } from '../../ui/controls.ts';
import { type MenuItem, openDialog } from '../../ui/dialog.ts';
import { AppElement } from '../../ui/element.ts';
import { icon } from '../../ui/icons.ts';
import { sendUrl } from '../../ui/send.ts';
import { reachNotice } from '../../ui/use-on-phone.ts';
import { liveServer, roomAddress, roomLink } from '../server.ts';
import { codeLink, parseClubCode } from './links.ts';
import { t } from './messages.ts';
import { startShow, stopShow } from './sender.ts';
import { type Show, showing, shows } from './showing.ts';
import './watch.css';

export { relay } from './sender.ts';

const openShowDialog = (match?: string): unknown =>
  openDialog(t('title'), () => html`<show-control class="stack" open .match=${match}></show-control>`);

/** For a round's menu, where there is a server. */
export const watchItem = (match: string): MenuItem | false =>
  Boolean(shows.read().show ?? liveServer()) && ['eye', t('title'), () => openShowDialog(match)];

function whileShown({ server, room, club }: Show): TemplateResult {
  const link = room && roomLink({ server, room }, undefined, 'watch');
  const chooseClub = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const code = parseClubCode(field.value);
    field.setCustomValidity(code || !field.value.trim() ? '' : t('badCode'));
    if (field.reportValidity()) startShow(server, { club: code });
  };
  return html`${link ? [reachNotice(link), codeLink(link)] : nothing}
    <p class=${showing.problem ? 'notice bad' : 'muted'} role="status">${showing.problem ?? t(link ? 'isOn' : 'connecting')}</p>
    <button class="button primary" ?disabled=${!link} @click=${() => link && sendUrl(link)}>${icon('share')}${t('send')}</button>
    <label class="field">${t('clubCode')}
      <input class="input" autocapitalize="characters" autocomplete="off" spellcheck="false" .value=${club ?? ''} @change=${chooseClub} />
    </label>
    <div class="actions">
      ${club ? html`<a class="button" href=${roomAddress({ server, room: club }, undefined, 'club')}>${t('club')}</a>` : nothing}
      <button class="button" @click=${stopShow}>${t('stop')}</button>
    </div>`;
}

/** A sign in a round's header while this device's games are shown. When `open`, it is the dialog that the sign leads to. */
@customElement('show-control')
export class ShowControl extends AppElement {
  @property() match?: string;
  @property({ type: Boolean }) open = false;

  override connectedCallback(): void {
    super.connectedCallback();
    showing.addEventListener('change', () => this.requestUpdate(), { signal: this.signal });
  }

  protected override render(): unknown {
    const { show, stopped } = shows.read();
    const { match } = this;
    const server = show?.server ?? liveServer();
    const label = showing.problem ?? t('isOn');
    if (!this.open)
      return (
        show && tool('eye', label, () => openShowDialog(match), { bare: true, pressed: !showing.problem })
      );
    if (show && show.match === match) return whileShown(show);
    return html`<p>${t('what')}</p>
      ${stopped.length > 0 ? html`<p class="notice" role="status">${t('stopping')}</p>` : nothing}
      <button class="button primary" @click=${() => server && startShow(server, { match })}>${icon('eye')}${t('start')}</button>
      ${show ? html`<button class="button" @click=${stopShow}>${t('stop')}</button>` : nothing}`;
  }
}
