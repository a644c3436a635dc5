// Some commands erase a board's games, rewrite its settings or move its pieces. Each driver is put through all that
// can happen to it, and every write must be on a list of harmless ones.
import { expect, test } from 'vitest';
import { ledSettings } from './board.ts';
import { makeHex } from './bytes.ts';
import { driverNames } from './drivers/index.ts';
import { models } from './testing/index.ts';
import { seeded, TestTable } from './testing/test-table.ts';

const text = (bytes) => String.fromCharCode(...bytes.map((byte) => byte & 0x7f));
const cell = '[0-3].';

/** How a write is spelt, what it may be, and the pause that the board needs before it. */
const harmless = {
  dgt: [makeHex, `40|42|44|45|4D|600401${cell}${cell}00|600400404000`, 100],
  chesslink: [text, 'V56|S53|X58|L20[0F]{162}[0-9A-F]{2}', 100],
  certabo: [makeHex, '.{16}|FF55(00|60){243}0D0A', 600],
  open: [text, 'FG1 (WHO|LEDS [.tph/]+)\\*..\\n', 60],
  chessnut: [makeHex, '210100|290100|0A08.{16}', 200],
  'chessnut-move': [makeHex, '210100|41010C|4320[0-3]{64}', 200],
  ichessone: [makeHex, '4350495251|5250|5242|454C[08]00F00.{16}0001FF', 20],
  squareoff: [text, '(14#1|30#R|25#([a-h][1-8])*)\\*', 100],
  pegasus: [makeHex, `6307.{12}00|40|42|44|4C|4D|60020000|60..05020001(${cell})+00`, 100],
};

test('every driver has its list', () => expect(Object.keys(harmless)).toEqual([...driverNames]));

test.each(models)('%s is sent only harmless commands, one at a time and at its pace', async (model) => {
  const random = seeded(11);
  const below = (limit) => Math.floor(random() * limit);
  for (const leds of ledSettings) {
    const table = new TestTable(model, random);
    const { board, clock, device } = table;
    const [spell, allowed, pauseMs] = harmless[board.driver];
    const faults = [];
    let count = 0;
    const open = device.open.bind(device);
    // As over Bluetooth, each write takes a while.
    device.open = async (baudRate, listener) => {
      const port = await open(baudRate, listener);
      let freeAt = 0;
      const write = (bytes) => {
        count++;
        if (!new RegExp(`^(?:${allowed})$`).test(spell(bytes))) faults.push(`wrote ${spell(bytes)}`);
        if (clock.now() < freeAt - 0.001)
          faults.push(`${freeAt - clock.now()} ms early with ${spell(bytes)}`);
        const takesMs = below(4) === 0 ? 300 : 5;
        freeAt = clock.now() + takesMs + pauseMs;
        port.write(bytes);
        return new Promise((resolve) => clock.after(takesMs, resolve));
      };
      return { ...port, write };
    };
    const connection = table.watch({ board: board.driver, leds });
    const light = () => ({ cell: below(150) - 3, tone: ['take', 'put', 'hint'][below(3)] });
    const happenings = [
      () => connection.setLights(Array.from({ length: below(3) ? below(5) : 150 }, light)),
      () => connection.setLights([]),
      () => board.put(below(64), below(2) ? { kind: 'P', tag: 9 } : null),
      () => board.sendNoise(below(80)),
      () => board.cutNextFrame(),
      () => Object.assign(board, { frozen: below(4) === 0 }),
      () => below(4) === 0 && [device.unplug(), device.plug()],
    ];
    for (let round = 0; round < 80; round++) {
      happenings[below(happenings.length)]();
      await clock.run(below(1200));
    }
    connection.setLights([{ cell: 0, tone: 'put' }]);
    await Promise.all([connection.stop(), clock.run(2000)]);
    expect(faults).toEqual([]);
    if (leds === 'auto') expect(count).toBeGreaterThan(5);
  }
});

test('a Revelation II with every square lit is still read, and stays connected', async () => {
  const table = new TestTable('revelation');
  const connection = table.watch({ board: 'dgt', leds: 'revelation' });
  const all = [...Array(64).keys()];
  connection.setLights(all.map((cell) => ({ cell, tone: 'put' })));
  await table.clock.run(10_000);
  expect([table.statuses, table.board.lit]).toEqual([['connected'], all]);
});
