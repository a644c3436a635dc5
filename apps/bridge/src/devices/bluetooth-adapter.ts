import type { EventEmitter } from 'node:events';
import { PortError } from '@fox-geese/sensors';
import type { Noble } from '@stoprocent/noble';
import { missingLibrary } from './errors.ts';

const adapterMs = 2000;
const isLinux = process.platform === 'linux';

interface Adapter {
  noble: Noble;
  /** The system's own words, on Linux. */
  trouble?: string;
}

let adapter: Adapter | undefined;

export const ignore = (): void => {};

async function startAdapter(): Promise<Adapter> {
  // Noble's other way on Linux needs a capability, and resets the adapter at the start and before each connection,
  // which drops a Bluetooth mouse. Through the system's service it shares the adapter as any desktop program does.
  if (isLinux) process.env.NOBLE_BINDINGS = 'dbus';
  const library = await import('@stoprocent/noble').catch((error) => {
    throw missingLibrary('@stoprocent/noble', error);
  });
  if (!isLinux) return { noble: library.default };
  const started: Adapter = { noble: library.withBindings() };
  try {
    // Reading the state is what starts it.
    void started.noble.state;
  } catch (error) {
    throw missingLibrary('dbus-next', (error as Error).cause ?? error);
  }
  // Noble passes on neither of these, and an error that nobody hears would end the process.
  const { _bindings } = started.noble as unknown as { _bindings: EventEmitter & { _bus: EventEmitter } };
  const note = (trouble: unknown): string => (started.trouble ??= String(trouble));
  _bindings.on('warning', note)._bus.on('error', note);
  return started;
}

function whyUnusable({ noble, trouble }: Adapter): PortError {
  if (noble.state === 'unauthorized') return new PortError('bluetooth-forbidden');
  if (!trouble || /No BlueZ adapter/.test(trouble)) return new PortError('bluetooth-off');
  return new PortError(/Rejected|EACCES/.test(trouble) ? 'bluetooth-forbidden-linux' : 'bluetooth-stopped');
}

/** Rejects with a `PortError` where Bluetooth cannot be used for now. */
export async function poweredAdapter(): Promise<Noble> {
  adapter ??= await startAdapter();
  const current = adapter;
  const ready = current.noble.waitForPoweredOnAsync(adapterMs).catch(ignore);
  // On Ctrl-C noble ends the process at once, with nothing saved, if the last listener is its own.
  process.off('SIGINT', ignore).on('SIGINT', ignore);
  await ready;
  if (current.noble.state === 'poweredOn') return current.noble;
  // It looks for the service and the adapter only once.
  if (isLinux) {
    current.noble.stop();
    adapter = undefined;
  }
  throw whyUnusable(current);
}
