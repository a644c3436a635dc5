import { expect, test } from 'vitest';
import { Game, house, makeVariant, parseVariant, pick, seededRandom, variants } from '../index.ts';
import { playOn } from '../testing/index.ts';
import { houseRulesLike, steer } from './house-form.ts';

test('whatever is answered, the steered answers can be played', () => {
  const random = seededRandom(1856);
  for (let run = 0; run < 100; run++) {
    const answers = Object.fromEntries(
      house.options.map(({ id, choices }) => [id, pick(choices, random).id]),
    );
    expect(new Game(makeVariant(house, steer(answers))).result).toBeNull();
  }
});

test('house rules can start from any game, and play as it does where they claim to', () => {
  const likenesses = variants.map(({ id }) => ({ id, ...houseRulesLike(parseVariant(id)) }));
  for (const { id, variant, exact } of likenesses) {
    const game = playOn(new Game(variant), seededRandom(1), 300);
    if (exact) expect(playOn(new Game(id), seededRandom(1), 300).history).toEqual(game.history);
  }
  expect(likenesses.flatMap(({ id, exact }) => (exact ? id : []))).toEqual([
    'classic',
    'polish',
    'koti-keliya',
    'cross',
    'asalto',
    'jeu-de-renard',
    'catch-the-hare',
  ]);
});
