import { driversFor, type PortError } from '@fox-geese/sensors';
import { causeOf } from '../failure.ts';
import { printable } from '../output.ts';
import { forbiddenPort, isForbidden } from './errors.ts';
import { forbiddenHid, hidPrefix, listHidBoards } from './hid.ts';
import { checkFree } from './holders.ts';
import { type ListedPort, listSerialPorts } from './serial-list.ts';

const noUsbPorts = `No USB serial ports or HID boards were found.
Plug the board in with a cable that carries data, not only power. Some adapters need a driver.
On Linux, a port that appears and then vanishes may have been claimed by the braille service brltty.`;

const bluetoothNote = 'Bluetooth LE boards are not ports. To look for one: fox-geese --bluetooth';

async function obstacleTo({ path, transport }: ListedPort): Promise<PortError | undefined> {
  const forbidden = transport === 'hid' ? forbiddenHid(path) : isForbidden(path) && forbiddenPort(path);
  if (forbidden) return forbidden;
  return checkFree(transport === 'hid' ? path.slice(hidPrefix.length) : path).catch((error) => error);
}

async function explainUsbPort(port: ListedPort): Promise<string> {
  const boards = driversFor(port, 'auto').map(({ name }) => name);
  const verdict =
    boards.length > 0
      ? `A search will try it. Boards that use this chip: ${boards.join(', ')}.`
      : `No known board uses this chip, so a search leaves it alone. To try it: fox-geese --port ${port.path}`;
  const title = [port.path, `USB ${port.usbId}`, port.maker, port.serialNumber].filter(Boolean).join('  ');
  const obstacle = (await obstacleTo(port))?.message ?? [];
  const prospect = port.transport === 'hid' ? 'A Chessnut board. A search will find it.' : verdict;
  return [title, prospect, obstacle].flat().map(printable).join('\n  ');
}

/** What is plugged in, and what the bridge will do with each. Nothing is opened. */
export async function explainPorts(): Promise<string> {
  const troubles: string[] = [];
  const serial = await listSerialPorts().catch((error) => {
    process.exitCode = 1;
    troubles.push(`Serial ports cannot be listed: ${causeOf(error)}. Name one with "fox-geese --port PATH".`);
  });
  const hid = await listHidBoards().catch((error) => {
    troubles.push(`HID boards cannot be listed. ${causeOf(error)}`);
  });
  const ports = [...(serial ?? []), ...(hid ?? [])];
  const usb = await Promise.all(ports.filter(({ usbId }) => usbId).map(explainUsbPort));
  const others = ports.filter(({ usbId }) => !usbId).map(({ path }) => path);
  const named = `Built-in and Bluetooth serial ports are tried only when named with --port: ${others.join(', ')}`;
  const found = [usb.length > 0 ? usb : noUsbPorts, others.length > 0 ? named : []];
  return [...found.flat(), ...troubles, bluetoothNote].join('\n\n');
}
