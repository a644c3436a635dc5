import { type BoardInfo, chessboard } from '../board.ts';
import { bytesOf, hexByte, type Receiver, splitter } from '../bytes.ts';
import { type Conversation, type Driver, type DriverHost, heartbeat } from '../driver.ts';

/** Starts every line: the protocol's name and version. See firmware-docs/protocol.md. */
const mark = 'FG1 ';
const longestName = 40;
export const largestSide = 12;
const toneLetters = { take: 't', put: 'p', hint: 'h' };

/** CRC-8 with polynomial 7. A plain XOR would miss a piece that moved, which is two equal changes. */
export function crc8(text: string): number {
  let crc = 0;
  for (const byte of bytesOf(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x80 ? 7 : 0)) & 0xff;
  }
  return crc;
}

export function makeLine(...words: string[]): Uint8Array {
  const text = mark + words.join(' ');
  return bytesOf(`${text}*${hexByte(crc8(text))}\n`);
}

/** One letter for each cell, with a slash between rows. */
export const makeGrid = (letters: readonly string[], columns: number): string =>
  letters.map((letter, cell) => (cell > 0 && cell % columns === 0 ? `/${letter}` : letter)).join('');

/** Gives the words of each line whose checksum holds, and skips all else, such as a boot loader's chatter. */
export const lineFramer = (onLine: (words: string[]) => void): Receiver =>
  splitter(/[\r\n]/, (line) => {
    const start = line.lastIndexOf(mark);
    const text = line.slice(start, -3);
    if (start >= 0 && line.slice(-3).toUpperCase() === `*${hexByte(crc8(text))}`)
      onLine(text.slice(mark.length).split(' '));
  });

function describe(columns: number, rows: number, leds = false, given = ''): BoardInfo | undefined {
  if (![columns, rows].every((side) => side >= 1 && side <= largestSide)) return undefined;
  const name = given.replace(/[^ -~]/g, '').slice(0, longestName) || 'Home-made board';
  return chessboard('open', name, { columns, rows, identity: 'none', leds, scanMs: 50 });
}

function attach(host: DriverHost): Conversation {
  let introduced: BoardInfo | undefined;
  let board: BoardInfo | undefined;
  let lit = false;

  function onHello([size = '', features = '', ...name]: string[]): void {
    const [columns, rows] = size.split('x').map(Number);
    const described = describe(columns, rows, features.split(',').includes('leds'), name.join(' '));
    if (!described) return;
    board = introduced = described;
    host.heard();
  }

  function onBoard([text = '']: string[]): void {
    const grid = text.split('/');
    const [columns, rows] = [grid[0].length, grid.length];
    if (!grid.every((row) => row.length === columns && /^[.x]+$/.test(row))) return;
    // A snapshot shows its own size, so play need not wait for the greeting.
    board ??= describe(columns, rows);
    if (board?.columns === columns && board.rows === rows)
      host.reading(board, { columns, rows, occupied: [...grid.join('')].map((cell) => cell === 'x') });
  }

  return {
    receive: lineFramer(([verb, ...words]) => {
      if (verb === 'HELLO') onHello(words);
      else if (verb === 'BOARD') onBoard(words);
    }),
    // The board puts its lights out when they are not repeated, in case the host has gone.
    greet: () => heartbeat(host, () => (introduced ? lit && host.relight() : host.write(makeLine('WHO')))),
    lightCommands(lights) {
      if (!board) return [];
      lit = lights.length > 0;
      const letters = new Array<string>(board.columns * board.rows).fill('.');
      for (const { cell, tone } of lights) letters[cell] = toneLetters[tone];
      return [makeLine('LEDS', makeGrid(letters, board.columns))];
    },
  };
}

export const open: Driver<'open'> = {
  name: 'open',
  serial: {
    baudRate: 38400,
    // Arduino's own boards, and the CH340, FTDI and CP210x chips of their copies.
    usbIds: ['2341:0001', '2341:0043', '2341:0243', '2a03:0043', '1a86:7523', '0403:6001', '10c4:ea60'],
    talksUnprompted: 'always',
    startsWithItsCable: true,
  },
  pauseMs: 60,
  attach,
};
