import { readFileSync } from 'node:fs';
import { repoPath } from '@fox-geese/testkit/paths';
import { arduinoWithPieces } from './support/arduino.ts';
import { cellOf } from './support/board.ts';
import { expect, test } from './support/test.ts';

test('the firmware speaks the lines of protocol.md, and hides the bounce', () => {
  const manual = readFileSync(repoPath('firmware-docs/protocol.md'), 'utf8');
  const example = (verb) => new RegExp(`^FG1 ${verb}.*\\*[0-9A-F]{2}$`, 'm').exec(manual)[0];
  const arduino = arduinoWithPieces();
  const lines = (ms) => Buffer.from(arduino.run(ms)).toString().split('\r\n').filter(Boolean);
  const tell = (line) => arduino.receive(Buffer.from(`${line}\n`));

  expect(lines(100)).toEqual([example('HELLO'), example('BOARD')]);
  expect(arduino.baudRate / 38_400).toBeCloseTo(1, 1);
  expect(lines(500)).toEqual([example('BOARD')]);

  tell('noise '.repeat(40));
  tell(example('LEDS').replace('p', 'h'));
  tell(example('WHO'));
  expect(lines(160)).toEqual([example('HELLO'), example('BOARD')]);
  expect(arduino.lit).toEqual([]);

  tell(example('LEDS'));
  const shown = new Set();
  for (let look = 0; look < 6; look++) shown.add(lines(100) && arduino.lit.join());
  expect(shown).toEqual(new Set([`${cellOf('c7')}`, `${cellOf('d8')},${cellOf('c7')}`]));

  lines(2900);
  expect(arduino.lit).toEqual([]);

  while (lines(30).length === 0);
  lines(40);
  arduino.setMagnet(cellOf('h8'), true);
  expect(lines(150)).toEqual([expect.stringMatching(/^FG1 BOARD \.\.\.x\.\.\.x\//)]);
});
