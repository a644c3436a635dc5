import { bluetoothRequest, type Device, type GattRadio, gattProfileOf, openGatt } from '@fox-geese/sensors';
import type { DeviceAccess, DeviceHandle } from './access.ts';

// The part of Web Bluetooth that is used. TypeScript's DOM types lack it.
interface GattCharacteristic extends EventTarget {
  readonly value: DataView;
  readonly properties: { write: boolean };
  startNotifications(): Promise<unknown>;
  writeValueWithResponse(bytes: Uint8Array): Promise<void>;
  writeValueWithoutResponse(bytes: Uint8Array): Promise<void>;
}

interface BluetoothDevice extends EventTarget, DeviceHandle {
  readonly id: string;
  readonly name?: string;
  readonly gatt: {
    connect(): Promise<unknown>;
    disconnect(): void;
    getPrimaryService(
      uuid: string,
    ): Promise<{ getCharacteristic(uuid: string): Promise<GattCharacteristic> }>;
  };
}

interface Bluetooth {
  getDevices?(): Promise<BluetoothDevice[]>;
  requestDevice(options: typeof bluetoothRequest): Promise<BluetoothDevice>;
}

const bluetooth = (navigator as Navigator & { bluetooth?: Bluetooth }).bluetooth;

/** Most browsers cannot list the devices that were granted, so the one chosen lasts only as long as the page. */
let chosen: BluetoothDevice | undefined;

function radioOf(device: BluetoothDevice): GattRadio {
  const life = new AbortController();
  const find = async ({
    service,
    characteristic,
  }: Parameters<GattRadio['writer']>[0]): Promise<GattCharacteristic> =>
    (await device.gatt.getPrimaryService(service)).getCharacteristic(characteristic);
  return {
    async connect(onDisconnect) {
      await device.gatt.connect();
      device.addEventListener('gattserverdisconnected', onDisconnect, life);
    },
    async subscribe(address, onData) {
      const stream = await find(address);
      const onChange = (): void =>
        onData(new Uint8Array(stream.value.buffer, stream.value.byteOffset, stream.value.byteLength));
      stream.addEventListener('characteristicvaluechanged', onChange, life);
      await stream.startNotifications();
    },
    async writer(address) {
      const commands = await find(address);
      return (bytes) =>
        commands.properties.write
          ? commands.writeValueWithResponse(bytes)
          : commands.writeValueWithoutResponse(bytes);
    },
    async disconnect() {
      life.abort();
      device.gatt.disconnect();
    },
  };
}

export const webBluetooth: DeviceAccess<BluetoothDevice> | undefined = bluetooth && {
  granted: async () => (await bluetooth.getDevices?.()) ?? (chosen ? [chosen] : []),
  async request() {
    chosen = await bluetooth.requestDevice(bluetoothRequest);
    return chosen;
  },
  deviceOf(device): Device | undefined {
    const path = device.name?.replace(/\s+/g, ' ').trim() ?? '';
    const profile = gattProfileOf({ path, chosen: true });
    return (
      profile && {
        path,
        transport: 'bluetooth',
        serialNumber: device.id,
        chosen: true,
        open: (_, listener, signal) => openGatt({ path, profile, radio: radioOf(device) }, listener, signal),
      }
    );
  },
};
