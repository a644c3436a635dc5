import { Game, variants } from '@fox-geese/rules';
import { expect, it, vi } from 'vitest';
import { analyse, summarise } from './analyse.ts';

vi.setConfig({ testTimeout: 60_000 });

it('lists quick wins first, then slow ones, then slow losses', async () => {
  const { moves, plies } = await analyse(new Game('classic', { position: '8/2f5/8/8/8/8/8/G1G1G1G1 g' }));
  const order = moves.map(({ score, plies }) => score * (1000 - plies));
  expect(order).toEqual(order.toSorted((a, b) => b - a));
  expect([moves[0].score, moves[0].plies, moves.at(-1).score]).toEqual([1, plies, -1]);
});

it.each(variants.map(({ id }) => id))('assesses every legal move of %s', async (id) => {
  const game = new Game(id);
  const { moves } = await analyse(game, { nodes: 2000 });
  expect(moves.map(({ move }) => move).sort()).toEqual(game.moves());
  for (const { score, winner } of moves) expect(Math.abs(score) === 1).toBe(winner !== undefined);
});

it('calls no estimate exact', async () => {
  const analysis = await analyse(new Game('koti-keliya:reach=2'), { nodes: 2000 });
  expect(Object.keys(analysis).sort()).toEqual(['depth', 'exact', 'moves', 'score']);
  expect(analysis.exact).toBe(false);
});

it('proves a position by one winning move, but a loss only by every move', () => {
  const open = { move: 'a', score: -0.9 };
  const win = { move: 'b', winner: 'fox', plies: 1, score: 1 };
  const loss = { move: 'c', winner: 'geese', plies: 2, score: -1 };
  const untimedLoss = { move: 'd', winner: 'geese', score: -1 };
  const outline = (...moves) => {
    const { exact, winner, plies } = summarise(moves);
    return [exact, winner, plies];
  };
  expect(outline(win, open)).toEqual([false, 'fox', 1]);
  expect(outline(open, loss)).toEqual([false, undefined, undefined]);
  expect(outline({ move: 'e', winner: 'draw', plies: 1, score: 0 }, open)).toEqual([
    false,
    undefined,
    undefined,
  ]);
  expect(outline(loss, untimedLoss)).toEqual([true, 'geese', undefined]);
});

it('gives the result of a finished game', async () => {
  const game = new Game('polish', { position: '10/10/10/10/10/10/10/10/1f8/8G1 f', moves: ['b2-a1'] });
  expect(await analyse(game)).toEqual({ exact: true, winner: 'fox', plies: 0, score: -1, moves: [] });
});

it('works on a copy, so the game may move on meanwhile', async () => {
  const game = new Game('renard');
  const legal = game.moves();
  const analysis = analyse(game, { nodes: 20_000 });
  game.play(legal[0]);
  expect((await analysis).moves.map(({ move }) => move).sort()).toEqual(legal);
});

it('names bad input', async () => {
  await expect(analyse(new Game(), { timeMs: -1 })).rejects.toThrow(
    'timeMs must be a number, 0 or more, not -1',
  );
  await expect(analyse(new Game(), { nodes: '5' })).rejects.toThrow(
    'nodes must be a number, 0 or more, not "5"',
  );
  await expect(analyse({ variant: 'classic', moves: ['a1-a2'] })).rejects.toMatchObject({ code: 'move' });
  await expect(analyse(new Game(), { signal: AbortSignal.abort('stop') })).rejects.toBe('stop');
});

it('goes on thinking until it is cancelled, and reports each depth with its lines', async () => {
  const controller = new AbortController();
  const seen = [];
  const onProgress = ({ depth, lines }) => seen.push([depth, lines.length]) === 4 && controller.abort();
  const options = { timeMs: Infinity, lines: 2, signal: controller.signal, onProgress };
  await expect(analyse(new Game('asalto'), options)).rejects.toMatchObject({ name: 'AbortError' });
  expect(seen.slice(0, 4)).toEqual([1, 2, 3, 4].map((depth) => [depth, 2]));
});
