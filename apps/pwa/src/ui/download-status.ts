import { html, nothing } from 'lit';
import { until } from 'lit/directives/until.js';
import { type TableDownload, t, tableValues } from '../engine/table-download.ts';
import { action, button } from './controls.ts';

/** Shows whether a large table is on this device, with its download's progress. */
export function downloadStatus(download: TableDownload, { removable = false } = {}): unknown {
  const { percent, problem, table } = download;
  const values = tableValues(table);
  if (percent !== undefined)
    return html`<label>${t('downloading', values)} <progress max="100" value=${percent}></progress></label>`;
  const remove = removable ? button(t('remove'), () => download.remove()) : nothing;
  const fetch = action('download', t('download', values), () => download.bytes().catch(() => {}));
  const draw = (isStored: boolean): unknown =>
    html`<div class="setting"><p role="status">${t(isStored ? 'stored' : (problem ?? 'absent'), values)}</p>${isStored ? remove : fetch}</div>`;
  return until(download.isStored().then(draw));
}
