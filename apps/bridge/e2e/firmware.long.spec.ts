import { openPty } from '@fox-geese/testkit/pty';
import { arduinoWithPieces } from './support/arduino.ts';
import { cellOf, foxWins } from './support/board.ts';
import { expect, test } from './support/test.ts';

test('the firmware plays a whole game through a pseudo-terminal and the bridge', async ({ room }) => {
  const arduino = arduinoWithPieces();
  const pty = openPty((bytes) => arduino.receive(bytes), room.port);
  const running = setInterval(() => pty.write(arduino.run(10)), 10);
  try {
    const bridge = room.bridge();
    await bridge.next('ready');
    for (const [ply, move] of foxWins.entries()) {
      const [from, to] = move.split('-').map((square) => cellOf(square));
      arduino.setMagnet(from, false);
      if (ply === 0)
        await expect.poll(() => arduino.lit).toEqual(expect.arrayContaining([cellOf('c7'), cellOf('e7')]));
      arduino.setMagnet(to, true);
      await bridge.next('move');
    }
    expect(await bridge.next('result')).toMatchObject({ winner: 'fox' });
    expect(bridge.moves).toEqual(foxWins);
    expect(bridge.events.map(({ type }) => type)).not.toContain('takeback');
  } finally {
    clearInterval(running);
    pty.unplug();
  }
});
