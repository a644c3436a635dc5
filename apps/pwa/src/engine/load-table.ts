import { fetchTable } from '@fox-geese/engine/tables';
import { notify } from '../storage/notices.ts';
import { t, tableName, tableSize } from './messages.ts';
import { type TableDownload, tableDownloads, tableUrl } from './table-download.ts';

const missed = new Set<TableDownload>();

/** Whichever screen made the engine ask, the player sees what it is waiting for, and is told of a failure once. */
async function downloadInView(download: TableDownload): Promise<Uint8Array> {
  if (missed.has(download)) return download.bytes();
  const { table } = download;
  const values = { name: tableName(table), size: tableSize(table) };
  const watching = new AbortController();
  const dismiss = notify(t('downloading', values), {
    sticky: true,
    progress: (fill) =>
      download.addEventListener(
        'change',
        () => fill((download.received ?? table.bytes) / table.bytes),
        watching,
      ),
  });
  try {
    return await download.bytes();
  } catch (error) {
    missed.add(download);
    notify(t('missed', values));
    throw error;
  } finally {
    watching.abort();
    dismiss();
  }
}

export async function loadTable(file: string): Promise<Uint8Array> {
  const download = tableDownloads.find(({ table }) => table.file === file);
  if (!download) return fetchTable(tableUrl(file));
  return (await download.isStored()) ? download.bytes() : downloadInView(download);
}
