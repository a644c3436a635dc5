// Literal bytes, so that a driver and its simulator cannot be wrong together.
import { describe, expect, test } from 'vitest';
import { TestHost } from '../testing/test-host.ts';
import { cellOf, occupiedCells, opening } from '../testing/test-table.ts';
import { certabo } from './certabo.ts';
import { chessLink } from './chesslink.ts';
import { dgt } from './dgt.ts';
import { crc8, open } from './open.ts';

const put = (square) => ({ cell: cellOf(square), tone: 'put' as const });
const text = (bytes) => String.fromCharCode(...bytes.map((byte) => byte & 0x7f));

describe('DGT', () => {
  const dump = [0x86, 0, 0x43, 0, 0, 0, 0x0b, ...Array(52).fill(0), 1, 0, 1, 0, 1, 0, 1, 0];

  test('reads a dump and its updates', () => {
    const readings = new TestHost(dgt).feed([...dump, 0x8e, 0, 5, 3, 0, 0x8e, 0, 5, 0x0a, 0x0b]);
    expect(occupiedCells(readings[0])).toEqual(opening);
    expect([3, 10, 56].map((cell) => readings[2].pieces[cell])).toEqual([null, 'k', 'P']);
  });

  test('chooses the draughts codes by the length of the dump', () => {
    const host = new TestHost(dgt);
    const [reading] = host.feed([0x86, 0, 0x67, 1, 4, 7, 0x0a, ...Array(96).fill(0)]);
    expect(reading.pieces.slice(0, 5)).toEqual(['P', 'p', 'K', 'k', null]);
    expect(host.board).toMatchObject({ columns: 10, experimental: true });
  });

  test.each([
    ['an update before any dump', [0x8e, 0, 5, 3, 1]],
    ['a dump of an impossible length', [0x86, 0, 0x44, ...Array(65).fill(0)]],
    ['a dump with an impossible piece', dump.with(9, 0x41)],
  ])('refuses %s', (_, bytes) => expect(new TestHost(dgt).feed(bytes)).toEqual([]));

  test('skips an unknown message by its length, and an update off the board', () => {
    const readings = new TestHost(dgt).feed([...dump, 0xa0, 0, 12, ...Array(9).fill(5), 0x8e, 0, 5, 64, 1]);
    expect(readings).toHaveLength(1);
  });

  test('waits, then shakes hands', () => {
    const host = new TestHost(dgt);
    host.conversation.greet();
    host.clock.advance(450);
    expect(host.written).toEqual([]);
    host.clock.advance(100);
    expect(host.written).toEqual([0x40, 0x4d, 0x44, 0x42]);
  });

  test('lights a Revelation II and puts it out', () => {
    const host = new TestHost(dgt, 'revelation');
    expect(host.light([put('d8'), put('c7'), put('a1')])).toEqual([
      0x60, 4, 1, 3, 10, 0, 0x60, 4, 1, 56, 56, 0,
    ]);
    expect(host.light([])).toEqual([0x60, 4, 0, 0x40, 0x40, 0]);
  });
});

describe('ChessLink', () => {
  const report = `s...k....${'.'.repeat(48)}P.P.P.P.36`;

  test('reads a report after a false start, a byte at a time', () => {
    const readings = new TestHost(chessLink).feed(`rnbs..l6C${report}`, 1);
    expect(readings.map(occupiedCells)).toEqual([opening]);
  });

  test('refuses a bad checksum', () => {
    expect(new TestHost(chessLink).feed(report.replace('k', 'q'))).toEqual([]);
  });

  test('writes with odd parity', () => {
    const host = new TestHost(chessLink);
    host.conversation.greet();
    host.clock.advance(200);
    expect([host.written, host.light([])]).toEqual([
      [0xd6, 0xb5, 0xb6],
      [0x58, 0xb5, 0x38],
    ]);
  });

  test('lights the four corners, column by column', () => {
    const host = new TestHost(chessLink);
    const command = host.light([put('c7')]);
    const patterns = text(command).slice(3, -2).match(/../g);
    expect(command).toHaveLength(167);
    expect([...patterns.keys()].filter((led) => patterns[led] === 'FF')).toEqual([19, 20, 28, 29]);
  });
});

describe('Certabo', () => {
  const sentio = ':16 0 0 0 0 0 0 170\r\n';

  test('reads a Sentio with bit 7 as file a, and lights it with bit 0 as file a', () => {
    const host = new TestHost(certabo);
    expect(host.feed(sentio).map(occupiedCells)).toEqual([opening]);
    expect(host.light([put('d8'), put('c7')])).toEqual([8, 4, 0, 0, 0, 0, 0, 0]);
  });

  test.each([
    ':16 0 0 0 0 0 0 17:',
    '6 0 0 0 0 0 0 170\r\n',
    ':16 0 0 0 0 0 0 256\r\n',
    ':16 0 0  0 0 0 170\r\n',
  ])('refuses the damaged frame %j', (frame) => expect(new TestHost(certabo).feed(frame)).toEqual([]));

  test('counts an ID with three or more zeros as an empty square', () => {
    const ids = [
      '0 0 56 0 0',
      '201 0 0 0 0',
      '7 0 0 9 0',
      '3 0 84 0 5',
      '10 20 30 40 0',
      ...Array(59).fill('0 0 0 0 0'),
    ];
    expect(new TestHost(certabo).feed(`:${ids.join(' ')} \r\n`).map(occupiedCells)).toEqual([[3, 4]]);
  });

  test.each([0x2a, 0x00, 0xff])('reads past the byte %i wherever it falls', (padding) => {
    for (let at = 0; at <= sentio.length; at++) {
      const bytes = [...Buffer.from(sentio)].toSpliced(at, 0, padding);
      expect(new TestHost(certabo).feed(bytes).map(occupiedCells)).toEqual([opening]);
    }
  });

  test('recovers from an endless frame', () => {
    expect(new TestHost(certabo).feed(`:${'1 '.repeat(50_000)}${sentio}`, 64)).toHaveLength(1);
  });

  test('turns to colours when the board answers D', () => {
    const host = new TestHost(certabo);
    host.feed(`${sentio}D\r\n`);
    const command = host.light([put('g2')]);
    const colours = command.slice(2, -2);
    expect([command.slice(0, 2), colours.length, command.slice(-2)]).toEqual([[255, 85], 243, [13, 10]]);
    expect([...colours.keys()].filter((index) => colours[index])).toEqual(
      [10, 11, 19, 20].map((led) => led * 3 + 1),
    );
  });
});

describe('the open protocol', () => {
  const line = (body) => `${body}*${crc8(body).toString(16).padStart(2, '0')}\r\n`;

  test('uses the standard CRC-8', () => expect(crc8('123456789')).toBe(0xf4));

  test('reads a board that is not square, past chatter and words that it does not know', () => {
    const host = new TestHost(open);
    host.feed(
      `boot\nxx${line('FG1 HELLO 3x2 beeper,leds Oak table')}${line('FG1 NEW 1')}${line('FG1 BOARD x../..x 7')}`,
    );
    expect(host.board).toMatchObject({ name: 'Oak table', columns: 3, rows: 2, leds: true });
    expect(host.readings.map(occupiedCells)).toEqual([[0, 5]]);
  });

  test.each([
    line('FG1 BOARD x./..').replace('x.', '.x'),
    line('FG2 BOARD x./..'),
    line('FG1 BOARD x./.'),
    line(`FG1 BOARD ${'.'.repeat(13)}`),
    line('FG1 HELLO 3x3 -') + line('FG1 BOARD x./..'),
  ])('refuses %j', (input) => expect(new TestHost(open).feed(input)).toEqual([]));
});
