import { Game, variants } from '@fox-geese/rules';
import { variantIdsOf } from '@fox-geese/rules/records';
import { describe, expect, it } from 'vitest';
import { useTablesOnDisk } from '../scripts/disk-tables.ts';
import { chooseMove } from './choose-move.ts';
import { levelNumbers } from './levels.ts';

useTablesOnDisk();

async function finish(game, choose) {
  while (!game.result) game.play(await choose(game));
  return game.result.winner;
}

describe('chooseMove', () => {
  it('plays the opening of every variant', async () => {
    for (const variant of variants.flatMap(variantIdsOf)) {
      const game = new Game(variant);
      for (const level of levelNumbers) game.play(await chooseMove(game, { level, seed: 1, nodes: 300 }));
      expect(game.history).toHaveLength(levelNumbers.length);
    }
  });

  it('wins a won game on the cross rather than shuffling', async () => {
    for (const seed of [1, 2, 3]) {
      const game = new Game('cross');
      const choose = () => chooseMove(game, { level: game.turn === 'geese' ? 6 : 4, seed, nodes: 3000 });
      expect(await finish(game, choose)).toBe('geese');
      expect(game.history.length).toBeLessThan(200);
    }
  });

  it('wins on the cross at level 5 too, against a low one', async () => {
    const game = new Game('cross');
    const choose = () => chooseMove(game, { level: game.turn === 'geese' ? 5 : 2, seed: 1, nodes: 3000 });
    expect(await finish(game, choose)).toBe('geese');
    expect(game.history.length).toBeLessThan(200);
  });

  it.each(['classic:start=free', 'polish', 'koti-keliya', 'diamond'])(
    'wins as the geese on %s at level 6',
    async (id) => {
      const game = new Game(id);
      const choose = () => chooseMove(game, { level: game.turn === 'geese' ? 6 : 3, seed: 1 });
      expect(await finish(game, choose)).toBe('geese');
    },
  );
});
