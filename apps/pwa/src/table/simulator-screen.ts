import { gameOf } from '@fox-geese/match';
import type { TableView } from '@fox-geese/match/table-messages';
import { Session } from '@fox-geese/referee';
import { systemClock as clock, watchBoard } from '@fox-geese/sensors';
import { type Model, simulate } from '@fox-geese/sensors/simulators';
import { html, nothing, type TemplateResult } from 'lit';
import { matchEngine } from '../engine/computer.ts';
import { servedByBridge } from '../platform/home.ts';
import { drafts } from '../round/start.ts';
import { action, button, messagePage, select } from '../ui/controls.ts';
import { t } from './messages.ts';
import { TableRoundScreen } from './round-screen.ts';
import { bridgeLine, lineTo, type TableClient } from './table-client.ts';
import { diagram, tablePanel } from './table-layout.ts';
import './virtual-board.ts';

/** Besides the home-made board, which is as large as the game needs. */
const makes: { id: Model; label: string }[] = [
  { id: 'chessnut', label: 'Chessnut Air' },
  { id: 'dgt', label: 'DGT e-Board' },
  { id: 'dgt-10x10', label: 'DGT 10×10' },
  { id: 'chesslink', label: 'Millennium ChessLink' },
  { id: 'certabo', label: 'Certabo RFID' },
  { id: 'sentio', label: 'TabuTronic Sentio' },
];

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
export class SimulatorScreen extends TableRoundScreen {
  /** The board that is simulated in this page. */
  #model?: Model;

  protected override enter(): void {
    this.connect('simulator');
    if (servedByBridge) this.connection.follow(bridgeLine);
    else this.#simulate('open');
  }

  #simulate(model: Model): void {
    this.#model = model;
    this.connection.follow((listener, signal) => lineTo(simulatedSession(model, signal))(listener, signal));
  }

  protected heard(table: TableClient, { simulated }: TableView): void {
    if (!simulated) this.#simulate('open');
    else if (!this.shown) this.open(table);
    // The library will not have this game, yet it can be reviewed.
    const match = this.shown?.match;
    if (this.#model && match?.outcome && !match.room) drafts.set(match.id, match);
  }

  protected override render(): TemplateResult {
    const [shown, { table }] = [this.shown, this.connection];
    // The bridge may have a simulated game of its own, so this page's is no silent stand-in for it.
    const here = button(t('simulateHere'), () => this.#simulate('open'));
    if (table?.offline && !shown) return messagePage(t('simulator'), table.advice.join(' '), here);
    if (!shown || !table?.news.simulator) return messagePage(t('simulator'), t('connecting'));
    const kinds = [
      { id: 'open' as const, label: t('homeMade') },
      ...makes.map((make) => ({ ...make, verbatim: true })),
    ];
    return html`<div class="simulator-layout">
      <div class="stack">
        <virtual-board class="stack" .grid=${table.news.simulator} .variant=${shown.match.variant} .turn=${gameOf(shown.match).turn} .table=${table}></virtual-board>
        <div class="stack controls">
          ${action('again', t('arrange'), () => table.send({ type: 'arrange' }))}
          ${this.#model ? select(t('kindOfBoard'), kinds, this.#model, (model) => this.#simulate(model)) : nothing}
        </div>
      </div>
      <div class="stack">${tablePanel(shown, this.notices)}${diagram(shown)}</div>
    </div>`;
  }
}
