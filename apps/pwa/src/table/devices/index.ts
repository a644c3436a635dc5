// Which board this browser uses, and how. There is one at a time.

import type { ReadingSource } from '@fox-geese/referee';
import { type ConnectionState, type Device, problem, systemClock, watchBoard } from '@fox-geese/sensors';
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
  changeTableSettings({ access: name });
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

/** Chromium forgets an unplugged port that has no serial number, and a Bluetooth board that is long gone. */
function withChoosingAgain(state: ConnectionState): ConnectionState {
  if (state.problem?.code === 'sensors.unplugged')
    return { ...state, problem: problem('unplugged-in-browser') };
  if (state.problem?.code === 'sensors.dropped') return { ...state, problem: problem('dropped-in-browser') };
  return state;
}

/** A port cannot be opened until the last connection has let go of it. */
let released: Promise<void> | undefined;

/** Follows the board that the user has chosen, with the settings as they are now. */
export const connectDevices: ReadingSource = (listener, last) => {
  const { access, leds } = tableSettings();
  const connection = watchBoard({
    clock: systemClock,
    leds,
    last,
    listener: {
      reading: (reading) => listener.reading(reading),
      state: (state) => listener.state(withChoosingAgain(state)),
    },
    async devices() {
      await released;
      const found = await chosenDevices();
      return found.length === 0 && access === 'bluetooth' ? [problem('forgotten')] : found;
    },
  });
  return { setLights: (lights) => connection.setLights(lights), stop: () => (released = connection.stop()) };
};
