import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { DeviceId } from '@fox-geese/sensors';
import { SerialPort } from 'serialport';
import { attempt } from '../failure.ts';
import { textOf } from './errors.ts';

export interface ListedPort extends DeviceId {
  maker?: string;
}

const attribute = (folder: string, name: string): string | undefined =>
  textOf(join(folder, name)) || undefined;

/** The USB device that a port belongs to is one or two folders above it. */
function usbDetails(device: string): Omit<ListedPort, 'path'> {
  const above = [dirname(device), dirname(dirname(device))];
  const usb = above.find((folder) => existsSync(join(folder, 'idVendor')));
  if (!usb) return {};
  return {
    usbId: `${attribute(usb, 'idVendor')}:${attribute(usb, 'idProduct')}`,
    serialNumber: attribute(usb, 'serial'),
    maker: attribute(usb, 'manufacturer'),
  };
}

/** The ports that Linux knows. `serialport` would run udevadm, which is slow on a small computer and often absent. */
export function listLinuxPorts(folder = '/sys/class/tty'): ListedPort[] {
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const path = `/dev/${name}`;
    if (name.startsWith('rfcomm')) return [{ path }];
    // Type 0 is a place kept for a built-in port that is not there.
    if (attribute(join(folder, name), 'type') === '0') return [];
    // A console has no device, nor has a port that has just been unplugged.
    const device = attempt(() => realpathSync(join(folder, name, 'device')));
    return device ? [{ path, ...usbDetails(device) }] : [];
  });
}

export async function listSerialPorts(): Promise<ListedPort[]> {
  if (process.platform === 'linux') return listLinuxPorts();
  return (await SerialPort.list()).map(({ path, vendorId, productId, serialNumber, manufacturer }) => ({
    path,
    usbId: vendorId && productId ? `${vendorId}:${productId}`.toLowerCase() : undefined,
    serialNumber,
    maker: manufacturer,
  }));
}
