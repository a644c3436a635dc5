import type { Driver } from './driver.ts';
import { type DriverName, drivers } from './drivers/index.ts';
import { pegasus } from './drivers/pegasus.ts';
import { type GattProfile, nordicUart } from './gatt.ts';
import type { Device, DeviceId, KnownBoard } from './port.ts';

export type BoardChoice = DriverName | 'auto';

/** One opening of a port, to see whether any of some drivers understands it. */
export interface Probe {
  baudRate: number;
  drivers: readonly Driver[];
  /** False to listen without writing a byte. */
  greet: boolean;
}

const namedDrivers = drivers.flatMap((driver) =>
  (driver.bluetooth?.names ?? []).map((name) => ({ name, driver })),
);
const profiles = [...new Set(drivers.flatMap(({ bluetooth }) => bluetooth?.profile ?? []))];

/** A Pegasus that its owner has renamed is known only by advertising this, as other devices do too. */
export const renamedBoardService = nordicUart.commands.service;

/** For a browser's `requestDevice`. Some boards advertise no service, so the others are matched by name. */
export const bluetoothRequest = {
  filters: [...namedDrivers.map(({ name }) => ({ namePrefix: name })), { services: [renamedBoardService] }],
  optionalServices: profiles
    .flatMap(({ commands, streams }) => [commands, ...streams])
    .map(({ service }) => service),
};

/** These have the same service, and are not supported. */
const otherMakes = /^(chessup|gochess)/;

/**
 * Makes share a service, and one's harmless command moves another's pieces, so the name chooses. Only a device that
 * the user has picked is taken for a renamed Pegasus, and nothing is sent to it without their key.
 */
function driverNamed({ path, chosen }: Pick<Device, 'path' | 'chosen'>): Driver | undefined {
  // A Chessnut's name may hold a line feed.
  const plain = path.replace(/\s+/g, ' ').toLowerCase();
  const fitting = namedDrivers.filter(({ name }) => plain.startsWith(name.toLowerCase()));
  const named = fitting.sort((a, b) => b.name.length - a.name.length)[0]?.driver;
  return named ?? (chosen && !otherMakes.test(plain) ? pegasus : undefined);
}

/** Undefined for a device that is no board. */
export const gattProfileOf = (device: Pick<Device, 'path' | 'chosen'>): GattProfile | undefined =>
  driverNamed(device)?.bluetooth?.profile;

export function isSameDevice(one: DeviceId, other: DeviceId): boolean {
  if (one.usbId !== other.usbId) return false;
  if (one.serialNumber || other.serialNumber) return one.serialNumber === other.serialNumber;
  return one.path === other.path;
}

/** The drivers worth trying. There are none for a port that the user did not pick and no board would use. */
export function driversFor(device: Omit<Device, 'open'>, choice: BoardChoice, known?: DriverName): Driver[] {
  const { transport = 'serial', usbId = '', chosen } = device;
  if (transport === 'virtual') return drivers.filter(({ name }) => name === choice);
  if (transport !== 'serial') {
    const driver = transport === 'hid' ? drivers.find(({ hid }) => hid) : driverNamed(device);
    // Whoever asks for a Chessnut means a Chessnut Move too.
    return driver && (choice === 'auto' || driver.name.startsWith(choice)) ? [driver] : [];
  }
  const asked = drivers.filter(({ name, serial }) => serial && (choice === 'auto' || choice === name));
  if (chosen && choice !== 'auto') return asked;
  const fits = (id: string): boolean => chosen || id === usbId;
  return asked.filter(({ name, serial }) => name === known || serial?.usbIds.some(fits));
}

const speedOf = ({ serial }: Driver): number => serial?.baudRate ?? 0;

function greeting(driver: Driver): Probe {
  return { baudRate: speedOf(driver), drivers: [driver], greet: true };
}

/** On a serial port listening comes first, since a written byte can upset whatever else is there. */
export function probesFor(device: Device, choice: BoardChoice, last?: KnownBoard): Probe[] {
  const known = last && isSameDevice(device, last) ? last.driver : undefined;
  const suspects = driversFor(device, choice, known);
  if (choice !== 'auto' || (device.transport ?? 'serial') !== 'serial') return suspects.map(greeting);
  const talkers = suspects.filter(({ serial }) => serial?.talksUnprompted !== 'never');
  const listening = [...new Set(talkers.map(speedOf))].map((baudRate) => ({
    baudRate,
    drivers: talkers.filter((driver) => speedOf(driver) === baudRate),
    greet: false,
  }));
  const greeted = suspects.filter(({ serial }) => serial?.talksUnprompted !== 'always');
  // Listening is wasted on a board that is known to be the silent kind.
  const first = greeted.filter((driver) => driver.name === known && !talkers.includes(driver));
  const rest = greeted.filter((driver) => !first.includes(driver));
  return [...first.map(greeting), ...listening, ...rest.map(greeting)];
}
