import type { CellGrid, TableTopic } from '@fox-geese/match/table-messages';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { icon } from '../ui/icons.ts';
import { cellName, isDark, rowsOf } from './cell-name.ts';
import { ConnectingScreen } from './connecting-screen.ts';
import { t } from './messages.ts';
import { adviceOf } from './wording.ts';
import './sensor-grid.css';

/** Every sensor as it reads now, unfiltered, with a count of its changes. */
@customElement('self-test-screen')
export class SelfTestScreen extends ConnectingScreen {
  protected readonly topics: TableTopic[] = ['sensors'];
  #counted?: CellGrid<string>;
  #changes: number[] = [];

  protected override get offersCamera(): boolean {
    return false;
  }

  /** Counted here, since several readings may arrive between two drawings. */
  protected override onNews(): void {
    super.onNews();
    const [before, now] = [this.#counted, this.follower?.sensors];
    if (!now || now === before) return;
    const isSameBoard = before?.cells.length === now.cells.length;
    this.#changes = now.cells.map((label, cell) =>
      isSameBoard ? this.#changes[cell] + Number(label !== before.cells[cell]) : 0,
    );
    this.#counted = now;
  }

  #reset(): void {
    this.#changes.fill(0);
    this.requestUpdate();
  }

  #cell(grid: CellGrid<string>, cell: number): TemplateResult {
    const [label, changes, name] = [grid.cells[cell], this.#changes[cell], cellName(grid, cell)];
    return html`<div
      role="cell"
      class="${isDark(grid, cell) ? 'dark' : ''} ${changes >= 2 ? 'tried' : ''}"
      data-cell=${name}
      aria-label=${t('sensor', { square: name, content: label || t.sentence(label === null ? 'empty' : 'occupied'), changes })}
    >${label === null ? nothing : html`<b translate="no" title=${label}>${label.slice(-3)}</b>`}${changes > 0 ? html`<small>${changes}</small>` : nothing}</div>`;
  }

  protected override render(): TemplateResult {
    const { view, sensors, offline } = this.follower ?? {};
    if (!view?.board || !sensors || offline) return this.connectPage(t('selfTest'), t('selfTestPurpose'));
    const { name, columns, rows, identity, experimental } = view.board;
    const tried = this.#changes.filter((changes) => changes >= 2).length;
    return html`<div class="simulator-layout">
      <div class="sensor-grid" role="table" aria-label=${t('sensors')} style=${styleMap({ '--columns': sensors.columns })}>
        ${rowsOf(sensors).map((row) => html`<div role="row">${row.map((cell) => this.#cell(sensors, cell))}</div>`)}
      </div>
      <div class="stack">
        <h1>${t('selfTest')}</h1>
        <p>${t('boardFacts', { name, columns, rows, experimental })} ${t('senses', { identity })}</p>
        <p>${t('selfTestHow')}</p>
        <p class="notice ${tried === sensors.cells.length ? 'good' : ''}" role="status">${t('answered', { count: tried, total: sensors.cells.length })}</p>
        ${adviceOf(this.follower).map((line) => html`<p class="notice bad">${line}</p>`)}
        <ul>
          <li>${t('weakMagnet')}</li>
          <li>${t('brokenWire')}</li>
          <li>${t('missingDiode')}</li>
        </ul>
        <p class="muted small">${t('stillWatching')}</p>
        <div class="row">
          <button type="button" class="button" @click=${this.#reset}>${icon('again')}${t('countAgain')}</button>
          <a class="button" href="#/table">${icon('board')}${t('table')}</a>
        </div>
      </div>
    </div>`;
  }
}
