import { expect, test, vi } from 'vitest';
import { isCaptureEntry, ReplayDevice, recorded } from './capture.ts';
import { models } from './testing/index.ts';
import { afterFirstMove, opening, TestTable } from './testing/test-table.ts';

test.each(models)('a replay of %s gives the same readings, across an unplug', async (model) => {
  const live = new TestTable(model);
  const entries = [];
  const log = (event) => entries.push({ ms: live.clock.now(), ...event });
  const connection = live.watch({
    devices: async () => [recorded(live.device, log)],
    listener: {
      state: (state) => state.status === 'connected' && log({ found: state.board.driver }),
      reading: (reading) => live.readings.push(reading),
    },
  });
  await live.clock.run(6000);
  expect(live.seen).toEqual(opening);
  live.device.unplug();
  live.move('d8', 'c7');
  live.device.plug();
  await live.clock.run(3000);
  await Promise.all([connection.stop(), live.clock.run(1000)]);
  expect(entries.every(isCaptureEntry)).toBe(true);

  const again = new TestTable(model);
  const ended = vi.fn();
  const replay = new ReplayDevice(entries, again.clock);
  replay.ended.then(ended);
  again.watch({ devices: async () => [replay], board: replay.board });
  await again.clock.run(10_000);
  expect(again.seen).toEqual(afterFirstMove);
  expect(again.readings).toEqual(live.readings);
  expect(ended).toHaveBeenCalled();
});

const snapshot = { in: Buffer.from(':16 0 0 0 0 0 0 170\r\n').toString('hex') };
const hour = 3_600_000;

test.each([
  [
    'a computer that slept',
    [
      { ms: 0, open: 38_400 },
      { ms: 9, found: 'certabo' },
      { ms: 9, ...snapshot },
      { ms: hour, ...snapshot },
    ],
  ],
  [
    'a clock that was set back',
    [
      { ms: hour, open: 38_400 },
      { ms: hour, ...snapshot },
      { ms: 0, ...snapshot },
    ],
  ],
  [
    'no line for the opening',
    [
      { ms: hour, ...snapshot },
      { ms: hour, found: 'certabo' },
      { ms: hour + 9, ...snapshot },
    ],
  ],
  [
    'its head cut off',
    [
      { ms: hour, ...snapshot },
      { ms: hour + 9, ...snapshot },
    ],
  ],
])('a capture with %s replays whole, in seconds', async (_, entries) => {
  const table = new TestTable('sentio');
  const onEnd = vi.fn();
  const replay = new ReplayDevice(entries, table.clock);
  replay.ended.then(onEnd);
  table.watch({ devices: async () => [replay], board: replay.board });
  await table.clock.run(3000);
  expect([table.readings.length, table.seen]).toEqual([2, opening]);
  expect(onEnd).toHaveBeenCalled();
});

test("a capture does not hold its owner's developer key", async () => {
  const table = new TestTable('pegasus');
  table.device.developerKey = 'A1B2C3D4E5F6';
  const entries = [];
  table.watch({ devices: async () => [recorded(table.device, (event) => entries.push(event))] });
  await table.clock.run(2000);
  expect(Buffer.from(table.written).toString('hex')).toContain('6307a1b2c3d4e5f600');
  expect(entries).toContainEqual({ out: '630700000000000000' });
  expect(JSON.stringify(entries)).not.toContain('A1B2');
});

test.each([
  null,
  { ms: 1, in: null, out: '00' },
  { ms: 1, in: '00', stream: 1e9 },
  3,
  {},
  { ms: 1 },
  { ms: 1, in: 'F' },
  { ms: 1, in: 'ZZ' },
  { ms: 1, found: 'x' },
  { in: '00' },
])('%j is no capture entry', (value) => expect(isCaptureEntry(value)).toBe(false));
