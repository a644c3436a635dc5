import { makeSquare, parseSquare, parseVariant, seededRandom, sides } from '@fox-geese/rules';
import { defineGame } from '@fox-geese/rules/define';
import { expect, test } from 'vitest';
import { geometryOf } from '../art/geometry.ts';
import { rowsOf, squareAfterKey } from './grid.ts';

function keysOn(id, side = 'geese') {
  const variant = parseVariant(id);
  const geometry = geometryOf(variant, side);
  const rows = rowsOf(variant, geometry);
  return (key, from) => squareAfterKey(key, from, { rows, geometry }, variant.board);
}

/** Twelve points, scattered about the corners of a grid. */
function scattered(seed) {
  const random = seededRandom(seed);
  const names = [...'abcd'].flatMap((file) => [1, 2, 3].map((rank) => file + rank));
  const places = names.map((name, index) => [
    name,
    [(index % 4) + random() * 0.7, (index >> 2) + random() * 0.7],
  ]);
  const piece = { name: 'fox', moves: ['sideways'] };
  return defineGame({
    id: `scattered-${seed}`,
    name: `Scattered ${seed}`,
    board: { kind: 'points', lines: ['a1-d1', 'a2-d2', 'a3-d3'], places: Object.fromEntries(places) },
    pieces: { f: piece, G: piece },
    setup: 'f3/4/G3',
    first: 'fox',
    goals: [],
  }).id;
}

test('the arrow keys lead from every point of a figure to every other', () => {
  for (const id of ['aadu-puli-attam', ...Array.from({ length: 40 }, (_, seed) => scattered(seed + 1))])
    for (const side of sides) {
      const { squares } = parseVariant(id).board;
      const after = keysOn(id, side);
      for (const start of squares) {
        const reached = new Set([start]);
        for (const from of reached)
          for (const way of ['Left', 'Right', 'Up', 'Down']) reached.add(after(`Arrow${way}`, from));
        expect(reached.size, id).toBe(squares.length);
      }
    }
});

test.each([
  ['ArrowDown', 'c4', 'c3'],
  ['ArrowRight', 'a4', 'b4'],
  ['ArrowUp', 'd4', 'c5'],
  ['End', 'c2', 'f2'],
  ['PageDown', 'd4', 'd1'],
])('%s goes from %s to %s on the triangle', (key, from, to) => {
  expect(makeSquare(keysOn('aadu-puli-attam')(key, parseSquare(from)))).toBe(to);
});

test('Home and End keep to their row where the row below is wider', () => {
  const piece = { name: 'fox', moves: ['sideways'] };
  const places = { a2: [-1, 1], b2: [0, 1], c2: [1, 1], a1: [-2, 0], b1: [0, 0], c1: [2, 0] };
  const board = { kind: 'points', lines: ['a1-c1', 'a2-c2'], places };
  const pieces = { f: piece, G: piece };
  defineGame({ id: 'steps', name: 'Steps', board, pieces, setup: 'f2/G2', first: 'fox', goals: [] });
  const ends = ['Home', 'End'].map((key) => keysOn('steps')(key, parseSquare('b2')));
  expect(ends.map(makeSquare)).toEqual(['a2', 'c2']);
});
