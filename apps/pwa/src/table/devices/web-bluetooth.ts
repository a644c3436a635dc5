import { bluetoothRequest, type Device, type GattRadio, gattProfileOf, openGatt } from '@fox-geese/sensors';
import type { DeviceAccess } from './index.ts';

const bluetooth = navigator.bluetooth as Bluetooth | undefined;

/** Most browsers cannot list the devices that were granted, so the one chosen lasts only as long as the page. */
let chosen: BluetoothDevice | undefined;

export const bytesOf = (view: DataView): Uint8Array =>
  new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

function radioOf(device: BluetoothDevice): GattRadio {
  const life = new AbortController();
  const gatt = device.gatt as BluetoothRemoteGATTServer;
  const find = async (at: Parameters<GattRadio['writer']>[0]): Promise<BluetoothRemoteGATTCharacteristic> =>
    (await gatt.getPrimaryService(at.service)).getCharacteristic(at.characteristic);
  return {
    async connect(onDisconnect) {
      await gatt.connect();
      device.addEventListener('gattserverdisconnected', onDisconnect, life);
    },
    async subscribe(address, onData) {
      const stream = await find(address);
      const onChange = (): unknown => stream.value && onData(bytesOf(stream.value));
      stream.addEventListener('characteristicvaluechanged', onChange, life);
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
  request: async () => (chosen = await bluetooth.requestDevice(bluetoothRequest)),
  deviceOf(device): Device | undefined {
    const path = device.name?.replace(/\s+/g, ' ').trim() ?? '';
    const profile = gattProfileOf({ path, chosen: true });
    if (!profile) return undefined;
    const open: Device['open'] = (_, listener, signal) =>
      openGatt({ path, profile, radio: radioOf(device) }, listener, signal);
    return { path, transport: 'bluetooth', serialNumber: device.id, chosen: true, open };
  },
};
