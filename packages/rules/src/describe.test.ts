import { expect, test } from 'vitest';
import {
  counterOf,
  describeMove,
  describeOutcome,
  describeTurn,
  describeVariant,
  Game,
  lastMoveDetail,
  variantOf,
} from './index.ts';

test('a chain, a debt and a placement are put in words', () => {
  const game = new Game('renard:jumps=multi', { position: '7/7/2f4/2G4/3G1G1/7/7 f', moves: ['c5xc3xe3'] });
  const variant = variantOf(game);
  expect(describeVariant(variant)).toBe('Renard et les Poules (jumps: may be chained)');
  expect(describeMove(variant, lastMoveDetail(game))).toBe('Fox from c5 to c3 to e3, capturing c4 and d3');
  expect(counterOf(game)).toMatchObject({ label: 'Hens owed', value: 1 });
  expect(describeTurn(game)).toBe('Hens to place a hen on c1, d1 or e1');
  game.play('@d1');
  expect(describeMove(variant, lastMoveDetail(game))).toBe('Hen placed on d1');
  expect(describeTurn(game)).toBe('Hens to move');
});

test('a fox does not place itself', () => {
  expect(describeTurn(new Game('classic:start=free'))).toBe('Fox to be placed on a dark square of rank 8');
});

test.each([
  ['classic', '7f/6G1/8/8/8/8/8/8 f', 'Geese win', 'The fox has no move'],
  ['classic', '8/8/8/8/8/8/1G6/4f3 g', 'Fox wins', 'The fox got past the geese'],
  ['schapendief', '4f4/9/9/9/9/9 f', 'Draw', 'The counters are level'],
])('%s %s ends with "%s"', (variant, position, headline, why) => {
  const game = new Game(variant, { position });
  expect(describeOutcome(game, game.result)).toEqual({ headline, why });
});

test('the hounds see how many sideways moves are left', () => {
  expect(counterOf(new Game('diamond', { moves: ['h8-g7', 'a3-b4', 'g7-h8', 'b2-a3'] })).value).toBe(8);
});
