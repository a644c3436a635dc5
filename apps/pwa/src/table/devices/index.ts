// Which board this browser uses, and how. There is one at a time.

import type { ReadingSource } from '@fox-geese/referee';
import {
  type BoardConnection,
  type BoardListener,
  type ConnectionState,
  type Device,
  type Light,
  problem,
  systemClock,
  type WatchOptions,
  watchBoard,
} from '@fox-geese/sensors';
import { Changes } from '../../platform/changes.ts';
import { changeTableSettings, tableSettings } from '../table-settings.ts';
import { webBluetooth } from './web-bluetooth.ts';
import { webHid } from './web-hid.ts';
import { webSerial } from './web-serial.ts';

/** What Web Bluetooth, WebHID and Web Serial have in common. `Handle` is the browser's own object for a device. */
export interface DeviceAccess<Handle = { forget?(): Promise<void> }> {
  /** Those that the user has let this site use. */
  granted(): Promise<Handle[]>;
  /** Opens the browser's chooser, which needs a fresh tap. If that is dismissed, it rejects or gives nothing. */
  request(): Promise<Handle | undefined>;
  deviceOf(handle: Handle, index: number): Device | undefined;
}

/** Undefined for those that this browser lacks. */
export const accesses: Record<'bluetooth' | 'serial' | 'hid', DeviceAccess | undefined> = {
  bluetooth: webBluetooth,
  serial: webSerial,
  hid: webHid,
};
export type AccessName = keyof typeof accesses;

/** The board, and its settings. */
const boardChoice = new Changes();

export function changeBoardSettings(changes: Parameters<typeof changeTableSettings>[0]): void {
  changeTableSettings(changes);
  boardChoice.announce();
}

/** `needs-tap` means that the browser will open no chooser until the user taps again. */
export async function chooseBoard(name: AccessName): Promise<'chosen' | 'none' | 'needs-tap'> {
  const access = accesses[name];
  try {
    const chosen = await access?.request();
    if (!access || !chosen) return 'none';
    // Every granted device is tried, so those chosen before are given up.
    for (const other of await access.granted()) if (other !== chosen) await other.forget?.().catch(() => {});
  } catch (error) {
    return (error as DOMException).name === 'SecurityError' ? 'needs-tap' : 'none';
  }
  changeBoardSettings({ access: name });
  return 'chosen';
}

async function chosenDevices(): Promise<Device[]> {
  const { access: name, pegasusKey } = tableSettings();
  const access = accesses[name];
  const handles = (await access?.granted().catch(() => [])) ?? [];
  return handles
    .flatMap((handle, index) => access?.deviceOf(handle, index) ?? [])
    .map((device) => ({ ...device, developerKey: pegasusKey || undefined }));
}

/** Whether a board that was chosen before can be reached with no chooser. */
export const hasGrantedDevice = async (): Promise<boolean> => (await chosenDevices()).length > 0;

const devices: WatchOptions['devices'] = async () => {
  const found = await chosenDevices();
  return found.length === 0 && tableSettings().access === 'bluetooth' ? [problem('forgotten')] : found;
};

/** Chromium forgets an unplugged port that has no serial number, and a Bluetooth board that is long gone. */
function withChoosingAgain(state: ConnectionState): ConnectionState {
  if (state.problem?.code === 'sensors.unplugged')
    return { ...state, problem: problem('unplugged-in-browser') };
  if (state.problem?.code === 'sensors.dropped') return { ...state, problem: problem('dropped-in-browser') };
  return state;
}

/** Follows the board that the user has chosen, and begins afresh when they choose another or change its settings. */
export const connectDevices: ReadingSource = (listener, last) => {
  const life = new AbortController();
  let lights: readonly Light[] = [];
  const relay: BoardListener = {
    reading: (reading) => listener.reading(reading),
    state(state) {
      if (state.status === 'connected') last = state.known;
      listener.state(withChoosingAgain(state));
    },
  };
  const watch = (): BoardConnection =>
    watchBoard({ devices, clock: systemClock, leds: tableSettings().leds, last, listener: relay });
  let connection = watch();
  const restart = async (): Promise<void> => {
    const old = connection;
    await old.stop();
    if (life.signal.aborted || connection !== old) return;
    listener.state({ status: 'searching' });
    connection = watch();
    connection.setLights(lights);
  };
  boardChoice.subscribe(restart, life.signal);
  return {
    setLights(next) {
      lights = next;
      connection.setLights(next);
    },
    stop() {
      life.abort();
      return connection.stop();
    },
  };
};
