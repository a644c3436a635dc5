// The real Bluetooth library. Its bus is the test's own, so no adapter is touched.
import { join } from 'node:path';
import { BlueZ, hasMessageBus, startBus } from './support/bluez.ts';
import { foxWins } from './support/board.ts';
import { expect, test } from './support/test.ts';

test('through the Bluetooth service, each obstacle gets its remedy, and then a board plays', async ({
  room,
}) => {
  test.skip(!hasMessageBus, 'It needs dbus-daemon.');
  const address = `unix:path=${join(room.folder, 'bus')}`;
  const settings = JSON.stringify({ DBUS_SYSTEM_BUS_ADDRESS: address, NOBLE_BINDINGS: 'dbus' });
  const setUp = `data:text/javascript,${encodeURIComponent(`Object.assign(process.env, ${settings})`)}`;
  const bridge = room.bridge(['--bluetooth'], ['--import', setUp]);
  const says = (words) => expect.poll(() => bridge.stderr, { timeout: 30_000 }).toContain(words);
  const board = new BlueZ();
  await says('Bluetooth service is not running');

  let stopBus = await startBus(room.folder, address, true);
  try {
    await board.serve(address);
    await says('sudo usermod -aG bluetooth');
    await stopBus();
    stopBus = await startBus(room.folder, address);
    await board.serve(address);
    await says('Bluetooth is switched off');
    board.switchOn();
    await bridge.next('ready');
    for (const move of foxWins.slice(0, 2)) {
      board.move(move);
      expect(await bridge.next('move')).toMatchObject({ move });
      board.drop();
      await bridge.next('disconnected');
      await bridge.next('connected');
    }
    expect(await bridge.stop()).toBe(0);
  } finally {
    board.simulator.powerOff();
    await stopBus();
  }
});
