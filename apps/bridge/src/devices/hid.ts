import type { Port, PortListener } from '@fox-geese/sensors';
import { hidBoards, isHidBoard, makeUsbId, messageOfReport, PortError } from '@fox-geese/sensors';
import { causeOf } from '../failure.ts';
import { udevRulesFile } from '../installed-files.ts';
import { isForbidden, missingLibrary } from './errors.ts';
import { checkFree } from './holders.ts';
import type { ListedPort } from './serial-list.ts';

/** Begins the path of a HID board, which tells it from a serial port. */
export const hidPrefix = 'hid:';

const library = async (): Promise<typeof import('node-hid')> => (await import('node-hid')).default;

/** Rejects with a `PortError` where the library cannot be used. */
export async function listHidBoards(): Promise<ListedPort[]> {
  try {
    // Product 0 means any. Other makers' devices are not even asked their names.
    const found = await (await library()).devicesAsync(hidBoards.vendorId, 0);
    return found
      .filter(({ vendorId, productId, usagePage }) => isHidBoard(vendorId, productId, usagePage))
      .map(({ path, vendorId, productId, serialNumber, product }) => ({
        path: hidPrefix + path,
        transport: 'hid',
        usbId: makeUsbId(vendorId, productId),
        serialNumber: serialNumber || undefined,
        maker: product,
      }));
  } catch (error) {
    throw missingLibrary('node-hid', error);
  }
}

export function forbiddenHid(path: string): PortError | undefined {
  if (!isForbidden(path.slice(hidPrefix.length))) return undefined;
  return new PortError('forbidden-hid', { path, rules: udevRulesFile });
}

export async function openHid(path: string, listener: PortListener): Promise<Port> {
  const node = path.slice(hidPrefix.length);
  // Linux would let two programs steer one board.
  await checkFree(node);
  const device = await (await library()).HIDAsync.open(node).catch((error) => {
    throw forbiddenHid(path) ?? new PortError('failed', { path, detail: causeOf(error) });
  });
  device.on('data', (report) => listener.data(messageOfReport(report))).on('error', listener.lost);
  return {
    write: (bytes) => device.write(Buffer.from(bytes)).then(() => {}, listener.lost),
    close: () => device.close().catch(() => {}),
  };
}
