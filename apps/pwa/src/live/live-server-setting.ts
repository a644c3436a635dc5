import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { home, servedByBridge } from '../platform/home.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { card, field, submitted } from '../ui/controls.ts';
import { AppElement } from '../ui/element.ts';
import { checkServer, parseServer, type ServerCheck, servedLive } from './server.ts';

const t = catalogue('liveServer', {
  title: 'Live games',
  served: 'This site has a live server. Choose Live as the opponent in a new game.',
  atHome:
    'Devices on your home network can play each other through the computer. Choose Live as the opponent in a new game.',
  missing: 'The computer cannot offer live games. {reason}',
  address: 'Server address',
  save: 'Use this server',
  none: 'To play someone far away move by move, give the address of a Fox & Geese server. Your club or family can run one.',
  chosen: 'Live is now among the opponents in a new game.',
  checking: 'Asking the server…',
  invalid: 'That is not a web address. Write one like https://games.example.',
  insecure:
    'A secure page cannot reach a plain http server. Use its https address, or open the app from the server itself.',
  silent: 'No Fox & Geese server answered there. Check the address and your connection.',
  refused: 'That server does not admit this site. Whoever runs it must add --allow-origin {site}.',
});

export function liveProblemNotice(): TemplateResult | undefined {
  const reason = home.status?.liveProblem;
  return reason ? html`<p class="notice small">${t('missing', { reason })}</p>` : undefined;
}

/** Points an app on a static site at a live server. */
@customElement('live-server-setting')
export class LiveServerSetting extends AppElement {
  @state() private finding: ServerCheck | 'none' | 'checking' = settings().server ? 'chosen' : 'none';

  async #save(text: string): Promise<void> {
    const server = text && parseServer(text);
    this.finding = 'checking';
    this.finding = text ? await checkServer(server) : 'none';
    if (this.finding === 'chosen' || this.finding === 'none') changeSettings({ server });
  }

  protected override render(): TemplateResult {
    if (servedLive()) return card(t('title'), html`<p>${t('served')}</p>`);
    return html`<form class="card stack" @submit=${submitted((text) => this.#save(text))}>
      <h2>${t('title')}</h2>
      ${servedByBridge && !settings().server ? (liveProblemNotice() ?? html`<p>${t('atHome')}</p>`) : nothing}
      <p role="status">${t(this.finding, { site: location.origin })}</p>
      ${field(t('address'), html`<input class="input" name="server" inputmode="url" autocapitalize="none" spellcheck="false" value=${settings().server} />`)}
      <div class="row"><button class="button" ?disabled=${this.finding === 'checking'}>${t('save')}</button></div>
    </form>`;
  }
}
