import { chessboard, type Light, type Reading, rankBytes, readingOf, readingOfPieces } from '../board.ts';
import { asciiOf, rememberingLast } from '../bytes.ts';
import { every } from '../clock.ts';
import { type Conversation, type Driver, type DriverHost, heartbeatMs } from '../driver.ts';
import { nordicUart } from '../gatt.ts';

const rfid = chessboard('certabo', 'Certabo RFID board', { identity: 'tag', scanMs: 250 });
const sentio = chessboard('certabo', 'TabuTronic Sentio', { identity: 'none' });

export const spectrumHeader = [0xff, 0x55];
export const spectrumLength = 247;
const channels = { take: 0, put: 1, hint: 2 };
/** Below 0xff, so that no colour looks like the header. */
const brightness = 0x60;

/** The four Spectrum LEDs around a cell. The 81 LEDs run row by row from the h1 corner. */
export function spectrumCorners(cell: number): number[] {
  const first = 9 * (7 - Math.floor(cell / 8)) + 7 - (cell % 8);
  return [first, first + 1, first + 9, first + 10];
}

function spectrumLeds(lights: readonly Light[]): Uint8Array {
  const colours = new Uint8Array(3 * 81);
  for (const { cell, tone } of lights)
    for (const corner of spectrumCorners(cell)) colours[3 * corner + channels[tone]] = brightness;
  return Uint8Array.of(...spectrumHeader, ...colours, 0x0d, 0x0a);
}

const longestFrame = 1400;
const number = '(?:25[0-5]|2[0-4]\\d|[01]?\\d?\\d)';
const tagPattern = new RegExp(`(?:${number} ){5}`, 'gy');
const ranksPattern = new RegExp(`^(?:${number} ){8}$`);
/** An empty square may steadily show one or two stray numbers, as in `0 0 56 0 0`. */
const emptySquare = /(?:\b0 .*){3}/;
/** Padding, which may fall anywhere. The last is the byte FF, without its bit 7. */
const padding = ['*', '\0', '\x7f'];

/** A frame runs from a colon to a carriage return: 320 numbers from an RFID board, or 8 from a Sentio. */
function parseFrame(text: string): Reading | undefined {
  // A line feed may fall even inside a number.
  const joined = text.replace(/[\nLD]/g, '').replace(/ {2,}/g, ' ');
  const numbers = `${joined.trim()} `;
  if (ranksPattern.test(numbers)) {
    const ranks = numbers.split(' ').map(Number);
    return readingOf((cell) => Boolean(ranks[cell >> 3] & (0x80 >> (cell % 8))));
  }
  const tags = numbers.match(tagPattern);
  if (tags?.length !== 64 || tags.join('') !== numbers) return undefined;
  return readingOfPieces(tags.map((tag) => (emptySquare.test(tag) ? '.' : tag.trim().replaceAll(' ', '.'))));
}

function attach(host: DriverHost): Conversation {
  const parse = rememberingLast(parseFrame);
  let board: typeof rfid | undefined;
  let spectrum = host.leds === 'spectrum';
  let reported = false;
  let frame = '';
  let sawStart = false;

  function onLedAcknowledgement(rgb: boolean): void {
    host.heard();
    if (rgb === spectrum || host.leds === 'spectrum' || host.leds === 'off') return;
    spectrum = rgb;
    host.relight();
  }

  function onFrame(isWhole: boolean): void {
    const acknowledgement = /(?:^|\n)([LD])$/.exec(frame);
    if (acknowledgement && board) onLedAcknowledgement(acknowledgement[1] === 'D');
    const reading = parse(frame);
    // Any scrap of an RFID frame may hold eight numbers and pass for a Sentio's, but never the other way round.
    if (!reading || (!reading.pieces && (!isWhole || board === rfid))) return;
    board = reading.pieces ? rfid : sentio;
    reported = true;
    host.reading(board, reading);
  }

  return {
    receive(bytes) {
      const text = padding.reduce((rest, character) => rest.replaceAll(character, ''), asciiOf(bytes));
      for (const part of text.split(/([:\r])/))
        if (part === ':' || part === '\r') {
          if (frame.length <= longestFrame) onFrame(sawStart && (part === '\r' || frame.endsWith('\n')));
          frame = '';
          sawStart = part === ':';
        } else if (frame.length <= longestFrame) frame += part;
    },
    // The board takes nothing but LED commands, so a quiet one is asked for a sign of life with those.
    greet() {
      every(host.clock, heartbeatMs, () => {
        if (!reported) host.relight();
        reported = false;
      });
    },
    lightCommands: (lights) => [spectrum ? spectrumLeds(lights) : rankBytes(lights, 'bit-0')],
  };
}

export const certabo: Driver<'certabo'> = {
  name: 'certabo',
  serial: { baudRate: 38400, usbIds: ['10c4:ea60'], talksUnprompted: 'always' },
  bluetooth: { names: ['Certabo'], profile: nordicUart },
  pauseMs: 600,
  attach,
};
