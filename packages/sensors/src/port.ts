import { inEnglish } from '@fox-geese/text';
import type { DriverName } from './drivers/index.ts';
import { type Problem, type ProblemKey, problem } from './messages.ts';

/** A replay and a simulator are `virtual`: their driver is always named. */
export const transports = ['serial', 'bluetooth', 'hid', 'virtual'] as const;
export type Transport = (typeof transports)[number];

/** Enough to find a device again, perhaps under another path. */
export interface DeviceId {
  /** For people too. Over Bluetooth it is the name that the board advertises. */
  path: string;
  /** Serial where it is not given. */
  transport?: Transport;
  /** Vendor and product in lower-case hex: "0403:6001". */
  usbId?: string;
  /** Over Bluetooth, the address. */
  serialNumber?: string;
}

/** Where a board was last found. Store it and pass it back as `last`, to find the board sooner. */
export interface KnownBoard extends DeviceId {
  driver: DriverName;
}

export function makeUsbId(vendor: number, product: number): string {
  return [vendor, product].map((id) => id.toString(16).padStart(4, '0')).join(':');
}

export interface PortListener {
  /** A board may send on several streams, numbered from 0. Messages are split or joined only within one. */
  data(bytes: Uint8Array, stream?: number): void;
  /** The port went away by itself. Saying so twice, or after `close`, does no harm. */
  lost(): void;
}

/** An open port. Neither method ever fails: trouble is reported through `PortListener.lost`. */
export interface Port {
  /** One command. If it gives a promise, the next waits for that. */
  write(bytes: Uint8Array): void | Promise<void>;
  close(): Promise<void>;
}

/** Something that may have a board behind it: a serial port, a Bluetooth or HID device, or a simulated one. */
export interface Device extends DeviceId {
  /** The user picked this one, so it is tried whatever its USB ID. */
  chosen?: boolean;
  /** Its owner's key, from `parseDeveloperKey`, in case it is a DGT Pegasus. */
  developerKey?: string;
  /**
   * Rejects with a `PortError`.
   * @param baudRate for a serial port, which also gets 8 data bits, no parity and 1 stop bit.
   * @param signal gives up an opening that can take long.
   */
  open(baudRate: number, listener: PortListener, signal?: AbortSignal): Promise<Port>;
}

export class PortError extends Error {
  readonly problem: Problem;

  constructor(key: ProblemKey, values?: Problem['values']) {
    super(inEnglish(problem(key, values)));
    this.problem = problem(key, values);
  }
}
