import { Game, parseVariant, seededRandom } from '@fox-geese/rules';
import { expect, it } from 'vitest';
import { useTablesOnDisk } from '../../scripts/disk-tables.ts';
import { analyse } from '../analyse.ts';
import { randomOpening } from '../openings.ts';
import { symmetriesOf } from '../solver/symmetries.ts';
import { imageOfMove } from './mirror.ts';

useTablesOnDisk();

const scoresOf = async (game, symmetry) => {
  const { moves } = await analyse(game, { nodes: 3000 });
  return Object.fromEntries(
    moves.map(({ move, score }) => [symmetry ? imageOfMove(move, symmetry) : move, score]),
  );
};

it("gives Bagh Chal's equal openings equal scores, and lines of their own", async () => {
  const game = new Game('bagh-chal');
  const { moves, lines } = await analyse(game, { nodes: 20_000, lines: 21 });
  expect(moves.map(({ move }) => move).sort()).toEqual(game.moves());
  const scores = ['@c1', '@a3', '@e3', '@c5'].map((text) => moves.find(({ move }) => move === text).score);
  expect(new Set(scores).size).toBe(1);
  expect(new Set(moves.map(({ score }) => score)).size).toBeGreaterThan(1);
  for (const line of lines) expect(() => new Game('bagh-chal', line)).not.toThrow();
});

it.each(['bagh-chal', 'aadu-puli-attam', 'asalto', 'buffalo', 'adugo', 'house:board=cross-plain'])(
  'scores a game of %s and its mirror image alike',
  async (variant) => {
    const game = randomOpening(variant, 7, seededRandom(2));
    const [, mirror] = symmetriesOf(parseVariant(variant));
    const image = new Game(variant, { moves: game.history.map((move) => imageOfMove(move, mirror)) });
    expect(image.position).not.toBe(game.position);
    expect(await scoresOf(image)).toEqual(await scoresOf(game, mirror));
  },
);
