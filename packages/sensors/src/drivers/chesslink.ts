import { chessboard, type Light, readingOfPieces } from '../board.ts';
import { asciiOf, bytesOf, hexByte, type Receiver, rememberingLast } from '../bytes.ts';
import { every } from '../clock.ts';
import { type Conversation, type Driver, type DriverHost, heartbeat } from '../driver.ts';
import { transparentUart } from '../gatt.ts';

/** For each letter that starts a message: its length with the checksum, and the characters it may hold. */
export type Grammar = Record<string, { length: number; body: RegExp }>;

const hex = /^[0-9A-F]*$/i;
const replies: Grammar = {
  s: { length: 67, body: /^[.KQRBNPkqrbnp]*$/ },
  v: { length: 7, body: hex },
  l: { length: 3, body: hex },
  x: { length: 3, body: hex },
};

/** Over Bluetooth, the board is not ready for a command as soon as it is connected. */
const wakeMs = 200;
const pollMs = 100;
/** Each bit of a pattern shows for one slot of 131 ms. */
const ledSlot = '20';
const patterns = { take: 0xf0, put: 0xff, hint: 0xff };

const exclusive = chessboard('chesslink', 'Millennium ChessLink');
/** The eONE is said, at second hand, to guess its piece letters by following a game of chess. */
const eOne = chessboard('chesslink', 'Millennium eONE', { identity: 'none', experimental: true });
const eOneVersion = '02';

const checksum = (text: string): string => hexByte(bytesOf(text).reduce((sum, byte) => sum ^ byte, 0));

export function withOddParity(byte: number): number {
  let parity = byte ^ (byte >> 4);
  parity ^= parity >> 2;
  parity ^= parity >> 1;
  return parity & 1 ? byte : byte | 0x80;
}

/** The link is 7O1. Setting the parity bit here is the same on the wire, and works on every kind of port. */
export const makeChessLinkFrame = (text: string): Uint8Array =>
  bytesOf(text + checksum(text)).map(withOddParity);

/** Messages have no terminator, and their letters also name pieces, so a false start costs one character. */
export function chessLinkFramer(
  grammar: Grammar,
  onMessage: (letter: string, body: string) => void,
): Receiver {
  let text = '';
  return (bytes) => {
    text += asciiOf(bytes);
    while (text) {
      const letter = text[0];
      const shape = grammar[letter];
      const body = shape ? text.slice(1, shape.length - 2) : '';
      const plausible = shape?.body.test(body);
      if (plausible && text.length < shape.length) return;
      const valid = plausible && text.startsWith(checksum(letter + body), shape.length - 2);
      text = text.slice(valid ? shape.length : 1);
      if (valid) onMessage(letter, body);
    }
  };
}

/** The four LEDs around a cell. The 81 LEDs run column by column. */
export function chessLinkCorners(cell: number): number[] {
  const first = 9 * (cell % 8) + Math.floor(cell / 8);
  return [first, first + 1, first + 9, first + 10];
}

function lightCommands(lights: readonly Light[]): Uint8Array[] {
  const leds = new Array<number>(81).fill(0);
  for (const { cell, tone } of lights)
    for (const corner of chessLinkCorners(cell)) leds[corner] |= patterns[tone];
  return [makeChessLinkFrame(lights.length > 0 ? `L${ledSlot}${leds.map(hexByte).join('')}` : 'X')];
}

function attach(host: DriverHost): Conversation {
  const parse = rememberingLast((letters) => readingOfPieces([...letters]));
  let version: string | undefined;
  let reports = 0;
  let answered = false;

  function keepAsking(): void {
    heartbeat(host, () => version || host.write(makeChessLinkFrame('V')));
    // Polling works whatever report mode another program saved, and needs no write to the EEPROM.
    every(host.clock, pollMs, () => {
      if (answered && reports <= 1) host.write(makeChessLinkFrame('S'));
      reports = 0;
    });
  }

  const receive = chessLinkFramer(replies, (letter, body) => {
    answered = true;
    host.heard();
    if (letter === 'v') version = body;
    if (letter !== 's') return;
    reports++;
    if (version?.startsWith(eOneVersion)) host.reading(eOne, { ...parse(body), pieces: undefined });
    else host.reading(exclusive, parse(body));
  });
  return { receive, greet: () => host.clock.after(wakeMs, keepAsking), lightCommands };
}

export const chessLink: Driver<'chesslink'> = {
  name: 'chesslink',
  serial: { baudRate: 38400, usbIds: ['0403:6001'], talksUnprompted: 'usually' },
  bluetooth: { names: ['MILLENNIUM CHESS'], profile: transparentUart },
  pauseMs: 100,
  attach,
};
