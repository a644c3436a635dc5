import { Game, livePosition, pick, seededRandom } from '@fox-geese/rules';
import { expect, it, vi } from 'vitest';
import { analyse } from '../analyse.ts';
import { chooseMove } from '../choose-move.ts';

vi.setConfig({ testTimeout: 60_000 });

const HARE = 'hare-and-hounds';

it('gives Hare and Hounds to the hounds, who win within the stated plies', async () => {
  const { exact, winner, plies } = await analyse(new Game(HARE));
  expect([exact, winner, plies]).toEqual([true, 'geese', 24]);
  for (let seed = 0; seed < 10; seed++) {
    const game = new Game(HARE);
    while (!game.result)
      game.play(await chooseMove(game, { level: game.turn === 'geese' ? 6 : seed % 7, seed }));
    expect(game.result.winner).toBe('geese');
    expect(game.history.length).toBeLessThanOrEqual(plies);
  }
});

it("agrees with itself from move to move, the game's history included", async () => {
  const winners = new Set();
  for (let seed = 0; seed < 6; seed++) {
    const game = new Game(HARE);
    const random = seededRandom(seed);
    while (!game.result) {
      const { moves } = await analyse(game);
      // Sideways moves that keep the win, so that positions come round again.
      const idle = moves.filter(
        ({ move, winner }) => winner === 'geese' && (game.turn === 'fox' || move[1] === move[4]),
      );
      const { move, winner, plies } = pick(idle.length > 0 ? idle : moves, random);
      game.play(move);
      const after = await analyse(game);
      expect(after.winner, game.history.join(' ')).toBe(winner);
      if (winner === 'geese') expect(after.plies + 1).toBe(plies);
    }
    winners.add(game.result.reason);
  }
  expect(winners.size).toBeGreaterThan(1);
});

it('gives the hare a game that must stall before the hounds can move on', async () => {
  const game = new Game(HARE);
  const { oracle } = await (await import('./load.ts')).loadOracle(livePosition(game).variant);
  const position = livePosition(game).copy();
  position.quiet = 98;
  expect(oracle.winner(position)).toBe('geese');
  position.quiet = 99;
  expect(oracle.winner(position)).toBe('fox');
});
