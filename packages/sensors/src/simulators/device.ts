import { bytesOf } from '../bytes.ts';
import { type Clock, Timers } from '../clock.ts';
import { blankKey } from '../drivers/pegasus.ts';
import { type Device, type Port, PortError, type PortListener, type Transport } from '../port.ts';
import type { Simulator } from './simulator.ts';

const bitsPerByte = 10;
/** About what a Bluetooth link carries. */
const packetBitsPerSecond = 100_000;

/** The way to a simulated board: its cable and port, or its Bluetooth link. */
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
    readonly transport: Transport = simulator.make.baudRate && simulator.make.usbId ? 'serial' : 'bluetooth',
  ) {
    if (transport === 'bluetooth') this.path = simulator.make.bluetoothName ?? this.path;
    else this.usbId = simulator.make.usbId;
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
    const inStep = transport !== 'serial' || baudRate === this.simulator.make.baudRate;
    const speed = (transport === 'serial' && this.simulator.make.baudRate) || packetBitsPerSecond;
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
