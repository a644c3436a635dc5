import { chessboard, type Light, rankBytes } from '../board.ts';
import { bytesOf } from '../bytes.ts';
import { every } from '../clock.ts';
import { batteryEveryMs, type Conversation, type Driver, type DriverHost, heartbeat } from '../driver.ts';
import { nordicUart } from '../gatt.ts';
import { type Packing, packedFramer, unpackSquares } from './packed-frames.ts';

export const iChessOneCommand = {
  reportChanges: 'CPIRQ',
  position: 'RP',
  battery: 'RB',
  lights: 'EL',
} as const;
/** A reply is `=`, a letter and its payload. */
export const iChessOneReply = { mark: 0x3d, position: 0x70, battery: 0x62 } as const;

/** From a8 to h1, high nibble first. */
export const iChessOnePacking: Packing = {
  letters: '.PNBRQKpnbrqk',
  place: (cell) => [cell >> 1, cell % 2 ? 0 : 4],
};

const lengths: Record<number, number> = { [iChessOneReply.position]: 34, [iChessOneReply.battery]: 4 };
const lengthOf = (mark: number, letter: number): number | undefined =>
  mark === iChessOneReply.mark ? lengths[letter] : undefined;

/** Brightness and red, then green and blue. One command has one colour, and sources differ on their order. */
const colour = { on: [0x80, 0x0f], off: [0x00, 0x0f] };
const noEdgeBar = 0;
const replaceAndHold = [0x01, 0xff];

const board = chessboard('ichessone', 'iChessOne');

function lightCommands(lights: readonly Light[]): Uint8Array[] {
  const head = [...bytesOf(iChessOneCommand.lights), ...(lights.length > 0 ? colour.on : colour.off)];
  return [Uint8Array.of(...head, noEdgeBar, ...rankBytes(lights, 'bit-0'), noEdgeBar, ...replaceAndHold)];
}

function attach(host: DriverHost): Conversation {
  const { reportChanges, position, battery } = iChessOneCommand;
  let answered = false;
  let introduced = false;

  function accept([, letter, ...payload]: number[]): boolean {
    if (letter === iChessOneReply.battery) {
      const [charging, percent] = payload;
      if (charging > 1 || percent > 100) return false;
      host.battery({ percent, charging: charging === 1 });
      return true;
    }
    const reading = unpackSquares(payload, iChessOnePacking);
    if (!reading) return false;
    answered = true;
    host.reading(board, reading);
    return true;
  }

  function greet(): void {
    heartbeat(host, () => {
      // Once more after the first answer, since a board that was still starting may have heard only the end.
      for (const command of introduced ? [position] : [reportChanges, position, battery])
        host.write(bytesOf(command));
      introduced = answered;
    });
    every(host.clock, batteryEveryMs, () => host.write(bytesOf(battery)));
  }

  return { receive: packedFramer({ lengthOf, accept }), greet, lightCommands };
}

export const iChessOne: Driver<'ichessone'> = {
  name: 'ichessone',
  // The Q of its greeting would rewrite a DGT board's settings, so it is never tried on a guess.
  serial: { baudRate: 115_200, usbIds: [], talksUnprompted: 'never' },
  bluetooth: { names: ['iChessOne'], profile: nordicUart },
  pauseMs: 50,
  attach,
};
