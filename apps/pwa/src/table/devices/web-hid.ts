import {
  type Device,
  hidBoards,
  isHidBoard,
  makeUsbId,
  messageOfReport,
  type Port,
  PortError,
  type PortListener,
} from '@fox-geese/sensors';
import type { DeviceAccess } from './index.ts';
import { bytesOf } from './web-bluetooth.ts';

const hid = navigator.hid as HID | undefined;

/** A message's type is its report's id, which WebHID keeps apart from the rest. */
async function openHid(device: HIDDevice, listener: PortListener): Promise<Port> {
  await device.open().catch(() => {
    throw new PortError('refused-hid', { path: device.productName });
  });
  const life = new AbortController();
  const lose = (): void => {
    if (!life.signal.aborted) listener.lost();
    life.abort();
  };
  const onReport = ({ reportId, data }: HIDInputReportEvent): void =>
    listener.data(messageOfReport(Uint8Array.of(reportId, ...bytesOf(data))));
  const onDisconnect = (event: Event): unknown => (event as HIDConnectionEvent).device === device && lose();
  device.addEventListener('inputreport', onReport as EventListener, life);
  hid?.addEventListener('disconnect', onDisconnect, life);
  return {
    write: (bytes) => device.sendReport(bytes[0], bytes.slice(1)).catch(lose),
    close() {
      life.abort();
      return device.close().catch(() => {});
    },
  };
}

/** A board has several interfaces, each of which is a device here. */
function carriesMessages({ vendorId, productId, collections }: HIDDevice): boolean {
  return collections.some(({ usagePage }) => isHidBoard(vendorId, productId, usagePage));
}

export const webHid: DeviceAccess<HIDDevice> | undefined = hid && {
  // Forgetting one interface would forget the whole board, so the others are not listed.
  granted: async () => (await hid.getDevices()).filter(carriesMessages),
  request: async () => (await hid.requestDevice({ filters: [hidBoards] })).find(carriesMessages),
  deviceOf: (device): Device => ({
    path: device.productName,
    transport: 'hid',
    usbId: makeUsbId(device.vendorId, device.productId),
    chosen: true,
    open: (_, listener) => openHid(device, listener),
  }),
};
