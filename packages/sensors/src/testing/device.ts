import { bytesOf } from '../bytes.ts';
import { type Clock, Timers } from '../clock.ts';
import type { DriverName } from '../drivers/index.ts';
import { blankKey } from '../drivers/pegasus.ts';
import { type Device, type Port, PortError, type PortListener, type Transport } from '../port.ts';
import type { FaultySimulator as Simulator } from './faulty-simulator.ts';

/** How each make is reached, written apart from the drivers so that a test can tell when one is wrong. */
export const connectors: Record<DriverName, { baudRate?: number; usbId?: string; bluetoothName?: string }> = {
  dgt: { baudRate: 9600, usbId: '0403:6001' },
  chesslink: { baudRate: 38400, usbId: '0403:6001', bluetoothName: 'MILLENNIUM CHESS' },
  certabo: { baudRate: 38400, usbId: '10c4:ea60', bluetoothName: 'Certabo' },
  open: { baudRate: 38400, usbId: '2341:0043' },
  chessnut: { usbId: '2d80:8002', bluetoothName: 'Chessnut Air' },
  'chessnut-move': { usbId: '2d80:8002', bluetoothName: 'Chessnut Move' },
  ichessone: { baudRate: 115_200, bluetoothName: 'iChessOne' },
  squareoff: { bluetoothName: 'Squareoff Pro' },
  pegasus: { bluetoothName: 'DGT_PEGASUS_00000' },
};

export const isWired = ({ driver }: Simulator): boolean =>
  Boolean(connectors[driver].baudRate && connectors[driver].usbId);

const bitsPerByte = 10;
/** About what a Bluetooth link carries. */
const packetBitsPerSecond = 100_000;

/** A simulated board's cable and port, or its Bluetooth link, with their speed and their faults. */
export class SimulatedDevice implements Device {
  path = 'simulator';
  usbId?: string;
  developerKey? = blankKey;
  serialNumber?: string;
  chosen = true;
  plugged = true;
  /** While set, opening fails with it. */
  refusal?: PortError;
  /** How long the board takes to start after each opening, as an Arduino does. It then prints a line. */
  bootMs = 0;
  openings = 0;
  /** Sees every byte that the host writes. */
  onWrite?: (bytes: Uint8Array, baudRate: number) => void;
  private line?: { listener: PortListener; timers: Timers };

  constructor(
    readonly simulator: Simulator,
    private readonly clock: Clock,
    readonly transport: Transport = isWired(simulator) ? 'serial' : 'bluetooth',
  ) {
    if (transport === 'bluetooth') this.path = connectors[simulator.driver].bluetoothName ?? this.path;
    else this.usbId = connectors[simulator.driver].usbId;
  }

  async open(baudRate: number, listener: PortListener): Promise<Port> {
    const { path, transport } = this;
    if (!this.plugged) throw new PortError(transport === 'bluetooth' ? 'out-of-reach' : 'missing', { path });
    if (this.refusal) throw this.refusal;
    if (this.line) throw new PortError('busy', { path });
    this.openings++;
    const line = { listener, timers: new Timers(this.clock) };
    this.line = line;
    // At the wrong speed the board understands nothing, and the host reads nonsense.
    const inStep = transport !== 'serial' || baudRate === connectors[this.simulator.driver].baudRate;
    const speed =
      (transport === 'serial' && connectors[this.simulator.driver].baudRate) || packetBitsPerSecond;
    let busyUntil = 0;
    const transmit: PortListener['data'] = (bytes, stream) => {
      const now = this.clock.now();
      busyUntil = Math.max(busyUntil, now) + (bytes.length * bitsPerByte * 1000) / speed;
      line.timers.after(busyUntil - now, () =>
        listener.data(inStep ? bytes : bytes.map((byte) => byte * 37), stream),
      );
    };
    if (this.bootMs === 0) this.simulator.powerOn(transmit);
    else
      line.timers.after(this.bootMs, () => {
        transmit(bytesOf('Starting: board 1.0\r\n'));
        this.simulator.powerOn(transmit);
      });
    return {
      write: (bytes) => {
        if (this.line !== line) return;
        this.onWrite?.(bytes, baudRate);
        if (inStep) this.simulator.receive(bytes);
      },
      close: async () => {
        if (this.line === line) this.hangUp();
      },
    };
  }

  unplug(): void {
    const listener = this.line?.listener;
    this.plugged = false;
    this.hangUp();
    listener?.lost();
  }

  plug(path = this.path): void {
    this.path = path;
    this.plugged = true;
  }

  private hangUp(): void {
    this.line?.timers.stop();
    this.line = undefined;
    this.simulator.powerOff();
  }
}
