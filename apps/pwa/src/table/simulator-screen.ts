import { gameOf } from '@fox-geese/match';
import { Session } from '@fox-geese/referee';
import { systemClock as clock, watchBoard } from '@fox-geese/sensors';
import { type Model, simulate } from '@fox-geese/sensors/simulators';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { matchEngine } from '../engine/computer.ts';
import type { LiveRoom } from '../live/live-room.ts';
import { servedByBridge } from '../platform/host.ts';
import { drafts } from '../round/start.ts';
import { messagePage } from '../ui/controls.ts';
import { Screen } from '../ui/element.ts';
import { icon } from '../ui/icons.ts';
import { TableConnection } from './connection.ts';
import { bridgeLine, lineTo } from './lines.ts';
import { t } from './messages.ts';
import { noticesOf, openRound, roomOf } from './open-round.ts';
import { button } from './prompts.ts';
import { diagram, type TableRoundView, tablePanel } from './table-layout.ts';
import './virtual-board.ts';

/** Besides the home-made board, which is as large as the game needs. */
const makes: Partial<Record<Model, string>> = {
  chessnut: 'Chessnut Air',
  dgt: 'DGT e-Board',
  'dgt-10x10': 'DGT 10×10',
  chesslink: 'Millennium ChessLink',
  certabo: 'Certabo RFID',
  sentio: 'TabuTronic Sentio',
};

/** A simulated board with the real driver and referee, all in this page. Nothing of it is stored. */
function simulatedSession(model: Model, signal: AbortSignal): Session {
  const simulator = simulate(model, clock);
  const session = new Session({
    clock,
    startedAt: Date.now(),
    connect: (listener) =>
      watchBoard({ devices: async () => [simulator], clock, listener, board: simulator.driver }),
    storage: { save: () => {}, archive: () => {}, finished: () => [] },
    engine: matchEngine,
    simulator,
  });
  signal.addEventListener('abort', () => session.stop());
  return session;
}

/** A virtual sensor board beside what the referee makes of it. It is the bridge's, if that simulates one. */
@customElement('simulator-screen')
export class SimulatorScreen extends Screen {
  /** The board that is simulated in this page. */
  #model?: Model;
  #connection!: TableConnection;
  #room?: LiveRoom;
  #shown?: TableRoundView;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#room = roomOf(this);
    this.#room?.lookAt(this.signal);
    const topics = ['games', 'simulator', 'provisional', 'positions'] as const;
    this.#connection = new TableConnection([...topics], this.signal, () => this.#changed());
    if (servedByBridge) this.#connection.follow(bridgeLine);
    else this.#simulate('open');
  }

  #simulate(model: Model): void {
    this.#model = model;
    this.#connection.follow((listener, signal) => lineTo(simulatedSession(model, signal))(listener, signal));
  }

  #changed(): void {
    const { table } = this.#connection;
    this.requestUpdate();
    if (this.#shown?.round.table !== table) this.#shown = undefined;
    if (table?.view?.simulated) this.#shown ??= openRound(this, table, this.#room);
    else if (table?.view) this.#simulate('open');
    // The library will not have this game, yet it can be reviewed.
    const match = this.#shown?.match;
    if (this.#model && match?.outcome && !match.room) drafts.set(match.id, match);
  }

  #boardChoice(): TemplateResult {
    return html`<select class="input" aria-label=${t('kindOfBoard')} @change=${({ target }: Event) => this.#simulate((target as HTMLSelectElement).value as Model)}>
      <option value="open">${t('homeMade')}</option>
      ${Object.entries(makes).map(([model, name]) => html`<option translate="no" value=${model} ?selected=${model === this.#model}>${name}</option>`)}
    </select>`;
  }

  protected override render(): TemplateResult {
    const [shown, { table }] = [this.#shown, this.#connection];
    // The bridge may have a simulated game of its own, so this page's is no silent stand-in for it.
    if (table?.offline && !shown)
      return messagePage(
        t('simulator'),
        table.advice.join(' '),
        button(t('simulateHere'), () => this.#simulate('open')),
      );
    if (!shown || !table?.news.simulator) return messagePage(t('simulator'), t('connecting'));
    return html`<div class="simulator-layout">
      <div class="stack">
        <virtual-board .grid=${table.news.simulator} .variant=${shown.match.variant} .turn=${gameOf(shown.match).turn} .table=${table}></virtual-board>
        <div class="row">
          ${button([icon('again'), t('arrange')], () => table.send({ type: 'arrange' }))}
          ${this.#model ? this.#boardChoice() : nothing}
        </div>
      </div>
      <div class="stack">${tablePanel(shown, noticesOf(this.#room))}${diagram(shown)}</div>
    </div>`;
  }
}
