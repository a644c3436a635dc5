import type { Battery, BoardInfo, LedSetting, Light, Reading } from './board.ts';
import { type Clock, every } from './clock.ts';
import type { DriverName } from './drivers/index.ts';
import type { GattProfile } from './gatt.ts';

/** What a driver may do, the same on every transport. Its timers are cancelled when the port closes. */
export interface DriverHost {
  clock: Clock;
  leds: LedSetting;
  developerKey?: string;
  /** A serial port that is not on USB may be a Bluetooth one. */
  mayBeWireless?: boolean;
  /** Queues one whole command, unless the same one is already waiting. */
  write(command: Uint8Array): void;
  /** Sends the present lights again. */
  relight(): void;
  /** A whole valid message that is not a reading. Noise must not count, or a dead line would look alive. */
  heard(): void;
  /** A position began, and the next began before it had ended. */
  cutShort(): void;
  battery(battery: Battery): void;
  /** Pass the same `board` object for as long as the details hold. */
  reading(board: BoardInfo, reading: Reading): void;
}

/** A driver at work on one open port. It writes nothing before `greet`, so it can listen to a stranger. */
export interface Conversation {
  receive(bytes: Uint8Array, stream?: number): void;
  /** Called once. Repeats the handshake until the board answers, and then keeps up a heartbeat. */
  greet(): void;
  /** The commands that replace all lights. Newer ones may displace them before they are all sent. */
  lightCommands(lights: readonly Light[]): Uint8Array[];
}

interface SerialLine {
  baudRate: number;
  /**
   * These are IDs of general-purpose chips: they say which ports are worth a look, not what is there. With none,
   * the driver is tried only when the user names both it and the port.
   */
  usbIds: readonly string[];
  /** Whether the board can be found by listening alone. */
  talksUnprompted: 'always' | 'usually' | 'never';
  /** It has no switch, so a port where it was silent once is not worth another look. */
  startsWithItsCable?: boolean;
}

export interface Driver<Name = DriverName> {
  name: Name;
  serial?: SerialLine;
  /** `names` are how the advertised name begins. */
  bluetooth?: { names: readonly string[]; profile: GattProfile };
  /** It reads the boards that `hid.ts` describes. */
  hid?: boolean;
  needsDeveloperKey?: boolean;
  /** The least time between two commands. */
  pauseMs: number;
  attach(host: DriverHost): Conversation;
}

export const heartbeatMs = 1000;
export const batteryEveryMs = 30_000;

/** Now, and then every second. */
export function heartbeat({ clock }: DriverHost, beat: () => void): void {
  beat();
  every(clock, heartbeatMs, beat);
}
