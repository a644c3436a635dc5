import { fetchTable, isIntact, type TableFile, tableFiles } from '@fox-geese/engine/tables';
import { catalogue, type Sentence } from '@fox-geese/text';
import { appChanges } from '../platform/changes.ts';
import { home } from '../platform/home.ts';
import { locale } from '../platform/language.ts';
import { attempt } from '../storage/attempt.ts';
import { notify } from '../storage/notices.ts';
import { isOnDemand } from './on-demand.ts';

export const t = catalogue('downloads', {
  table: '12×12 table',
  plan: 'winning plan',
  endgame: 'endgame table',
  'title.bagh-chal': 'Bagh Chal, once all goats are placed',
  'title.koti-keliya': 'Perfect play on the 12×12 board',
  'title.cross-17': 'Renard et les Poules, and 17 geese on the cross',
  'title.cross-15': '15 geese on the cross',
  'title.cross-13': '13 geese on the cross',
  'title.alquerque-12': 'Catch the Hare',
  downloading: 'Downloading the {name} ({size})',
  missed: 'The {name} could not be downloaded. The computer plays on, but not at its best.',
  stored: 'The {name} is on this device, so the computer can use it offline.',
  absent: 'The {name} is not on this device. The computer needs it to play its best, and fetches it once.',
  unkept: 'The {name} is not on this device. It could not be kept, because storage is full or blocked.',
  unfinished:
    'The {name} is not on this device. The download did not finish. Check your connection and try again.',
  remove: 'Remove',
  download: 'Download {size}',
});

/** A heading, for a list of the downloads. */
export const tableTitle = ({ name }: TableFile): string => t(`title.${name}` as Parameters<typeof t>[0]);

/** The `name` and `size` that the sentences about a table take. */
export const tableValues = ({ plan, endgame, bytes }: TableFile): { name: Sentence; size: string } => ({
  name: t.sentence(plan ? 'plan' : endgame ? 'endgame' : 'table'),
  size: (bytes / 1e6).toLocaleString(locale(), { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 }),
});

const CACHE = 'fox-geese-tables';
/** A download that is silent for this long is given up, so that the computer can move without it. */
const STALL_MS = 20_000;

const tableUrl = (file: string): string => new URL(`tables/${file}`, document.baseURI).href;

/** One large table: whether this device has it, and how far its download is. */
export class TableDownload {
  /** How much has come, while it is being downloaded. */
  percent?: number;
  /** Why the last download failed, or could not be kept. */
  problem?: 'unfinished' | 'unkept';
  #download?: Promise<Uint8Array>;
  #missed = false;
  readonly #progress = document.createElement('progress');

  constructor(readonly table: TableFile) {}

  async isStored(): Promise<boolean> {
    return (await this.#stored()) !== undefined;
  }

  /** The table, from this device if it is here. Callers share one download. */
  async bytes(): Promise<Uint8Array> {
    const stored = await (await this.#stored())?.arrayBuffer().catch(() => undefined);
    const bytes = stored && new Uint8Array(stored);
    if (bytes && isIntact(this.table.file, bytes)) return bytes;
    if (stored) await this.remove();
    this.#download ??= this.#fetchAndKeep();
    return this.#download;
  }

  /** Whichever screen made the engine ask, the player sees what it is waiting for, and is told of a failure once. */
  async bytesInView(): Promise<Uint8Array> {
    if (this.#missed || (await this.isStored())) return this.bytes();
    const dismiss = notify(t('downloading', tableValues(this.table)), {
      sticky: true,
      progress: this.#progress,
    });
    try {
      return await this.bytes();
    } catch (error) {
      this.#missed = true;
      notify(t('missed', tableValues(this.table)));
      throw error;
    } finally {
      dismiss();
    }
  }

  async remove(): Promise<void> {
    await (await caches.open(CACHE)).delete(tableUrl(this.table.file));
    this.#report(undefined);
  }

  async #stored(): Promise<Response | undefined> {
    const finding = attempt(() => caches.match(tableUrl(this.table.file), { cacheName: CACHE }));
    return finding?.catch(() => undefined);
  }

  async #fetchAndKeep(): Promise<Uint8Array> {
    this.problem = undefined;
    this.#report(0);
    try {
      const bytes = await this.#fetch();
      await this.#keep(bytes).catch(() => (this.problem = 'unkept'));
      return bytes;
    } catch (error) {
      this.problem = 'unfinished';
      throw error;
    } finally {
      this.#download = undefined;
      this.#report(undefined);
    }
  }

  async #fetch(): Promise<Uint8Array<ArrayBuffer>> {
    const stall = new AbortController();
    const watch = (): number => window.setTimeout(() => stall.abort(), STALL_MS);
    let timer = watch();
    const url = new URL(`tables/${this.table.file}`, home.url);
    const response = await fetch(url, { signal: stall.signal, cache: 'no-store' });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    const bytes = new Uint8Array(this.table.bytes);
    let length = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      bytes.set(part.value, length);
      length += part.value.length;
      const percent = Math.floor((100 * length) / bytes.length);
      if (percent !== this.percent) this.#report(percent);
    }
    if (!isIntact(this.table.file, bytes)) throw new Error('the download was cut short or damaged');
    return bytes;
  }

  async #keep(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    const cache = await caches.open(CACHE);
    // Earlier versions of the app may have left tables that nothing reads now.
    for (const { url } of await cache.keys())
      if (url.startsWith(tableUrl('')) && !tableFiles.some(({ file }) => url === tableUrl(file)))
        await cache.delete(url);
    await cache.put(tableUrl(this.table.file), new Response(bytes));
  }

  #report(percent: number | undefined): void {
    this.percent = percent;
    this.#progress.value = (percent ?? 0) / 100;
    appChanges.announce();
  }
}

export const tableDownloads = tableFiles.filter(isOnDemand).map((table) => new TableDownload(table));

export const loadTable = (file: string): Promise<Uint8Array> =>
  tableDownloads.find(({ table }) => table.file === file)?.bytesInView() ?? fetchTable(tableUrl(file));
