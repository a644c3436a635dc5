import { expect, test } from 'vitest';
import { parseStudy, studyAddress } from './study-address.ts';

const parse = (query) => parseStudy(new URLSearchParams(query));

test('an address holds the game, the move shown and the side at the bottom', () => {
  const position = '7/7/3f3/3G3/1GG1G2/2GGG2/2G1G2 f owed=2';
  const game = { variant: 'renard:jumps=multi', position, moves: ['d5xd3xf3', '@d1'] };
  const study = { game, ply: 1, orientation: 'fox' };
  expect(parse(studyAddress('analysis', study).split('?')[1])).toEqual(study);
});

test.each([
  ['variant=chess', { variant: 'classic', moves: [] }, /choose classic/],
  ['variant=polish&position=8/8', { variant: 'polish', moves: [] }, /10 ranks/],
  ['moves=d8-c7+a1-a2+c7-d6&ply=9', { variant: 'classic', moves: ['d8-c7'] }, /a2 is a light square/],
])('%s keeps what makes sense, and says what does not', (query, game, problem) => {
  expect(parse(query)).toMatchObject({
    game,
    ply: game.moves.length,
    problem: expect.stringMatching(problem),
  });
});

test('an address holds variations and comments, and says when they are damaged', () => {
  const variations = [{ moves: ['d8-c7'], annotations: [] }];
  const annotations = [{ ply: 1, glyphs: ['!'], comments: ['a & b'], variations }];
  const study = { game: { variant: 'classic', moves: ['d8-e7'] }, annotations, ply: 0, branch: ['d8-c7'] };
  const query = studyAddress('analysis', study).split('?')[1];
  expect(parse(query)).toEqual(study);
  expect(parse(query.slice(0, -3))).toMatchObject({
    game: study.game,
    problem: expect.stringMatching(/cut short/),
  });
});
