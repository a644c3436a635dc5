import { Game } from '@fox-geese/rules';
import { expect, test } from 'vitest';
import { marksFor, rate } from './ratings.ts';

const estimatesOf = (game) => game.moves().map((move) => rate({ move, score: 0.1 }, game.turn));

test.each([
  [{ winner: 'fox', plies: 1, score: 1 }, 'win', '1', 'wins in 1 move'],
  [{ winner: 'geese', plies: 44, score: -1 }, 'loss', '22', 'loses in 22 moves'],
  [{ winner: 'geese', plies: 45, score: -1 }, 'loss', '22', 'loses in 22 moves'],
  [{ winner: 'geese', score: -1 }, 'loss', '', 'loses'],
  [{ winner: 'draw', score: 0 }, 'draw', '', 'draws'],
  [{ score: 0.999 }, 'estimate', '+99', 'estimate +99'],
  [{ score: -0.3 }, 'estimate', '−30', 'estimate −30'],
])('rates %o', (assessment, kind, label, words) => {
  expect(rate({ move: 'd8-c7', ...assessment }, 'fox')).toEqual({ move: 'd8-c7', kind, label, words });
});

test('a few moves are all drawn, and so is any number of placements', () => {
  for (const game of [new Game('koti-keliya', { moves: ['f12-e11'] }), new Game('cross:start=free')])
    expect(marksFor(estimatesOf(game), true).arrows.map(({ move }) => move)).toEqual(game.moves());
});

test.each([
  ['a fox', new Game('renard', { position: '7/7/7/3f3/7/2GGG2/2GGG2 f' }), 8],
  ['two officers', new Game('asalto', { moves: ['d4-d5'] }), 5],
])('the moves of %s are marked where they end, so that no label covers a piece', (_, game, points) => {
  const { arrows, marks } = marksFor(estimatesOf(game), true);
  expect([arrows, marks.length]).toEqual([[], points]);
});

test('of many moves the best are drawn, and each piece shows all of its own', () => {
  const ratings = estimatesOf(new Game('buffalo', { moves: ['a1-a2'] }));
  expect(marksFor(ratings, true).marks).toHaveLength(3);
  const marked = ['d6', 'e6', 'f6', 'g6', 'h6'].flatMap((from) =>
    marksFor(ratings, true, from).marks.map(({ square }) => `${from}-${square}`),
  );
  expect(marked.sort()).toEqual(ratings.map(({ move }) => move));
});

test('unless every move is asked for, only the three best estimates are drawn, and every proof', () => {
  const ratings = estimatesOf(new Game('bagh-chal'));
  const [best, second, third] = ratings.map(({ move }) => move);
  const lost = rate({ move: ratings.pop().move, winner: 'fox', plies: 8, score: -1 }, 'geese');
  expect(marksFor([...ratings, lost], false)).toEqual({
    arrows: [
      { move: third, faint: true },
      { move: second, faint: true },
      { move: best, kind: 'estimate', label: '+10' },
      lost,
    ],
    marks: [],
  });
});
