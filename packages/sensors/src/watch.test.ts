import { describe, expect, test } from 'vitest';
import { models, SimulatedDevice, simulate } from './testing/index.ts';
import { afterFirstMove, cellOf, cellsOf, opening, seeded, TestTable } from './testing/test-table.ts';

describe.each(models)('%s', (model) => {
  test.each(['auto', 'named', 'listed'])('is found (%s), followed, and stays connected', async (how) => {
    const table = new TestTable(model);
    table.device.chosen = how !== 'listed';
    const connection = table.watch({ board: how === 'named' ? table.board.driver : 'auto' });
    await table.clock.run(how === 'named' ? 1500 : 5000);
    expect(connection.state).toMatchObject({
      status: 'connected',
      board: {
        driver: table.board.driver,
        columns: table.board.columns,
        experimental: ['dgt-10x10', 'pegasus'].includes(model),
      },
    });
    expect(table.seen).toEqual(opening);
    table.move('d8', 'c7');
    await table.clock.run(500);
    expect(table.seen).toEqual(afterFirstMove);
    await table.clock.run(60_000);
    expect(table.statuses).toEqual(['connected']);
  });

  test('is followed through its own port, as the app and --simulate use it', async () => {
    const table = new TestTable(model);
    const connection = table.watch({ devices: async () => [table.board], board: table.board.driver });
    await table.clock.run(1500);
    table.move('d8', 'c7');
    await table.clock.run(10_000);
    expect([table.seen, table.statuses]).toEqual([afterFirstMove, ['connected']]);
    await Promise.all([connection.stop(), table.clock.run(1000)]);
  });

  test('recovers the true position after noise and cut frames, without disconnecting', async () => {
    const random = seeded(7);
    const table = new TestTable(model, random);
    table.watch({ board: table.board.driver });
    await table.clock.run(2000);
    for (let round = 0; round < 100; round++) {
      table.board.sendNoise(Math.floor(random() * 20));
      if (random() < 0.5) table.board.cutNextFrame();
      if (round % 2) table.move('c7', 'd8');
      else table.move('d8', 'c7');
      await table.clock.run(1500);
      expect(table.seen).toEqual(round % 2 ? opening : afterFirstMove);
    }
    expect(table.statuses).toEqual(['connected']);
  });
});

describe.each(models.filter((model) => !model.startsWith('dgt')))('lights on %s', (model) => {
  const move = [
    { cell: cellOf('c1'), tone: 'take' },
    { cell: cellOf('d2'), tone: 'put' },
  ] as const;

  test('show the latest wish, come back after a replug, and go out on stopping', async () => {
    const table = new TestTable(model);
    const connection = table.watch({
      board: table.board.driver,
      leds: model === 'revelation' ? model : 'auto',
    });
    await table.clock.run(2000);
    for (let cell = 0; cell < 64; cell++) connection.setLights([{ cell, tone: 'hint' }]);
    connection.setLights(move);
    await table.clock.run(10_000);
    expect(table.board.lit).toEqual(cellsOf('c1 d2'));
    table.device.unplug();
    table.board.lit = [];
    table.device.plug();
    await table.clock.run(4000);
    expect(table.board.lit).toEqual(cellsOf('c1 d2'));
    await Promise.all([connection.stop(), table.clock.run(1000)]);
    expect(table.board.lit).toEqual([]);
  });

  test('stay out when turned off', async () => {
    const table = new TestTable(model);
    const connection = table.watch({ leds: 'off' });
    connection.setLights(move);
    await table.clock.run(10_000);
    expect(connection.state).toMatchObject({ board: { leds: false } });
    expect(table.board.lit).toEqual([]);
  });
});

test('a simulated open board changes its size while it is connected, and other makes do not', async () => {
  const table = new TestTable('open');
  const connection = table.watch();
  await table.clock.run(1000);
  expect([table.board.resize(10), new TestTable('dgt').board.resize(10)]).toEqual([true, false]);
  table.board.put(99, { kind: 'P', tag: 1 });
  await table.clock.run(200);
  expect([connection.state.board.columns, table.seen]).toEqual([10, [99]]);
});

describe('detection', () => {
  test.each(['chesslink', 'certabo', 'sentio', 'open'] as const)(
    'writes nothing until %s has spoken',
    async (model) => {
      const table = new TestTable(model);
      table.device.bootMs = 2000;
      table.watch();
      await table.clock.run(2000);
      expect(table.written).toEqual([]);
      await table.clock.run(1000);
      expect(table.seen).toEqual(opening);
    },
  );

  test('sends a DGT board only its harmless commands', async () => {
    const table = new TestTable('dgt');
    table.watch().setLights([{ cell: 3, tone: 'put' }]);
    await table.clock.run(20_000);
    expect(new Set(table.written)).toEqual(new Set([0x40, 0x4d, 0x44, 0x42, 0x45]));
  });

  test('goes straight to a DGT board that it knows', async () => {
    const table = new TestTable('dgt');
    table.watch({ last: { driver: 'dgt', path: 'simulator', usbId: '0403:6001' } });
    await table.clock.run(1000);
    expect(table.seen).toEqual(opening);
  });

  test('finds and polls a ChessLink that reports only on request, after trying DGT', async () => {
    const table = new TestTable('chesslink');
    table.board.chessLink.reportsEveryScan = false;
    table.watch();
    await table.clock.run(10_000);
    expect(table.written.indexOf(0x40)).toBeLessThan(table.written.indexOf(0xd6));
    table.move('d8', 'c7');
    await table.clock.run(300);
    expect(table.seen).toEqual(afterFirstMove);
  });

  test('takes only occupancy from an eONE, and calls it experimental', async () => {
    const table = new TestTable('chesslink');
    table.board.chessLink.version = '0201';
    const connection = table.watch();
    await table.clock.run(1000);
    expect(connection.state).toMatchObject({ board: { identity: 'none', experimental: true } });
    expect(table.readings.at(-1).pieces).toBeUndefined();
  });

  test('never opens a port whose USB ID no board uses', async () => {
    const table = new TestTable('dgt');
    Object.assign(table.device, { chosen: false, usbId: '1234:5678' });
    table.watch();
    await table.clock.run(60_000);
    expect([table.device.openings, table.states]).toEqual([0, []]);
  });

  test('listens once to a stranger with an Arduino chip, and again only after a replug', async () => {
    const table = new TestTable('open');
    table.device.chosen = false;
    table.board.frozen = true;
    const connection = table.watch();
    await table.clock.run(60_000);
    expect([table.device.openings, table.written]).toEqual([1, []]);
    expect(connection.state.problem.code).toBe('sensors.stranger');
    table.device.unplug();
    await table.clock.run(2000);
    table.board.frozen = false;
    table.device.plug();
    await table.clock.run(2000);
    expect(connection.state.status).toBe('connected');
  });

  test.each(['dgt', 'chesslink', 'certabo'] as const)(
    'finds %s whenever it is switched on after its cable was plugged in',
    async (model) => {
      for (const lateMs of [3400, 13_400, 15_000, 35_000, 600_000]) {
        const table = new TestTable(model);
        table.device.chosen = false;
        table.board.frozen = true;
        table.watch();
        await table.clock.run(lateMs);
        table.board.sendNoise(2);
        table.board.frozen = false;
        await table.clock.run(40_000);
        expect(table.seen, `after ${lateMs} ms`).toEqual(opening);
      }
    },
  );

  test('tries a stranger that talks only once, whatever its chip', async () => {
    const table = new TestTable('certabo');
    table.device.chosen = false;
    table.board.frozen = true;
    const connection = table.watch();
    await table.clock.run(500);
    table.board.sendNoise(40);
    await table.clock.run(300_000);
    expect([table.device.openings, table.written]).toEqual([1, []]);
    expect(connection.state.problem.code).toBe('sensors.stranger');
  });

  test('restarts a printer that looks like the last board only once, yet never gives up on that board', async () => {
    const table = new TestTable('open');
    const { path, usbId } = Object.assign(table.device, { chosen: false });
    table.board.frozen = true;
    table.watch({ idle: true, last: { driver: 'open', path, usbId } });
    await table.clock.run(60_000);
    expect(table.device.openings).toBe(1);
    table.device.unplug();
    await table.clock.run(2000);
    table.device.plug();
    for (const frozen of [false, true, false]) {
      table.board.frozen = frozen;
      await table.clock.run(20_000);
    }
    expect(table.statuses.slice(-3)).toEqual(['connected', 'searching', 'connected']);
  });

  test('while idle names what could be a board, and opens nothing', async () => {
    const table = new TestTable('open');
    const { path } = Object.assign(table.device, { chosen: false });
    const modem = { ...table.device, path: 'modem', usbId: '1234:5678', open: table.device.open };
    const connection = table.watch({ idle: true, devices: async () => [table.device, modem] });
    await table.clock.run(60_000);
    expect([table.device.openings, connection.state.problem?.values]).toEqual([0, { ports: path }]);
    connection.search();
    expect(connection.state.problem).toBeUndefined();
  });

  test('leaves alone what is plugged in long after a search, and a twin of the last chip', async () => {
    const table = new TestTable('open');
    const { usbId } = Object.assign(table.device, { chosen: false, serialNumber: '0001' });
    table.device.unplug();
    const last = { driver: 'open', path: 'another port', usbId, serialNumber: '0001' };
    const connection = table.watch({ idle: true, last });
    connection.search();
    await table.clock.run(600_000);
    table.device.plug();
    await table.clock.run(60_000);
    expect([table.device.openings, connection.state.problem?.code]).toEqual([0, 'sensors.unopened']);
  });

  test('while idle opens only the board that was last used, until told to search', async () => {
    const table = new TestTable('certabo');
    const last = { driver: 'certabo', path: 'another port', usbId: table.device.usbId };
    const connection = table.watch({ idle: true, last });
    await table.clock.run(60_000);
    expect([table.device.openings, connection.state.idle]).toEqual([0, true]);
    connection.search();
    await table.clock.run(1000);
    expect(table.seen).toEqual(opening);

    const again = new TestTable('certabo');
    again.watch({ idle: true, last: connection.state.known });
    await again.clock.run(1000);
    expect(again.seen).toEqual(opening);
  });

  test('speaks to an iChessOne on a serial port only when both are named', async () => {
    const table = new TestTable('ichessone', undefined, 'serial');
    const guessing = table.watch();
    await table.clock.run(30_000);
    expect([table.seen, table.written.includes('Q'.charCodeAt(0))]).toEqual([[], false]);
    await guessing.stop();
    table.watch({ board: 'ichessone' });
    await table.clock.run(1000);
    expect(table.seen).toEqual(opening);
  });

  test('passes a dead port to reach a live one', async () => {
    const table = new TestTable('certabo');
    const dead = new SimulatedDevice(simulate('dgt', table.clock), table.clock);
    dead.plug('dead');
    dead.simulator.frozen = true;
    table.watch({ devices: async () => [dead, table.device] });
    await table.clock.run(20_000);
    expect(table.seen).toEqual(opening);
  });

  test('takes no random bytes for a board', async () => {
    const table = new TestTable('dgt', seeded(3));
    table.board.frozen = true;
    table.watch();
    for (let round = 0; round < 1000; round++) {
      table.board.sendNoise(300);
      await table.clock.run(400);
    }
    expect(table.readings).toEqual([]);
  });

  test('stops in the middle of a probe and frees the port', async () => {
    const table = new TestTable('dgt');
    const connection = table.watch();
    await table.clock.run(100);
    await connection.stop();
    await table.clock.run(20_000);
    expect([table.device.openings, table.written]).toEqual([1, []]);
    await expect(table.device.open(9600, { data() {}, lost() {} })).resolves.toBeDefined();
  });
});

test.each([
  ['0403:6001', 250],
  [undefined, 500],
])('a DGT board on a port with the USB ID %s takes up to %i ms to scan', async (usbId, scanMs) => {
  const table = new TestTable('dgt');
  table.device.usbId = usbId;
  const connection = table.watch({ board: 'dgt' });
  await table.clock.run(3000);
  expect(connection.state.board.scanMs).toBe(scanMs);
});
