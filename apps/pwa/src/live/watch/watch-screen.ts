import { gameOf } from '@fox-geese/match';
import { type LiveMessage, watchLimits } from '@fox-geese/match/live-messages';
import { describeTurn, type Side, variantOf } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { navigate, parseAddress } from '../../platform/address.ts';
import { clockFace, playerBar } from '../../round/player-bars.ts';
import { describeEnding } from '../../round/words.ts';
import type { RoomAddress } from '../../storage/saved-game.ts';
import { button, messagePage, tool } from '../../ui/controls.ts';
import { toast } from '../../ui/dialog.ts';
import { AppElement, Screen } from '../../ui/element.ts';
import { titleOf } from '../../ui/game-names.ts';
import { keepAwake } from '../../ui/keep-awake.ts';
import { sendUrl } from '../../ui/send.ts';
import { reachNotice } from '../../ui/use-on-phone.ts';
import type { LiveRoom } from '../live-room.ts';
import { t as live, watchText as t } from '../messages.ts';
import { liveRoom } from '../rooms.ts';
import { liveServer, roomAddress, roomLink, serverOf } from '../server.ts';
import { callServer } from './line.ts';
import { startShow, stopShow } from './sender.ts';
import { codeLink, ownClubCode, parseClubCode } from './show-control.ts';
import { showing, shows } from './showing.ts';
import './watch.css';
import '@fox-geese/board';

const REDRAW_MS = 250;

/** One room, as large as its place allows. */
@customElement('watched-board')
export class WatchedBoard extends AppElement {
  @property({ attribute: false }) address!: RoomAddress;
  #room!: LiveRoom;

  protected override enter(): void {
    this.#room = liveRoom(this.address.server, this.address.room);
    this.#room.subscribe(() => this.requestUpdate(), this.signal);
    this.#room.lookAt(this.signal, false);
    const timer = setInterval(() => this.#room.match?.clock?.running && this.requestUpdate(), REDRAW_MS);
    this.signal.addEventListener('abort', () => clearInterval(timer));
  }

  protected override render(): TemplateResult {
    const { match, heard, problem, online, tried, now } = this.#room;
    const trouble =
      problem === live('unreadable') ? problem : t(problem ? 'gone' : tried ? 'notConnected' : 'connecting');
    if (!match || !heard || problem) return html`<p class="empty muted" role="status">${trouble}</p>`;
    const { outcome } = match;
    const game = gameOf(match);
    const isBehind = !online || (heard.relayed && !heard.present.fox && !outcome);
    const ending = outcome && describeEnding(match, outcome);
    const turn = heard.vacant ? live('notBegun') : describeTurn(game);
    const score = (side: Side): unknown =>
      outcome?.winner === 'draw' ? '½' : Number(outcome?.winner === side);
    const bar = (side: Side): unknown =>
      playerBar(match, side, outcome ? html`<b>${score(side)}</b>` : clockFace(match, side, now));
    return html`<a class="card ${isBehind ? 'behind' : ending ? 'over' : ''}" href=${roomAddress(this.address)}>
      ${bar('fox')} <fox-geese-board inert bare readonly no-coordinates .game=${match}></fox-geese-board> ${bar('geese')}
      <div class="words ${isBehind ? 'bad' : 'muted'}">
        <h2>${titleOf(variantOf(game))}</h2>
        <p role="status">${isBehind ? t('behind') : ending ? html`<b>${ending.headline}</b> · ${ending.why}` : turn}</p>
      </div>
    </a>`;
  }
}

const LIST_MS = 2000;

/** A screen that lies on its side shows all at once, in the columns that give the largest boards. A phone scrolls. */
function columnsFor(count: number): number {
  if (innerWidth < innerHeight) return count > 3 ? 2 : 1;
  const boardIn = (columns: number): number => {
    const [across, down] = [innerWidth / columns, innerHeight / Math.ceil(count / columns)];
    // The names go above and below a board, or else beside it.
    return Math.max(Math.min(across, 0.7 * down), Math.min(0.55 * across, down));
  };
  const sizes = Array.from({ length: count }, (_, index) => boardIn(index + 1));
  return sizes.indexOf(Math.max(...sizes)) + 1;
}

/** `#/watch/ROOM` shows one game, and `#/club/CODE` all that their players have put there. */
export class WatchScreen extends Screen {
  @state() private rooms: string[] = [];
  @state() private lost = false;
  #server?: string;
  #club?: string;

  protected override enter(): void {
    const { signal } = this;
    const [id] = this.params;
    const isClub = parseAddress(this.address).name === 'club';
    const server = id || this.query.has('server') ? serverOf(this.query) : liveServer();
    if (server && isClub && !id)
      this.redirect(roomAddress({ server, room: ownClubCode() }, undefined, 'club'));
    const club = isClub && id ? parseClubCode(id) : undefined;
    if (!server || !(isClub ? club : id)) return;
    [this.#server, this.#club, this.rooms] = [server, club, club ? [] : [id]];
    keepAwake(signal);
    addEventListener('resize', () => this.requestUpdate(), { signal });
    showing.subscribe(() => this.requestUpdate(), signal);
    if (!club) return;
    const hear = (message?: LiveMessage): void => {
      this.lost = !message;
      if (message?.type === 'club') this.rooms = message.rooms;
    };
    const ask = callServer(server, () => ({ type: 'club', club }), hear, signal);
    const timer = setInterval(ask, LIST_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  #addButton(server: string, club: string): TemplateResult {
    const add = (): void => {
      startShow(server, { club });
      toast(t('added'));
      navigate('#/games');
    };
    const isAdded = shows.read().show?.club === club;
    return isAdded ? button(t('stop'), stopShow) : button(t('add'), add, 'primary');
  }

  protected override render(): TemplateResult {
    const [server, club, { rooms }] = [this.#server, this.#club, this];
    if (!server && !this.params[0]) return messagePage(t('club'), t('noServer'));
    if (!server) return messagePage(live('cannotOpen'), live('badAddress'));
    const link = roomLink({ server, room: club ?? rooms[0] }, undefined, club ? 'club' : 'watch');
    const hint = this.lost ? 'notConnected' : rooms.length < watchLimits.clubBoards ? 'scan' : 'full';
    const invitation = html`<section class="invitation">
      ${codeLink(link)}
      <p role="status"><b translate="no">${club?.replace(/.{4}/, '$& ')}</b> ${t(hint, { count: rooms.length })}</p>
    </section>`;
    return html`<div class="watch column">
      <header class="row">
        <h1>${club ? t('club') : live('watching')}</h1>
        ${club ? this.#addButton(server, club) : nothing}
        ${tool('share', t('send'), () => sendUrl(link), { bare: true })}
        ${document.fullscreenEnabled && innerWidth > innerHeight ? tool('expand', t('fullScreen'), () => this.firstElementChild?.requestFullscreen(), { bare: true }) : nothing}
      </header>
      ${club ? reachNotice(link) : nothing}
      <div class="boards" style="--columns: ${columnsFor(rooms.length + (club ? 1 : 0))}">
        ${repeat(rooms, String, (room) => html`<watched-board .address=${{ server, room }}></watched-board>`)} ${club && invitation}
      </div>
    </div>`;
  }
}
