import { copyGame, Game, headings, livePosition } from '@fox-geese/rules';
import { defineGame } from '@fox-geese/rules/define';
import { describe, expect, it } from 'vitest';
import { analyse } from '../analyse.ts';
import { chooseMove } from '../choose-move.ts';
import { levelNumbers } from '../levels.ts';
import { findPuzzle } from '../puzzles/find-puzzle.ts';
import { review } from '../review.ts';
import { search } from './search.ts';

const lattice = '3G3/2GGG2/1GfG1G1/GGGGGGG/1G1G1G1/2GGG2/3G3';
const row = 'G1G1G1G1G1G1';
const checkered = `12.${row}.1f1f8.${row}.12.${row}.12.${row}.7f1f2.${row}.12.12`;

defineGame({
  id: 'melee',
  name: 'Melee',
  board: { kind: 'grid', files: 6, ranks: 6 },
  pieces: {
    f: { name: 'fox', moves: headings, takes: ['G'] },
    G: { name: 'hen', moves: ['forward', 'diagonally-forward'], takes: ['f'] },
  },
  setup: 'fGfGfG/GfGfGf/fGfGfG/GfGfGf/fGfGfG/GfGfGf',
  first: 'fox',
  goals: [],
});

// Positions with thousands of chains of jumps at every turn, and one in which every piece can take and be taken.
describe.each([
  ['renard:jumps=multi', `${lattice} g`],
  ['renard:jumps=multi', `${lattice} f`],
  [`house:board=cross-full,capture=compulsory,setup=${lattice}`, `${lattice} f`],
  [`house:board=checker12,first=geese,setup=${checkered}`, undefined],
  ['melee', undefined],
])('%s at %s', (variant, position) => {
  const start = () => new Game(variant, { position });

  it('is given up after a bounded effort, however small the budget', async () => {
    expect((await search(livePosition(start()), { timeMs: 0, scoreAll: true })).nodes).toBeLessThan(10_000);
    expect((await search(livePosition(start()), { nodes: 20_000 })).nodes).toBeLessThan(25_000);
  });

  it('gets a legal move at every level', async () => {
    for (const level of levelNumbers) {
      const game = start();
      const move = await chooseMove(game, { level, timeMs: 1 });
      expect(() => copyGame(game).play(move)).not.toThrow();
    }
  });

  it('can be cancelled', async () => {
    const signal = AbortSignal.timeout(20);
    const endless = { timeMs: 1e9, signal };
    const calls = [
      analyse(start(), endless),
      review(start(), endless),
      chooseMove(start(), { ...endless, level: 6 }),
    ];
    for (const { reason } of await Promise.allSettled(calls))
      expect(reason).toMatchObject({ name: 'TimeoutError' });
  });
});

it('reviews endless exchanges within its budget, and stops hunting for a puzzle among them', async () => {
  const game = new Game('melee');
  game.play(game.moves()[0]);
  expect((await review(game, { nodes: 100 })).moves).toHaveLength(1);
  const hunt = findPuzzle({ variant: 'melee', grade: 'hard', seed: 1, signal: AbortSignal.timeout(1) });
  await expect(hunt).rejects.toMatchObject({ name: 'TimeoutError' });
});

it('says so where it lists only some moves, and then calls nothing exact', async () => {
  const game = new Game('renard:jumps=multi', { position: `${lattice} f` });
  const { moves, ...analysis } = await analyse(game, { nodes: 100 });
  expect(analysis).toMatchObject({
    exact: false,
    partial: true,
    warningSentence: { code: 'engine.partial' },
  });
  expect(analysis.warning).toContain(`Only ${moves.length.toLocaleString('en')} moves are listed`);
  game.play(moves[0].move);
  expect((await review(game, { nodes: 100 })).moves[0].exact).toBe(false);
});
