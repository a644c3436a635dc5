import { copyGame, Game, pick, seededRandom, variants } from '@fox-geese/rules';
import { expect, it, vi } from 'vitest';
import { useTablesOnDisk } from '../scripts/disk-tables.ts';
import { review } from './review.ts';

vi.setConfig({ testTimeout: 60_000 });
useTablesOnDisk();

it.each(variants.map(({ id }) => id))('reviews a game of %s, with progress', async (id) => {
  const game = new Game(id);
  const random = seededRandom(3);
  const movers = [];
  while (!game.result && movers.push(game.turn) < 12) game.play(pick(game.moves(), random));
  const onProgress = vi.fn();
  const { moves, positions } = await review(game, { nodes: 500, onProgress });
  expect(moves.map(({ move, side }) => [move, side])).toEqual(
    game.history.map((move, ply) => [move, movers[ply]]),
  );
  expect(onProgress.mock.calls).toEqual(positions.map((_, done) => [done + 1, moves.length + 1]));
  for (const [ply, { move, verdict, better }] of moves.entries()) {
    expect(better.length > 0).toBe(verdict === 'mistake' || verdict === 'blunder');
    expect(better).not.toContain(move);
    expect(copyGame(game, ply).moves()).toEqual(expect.arrayContaining(better));
  }
});
