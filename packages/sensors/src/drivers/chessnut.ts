import { type Battery, type BoardInfo, chessboard, type Light, rankBytes } from '../board.ts';
import type { Receiver } from '../bytes.ts';
import { every } from '../clock.ts';
import { batteryEveryMs, type Conversation, type Driver, type DriverHost, heartbeat } from '../driver.ts';
import type { GattProfile } from '../gatt.ts';
import { type Packing, packedFramer, packSquares, unpackSquares } from './packed-frames.ts';

/** A message is its type, the length of its payload, and the payload. Never send 39, which deletes a stored game, or 42, which moves the pieces. */
export const chessnutType = {
  position: 0x01,
  lights: 0x0a,
  button: 0x0f,
  mode: 0x21,
  acknowledgement: 0x23,
  askBattery: 0x29,
  battery: 0x2a,
  moveStatus: 0x41,
  moveLights: 0x43,
} as const;
export const moveBatteryTopic = 0x0c;

/** From h8 back to a1, low nibble first. */
export const chessnutPacking: Packing = {
  letters: '.qkbpnRPrBNQK',
  place: (cell) => [(cell ^ 7) >> 1, cell % 2 ? 0 : 4],
};

const uuid = (number: number): string => `1b7e82${number}-2877-41c3-b46e-cf057c562023`;
const profile: GattProfile = {
  commands: { service: uuid(71), characteristic: uuid(72) },
  streams: [
    { service: uuid(61), characteristic: uuid(62) },
    { service: uuid(71), characteristic: uuid(73) },
  ],
};

/** With 1 for its 0, this would leave live mode. */
const goLive = Uint8Array.of(chessnutType.mode, 1, 0);
const shortPayloads: Record<number, number> = {
  [chessnutType.button]: 1,
  [chessnutType.acknowledgement]: 1,
  [chessnutType.battery]: 2,
  [chessnutType.moveStatus]: 3,
};

/** A position has 4 bytes after its squares over Bluetooth. Over USB, as many as fit a report are allowed. */
function lengthOf(type: number, payload: number): number | undefined {
  const fits =
    type === chessnutType.position ? payload >= 32 && payload <= 62 : shortPayloads[type] === payload;
  return fits ? 2 + payload : undefined;
}

interface ChessnutModel {
  board: BoardInfo;
  askBattery: Uint8Array;
  lights(lights: readonly Light[]): Uint8Array;
}

const air: ChessnutModel = {
  board: chessboard('chessnut', 'Chessnut'),
  askBattery: Uint8Array.of(chessnutType.askBattery, 1, 0),
  lights: (lights) => Uint8Array.of(chessnutType.lights, 8, ...rankBytes(lights, 'bit-7')),
};

const colours = { take: 1, put: 2, hint: 3 };
const move: ChessnutModel = {
  board: chessboard('chessnut-move', 'Chessnut Move'),
  askBattery: Uint8Array.of(chessnutType.moveStatus, 1, moveBatteryTopic),
  lights(lights) {
    const codes = new Map(lights.map(({ cell, tone }) => [cell, colours[tone]]));
    const squares = packSquares((cell) => codes.get(cell) ?? 0, chessnutPacking);
    return Uint8Array.of(chessnutType.moveLights, squares.length, ...squares);
  },
};

function batteryOf([type, , first, second, third]: number[]): Battery | undefined {
  // The maker's document puts charging in the level's top bit. Its app reads the next byte.
  if (type === chessnutType.battery)
    return { percent: first & 0x7f, charging: first >= 0x80 || second === 1 };
  if (type === chessnutType.moveStatus && first === moveBatteryTopic)
    return { percent: third, charging: second === 1 };
  return undefined;
}

function attach(host: DriverHost, model: ChessnutModel): Conversation {
  const framers: Receiver[] = [];
  let reported = false;

  function accept(message: number[]): boolean {
    if (message[0] === chessnutType.position) {
      const reading = unpackSquares(message.slice(2), chessnutPacking);
      if (reading) host.reading(model.board, reading);
      reported ||= reading !== undefined;
      return reading !== undefined;
    }
    const battery = batteryOf(message);
    // A level of 0 is sent before the battery has been measured.
    if (battery && battery.percent > 0 && battery.percent <= 100) host.battery(battery);
    else host.heard();
    return true;
  }

  return {
    receive(bytes, stream = 0) {
      framers[stream] ??= packedFramer({ lengthOf, accept, cutShort: host.cutShort });
      framers[stream](bytes);
    },
    greet() {
      heartbeat(host, () => {
        if (!reported) for (const command of [goLive, model.askBattery]) host.write(command);
        reported = false;
      });
      every(host.clock, batteryEveryMs, () => host.write(model.askBattery));
    },
    lightCommands: (lights) => [model.lights(lights)],
  };
}

export const chessnut: Driver<'chessnut'> = {
  name: 'chessnut',
  bluetooth: { names: ['Chessnut', 'Smart Chess'], profile },
  hid: true,
  pauseMs: 200,
  attach: (host) => attach(host, air),
};

export const chessnutMove: Driver<'chessnut-move'> = {
  name: 'chessnut-move',
  bluetooth: { names: ['Chessnut Move'], profile },
  pauseMs: 200,
  attach: (host) => attach(host, move),
};
