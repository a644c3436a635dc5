import { expect, it } from 'vitest';
import { pairings, playClumsyGame } from './clumsy-players.ts';

const cases = pairings.map(({ model, game }, seed) => ({ model, game: game.id, seed }));

it.each(cases)('records clumsy $game on $model as it was played', { timeout: 60_000 }, async ({ seed }) => {
  expect((await playClumsyGame(seed)).failure).toBeUndefined();
});

it.each([
  [737, 'two like pieces that trade squares pass for a takeback'],
  [1615, 'geese on the far row look like an opening'],
  [2217, "the computer's reply looks like the rest of a chain"],
  [3651, 'the computer changes its mind after a takeback'],
  [5131, 'the true reading is lost among too many'],
  [5333, 'a tangle of quick moves seems to end the game'],
  [6528, 'a slide looks like accepted moves in another order'],
  [9861, 'the last slide ends in what looks like an opening'],
  [17806, 'a chain has more orders than a question can list'],
  [18420, 'a half-made chain looks like another move that ends the game'],
])('records game %i, in which %s', { timeout: 60_000 }, async (seed) => {
  expect(await playClumsyGame(seed)).toSatisfy(({ failure, overruled }) => !failure && overruled === 0);
});

it('fails a game in which the board hides what the hands did', { timeout: 60_000 }, async () => {
  const { failure } = await playClumsyGame(0, (rig) => {
    rig.clock.after(12_000, () => {
      rig.board.put = () => {};
    });
  });
  expect(failure).toMatch(/^Seed 0/);
});
