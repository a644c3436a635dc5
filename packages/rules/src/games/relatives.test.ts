import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { counterOf, describeOutcome, describeTurn, Game, livePosition, variants } from '../index.ts';
import { countSequences } from '../testing/index.ts';

const recorded = readFileSync(new URL('../../fixtures/relatives.jsonl', import.meta.url), 'utf8')
  .trim()
  .split(/\r?\n/)
  .map((line) => JSON.parse(line));

test.each([
  ['two-foxes', [6, 78, 482, 7466, 49_856]],
  ['jeu-de-renard', [20, 133, 378, 2905, 9381]],
  ['hare-and-hounds', [1, 5, 29, 133, 381]],
  ['catch-the-hare', [8, 40, 522, 2268, 34_586]],
  ['adugo', [3, 29, 144, 1951, 8464]],
  ['bagh-chal', [21, 252, 5052, 68_204, 1_304_788]],
  ['aadu-puli-attam', [20, 120, 2286, 19_406, 351_590]],
])('%s has the stated move counts', (variant, counts) => {
  expect(countSequences(livePosition(new Game(variant)), counts.length)).toEqual(counts);
});

test.each(recorded)('a recorded game of $variant, won by $winner', ({ variant, moves, counts, winner }) => {
  const game = new Game(variant);
  const found = moves.map((move) => {
    const { length } = game.moves();
    game.play(move);
    return length;
  });
  expect(found).toEqual(counts);
  expect(game.result?.winner ?? null).toBe(winner);
});

test('in the den, a7 and c7 are neighbours, and a7 jumps c7', () => {
  const dogs = '5/5/5/5/GGGGG/GGGGG';
  expect(new Game('adugo', { position: `f4/${dogs} f` }).moves()).toEqual(['a7-b6', 'a7-c7']);
  const game = new Game('adugo', { position: `f1G2/${dogs} f` });
  expect(game.inspect('a7xe7').captures).toEqual(['c7']);
  expect(() => game.play('a7-e7')).toThrow('it is a capture, so write it a7xe7');
});

test('a stalled game is the hare’s', () => {
  const shuffle = ['b5-b4', 'a2-b2', 'b4-b5', 'b2-a2'];
  const game = new Game('hare-and-hounds', {
    position: '1f1/3/3/G1G/1G1 f',
    moves: [...shuffle, ...shuffle],
  });
  expect(game.result).toEqual({ winner: 'fox', reason: 'repetition' });
  expect(describeOutcome(game, game.result).why).toMatch(/A stalled game goes to the hare$/);
});

test('a goat that is taken is not placed again', () => {
  const game = new Game('bagh-chal', { moves: ['@b1', 'a1xc1'] });
  expect(game.position).toBe('f3f/5/5/5/2f1f g taken=1');
  expect(describeTurn(game)).toBe('Goats to place a goat (19 left)');
  expect(counterOf(game)).toMatchObject({ label: 'Goats taken', value: 1 });
});

test('every game answers to its heading in the manual', () => {
  const manual = readFileSync(new URL('../../../../docs/rules.md', import.meta.url), 'utf8');
  const pictured = [...manual.matchAll(/^## (.*)\s+<img src="images\/(.*?)\.svg"/gm)];
  expect(pictured.map(([, heading]) => new Game(heading).variant)).toEqual(variants.map(({ id }) => id));
});

test.each([
  ['El Zorro', 'two-foxes'],
  ['Le Jeu de Renard', 'jeu-de-renard'],
  ['Jeu Militaire', 'hare-and-hounds'],
  ['Cercar La Liebre', 'catch-the-hare'],
  ['Baghchal', 'bagh-chal'],
])('%s is %s', (name, id) => expect(new Game(name).variant).toBe(id));
