// Which board this browser uses, and how. There is one at a time.
import { type Device, ledSettings } from '@fox-geese/sensors';
import * as v from 'valibot';
import { localRecord } from '../../storage/local-record.ts';
import type { DeviceAccess } from './access.ts';
import { webBluetooth } from './web-bluetooth.ts';
import { webHid } from './web-hid.ts';
import { webSerial } from './web-serial.ts';

/** Undefined for those that this browser lacks. */
export const accesses: Record<'bluetooth' | 'serial' | 'hid', DeviceAccess | undefined> = {
  bluetooth: webBluetooth,
  serial: webSerial,
  hid: webHid,
};
export type AccessName = keyof typeof accesses;

const schema = v.object({
  leds: v.fallback(v.picklist(ledSettings), 'auto'),
  /** From `parseDeveloperKey`, or empty. */
  pegasusKey: v.fallback(v.pipe(v.string(), v.regex(/^[0-9A-F]{12}$/)), ''),
  /** How the board was last chosen. */
  access: v.fallback(v.picklist(['bluetooth', 'serial', 'hid']), 'serial'),
});

// They share a record with the table's other settings.
const settings = localRecord('fox-geese:table', 1, schema);
export const boardSettings = settings.read;

/** Fires `change` when the board or its settings have changed. */
export const boardChoice = new EventTarget();

export function changeBoardSettings(changes: Partial<v.InferOutput<typeof schema>>): void {
  settings.change(changes);
  boardChoice.dispatchEvent(new Event('change'));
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

export async function chosenDevices(): Promise<Device[]> {
  const { access: name, pegasusKey } = boardSettings();
  const access = accesses[name];
  const handles = (await access?.granted().catch(() => [])) ?? [];
  return handles
    .flatMap((handle, index) => access?.deviceOf(handle, index) ?? [])
    .map((device) => ({ ...device, developerKey: pegasusKey || undefined }));
}
