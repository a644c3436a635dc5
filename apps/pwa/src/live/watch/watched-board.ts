import '@fox-geese/board';
import { gameOf, type Match, timeLeft } from '@fox-geese/match';
import type { LiveMessage, RoomView } from '@fox-geese/match/live-messages';
import { describeTurn, type Side, sideName, variantOf } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { formatTime, isLit } from '../../round/parts/seats.ts';
import { playerName } from '../../round/players.ts';
import { describeEnding } from '../../round/words.ts';
import { AppElement } from '../../ui/element.ts';
import { titleOf } from '../../ui/game-names.ts';
import { sidePicture } from '../../ui/pictures.ts';
import { t as live } from '../messages.ts';
import { roomAddress } from '../server.ts';
import { callServer, type ServerLine } from './line.ts';
import { t } from './messages.ts';

const REDRAW_MS = 250;

/** A name, with the clock or the score. */
function player(match: Match, side: Side, now: number): TemplateResult {
  const { outcome, clock } = match;
  const score = outcome && (outcome.winner === 'draw' ? '½' : Number(outcome.winner === side));
  return html`<p class="player ${isLit(match, side) ? 'lit' : ''}" style="grid-area: ${side}">
    ${sidePicture(match.variant, side)}
    <b translate="no">${playerName(match, side) ?? sideName(variantOf(gameOf(match)), side)}</b>
    <span>${score ?? (clock ? formatTime(timeLeft(clock, side, now)) : nothing)}</span>
  </p>`;
}

/** One room, as large as its place allows. */
@customElement('watched-board')
export class WatchedBoard extends AppElement {
  @property() server = '';
  @property() room = '';
  /** As it was last heard, and when. */
  @state() private heard?: RoomView & { at: number };
  @state() private trouble? = t('connecting');

  override connectedCallback(): void {
    super.connectedCallback();
    // A game that a server has lost comes back with its sender.
    const hear = (message?: LiveMessage): unknown =>
      message?.type === 'pong' ? this.trouble && line.ask() : this.#hear(message);
    const line: ServerLine = callServer(
      this.server,
      () => ({ type: 'enter', room: this.room }),
      hear,
      this.signal,
    );
    const timer = setInterval(() => this.heard?.match.clock?.running && this.requestUpdate(), REDRAW_MS);
    this.signal.addEventListener('abort', () => clearInterval(timer));
  }

  #hear(message?: LiveMessage): void {
    if (message) this.heard = undefined;
    this.trouble = t(message ? 'gone' : 'notConnected');
    if (message?.type !== 'room') return;
    try {
      gameOf(message.room.match);
      [this.heard, this.trouble] = [{ ...message.room, at: Date.now() }, undefined];
    } catch {
      this.trouble = live('unreadable');
    }
  }

  protected override render(): TemplateResult {
    const { heard, server, room } = this;
    if (!heard) return html`<p class="empty muted" role="status">${this.trouble}</p>`;
    const { match } = heard;
    const game = gameOf(match);
    const isBehind = this.trouble || (heard.relayed && !heard.present.fox && !match.outcome);
    const now = isBehind ? 0 : heard.now + Date.now() - heard.at;
    const ending = match.outcome && describeEnding(match, match.outcome);
    const turn = heard.vacant ? live('notBegun') : describeTurn(game);
    return html`<a class="card ${isBehind ? 'behind' : ending ? 'over' : ''}" href=${roomAddress({ server, room })}>
      ${player(match, 'fox', now)}
      <fox-geese-board inert bare readonly no-coordinates .game=${match}></fox-geese-board>
      ${player(match, 'geese', now)}
      <div class="words">
        <h2>${titleOf(variantOf(game))}</h2>
        <p role="status">${isBehind ? t('behind') : ending ? html`<b>${ending.headline}</b> · ${ending.why}` : turn}</p>
      </div>
    </a>`;
  }
}
