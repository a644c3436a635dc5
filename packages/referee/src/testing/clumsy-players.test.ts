import { expect, it } from 'vitest';
import { playClumsyGame } from './clumsy-players.ts';

it.each([14, 75, 136])('records the clumsy game of seed %i as it was played', async (seed) => {
  expect((await playClumsyGame(seed)).failure).toBeUndefined();
});

it('fails a game in which the board hides what the hands did', async () => {
  const { failure } = await playClumsyGame(0, {
    inspect(rig) {
      rig.clock.after(12_000, () => {
        rig.board.put = () => {};
      });
    },
  });
  expect(failure).toMatch(/^Seed 0/);
});
