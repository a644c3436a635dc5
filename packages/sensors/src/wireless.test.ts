// Bluetooth and HID boards, and the faults that their owners have reported.
import { describe, expect, test, vi } from 'vitest';
import { bluetoothRequest, driversFor, gattProfileOf } from './detect.ts';
import { openGatt } from './gatt.ts';
import { isHidBoard } from './hid.ts';
import type { Port } from './port.ts';
import { connectors, models } from './testing/index.ts';
import { afterFirstMove, cellOf, occupiedCells, opening, TestTable } from './testing/test-table.ts';

const hint = [{ cell: cellOf('c7'), tone: 'hint' }];
const overBluetooth = (model) => new TestTable(model, undefined, 'bluetooth');

/** Passes what the board sends through `deliver`. */
function tamper({ device }, deliver) {
  const open = device.open.bind(device);
  device.open = (baudRate, listener) =>
    open(baudRate, {
      ...listener,
      data: (bytes, stream) => deliver(bytes, (part) => listener.data(part, stream), stream),
    });
}

/** The board behind a radio whose methods can be replaced. */
function throughRadio({ device }, replace = {}) {
  const open = device.open.bind(device);
  const streams = [];
  let port: Port;
  const radio = {
    async connect(lost) {
      streams.length = 0;
      port = await open(0, { data: (bytes, stream = 0) => streams[stream]?.(bytes), lost });
    },
    subscribe: async (_, onData) => void streams.push(onData),
    writer: async () => async (bytes) => {
      await replace.beforeWrite?.(bytes);
      port.write(bytes);
    },
    disconnect: vi.fn(async () => port?.close()),
  };
  const { path } = device;
  device.open = (_, listener, signal) =>
    openGatt({ path, profile: gattProfileOf(device), radio }, listener, signal);
  return radio;
}

test.each([
  ['Chessnut Air', 'chessnut'],
  ['Chessnut Air+\n', 'chessnut'],
  ['Chessnut Pro', 'chessnut'],
  ['Chessnut GO', 'chessnut'],
  ['Smart Chess', 'chessnut'],
  ['Chessnut Move', 'chessnut-move'],
  ['Chessnut\nMove', 'chessnut-move'],
  ['MILLENNIUM CHESS', 'chesslink'],
  ['Certabo-1A2B', 'certabo'],
  ['iChessOne', 'ichessone'],
  ['Squareoff Pro', 'squareoff'],
  ['Square Off 71', 'squareoff'],
  ['DGT_PEGASUS_12345', 'pegasus'],
  ['DGT_Pegasus_12345', 'pegasus'],
  ['ChessUp', undefined],
  ['Nordic_UART', undefined],
])('the name %j chooses the driver %s and no other', (path, driver) => {
  const device = { path, transport: 'bluetooth' };
  expect(driversFor(device, 'auto').map(({ name }) => name)).toEqual(driver ? [driver] : []);
  expect(driversFor(device, 'dgt')).toEqual([]);
});

test.each([
  ['Anna’s board', ['pegasus']],
  ['Square Off 71', ['squareoff']],
  ['ChessUp', []],
  ['GoChess_1', []],
])('picked by the user, %j gets the drivers %j', (path, names) => {
  expect(driversFor({ path, transport: 'bluetooth', chosen: true }, 'auto').map(({ name }) => name)).toEqual(
    names,
  );
});

test.each([
  ['DGT_PEGASUS_12345', [], true],
  ['DGT_Pegasus_12345', [], true],
  ['Anna’s board', ['6e400001-b5a3-f393-e0a9-e50e24dcca9e'], true],
  ['Headphones', ['0000110b-0000-1000-8000-00805f9b34fb'], false],
])("a browser's chooser, which minds letter case, shows %j with %j: %s", (name, services, shown) => {
  const fits = (filter) =>
    filter.namePrefix
      ? name.startsWith(filter.namePrefix)
      : filter.services.every((id) => services.includes(id));
  expect(bluetoothRequest.filters.some(fits)).toBe(shown);
});

test('a HID board is known by its vendor, its family of products and its usage page', () => {
  expect([isHidBoard(0x2d80, 0x8002, 0xff00), isHidBoard(0x2d80, 0x8601, 0xff00)]).toEqual([true, true]);
  for (const ids of [
    [0x2d80, 0x8002, 0x0001],
    [0x2d80, 0x8700, 0xff00],
    [0x046d, 0x8002, 0xff00],
  ])
    expect(isHidBoard(...ids)).toBe(false);
});

describe.each(models.filter((model) => connectors[new TestTable(model).board.driver].bluetoothName))(
  '%s over Bluetooth',
  (model) => {
    test('is waited for while off, and caught up with and relit after each lost link', async () => {
      const table = overBluetooth(model);
      throughRadio(table);
      table.device.plugged = false;
      const connection = table.watch();
      await table.clock.run(20_000);
      expect(connection.state.problem.code).toBe('sensors.out-of-reach');
      table.device.plug();
      await table.clock.run(3000);
      expect(table.seen).toEqual(opening);
      for (let round = 0; round < 5; round++) {
        table.device.unplug();
        connection.setLights(round % 2 ? [] : hint);
        table.move(...(round % 2 ? ['c7', 'd8'] : ['d8', 'c7']));
        await table.clock.run(5000);
        expect(connection.state.problem.code).toBe('sensors.dropped');
        table.device.plug();
        await table.clock.run(4000);
        expect([table.seen, table.board.lit]).toEqual(
          round % 2 ? [opening, []] : [afterFirstMove, [cellOf('c7')]],
        );
      }
    });

    test('that falls asleep with its link up is never read as empty, and is found again', async () => {
      const table = overBluetooth(model);
      const connection = table.watch();
      await table.clock.run(3000);
      table.board.frozen = true;
      await table.clock.run(4500);
      expect(connection.state.status).toBe('searching');
      table.board.frozen = false;
      await table.clock.run(8000);
      expect(connection.state.status).toBe('connected');
      expect(new Set(table.readings.map((reading) => occupiedCells(reading).join()))).toEqual(
        new Set([opening.join()]),
      );
    });

    test.each([1, 7, 20, 45])(
      'reads the same in packets of %i bytes, which split and join its messages',
      async (size) => {
        const table = overBluetooth(model);
        const held = [[], []];
        tamper(table, (bytes, data, stream = 0) => {
          table.clock.after(
            250,
            () => held[stream].length > 0 && data(Uint8Array.from(held[stream].splice(0))),
          );
          held[stream].push(...bytes);
          while (held[stream].length >= size) data(Uint8Array.from(held[stream].splice(0, size)));
        });
        table.watch();
        await table.clock.run(4000);
        table.move('d8', 'c7');
        await table.clock.run(3000);
        expect(table.seen).toEqual(afterFirstMove);
        expect(new Set(table.readings.flatMap(occupiedCells))).toEqual(
          new Set([...opening, ...afterFirstMove]),
        );
      },
    );
  },
);

test.each(['chessnut', 'chessnut-move', 'ichessone', 'pegasus'])(
  '%s reports its battery, and warns when it is nearly flat',
  async (model) => {
    const table = overBluetooth(model);
    const connection = table.watch();
    await table.clock.run(3000);
    expect([connection.state.battery.percent, connection.state.problem]).toEqual([80, undefined]);
    table.board.battery = { percent: 7, charging: false };
    await table.clock.run(31_000);
    expect(connection.state).toMatchObject({
      battery: { percent: 7 },
      problem: { code: 'sensors.battery-low' },
    });
  },
);

test('a ChessLink whose link refuses long writes is lit in short ones, not dropped again and again', async () => {
  const table = overBluetooth('chesslink');
  throughRadio(table, { beforeWrite: (bytes) => bytes.length > 20 && Promise.reject(new Error('too long')) });
  table.watch().setLights(hint);
  await table.clock.run(3000);
  await vi.waitFor(() => expect(table.board.lit).toEqual([cellOf('c7')]));
  expect(table.statuses).toEqual(['connected']);
});

test('a light command that fails as the link goes is a lost link, and play goes on', async () => {
  const table = overBluetooth('chessnut');
  const beforeWrite = vi.fn();
  throughRadio(table, { beforeWrite });
  const connection = table.watch();
  await table.clock.run(2000);
  beforeWrite.mockRejectedValueOnce(new Error('Not connected'));
  connection.setLights(hint);
  await table.clock.run(3000);
  expect([table.statuses, table.board.lit]).toEqual([
    ['connected', 'searching', 'connected'],
    [cellOf('c7')],
  ]);
});

test('a connection that takes long is waited for, one that hangs is tried again, and stopping ends either', async () => {
  const table = overBluetooth('squareoff');
  const radio = throughRadio(table);
  const { connect } = radio;
  const hang = () => new Promise(() => {});
  radio.connect = vi
    .fn(hang)
    .mockImplementationOnce(hang)
    .mockImplementationOnce(
      (lost) => new Promise((resolve) => table.clock.after(12_000, () => resolve(connect(lost)))),
    );
  const connection = table.watch();
  await table.clock.run(30_000);
  expect([radio.disconnect.mock.calls.length, table.seen]).toEqual([1, opening]);
  table.device.unplug();
  await table.clock.run(1000);
  await connection.stop();
  expect(radio.disconnect).toHaveBeenCalledTimes(3);
});

test.each([20, 27, 37])('Chessnut positions cut to %i bytes are explained, and never read', async (size) => {
  const table = overBluetooth('chessnut');
  tamper(table, (bytes, data) => data(bytes.subarray(0, size)));
  const connection = table.watch();
  await table.clock.run(20_000);
  expect([connection.state.problem.code, table.readings]).toEqual(['sensors.cut-short', []]);
});

test('a Pegasus is not even opened without its key', async () => {
  const table = overBluetooth('pegasus');
  table.device.developerKey = undefined;
  const connection = table.watch();
  await table.clock.run(5000);
  expect([connection.state.problem.code, table.device.openings]).toEqual(['sensors.needs-key', 0]);
});
