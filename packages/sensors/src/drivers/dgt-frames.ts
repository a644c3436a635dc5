import type { Receiver } from '../bytes.ts';
import { type Clock, countdown } from '../clock.ts';

/** The only commands ever sent. Others start the boot loader or rewrite the board's EEPROM. */
export const dgtCommand = {
  idle: 0x40,
  readBoard: 0x42,
  streamChanges: 0x44,
  serialNumber: 0x45,
  battery: 0x4c,
  version: 0x4d,
  leds: 0x60,
  key: 0x63,
} as const;

export const dgtMessage = {
  board: 0x86,
  clock: 0x8d,
  square: 0x8e,
  serialNumber: 0x91,
  version: 0x93,
  battery: 0xa0,
} as const;

/** The piece letter of each code, by the board's side. `=` is a result marker, and `?` no valid code. */
export const dgtPieces: Record<number, string> = { 8: '.PRNBKQprnbkq===', 10: '.P??p??K??k' };

const stalledFrameMs = 600;
const headerLength = 3;
const possibleLengths: Record<number, readonly number[]> = {
  [dgtMessage.board]: [67, 103],
  [dgtMessage.clock]: [10],
  [dgtMessage.square]: [5],
  [dgtMessage.serialNumber]: [8],
  [dgtMessage.version]: [5],
};

export function makeDgtFrame(id: number, payload: readonly number[]): Uint8Array {
  const length = payload.length + headerLength;
  return Uint8Array.of(id, length >> 7, length & 0x7f, ...payload);
}

/** Cuts the stream into messages. An id is the only byte with bit 7 set, and there is no checksum. */
export function dgtFramer(
  clock: Clock,
  onMessage: (id: number, payload: number[]) => void,
  onDamage: () => void,
): Receiver {
  const frame: number[] = [];
  const drop = (): unknown => frame.splice(0).length > 0 && onDamage();
  // Left waiting, half a message would be completed by the next stray byte.
  const dropSoon = countdown(clock, stalledFrameMs, drop);
  return (bytes) => {
    for (const byte of bytes) {
      if (byte >= 0x80) drop();
      if (byte < 0x80 && frame.length === 0) onDamage();
      else if (frame.push(byte) >= headerLength) {
        const length = frame[1] * 128 + frame[2];
        if (length < headerLength || possibleLengths[frame[0]]?.includes(length) === false) drop();
        else if (frame.length === length) onMessage(frame[0], frame.splice(0).slice(headerLength));
      }
    }
    if (frame.length > 0) dropSoon();
  };
}
