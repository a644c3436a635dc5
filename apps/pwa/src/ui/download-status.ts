import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { t, tableValues } from '../engine/messages.ts';
import type { TableDownload } from '../engine/table-download.ts';
import { action, button } from './controls.ts';
import { AppElement } from './element.ts';

/** Shows whether a large table is on this device, with its download's progress. */
@customElement('download-status')
export class DownloadStatus extends AppElement {
  @property({ attribute: false }) download!: TableDownload;
  @property({ type: Boolean }) removable = false;
  @state() private stored?: boolean;

  protected override enter(): void {
    this.download.subscribe(() => this.#refresh(), this.signal);
    this.#refresh();
  }

  async #refresh(): Promise<void> {
    if (this.download.received === undefined) this.stored = await this.download.isStored();
    this.requestUpdate();
  }

  protected override render(): TemplateResult | typeof nothing {
    const { download } = this;
    const { received, problem, table } = download;
    const values = tableValues(table);
    if (received !== undefined)
      return html`<label>${t('downloading', values)} <progress max=${table.bytes} value=${received}></progress></label>`;
    if (this.stored === undefined) return nothing;
    const remove = this.removable ? button(t('remove'), () => download.remove()) : nothing;
    const fetch = action('download', t('download', values), () => download.bytes().catch(() => {}));
    return html`<div class="setting">
      <p role="status">${t(this.stored ? 'stored' : (problem ?? 'absent'), values)}</p>
      ${this.stored ? remove : fetch}
    </div>`;
  }
}
