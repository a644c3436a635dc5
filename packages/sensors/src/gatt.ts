// Bluetooth LE, as far as it is the same in a browser and in Node.
import { type Port, PortError, type PortListener } from './port.ts';

interface GattAddress {
  service: string;
  characteristic: string;
}

export interface GattProfile {
  commands: GattAddress;
  streams: readonly GattAddress[];
}

function uart(service: string, commands: string, replies: string): GattProfile {
  return { commands: { service, characteristic: commands }, streams: [{ service, characteristic: replies }] };
}

const nordic = (number: number): string => `6e40000${number}-b5a3-f393-e0a9-e50e24dcca9e`;
export const nordicUart = uart(nordic(1), nordic(2), nordic(3));
export const transparentUart = uart(
  '49535343-fe7d-4ae5-8fa9-9fafd205e455',
  '49535343-8841-43f4-a8d4-ecbe34729bb3',
  '49535343-1e4d-4bd9-ba61-23c647249616',
);

/** What a Bluetooth library must do for one connection to one board. */
export interface GattRadio {
  connect(onDisconnect: () => void): Promise<void>;
  subscribe(address: GattAddress, onData: (bytes: Uint8Array) => void): Promise<void>;
  writer(address: GattAddress): Promise<(bytes: Uint8Array) => Promise<void>>;
  /** Also gives up an attempt to connect. It never fails. */
  disconnect(): Promise<void>;
}

/** What fits one packet on every link. */
const packetBytes = 20;

/** Connects, and subscribes before anything can be written. Nothing is kept from an earlier connection. */
export async function openGatt(
  { path, profile, radio }: { path: string; profile: GattProfile; radio: GattRadio },
  listener: PortListener,
  signal?: AbortSignal,
): Promise<Port> {
  let lose = (): void => {};
  const prepare = async (): ReturnType<GattRadio['writer']> => {
    await radio.connect(() => lose());
    for (const [stream, address] of profile.streams.entries())
      await radio.subscribe(address, (bytes) => listener.data(bytes, stream));
    return radio.writer(profile.commands);
  };
  const interrupted = new Promise<undefined>((resolve) => {
    lose = () => resolve(undefined);
    signal?.addEventListener('abort', lose);
  });
  const write = await Promise.race([prepare().catch(() => undefined), interrupted]);
  if (!write) {
    await radio.disconnect();
    throw new PortError('out-of-reach', { path });
  }
  lose = listener.lost;
  // Some links refuse a long write, and would be dropped for it after every reconnection.
  const inPackets = async (bytes: Uint8Array): Promise<void> => {
    for (let start = 0; start < bytes.length; start += packetBytes)
      await write(bytes.subarray(start, start + packetBytes));
  };
  return {
    write: (bytes) =>
      write(bytes).catch(() => (bytes.length > packetBytes ? inPackets(bytes).catch(lose) : lose())),
    close: radio.disconnect,
  };
}
