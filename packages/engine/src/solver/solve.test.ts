import { Game, livePosition, movesOf, parseVariant, pick, resultOf, seededRandom } from '@fox-geese/rules';
import { defineGame } from '@fox-geese/rules/define';
import { expect, it } from 'vitest';
import { WON } from '../exact/proof.ts';
import { bytesToSolve, solve, valueIn } from './solve.ts';
import { symmetriesOf } from './symmetries.ts';

const anyWay = ['forward', 'diagonally-forward', 'sideways', 'diagonally-back', 'back'];
const fox = { name: 'fox', moves: anyWay, jumps: anyWay };
const goose = { name: 'goose', moves: anyWay };
const small = {
  board: { kind: 'points', lines: 'a1-d1 a2-d2 a3-d3 a1-a3 b1-b3 c1-c3 d1-d3'.split(' ') },
  pieces: { f: fox, G: goose },
  setup: '1f2/G3/GGGG',
  first: 'geese',
  goals: [{ kind: 'reduce', to: 2 }],
};
const home = { zones: { home: 'a1-d1' }, goals: [{ kind: 'reach', piece: 'f', zone: 'home' }] };
const games = {
  jumps: {},
  chains: { pieces: { f: { ...fox, chains: true }, G: goose }, penalty: { kind: 'compulsory' } },
  huffs: { setup: 'f2f/G3/GGGG', penalty: { kind: 'huff' } },
  reserve: { setup: 'f2f/4/4', reserve: 7, goals: [{ kind: 'reduce', to: 4 }] },
  passes: { pieces: { f: fox, G: { ...goose, moves: ['forward'] } }, passes: ['geese'] },
  sideways: {
    ...home,
    setup: '1f2/4/GGGG',
    pieces: { f: { name: 'fox', moves: anyWay }, G: { ...goose, moves: ['forward', 'sideways'] } },
    sidewaysLimit: 2,
  },
  slides: {
    board: { kind: 'grid', files: 3, ranks: 3 },
    setup: 'fd1/3/GSG',
    pieces: {
      f: { name: 'fox', moves: ['sideways', 'back', 'forward'], takes: ['G'] },
      d: { name: 'dog', moves: anyWay, range: [2, 2] },
      G: goose,
      S: { name: 'shepherd', moves: anyWay, range: [1, 2], takes: ['d'] },
    },
    goals: [{ kind: 'reduce', to: 0 }],
  },
};

it.each(Object.keys(games))('gives values that follow from the moves, with %s', async (name) => {
  const id = `solver-${name}`;
  defineGame({ ...small, ...games[name], id, name: id });
  const variant = parseVariant(id);
  const solution = await solve(variant);
  const ending = (position) =>
    ({ geese: WON, fox: -WON })[resultOf(position, movesOf(position).length)?.winner];
  const random = seededRandom(1);
  const signs = new Set();
  for (let count = 0; count < 200; count++)
    for (let position = livePosition(new Game(id)); !ending(position) && position.ply < 30; ) {
      const slice = solution.slices.placeOf(position);
      const after = movesOf(position).map((move) => {
        position.make(move);
        const value = ending(position) ?? valueIn(solution, position);
        const stays = solution.slices.placeOf(position) === slice;
        position.unmake();
        return (stays ? value : Math.sign(value) * WON) - Math.sign(value);
      });
      const value = valueIn(solution, position);
      expect(value).toBe((position.turn ? Math.max : Math.min)(...after) + 0);
      signs.add(Math.sign(value));
      position.make(pick(movesOf(position), random));
    }
  expect(signs.size).toBeGreaterThan(1);
  const held = solution.values.reduce((bytes, values) => bytes + values.byteLength, 0);
  expect(bytesToSolve(variant)).toBeGreaterThan(held);
});

it.each([
  ['bagh-chal', 8],
  ['cross', 8],
  ['cross:geese=17', 2],
  ['aadu-puli-attam', 2],
  ['diamond', 2],
  ['classic', 1],
  ['house:setup=7.7.3f3.3f3.GGGGGGG.2GGG2.2GGG2,capture=huff', 1],
])('finds the symmetries of %s', (id, count) => {
  expect(symmetriesOf(parseVariant(id))).toHaveLength(count);
});
