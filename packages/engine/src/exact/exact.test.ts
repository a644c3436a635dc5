import { Game, livePosition, parseVariant } from '@fox-geese/rules';
import { conformanceRows } from '@fox-geese/testkit/conformance';
import { describe, expect, it, vi } from 'vitest';
import { useTablesOnDisk } from '../../scripts/disk-tables.ts';
import { analyse } from '../analyse.ts';
import { loadOracle } from './load.ts';
import { provenMoves } from './proof.ts';

vi.setConfig({ testTimeout: 120_000 });
useTablesOnDisk();

describe('the conformance positions', () => {
  it.each(['classic', 'polish', 'koti-keliya'])('of %s are all reproduced', async (variant) => {
    const rows = conformanceRows('solved.tsv').filter((row) => row[0] === variant);
    expect(rows).toHaveLength(400);
    for (const [, position, winner, plies, winning] of rows) {
      const analysis = await analyse({ variant, position, moves: [] });
      const wins = analysis.moves.filter(({ score }) => score === 1).map(({ move }) => move);
      expect({ ...analysis, moves: wins.sort().join(' ') || '-' }, position).toMatchObject({
        exact: true,
        winner,
        moves: winning,
      });
      expect(analysis.plies, position).toBe(variant === 'classic' ? Number(plies) : undefined);
    }
  });
});

describe('the known results', () => {
  it.each([
    ['classic', 44],
    ['polish', undefined],
    ['koti-keliya', undefined],
  ])('give %s to the geese from every start square', async (id, plies) => {
    const fixed = await analyse(new Game(id));
    expect([fixed.exact, fixed.winner, fixed.plies]).toEqual([true, 'geese', plies]);
    const free = await analyse(new Game(`${id}:start=free`));
    expect(free.moves.map(({ winner, plies }) => [winner, plies])).toEqual(
      Array(parseVariant(id).board.ranks / 2).fill(['geese', plies && plies + 1]),
    );
  });

  it('give the diamond to four hounds in 36, and to the fox against three', async () => {
    expect(await analyse(new Game('diamond'))).toMatchObject({ exact: true, winner: 'geese', plies: 36 });
    const three = new Game('diamond', { position: '7f/8/8/8/8/G7/1G6/2G5 f' });
    expect(await analyse(three)).toMatchObject({ exact: true, winner: 'fox' });
  });

  it('tell the two far-row rules apart', async () => {
    const position = '1G1G1G2/6G1/8/8/8/f7/8/8 g';
    expect(await analyse(new Game('classic', { position }))).toMatchObject({ winner: 'geese', plies: 1 });
    expect(await analyse(new Game('classic:far-row=lose', { position }))).toMatchObject({ winner: 'fox' });
  });
});

it('plays out the longest defence on the diamond in just the plies that it promised', async () => {
  const game = new Game('diamond', { position: '7f/8/8/8/8/8/1G6/G1G5 f' });
  const { winner, plies } = await analyse(game);
  const { oracle } = await loadOracle(parseVariant('diamond'));
  while (!game.result) game.play(provenMoves(oracle, livePosition(game))[0].move);
  expect(plies).toBeGreaterThan(100);
  expect([game.result.winner, game.history.length]).toEqual([winner, plies]);
});
