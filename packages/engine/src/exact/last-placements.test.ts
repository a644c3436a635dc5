import { copyGame } from '@fox-geese/rules';
import { expect, it } from 'vitest';
import { useTablesOnDisk } from '../../scripts/disk-tables.ts';
import { analyse, review } from '../index.ts';

useTablesOnDisk();

/** A game between two low levels, and who wins at the start and after each ply, by bench/truth/bagh-chal.cpp. */
const moves =
  '@c1 e1-d1 @b1 a5-a4 @e1 a4-a5 @e2 a1-a2 @a1 a2-a3 @e3 a3-b2 @a2 b2-c3 @a3 e5-e4 @b2 a5-b5 @e5 d1-d2 @d5 b5-c5 @a5 d2-d1 @a4 d1-d2 @d1 c3-b4 @b3 b4-b5 @b4 e4-d4 @c3 c5-c4 @c2 d4-c5 @e4 c4-d4 @c4 d2-d3 c1-d2'.split(
    ' ',
  );
const truth = [...'ddddddddddddddddddddddddddddddddddgggdgggg'].map(
  (letter) => ({ d: 'draw', f: 'fox', g: 'geese' })[letter],
);
const game = { variant: 'bagh-chal', moves };
const forbidden = { variant: 'bagh-chal:repetition=forbidden', moves };

it('proves which placements changed the result, and what was right', async () => {
  const reviewed = await review(game, { nodes: 10_000 });
  expect(reviewed.positions.slice(27).map(({ winner }) => winner)).toEqual(truth.slice(27));
  expect(reviewed.turningPoint).toBe(truth.lastIndexOf('draw'));
  for (const [ply, { verdict, exact, better }] of [...reviewed.moves.entries()].slice(27)) {
    expect([exact, verdict === 'blunder']).toEqual([true, truth[ply] !== truth[ply + 1]]);
    if (verdict !== 'blunder') continue;
    const analysis = await analyse(copyGame(game, ply), { nodes: 200_000 });
    const right = analysis.moves.filter(({ winner }) => winner === truth[ply]).map(({ move }) => move);
    expect([analysis.exact, better.toSorted()]).toEqual([true, right.sort()]);
  }
  expect(reviewed.moves[10].exact).toBe(false);
});

it('proves the wins but no draw where repeating is forbidden', async () => {
  const { positions, turningPoint } = await review(forbidden, { nodes: 10_000 });
  const wins = truth.map((winner) => (winner === 'draw' ? undefined : winner));
  expect(positions.slice(27).map(({ winner }) => winner)).toEqual(wins.slice(27));
  expect(turningPoint).toBe(truth.lastIndexOf('draw'));
  const drawn = await analyse(copyGame(forbidden, truth.lastIndexOf('draw')), { nodes: 100_000 });
  expect([drawn.exact, drawn.winner]).toEqual([false, undefined]);
});

it('claims nothing that its budget does not reach', async () => {
  expect((await analyse(copyGame(game, 27), { nodes: 2000 })).exact).toBe(false);
});
