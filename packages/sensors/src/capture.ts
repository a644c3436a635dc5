import { makeHex, parseHex } from './bytes.ts';
import { type Clock, Timers } from './clock.ts';
import type { Driver } from './driver.ts';
import { type DriverName, driverNames, drivers } from './drivers/index.ts';
import { blankKey } from './drivers/pegasus.ts';
import { type Device, type Port, PortError, type PortListener } from './port.ts';

/** One line of a capture, without its time. Bytes are in hex; `in` came from the board. */
export type CaptureEvent =
  | { open: number }
  | { in: string; stream?: number }
  | { out: string }
  | { found: DriverName }
  | { end: 'lost' | 'closed' };

export type CaptureEntry = CaptureEvent & { ms: number };

/** A board in use is never this quiet, so a longer gap means that the computer slept. */
const longestGapMs = 2000;

export function isCaptureEntry(value: unknown): value is CaptureEntry {
  const entry = (value ?? {}) as Record<string, unknown>;
  const bytes = 'in' in Object(entry) ? entry.in : entry.out;
  if (!Number.isFinite(entry.ms) || ![undefined, 0, 1].includes(entry.stream as number)) return false;
  if (bytes !== undefined)
    return typeof bytes === 'string' && bytes.length % 2 === 0 && /^[0-9A-F]*$/i.test(bytes);
  return typeof entry.open === 'number' || driverNames.some((name) => name === entry.found) || 'end' in entry;
}

/** The same device, with all that passes through it told to `log`. A capture is sent to others, so it holds no key. */
export function recorded(device: Device, log: (event: CaptureEvent) => void): Device {
  const open: Device['open'] = async (baudRate, listener, signal) => {
    const logging: PortListener = {
      data(bytes, stream) {
        log({ in: makeHex(bytes), ...(stream && { stream }) });
        listener.data(bytes, stream);
      },
      lost() {
        log({ end: 'lost' });
        listener.lost();
      },
    };
    const port = await device.open(baudRate, logging, signal);
    log({ open: baudRate });
    return {
      write(bytes) {
        log({ out: makeHex(bytes).replace(device.developerKey ?? blankKey, blankKey) });
        return port.write(bytes);
      },
      close() {
        log({ end: 'closed' });
        return port.close();
      },
    };
  };
  return { ...device, open };
}

/** Whether the driver finds a position in what the board said. Nothing is written, and no timer runs. */
function understands(driver: Driver, entries: readonly CaptureEntry[], clock: Clock): boolean {
  let understood = false;
  const stopped = new Timers(clock);
  stopped.stop();
  const ignore = (): void => {};
  const conversation = driver.attach({
    ...{ write: ignore, relight: ignore, heard: ignore, cutShort: ignore, battery: ignore },
    clock: stopped,
    leds: 'off',
    reading: () => (understood = true),
  });
  for (const entry of entries)
    if ('in' in entry && !understood) conversation.receive(parseHex(entry.in), entry.stream);
  return understood;
}

/** A port that says again what a board said, at the same pace, and ignores what it is told. */
export class ReplayDevice implements Device {
  readonly path = 'replay';
  readonly transport = 'virtual';
  readonly developerKey = blankKey;
  /** The driver that finds positions in the capture, if any does. So the search need not be replayed. */
  readonly board?: DriverName;
  private onEnd = (): void => {};
  readonly ended = new Promise<void>((resolve) => (this.onEnd = resolve));
  private readonly openings: CaptureEntry[][];

  constructor(
    entries: readonly CaptureEntry[],
    private readonly clock: Clock,
  ) {
    // A capture whose head was cut off begins in the middle of an opening, and may not name its driver.
    const openings: CaptureEntry[][] = [[]];
    for (const entry of entries) {
      if ('open' in entry) openings.push([]);
      openings.at(-1)?.push(entry);
    }
    const found = entries.find((entry) => 'found' in entry)?.found;
    const driver = drivers.find((one) => (found ? one.name === found : understands(one, entries, clock)));
    this.openings = openings.filter((opening) => driver && understands(driver, opening, clock));
    this.board = this.openings.length > 0 ? driver?.name : undefined;
  }

  async open(_baudRate: number, listener: PortListener): Promise<Port> {
    const opening = this.openings.shift();
    if (!opening) throw new PortError('missing', { path: this.path });
    const isLast = this.openings.length === 0;
    const timers = new Timers(this.clock);
    let due = this.clock.now();
    const play = (index: number): void => {
      const entry = opening[index];
      if (!entry) return void (isLast ? this.onEnd : listener.lost)();
      due += Math.max(0, Math.min(longestGapMs, entry.ms - (opening[index - 1] ?? entry).ms));
      timers.after(due - this.clock.now(), () => {
        if ('in' in entry) listener.data(parseHex(entry.in), entry.stream);
        play(index + 1);
      });
    };
    play(0);
    return {
      write() {},
      close: async () => {
        timers.stop();
        if (isLast) this.onEnd();
      },
    };
  }
}
