// Which devices the bridge may try, by its flags and by the board that it used last.
import type { Device, DeviceId, KnownBoard, Problem, WatchOptions } from '@fox-geese/sensors';
import { driversFor, isSameDevice, PortError, problem } from '@fox-geese/sensors';
import type { BridgeFlags } from '../commands/bridge.ts';
import { causeOf } from '../failure.ts';
import { scanForBoards } from './bluetooth.ts';
import { hidPrefix, listHidBoards, openHid } from './hid.ts';
import { openSerialPort } from './serial.ts';
import { listSerialPorts } from './serial-list.ts';

type Listing = Promise<(Device | Problem)[]>;

/** These kinds have no other way in, so to name one is to ask for Bluetooth. */
const wirelessKinds = ['chessnut-move', 'ichessone', 'squareoff', 'pegasus'];

function wiredDevice({ path, transport, usbId, serialNumber }: DeviceId, chosen = false): Device {
  const open: Device['open'] = (baudRate, listener) =>
    transport === 'hid' ? openHid(path, listener) : openSerialPort(path, baudRate, listener);
  return { path, transport, usbId, serialNumber, chosen, open };
}

function whyUnlisted(error: unknown): Problem[] {
  return [error instanceof PortError ? error.problem : problem('unlisted', { detail: causeOf(error) })];
}

/** The port that the user named, followed by its serial number if it comes back under another name. */
export function namedDevice(path: string, list: () => Promise<readonly DeviceId[]>): () => Listing {
  let followed: DeviceId | undefined;
  return async () => {
    const ports = await list();
    const alike = (known?: DeviceId): DeviceId[] =>
      ports.filter((port) => known && isSameDevice(port, known));
    const moved = alike(followed);
    const port = moved.length === 1 ? moved[0] : ports.find((port) => port.path === path);
    // Some chips all have one serial number, which then says nothing of which is which.
    if (port) followed = alike(port).length === 1 ? port : undefined;
    // A serial port need not be listed, but only the list shows that a HID device is a board.
    if (!port && path.startsWith(hidPrefix)) return [problem('missing', { path })];
    return [wiredDevice(port ?? { path }, true)];
  };
}

function wiredDevices({ port, board }: BridgeFlags): (last?: KnownBoard) => Listing {
  if (port?.startsWith(hidPrefix)) return namedDevice(port, listHidBoards);
  if (port) return namedDevice(port, () => listSerialPorts().catch(() => []));
  const devicesOf = (ports: DeviceId[]): Device[] => ports.map((listed) => wiredDevice(listed));
  return async (last) => [
    ...(await listSerialPorts().then(devicesOf, whyUnlisted)),
    // Only the owner of such a board needs to hear that its library is missing.
    ...(await listHidBoards().then(devicesOf, (error) =>
      board === 'chessnut' || last?.transport === 'hid' ? whyUnlisted(error) : [],
    )),
  ];
}

/** @param inUse whether `last` has been played on in this run. It is then waited for, and no other is taken. */
async function bluetoothDevices(flags: BridgeFlags, last: KnownBoard | undefined, inUse: boolean): Listing {
  const { port, board, bluetooth = !port && wirelessKinds.includes(board), pegasusKey } = flags;
  const isLast = (heard: DeviceId): boolean => last !== undefined && isSameDevice(heard, last);
  if (!bluetooth && (port || last?.transport !== 'bluetooth')) return [];
  const plain = (text = ''): string => text.toLowerCase().replace(/[:\s-]/g, '');
  const isNamed = ({ path, serialNumber }: DeviceId): boolean =>
    typeof bluetooth === 'string' &&
    (plain(path).startsWith(plain(bluetooth)) || plain(serialNumber) === plain(bluetooth));
  const isWanted = (heard: DeviceId): boolean => {
    if (inUse && last?.transport === 'bluetooth') return isLast(heard);
    if (driversFor(heard, board).length === 0) return false;
    return typeof bluetooth === 'string' ? isNamed(heard) : bluetooth || isLast(heard);
  };
  // At a club, the neighbour's board may be heard before our own.
  const isEnough = (heard: DeviceId): boolean => last?.transport !== 'bluetooth' || isLast(heard);
  const boards = await scanForBoards(isWanted, isEnough, (heard) => isNamed(heard) || isLast(heard));
  if (boards.length === 0) return [problem('none-in-range')];
  return boards.map((device) => ({ ...device, developerKey: pegasusKey }));
}

export function findDevices(flags: BridgeFlags): WatchOptions['devices'] {
  const wired = wiredDevices(flags);
  let atStart: { last?: KnownBoard } | undefined;
  return async (last) => {
    atStart ??= { last };
    return [
      ...(await wired(last).catch(whyUnlisted)),
      ...(await bluetoothDevices(flags, last, last !== atStart.last).catch(whyUnlisted)),
    ];
  };
}
