import type { CellGrid } from '@fox-geese/match/table-messages';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { action } from '../ui/controls.ts';
import { Screen } from '../ui/element.ts';
import { sensorWay } from './connect-page.ts';
import { TableConnection } from './connection.ts';
import { t } from './messages.ts';
import { warnings } from './prompts.ts';
import { sensorGrid } from './sensor-grid.ts';

/** Every sensor as it reads now, unfiltered, with a count of its changes. */
export class SelfTestScreen extends Screen {
  #connection!: TableConnection;
  #counted?: CellGrid<string>;
  @state() private changes: number[] = [];

  protected override enter(): void {
    this.#connection = new TableConnection(['sensors'], this.signal, () => this.#count());
    this.#connection.resume(['board']);
  }

  /** Not when drawing, since several readings may arrive between two drawings. */
  #count(): void {
    const [before, now] = [this.#counted, this.#connection.table?.news.sensors];
    this.requestUpdate();
    if (!now || now === before) return;
    const isSameBoard = before?.cells.length === now.cells.length;
    this.changes = now.cells.map((label, cell) =>
      isSameBoard ? this.changes[cell] + Number(label !== before.cells[cell]) : 0,
    );
    this.#counted = now;
  }

  #cell(grid: CellGrid<string>, cell: number, name: string, shade: string): TemplateResult {
    const [label, changes] = [grid.cells[cell], this.changes[cell]];
    return html`<div
      role="cell"
      class="${shade} ${changes >= 2 ? 'tried' : ''}"
      data-cell=${name}
      aria-label=${t('sensor', { square: name, content: label || t.sentence(label === null ? 'empty' : 'occupied'), changes })}
    >${label === null ? nothing : html`<b translate="no" title=${label}>${label.slice(-3)}</b>`}${changes > 0 ? html`<small>${changes}</small>` : nothing}</div>`;
  }

  protected override render(): TemplateResult {
    const { table } = this.#connection;
    const { view, sensors } = table?.news ?? {};
    if (!table || table.offline || !view?.board || !sensors)
      return html`<div class="page narrow"><h1>${t('selfTest')}</h1><p>${t('selfTestPurpose')}</p>${sensorWay(this.#connection)}</div>`;
    const { name, columns, rows, identity, experimental } = view.board;
    const tried = this.changes.filter((changes) => changes >= 2).length;
    return html`<div class="simulator-layout">
      ${sensorGrid(sensors, 'table', t('sensors'), (...cell) => this.#cell(sensors, ...cell))}
      <div class="stack">
        <h1>${t('selfTest')}</h1>
        <p>${t('boardFacts', { name, columns, rows, experimental })} ${t('senses', { identity })}</p>
        <p>${t('selfTestHow')}</p>
        <p class="notice ${tried === sensors.cells.length ? 'good' : ''}" role="status">${t('answered', { count: tried, total: sensors.cells.length })}</p>
        ${warnings(table.advice)}
        <ul>
          <li>${t('weakMagnet')}</li>
          <li>${t('brokenWire')}</li>
          <li>${t('missingDiode')}</li>
        </ul>
        <p class="muted small">${t('stillWatching')}</p>
        <div class="row">
          ${action('again', t('countAgain'), () => (this.changes = this.changes.map(() => 0)))} ${action('board', t('table'), '#/table')}
        </div>
      </div>
    </div>`;
  }
}
