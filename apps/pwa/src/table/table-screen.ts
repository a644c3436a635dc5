import type { TableTopic } from '@fox-geese/match/table-messages';
import type { PublicView } from '@fox-geese/match/table-public';
import { parseVariant, RulesError } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { serverOf } from '../live/server.ts';
import { rememberName } from '../storage/house-rules.ts';
import { icon } from '../ui/icons.ts';
import { keepAwake } from '../ui/keep-awake.ts';
import { boardRatio } from '../ui/pictures.ts';
import { thumbnail } from '../ui/thumbnail.ts';
import { toast } from '../ui/toast.ts';
import { ConnectingScreen } from './connecting-screen.ts';
import { tableBoard } from './diagram.ts';
import { chooseNewGame } from './dialogs.ts';
import type { Follower } from './follower.ts';
import { LiveSeat } from './live-seat.ts';
import { t } from './messages.ts';
import { tableStatus } from './status.ts';
import { tableTools } from './tools.ts';
import { describeGame } from './wording.ts';

/** The game on a real board, to be read from across the table. */
@customElement('table-screen')
export class TableScreen extends ConnectingScreen {
  protected readonly topics: TableTopic[] = ['games', 'provisional'];
  /** The table that has had a board. Its game stays on the screen if the board goes away. */
  #seated?: Follower;
  #awake = false;

  /** A printed code opens `#/table?game=<variant>`, and the computer's code `#/table/camera?game=<variant>`. */
  override connectedCallback(): void {
    const game = this.query.get('game');
    try {
      this.wanted = game ? parseVariant(game) : undefined;
      if (this.wanted) rememberName({ variant: this.wanted.id, name: this.query.get('name') ?? '' });
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      toast(t('unknownRules', { reason: error.sentence }));
    }
    super.connectedCallback();
    if (this.params[0] === 'camera' && isSecureContext) this.useCamera();
  }

  #setWantedGame(): void {
    const { wanted, follower } = this;
    const view = follower?.view;
    if (!wanted || !view || !(this.source || view.board)) return;
    this.wanted = undefined;
    this.setAddress('#/table');
    const isSame = view.game.variant === wanted.id;
    // A game under way is never ended without asking.
    if (view.outcome || (!isSame && view.game.moves.length === 0))
      follower.send({ type: 'new-game', variant: wanted.id, computer: null });
    else if (!isSame) chooseNewGame(follower, view, wanted);
  }

  /** At `#/table/live/<room>` the table is this device's seat in a live game. */
  protected override followerFor(topics: TableTopic[], onChange: () => void, signal: AbortSignal): Follower {
    const [kind, room] = this.params;
    const server = serverOf(this.query);
    return kind === 'live' && room && server
      ? new LiveSeat(topics, onChange, { server, room, signal })
      : super.followerFor(topics, onChange, signal);
  }

  protected override willUpdate(): void {
    this.#setWantedGame();
    const { follower } = this;
    if (follower?.view?.board || follower?.view?.game.moves.length) this.#seated = follower;
    if (this.#awake || !(this.source === 'camera' || this.#seated)) return;
    this.#awake = true;
    keepAwake(this.signal);
  }

  #cameraPage(follower: Follower, view: PublicView): TemplateResult {
    return html`<div class="page table-camera">
      <h1>${t('cameraTitle')}</h1>
      <camera-panel></camera-panel>
      <div class="stack">
        <div class="table-setting-up">
          ${thumbnail(view.game.variant, view.position)}
          <p><b>${describeGame(view)}</b><span class="muted">${t('cameraSetUp')}</span></p>
        </div>
        <div class="row">
          ${view.distant ? nothing : html`<button type="button" class="button" @click=${() => chooseNewGame(follower, view)}>${icon('plus')}${t('newGame')}</button>`}
          <button type="button" class="button" @click=${() => this.chooseAgain()}>${icon('plug')}${t('otherWay')}</button>
        </div>
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { follower } = this;
    const view = follower?.view;
    const byCamera = this.source === 'camera';
    if (view && byCamera && !view.board) return this.#cameraPage(follower, view);
    if (!view || this.choosing || this.#seated !== follower) return this.connectPage(t('connectTitle'));
    return html`<div class="table-layout" style=${styleMap({ '--board-ratio': boardRatio(view.game.variant) })}>
      <div class="board-area">${tableBoard(this, follower, view)}</div>
      <div class="table-panel">
        ${tableStatus(this, follower, view)}
        ${byCamera ? html`<camera-panel compact></camera-panel>` : nothing}
        ${!view.board && !follower.offline ? html`<button type="button" class="button" @click=${() => this.chooseAgain()}>${icon('plug')}${t('connect')}</button>` : nothing}
        ${view.simulated ? html`<a class="button" href="#/simulator">${t('moveSimulated')}</a>` : nothing}
        ${tableTools(this, follower, view, () => this.chooseAgain())}
      </div>
    </div>`;
  }
}
