import { Game, pick, seededRandom } from '@fox-geese/rules';
import { describe, expect, it, vi } from 'vitest';
import { readTable, useTablesOnDisk } from '../../scripts/disk-tables.ts';
import { analyse } from '../analyse.ts';
import { chooseMove } from '../choose-move.ts';

vi.setConfig({ testTimeout: 60_000 });
useTablesOnDisk();

const renards = ['any', 'orthogonal', 'diagonal-capture'].flatMap((fox) =>
  ['single', 'multi'].map((jumps) => `renard:fox=${fox},jumps=${jumps}`),
);
const crosses = [13, 15, 17].flatMap((geese) => [`cross:geese=${geese}`, `cross:geese=${geese},start=free`]);

describe.each([...renards, ...crosses])('%s', (variant) => {
  it('is won by the geese at any budget, in no stated number of plies', async () => {
    const analysis = await analyse(new Game(variant), { nodes: 0 });
    expect(analysis).toMatchObject({ exact: true, winner: 'geese', score: -1 });
    expect([analysis, ...analysis.moves].filter((each) => 'plies' in each)).toEqual([]);
  });

  it('is won by level 6 with one node, and the fox is never offered a jump', async () => {
    const game = new Game(variant);
    const random = seededRandom(variant.length);
    while (!game.result) {
      expect(game.moves().join()).not.toContain('x');
      game.play(
        game.turn === 'fox' ? pick(game.moves(), random) : await chooseMove(game, { level: 6, nodes: 1 }),
      );
    }
    expect(game.result).toEqual({ winner: 'geese', reason: 'no-move' });
  });
});

it('is won by always playing the first move of the analysis', async () => {
  const game = new Game('renard');
  while (!game.result) {
    const { winner, moves } = await analyse(game, { nodes: 300 });
    expect(winner).toBe('geese');
    game.play(moves[0].move);
  }
  expect(game.result.winner).toBe('geese');
});

it('claims nothing with a hen owed, since that is another position', async () => {
  const position = '7/7/G2f2G/G5G/GGGGGGG/2GGG2/2GGG2 g';
  expect((await analyse(new Game('renard', { position }), { nodes: 0 })).winner).toBe('geese');
  const owed = new Game('renard', { position: `${position} owed=1` });
  expect((await analyse(owed, { nodes: 0 })).winner).toBeUndefined();
});

it('does not claim a move that earlier shuffling has spoilt', async () => {
  const fresh = new Game('cross', { moves: ['d4-d5'] });
  const planned = await chooseMove(fresh, { level: 6 });
  const back = planned.split('-').reverse().join('-');
  const verdictOn = async (game) =>
    (await analyse(game, { nodes: 0 })).moves.find(({ move }) => move === planned);
  expect((await verdictOn(fresh)).winner).toBe('geese');

  // The planned move, answered by d5-d6, now gives a position that has stood twice.
  const moves = ['d4-d5', planned, 'd5-d6', back, 'd6-d7', planned, 'd7-d6', back, 'd6-d5'];
  const shuffled = new Game('cross', { moves });
  expect(shuffled.position).toBe(fresh.position);
  expect((await verdictOn(shuffled)).winner).toBeUndefined();
});

it('does not fetch a plan to play the fox, or below level 6', async () => {
  vi.resetModules();
  const engine = await import('../index.ts');
  const loader = vi.fn(readTable);
  engine.setTableLoader((file) => (file.startsWith('net-') ? readTable : loader)(file));
  await engine.chooseMove({ variant: 'renard', moves: [] }, { level: 6, nodes: 100 });
  await engine.chooseMove({ variant: 'renard', moves: ['d4-d5'] }, { level: 5 });
  expect(loader).not.toHaveBeenCalled();
  await engine.chooseMove({ variant: 'renard', moves: ['d4-d5'] }, { level: 6 });
  await engine.analyse({ variant: 'cross:geese=17', moves: [] }, { nodes: 0 });
  expect(loader).toHaveBeenCalledOnce();
});
