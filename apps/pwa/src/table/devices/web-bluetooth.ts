import { bluetoothRequest, type Device, type GattRadio, gattProfileOf, openGatt } from '@fox-geese/sensors';
import type { DeviceAccess } from './access.ts';

const bluetooth = navigator.bluetooth as Bluetooth | undefined;

/** Most browsers cannot list the devices that were granted, so the one chosen lasts only as long as the page. */
let chosen: BluetoothDevice | undefined;

function radioOf(device: BluetoothDevice): GattRadio {
  const life = new AbortController();
  const gatt = device.gatt as BluetoothRemoteGATTServer;
  const find = async ({
    service,
    characteristic,
  }: Parameters<GattRadio['writer']>[0]): Promise<BluetoothRemoteGATTCharacteristic> =>
    (await gatt.getPrimaryService(service)).getCharacteristic(characteristic);
  return {
    async connect(onDisconnect) {
      await gatt.connect();
      device.addEventListener('gattserverdisconnected', onDisconnect, life);
    },
    async subscribe(address, onData) {
      const stream = await find(address);
      const onChange = ({ buffer, byteOffset, byteLength }: DataView): void =>
        onData(new Uint8Array(buffer, byteOffset, byteLength));
      stream.addEventListener(
        'characteristicvaluechanged',
        () => stream.value && onChange(stream.value),
        life,
      );
      await stream.startNotifications();
    },
    async writer(address) {
      const commands = await find(address);
      return (bytes) =>
        commands.properties.write
          ? commands.writeValueWithResponse(bytes.slice())
          : commands.writeValueWithoutResponse(bytes.slice());
    },
    async disconnect() {
      life.abort();
      gatt.disconnect();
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
