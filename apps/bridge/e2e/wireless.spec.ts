import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foxWins } from './support/board.ts';
import { StandInChessnut, withNoLibraries, withStandIns } from './support/stand-in-board.ts';
import { expect, test } from './support/test.ts';

for (const [way, flags, port] of [
  ['Bluetooth', ['--bluetooth'], 'Chessnut Air'],
  ['USB HID', ['--port', 'hid:stand-in'], 'hid:stand-in'],
] as const)
  test(`a Chessnut plays a whole game over ${way}, with a disconnection in the middle @long`, async ({
    room,
  }) => {
    const board = new StandInChessnut();
    const bridge = room.bridge([...flags], withStandIns);
    board.serve(bridge);
    await bridge.next('listening');
    board.setPresent(true);
    expect(await bridge.next('connected')).toMatchObject({ board: 'Chessnut', port });
    await bridge.next('ready');
    for (const [ply, move] of foxWins.entries()) {
      if (ply === 6) {
        board.setPresent(false);
        await bridge.next('disconnected');
      }
      board.move(move);
      board.setPresent(true);
      expect(await bridge.next('move')).toMatchObject({ move });
      if (ply > 0) continue;
      const goose = board.simulator.lift(board.cellOf('a1'));
      await expect.poll(() => board.simulator.lit).toContain(board.cellOf('b2'));
      board.simulator.put(board.cellOf('a1'), goose);
    }
    expect(await bridge.next('result')).toMatchObject({ winner: 'fox' });
    expect([await bridge.stop(), bridge.moves, board.adapterResets]).toEqual([0, foxWins, 0]);
    expect(readFileSync(join(room.data, 'match.json'), 'utf8')).toContain(port);
  });

test('Bluetooth that is forbidden or off gets its remedy, and is used once it works', async ({ room }) => {
  const board = new StandInChessnut();
  const bridge = room.bridge(['--bluetooth'], withStandIns);
  board.serve(bridge, 'forbidden');
  const remedy = process.platform === 'linux' ? 'sudo usermod -aG bluetooth' : 'privacy';
  await expect.poll(() => bridge.stderr).toContain(remedy);
  if (process.platform === 'linux') {
    board.tell({ adapter: 'stopped' });
    await expect.poll(() => bridge.stderr).toContain('Bluetooth service is not running');
  }
  board.tell({ adapter: 'poweredOff' });
  await expect.poll(() => bridge.stderr).toContain('Bluetooth is switched off');
  board.tell({ adapter: 'poweredOn', present: true });
  await bridge.next('ready');
});

test('without the optional libraries it says so, and still referees a serial board', async ({ room }) => {
  const bridge = room.bridge(['--bluetooth'], withNoLibraries);
  await expect
    .poll(() => bridge.stderr)
    .toContain('@stoprocent/noble cannot be used on this computer: it is not installed');
  room.board('open');
  await bridge.next('ready');
});
