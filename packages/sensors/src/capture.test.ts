import { expect, test } from 'vitest';
import { isCaptureEntry, ReplayDevice, recorded } from './capture.ts';
import { models } from './simulators/index.ts';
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
  await connection.stop();
  expect(entries.every(isCaptureEntry)).toBe(true);

  const again = new TestTable(model);
  let ended = false;
  const replay = new ReplayDevice(entries, again.clock, () => {
    ended = true;
  });
  again.watch({ devices: async () => [replay], board: replay.board });
  await again.clock.run(10_000);
  expect(again.seen).toEqual(afterFirstMove);
  expect(again.readings).toEqual(live.readings);
  expect(ended).toBe(true);
});

test.each([
  null,
  3,
  {},
  { ms: 1 },
  { ms: 1, in: 'F' },
  { ms: 1, in: 'ZZ' },
  { ms: 1, found: 'x' },
  { in: '00' },
])('%j is no capture entry', (value) => expect(isCaptureEntry(value)).toBe(false));
