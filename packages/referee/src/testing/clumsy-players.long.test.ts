import { expect, it } from 'vitest';
import { pairings, playClumsyGame } from './clumsy-players.ts';

// Every game and every board is met, though not in every pairing: the benchmark has those.
const cases = pairings
  .map(({ model, game }, seed) => ({ model, game: game.id, seed }))
  .filter(({ seed }) => seed % 5 === 0);

it.each(cases)('records clumsy $game on $model as it was played', async ({ seed }) => {
  expect((await playClumsyGame(seed)).failure).toBeUndefined();
});
