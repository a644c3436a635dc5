import type { TableTopic } from '@fox-geese/match/table-messages';
import { servedByBridge } from '../platform/home.ts';
import { hasGrantedDevice } from './devices/index.ts';
import { localLine, readFrom, type SourceName } from './local-table.ts';
import { bridgeLine, TableClient, type TableLine } from './table-client.ts';
import { changeTableSettings, tableSettings } from './table-settings.ts';

/** Which table a screen follows: this device's own once a source is chosen, and else the bridge's. */
export class TableConnection {
  table?: TableClient;
  source?: SourceName;
  #leave = new AbortController();

  constructor(
    private readonly topics: TableTopic[],
    private readonly signal: AbortSignal,
    /** Hears of every message, and of every change of table. */
    private readonly changed: () => void,
  ) {
    signal.addEventListener('abort', () => {
      this.#leave.abort();
      // The camera is on only while its picture is in sight, and only then can moves be tapped.
      if (this.source && this.source !== 'board') readFrom(undefined);
    });
  }

  /** Connects as this device did last. */
  async resume(among: readonly SourceName[] = ['board', 'camera', 'taps']): Promise<void> {
    const { source } = tableSettings();
    this.#open(among.find((name) => name === source && (name !== 'camera' || isSecureContext)));
    if (source === 'unchosen' && !servedByBridge && (await hasGrantedDevice()) && !this.source)
      this.#open('board');
  }

  choose(source: SourceName | undefined): void {
    changeTableSettings({ source: source ?? 'none' });
    if (!source) readFrom(undefined);
    this.#open(source);
  }

  /** Leaves any table that was being followed. */
  follow(line: TableLine | undefined): void {
    this.#leave.abort();
    if (this.signal.aborted) return;
    this.#leave = new AbortController();
    this.table = line && new TableClient(line, this.topics, this.#leave.signal);
    this.table?.subscribe(this.changed, this.#leave.signal);
    this.changed();
  }

  #open(source: SourceName | undefined): void {
    if (this.signal.aborted) return;
    this.source = source;
    if (source) readFrom(source);
    if (source === 'camera') import('./camera/camera-panel.ts');
    this.follow(source ? localLine : servedByBridge ? bridgeLine : undefined);
  }
}
