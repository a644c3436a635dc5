import type { TableCommand } from '@fox-geese/match/table-messages';
import { copyGame } from '@fox-geese/rules';
import type { Model } from '@fox-geese/sensors/simulators';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { servedByBridge } from '../platform/host.ts';
import { messagePage } from '../ui/controls.ts';
import { icon } from '../ui/icons.ts';
import { boardRatio } from '../ui/pictures.ts';
import { tableBoard } from './diagram.ts';
import { FollowingScreen } from './following-screen.ts';
import { bridgeLine } from './lines.ts';
import { t } from './messages.ts';
import { simulatorLine } from './simulated-table.ts';
import { tableStatus } from './status.ts';
import { tableTools } from './tools.ts';
import './virtual-board.ts';
import { adviceOf } from './wording.ts';

/** Besides the home-made board, which is as large as the game needs. */
const makes: Partial<Record<Model, string>> = {
  chessnut: 'Chessnut Air',
  dgt: 'DGT e-Board',
  'dgt-10x10': 'DGT 10×10',
  chesslink: 'Millennium ChessLink',
  certabo: 'Certabo RFID',
  sentio: 'TabuTronic Sentio',
};

/** A virtual sensor board beside what the referee makes of it. It is the bridge's, if that simulates one. */
@customElement('simulator-screen')
export class SimulatorScreen extends FollowingScreen {
  /** The board that is simulated in this page. */
  @state() private local?: Model;

  override connectedCallback(): void {
    super.connectedCallback();
    if (servedByBridge) this.follow(bridgeLine, ['games', 'simulator', 'provisional']);
    else this.#simulate('open');
  }

  protected override willUpdate(): void {
    if (!this.local && this.follower?.view?.simulated === false) this.#simulate('open');
  }

  #simulate(model: Model): void {
    this.local = model;
    this.follow(simulatorLine(model), ['simulator', 'provisional']);
  }

  #boardChoice(): TemplateResult {
    return html`<select class="input" aria-label=${t('kindOfBoard')} @change=${({ target }: Event) => this.#simulate((target as HTMLSelectElement).value as Model)}>
      <option value="open">${t('homeMade')}</option>
      ${Object.entries(makes).map(([model, name]) => html`<option translate="no" value=${model} ?selected=${model === this.local}>${name}</option>`)}
    </select>`;
  }

  protected override render(): TemplateResult {
    const { follower } = this;
    const { view, simulator, offline } = follower ?? {};
    // The bridge may have a simulated game of its own, so this page's is no silent stand-in for it.
    if (offline && !view)
      return messagePage(
        t('simulator'),
        adviceOf(follower).join(' '),
        html`<button type="button" class="button" @click=${() => this.#simulate('open')}>${t('simulateHere')}</button>`,
      );
    if (!follower || !view || !simulator) return messagePage(t('simulator'), t('connecting'));
    const game = copyGame(view.game);
    return html`<div class="simulator-layout">
      <div class="stack">
        <virtual-board .grid=${simulator} .variant=${game.variant} .turn=${game.turn} .send=${(command: TableCommand) => follower.send(command)}></virtual-board>
        <div class="row">
          <button type="button" class="button" @click=${() => follower.send({ type: 'arrange' })}>${icon('again')}${t('arrange')}</button>
          ${this.local ? this.#boardChoice() : nothing}
        </div>
      </div>
      <div class="table-panel">
        ${tableStatus(this, follower, view, !this.local)}
        ${tableTools(this, follower, view)}
        <div class="board-area" style=${styleMap({ '--board-ratio': boardRatio(game.variant) })}>${tableBoard(this, follower, view)}</div>
      </div>
    </div>`;
  }
}
