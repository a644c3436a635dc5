import { setTimeout as sleep } from 'node:timers/promises';
import type { Device, DeviceId, GattRadio } from '@fox-geese/sensors';
import { gattProfileOf, openGatt, renamedBoardService } from '@fox-geese/sensors';
import type { Characteristic, Peripheral } from '@stoprocent/noble';
import { ignore, poweredAdapter } from './bluetooth-adapter.ts';

const scanMs = 4000;
const disconnectMs = 1000;

function radioOf(peripheral: Peripheral): GattRadio {
  let characteristics: Characteristic[] = [];
  const find = ({ characteristic }: { characteristic: string }): Characteristic => {
    const found = characteristics.find(({ uuid }) => uuid === characteristic.replaceAll('-', ''));
    if (!found) throw new Error(`It has no characteristic ${characteristic}.`);
    return found;
  };
  return {
    async connect(onDisconnect) {
      await peripheral.connectAsync();
      peripheral.once('disconnect', onDisconnect);
      ({ characteristics } = await peripheral.discoverAllServicesAndCharacteristicsAsync());
    },
    subscribe: (address, onData) =>
      find(address)
        .on('data', (bytes) => bytes && onData(bytes))
        .subscribeAsync(),
    async writer(address) {
      const commands = find(address);
      return (bytes) => commands.writeAsync(Buffer.from(bytes), !commands.properties.includes('write'));
    },
    async disconnect() {
      for (const characteristic of characteristics) characteristic.removeAllListeners('data');
      if (peripheral.state === 'connecting') peripheral.cancelConnect();
      // A board that is out of range never confirms.
      else if (peripheral.state === 'connected')
        await Promise.race([peripheral.disconnectAsync().catch(ignore), sleep(disconnectMs)]);
    },
  };
}

function boardOf(peripheral: Peripheral, isPicked: (device: DeviceId) => boolean): Device | undefined {
  const { localName = '', serviceUuids } = peripheral.advertisement;
  const path = localName.replace(/\s+/g, ' ').trim();
  const id = { path, transport: 'bluetooth', serialNumber: peripheral.id } as const;
  const chosen = serviceUuids?.includes(renamedBoardService.replaceAll('-', '')) && isPicked(id);
  const profile = gattProfileOf({ path, chosen });
  if (!profile) return undefined;
  const open: Device['open'] = (_, listener, signal) =>
    openGatt({ path, profile, radio: radioOf(peripheral) }, listener, signal);
  return { ...id, chosen, open };
}

/**
 * The wanted boards that are heard in a few seconds, or less once `isEnough` is. Rejects with a `PortError` where
 * Bluetooth cannot be used.
 * @param isPicked whether the user means this very device, which may then be a board under any name.
 */
export async function scanForBoards(
  isWanted: (board: DeviceId) => boolean,
  isEnough: (board: DeviceId) => boolean,
  isPicked: (device: DeviceId) => boolean = () => false,
): Promise<Device[]> {
  const noble = await poweredAdapter();
  const boards = new Map<string, Device>();
  const scanning = new AbortController();
  const hear = (peripheral: Peripheral): void => {
    const board = boardOf(peripheral, isPicked);
    if (!board || !isWanted(board)) return;
    boards.set(peripheral.id, board);
    // Linux also lists boards that it only remembers, or is still connected to. They have no signal.
    if (peripheral.rssi && isEnough(board)) scanning.abort();
  };
  noble.on('discover', hear);
  // Some boards advertise no service, and give their name only in a later packet, so all are heard, repeats too.
  noble.startScanningAsync([], true).catch(ignore);
  await sleep(scanMs, undefined, { signal: scanning.signal }).catch(ignore);
  noble.removeListener('discover', hear);
  await Promise.race([noble.stopScanningAsync().catch(ignore), sleep(disconnectMs)]);
  return [...boards.values()];
}
