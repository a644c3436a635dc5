import { copyGame, Game } from '@fox-geese/rules';
import { expect, it, vi } from 'vitest';
import { useTablesOnDisk } from '../scripts/disk-tables.ts';
import { analyse } from './analyse.ts';
import { review } from './review.ts';
import { turningPointOf } from './verdicts.ts';

vi.setConfig({ testTimeout: 60_000 });
useTablesOnDisk();

/** A perfect game, but for a losing move at the first chance from each of these plies on. */
async function gameWithSlips(variant, ...plies) {
  const game = new Game(variant);
  const slips = [];
  while (!game.result) {
    const { moves } = await analyse(game);
    const slipping = game.history.length >= plies[slips.length] && moves[0].score > moves.at(-1).score;
    const wins = moves.filter(({ score }) => score === 1).map(({ move }) => move);
    if (slipping) slips.push({ index: game.history.length, wins });
    game.play(moves.at(slipping ? -1 : 0).move);
  }
  return { game, slips };
}

it('finds no fault in a perfect game', async () => {
  const { game } = await gameWithSlips('classic');
  const { exact, moves, positions, turningPoint } = await review(game);
  expect([exact, turningPoint]).toEqual([true, undefined]);
  expect(new Set(moves.map(({ verdict }) => verdict))).toEqual(new Set(['best', 'forced']));
  expect(positions).toEqual(
    Array.from({ length: 45 }, (_, ply) => ({ winner: 'geese', plies: 44 - ply, score: -1 })),
  );
});

it.each(['classic', 'polish:start=free', 'diamond'])('names the move that threw %s away', async (variant) => {
  const { game, slips } = await gameWithSlips(variant, 8);
  const [{ index, wins }] = slips;
  const { exact, moves, positions, turningPoint } = await review(game);
  expect([exact, turningPoint]).toEqual([true, index]);
  expect(moves.filter(({ verdict }) => verdict === 'blunder')).toEqual([
    { move: game.history[index], side: 'geese', verdict: 'blunder', exact: true, better: wins },
  ]);
  expect(positions.map(({ score }) => score)).toEqual(positions.map((_, ply) => (ply > index ? 1 : -1)));
});

it('blames the last slip when the win changed hands twice', async () => {
  const { game, slips } = await gameWithSlips('classic', 8, 9);
  const { moves, turningPoint } = await review(game);
  expect(moves.filter(({ verdict }) => verdict === 'blunder').map(({ side }) => side)).toEqual([
    'geese',
    'fox',
  ]);
  expect(turningPoint).toBe(slips[1].index);
});

it('calls a slower win good', async () => {
  const game = new Game('classic', { position: '1f6/8/1G1G1G2/4G3/8/8/8/8 g' });
  const { moves, plies } = await analyse(game);
  game.play(moves.find((move) => move.score === 1 && move.plies > plies).move);
  expect((await review(game)).moves[0]).toMatchObject({ verdict: 'good', exact: true, better: [] });
});

it('marks a verdict from a search as an estimate, and says what was right', async () => {
  // The chief turns away from the one buffalo that is about to run.
  const game = new Game('buffalo', { position: '11/11/G10/1f9/11/11/1GG8 f', moves: ['b4-c3'] });
  const { exact, moves, positions, turningPoint } = await review(game, { nodes: 300 });
  expect([exact, turningPoint]).toEqual([false, 0]);
  expect(moves[0]).toMatchObject({ verdict: 'blunder', exact: false });
  expect(moves[0].better).toContain('b4xa5');
  expect(positions.map(({ winner }) => winner)).toEqual([undefined, 'geese']);
});

it('finds no fault in a sound move for being off the proven plan, and gives the plan no length', async () => {
  const game = new Game('renard', { moves: ['d4-d5'] });
  while (game.history.length < 7) game.play((await analyse(game, { nodes: 300 })).moves[0].move);
  const { moves } = await analyse(game, { nodes: 3000 });
  game.play(moves.find(({ winner }) => !winner).move);
  const found = await review(game, { nodes: 3000 });
  expect(found.positions.slice(6, 8)).toEqual([
    { winner: 'geese', score: -1 },
    { winner: 'geese', score: -1 },
  ]);
  expect(found.moves[7]).toMatchObject({ exact: false, better: [] });
});

it("blames the loser's last mistake when there was no blunder, and nobody while the game is open", () => {
  const moves = ['fox', 'fox', 'geese'].map((side) => ({ side, verdict: 'mistake' }));
  expect(turningPointOf(moves, { winner: 'geese', score: -1 })).toBe(1);
  expect(turningPointOf(moves, { score: -0.3 })).toBe(-1);
  expect(
    turningPointOf(moves.with(0, { side: 'fox', verdict: 'blunder' }), { winner: 'geese', score: -1 }),
  ).toBe(0);
});

it('can be cancelled part of the way through', async () => {
  const controller = new AbortController();
  const { game } = await gameWithSlips('classic');
  const onProgress = vi.fn(() => controller.abort());
  await expect(review(game, { signal: controller.signal, onProgress })).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect(onProgress).toHaveBeenCalledOnce();
});

it('judges only the last moves if asked', async () => {
  const { game, slips } = await gameWithSlips('classic', 8);
  const { moves, positions } = await review(copyGame(game, slips[0].index + 1), { last: 1 });
  expect(moves).toMatchObject([{ verdict: 'blunder', exact: true, better: slips[0].wins }]);
  expect(positions.map(({ winner }) => winner)).toEqual(['geese', 'fox']);
});
