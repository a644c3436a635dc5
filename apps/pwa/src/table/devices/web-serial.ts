import { type Device, makeUsbId, type Port, PortError, type PortListener } from '@fox-geese/sensors';
import type { DeviceAccess } from './index.ts';

const serial = navigator.serial as Serial | undefined;

/** Room for several RFID frames while the page is busy. The default is 255 bytes. */
const BUFFER_SIZE = 16_384;

async function open(port: SerialPort, path: string, baudRate: number, listener: PortListener): Promise<Port> {
  await port.open({ baudRate, bufferSize: BUFFER_SIZE }).catch(() => {
    // The browser does not say which it is.
    throw new PortError('refused-serial', { path });
  });
  const writer = port.writable?.getWriter();
  const life = new AbortController();
  let closing: Promise<void> | undefined;

  // A framing error, as at the wrong speed, ends one stream and the port offers another. Unplugging leaves none.
  const readAll = async (): Promise<void> => {
    const sink = new WritableStream({ write: (bytes) => void (closing || listener.data(bytes)) });
    await port.readable?.pipeTo(sink, life).catch(() => (life.signal.aborted ? undefined : readAll()));
  };
  const reading = readAll();
  // The port closes only once neither stream is locked.
  const shutDown = async (): Promise<void> => {
    life.abort();
    await reading;
    writer?.releaseLock();
    await port.close().catch(() => {});
  };
  const close = (): Promise<void> => (closing ??= shutDown());
  const lose = (): void => {
    if (closing) return;
    close();
    listener.lost();
  };
  reading.then(lose);
  return { write: (bytes) => writer?.write(bytes).catch(lose), close };
}

function deviceOf(port: SerialPort, index: number): Device {
  const { usbVendorId, usbProductId = 0 } = port.getInfo();
  // The browser does not give a port's name.
  const path = index === 0 ? 'serial port' : `serial port ${index + 1}`;
  const usbId = usbVendorId ? makeUsbId(usbVendorId, usbProductId) : undefined;
  return { path, usbId, chosen: true, open: (baudRate, listener) => open(port, path, baudRate, listener) };
}

export const webSerial: DeviceAccess<SerialPort> | undefined = serial && {
  granted: () => serial.getPorts(),
  request: () => serial.requestPort(),
  deviceOf,
};
