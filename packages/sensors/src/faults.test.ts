// Faults of the cable and the port, as owners of sensor boards have reported them.
import { inEnglish } from '@fox-geese/text';
import { describe, expect, test } from 'vitest';
import { PortError } from './port.ts';
import { afterFirstMove, occupiedCells, opening, TestTable, wiredModels } from './testing/test-table.ts';

describe.each(wiredModels)('%s', (model) => {
  test('a board that falls silent is disconnected, never read as empty, and found again', async () => {
    const table = new TestTable(model);
    const connection = table.watch();
    await table.clock.run(6000);
    table.board.frozen = true;
    await table.clock.run(4000);
    expect(connection.state).toMatchObject({ status: 'searching', problem: { code: 'sensors.silent' } });
    await table.clock.run(30_000);
    expect(connection.state.problem.code).toBe('sensors.silent');
    table.board.frozen = false;
    await table.clock.run(15_000);
    expect(connection.state.status).toBe('connected');
    expect(new Set(table.readings.map((reading) => occupiedCells(reading).join()))).toEqual(
      new Set([opening.join()]),
    );
  });

  test('a board replugged under a new name is read again whole', async () => {
    const table = new TestTable(model);
    Object.assign(table.device, { chosen: false, serialNumber: 'A1' });
    const connection = table.watch();
    await table.clock.run(6000);
    table.device.unplug();
    await table.clock.run(3000);
    expect(connection.state.problem.code).toBe('sensors.unplugged');
    table.move('d8', 'c7');
    table.device.plug('ttyACM1');
    await table.clock.run(2500);
    expect(connection.state).toMatchObject({ status: 'connected', known: { path: 'ttyACM1' } });
    expect(table.seen).toEqual(afterFirstMove);
  });

  test('a board that restarts on opening is waited for, with the port kept open', async () => {
    for (const board of ['auto', 'named']) {
      const table = new TestTable(model);
      table.device.bootMs = 2000;
      table.watch({ board: board === 'auto' ? board : table.board.driver });
      await table.clock.run(7000);
      expect(table.seen).toEqual(opening);
      expect(table.device.openings).toBe(board === 'auto' && table.board.driver === 'dgt' ? 2 : 1);
    }
  });

  test('a busy port is named as such and retried, and a stray clock message is skipped', async () => {
    const table = new TestTable(model);
    const open = table.device.open.bind(table.device);
    table.device.open = async (baudRate, listener) => {
      const port = await open(baudRate, listener);
      table.clock.after(0, () => listener.data(Uint8Array.of(0x8d, 0, 10, 0x20, 3, 2, 0x20, 3, 2, 8)));
      return port;
    };
    table.device.refusal = new PortError('busy', { path: 'simulator' });
    const connection = table.watch();
    await table.clock.run(10_000);
    expect(inEnglish(connection.state.problem)).toMatch(/^Another program holds simulator\./);
    table.device.refusal = undefined;
    await table.clock.run(6000);
    expect(occupiedCells(table.readings[0])).toEqual(opening);
    expect(table.states.filter(({ problem }) => problem)).toHaveLength(1);
  });

  test('a port that vanishes in the handshake brings a word on brltty, and the search goes on', async () => {
    const table = new TestTable(model);
    table.device.chosen = false;
    const connection = table.watch();
    await table.clock.run(10);
    table.device.unplug();
    await table.clock.run(5000);
    expect(inEnglish(connection.state.problem)).toContain('brltty');
    table.device.plug();
    await table.clock.run(6000);
    expect(table.seen).toEqual(opening);
  });

  test('a move reads the same split at every offset, merged, and after the tail of a frame', async () => {
    const table = new TestTable(model);
    const open = table.device.open.bind(table.device);
    let deliver = (bytes, data) => data(bytes);
    table.device.open = (baudRate, listener) =>
      open(baudRate, { ...listener, data: (bytes) => deliver(bytes, listener.data) });
    table.watch({ board: table.board.driver });
    await table.clock.run(2000);
    let held = [];
    const deliveries = [
      (bytes, data) => {
        for (const byte of bytes) data(Uint8Array.of(byte));
      },
      (bytes, data) => held.push(...bytes) > 9 && data(Uint8Array.from(held.splice(0))),
      (bytes, data) => data(Uint8Array.of(...bytes.subarray(bytes.length >> 1), ...bytes)),
      ...Array.from({ length: 110 }, (_, offset) => (bytes, data) => {
        data(bytes.subarray(0, offset));
        data(bytes.subarray(offset));
      }),
    ];
    for (const [round, delivery] of deliveries.entries()) {
      deliver = delivery;
      held = [];
      table.readings.length = 0;
      if (round % 2) table.move('c7', 'd8');
      else table.move('d8', 'c7');
      await table.clock.run(700);
      expect(table.seen).toEqual(round % 2 ? opening : afterFirstMove);
      const touched = table.readings.flatMap(occupiedCells);
      expect(touched.filter((cell) => !opening.includes(cell) && !afterFirstMove.includes(cell))).toEqual([]);
    }
  });
});

test('no permission is not "no board", and the host may say which group to join', async () => {
  const table = new TestTable('dgt');
  table.device.chosen = false;
  table.device.refusal = new PortError('forbidden-group', { path: 'simulator', group: 'uucp' });
  const connection = table.watch();
  await table.clock.run(100);
  expect(connection.state.problem).toEqual({
    code: 'sensors.forbidden-group',
    values: { path: 'simulator', group: 'uucp' },
  });
  expect(inEnglish(connection.state.problem)).toContain('Run "sudo usermod -aG uucp $USER"');
  table.device.unplug();
  await table.clock.run(2000);
  expect(connection.state.problem).toBeUndefined();
});

test('a truncated DGT update brings a fresh read of the board', async () => {
  const table = new TestTable('dgt');
  table.watch({ board: 'dgt' });
  await table.clock.run(2600);
  table.written.length = 0;
  table.board.cutNextFrame();
  table.move('d8', 'c7');
  await table.clock.run(500);
  expect(table.written).toContain(0x42);
  expect(table.seen).toEqual(afterFirstMove);
});

describe('a DGT board with no LEDs', () => {
  const move = [{ cell: 58, tone: 'take' as const }];

  test('is never sent an LED command by default', async () => {
    const table = new TestTable('dgt');
    table.watch().setLights(move);
    await table.clock.run(20_000);
    expect(table.written).not.toContain(0x60);
    expect(table.states).toHaveLength(1);
  });

  test('is revived, with advice, when they were turned on by mistake', async () => {
    const table = new TestTable('dgt');
    const connection = table.watch({ board: 'dgt', leds: 'revelation' });
    await table.clock.run(3000);
    connection.setLights(move);
    await table.clock.run(30_000);
    expect(table.states.map(({ status }) => status)).toEqual(['connected', 'searching', 'connected']);
    expect(connection.state).toMatchObject({ board: { leds: false }, problem: { code: 'sensors.leds' } });
    expect(table.written.filter((byte) => byte === 0x60)).toHaveLength(1);
  });

  test('is not suspected in a real Revelation II that is switched off later', async () => {
    const table = new TestTable('revelation');
    const connection = table.watch({ board: 'dgt', leds: 'revelation' });
    connection.setLights(move);
    await table.clock.run(5000);
    table.board.frozen = true;
    await table.clock.run(5000);
    expect(connection.state.problem.code).toBe('sensors.silent');
  });
});
