import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkerboardGames } from '../games/checkerboard.ts';
import { crossGames } from '../games/cross-board.ts';
import { herdGames } from '../games/herds.ts';
import { relatives } from '../games/relatives.ts';
import { describeOutcome, Game, RulesError, seededRandom } from '../index.ts';
import { readRecords, writeRecord } from '../records/index.ts';
import { attempt, playOn } from '../testing/index.ts';
import { defineGame } from './index.ts';

let defined = 0;
const renamed = (description) => ({
  ...description,
  id: `own-${++defined}`,
  name: `Own ${defined}`,
  aliases: [],
});
const descriptions = [...checkerboardGames, ...crossGames, ...herdGames, ...relatives];
const [twoFoxes] = relatives;
const { f, G } = twoFoxes.pieces;

test('the game in the manual plays as the manual says', () => {
  const manual = readFileSync(new URL('../../../../docs/adding-a-game.md', import.meta.url), 'utf8');
  const [, program] = /```js\s+import .*([^`]*)```/.exec(manual);
  const printed = [];
  new Function('defineGame', 'Game', 'console', program)(defineGame, Game, {
    log: (value) => printed.push(value),
  });
  expect(printed).toEqual([['c5xc3']]);

  expect(() => new Game('Farmyard').play('b2-a3')).toThrow('a duck cannot move diagonally');
  const game = playOn(new Game('farmyard'), seededRandom(1), 1000);
  expect(describeOutcome(game, game.result).why).toMatch(/ducks/);
  expect(readRecords(writeRecord(game)).records).toMatchObject([game.toJSON()]);
});

test.each(descriptions)('$id is plain data that passes the checks, and plays the same', (description) => {
  const { id } = defineGame(renamed(JSON.parse(JSON.stringify(description))));
  const [own, original] = [id, description.id].map((name) => playOn(new Game(name), seededRandom(2), 200));
  expect([own.history, own.result]).toEqual([original.history, original.result]);
});

test('a game may be defined twice but not redefined, and later changes to its description do not reach it', () => {
  const description = renamed(structuredClone(twoFoxes));
  expect(defineGame(description)).toBe(defineGame(description));
  description.pieces.f.moves = ['sideways'];
  expect(new Game(description.id).moves()).toHaveLength(6);
  expect(() => defineGame(description)).toThrow('already names the game');
});

const lines = (...list) => ({ board: { kind: 'points', lines: list } });
const placed = (places) => ({ board: { kind: 'points', lines: ['a1-a3'], places } });

test.each([
  [{ name: 'Bagh chal' }, '"Bagh chal" already names the game bagh-chal'],
  [{ name: '{x}' }, 'name: Expected up to 80 characters with no braces'],
  [{ goal: [] }, 'goal is not a property of a description'],
  [{ pieces: { f } }, 'pieces.G is missing'],
  [{ pieces: { f: { ...f, moves: ['up'] }, G } }, 'pieces.f.moves.0: Invalid type: Expected ("forward" |'],
  [{ board: { kind: 'grid', files: 13, ranks: 7 } }, 'board.files: Invalid value: Expected <=12'],
  [lines('a1'), 'the line "a1" must have two or more points'],
  [lines('a1 a2 b2 a2'), 'none of them twice'],
  [lines('a1 a2 a1'), 'none of them twice'],
  [lines('a1-a2 a3-b7'), 'a range must follow'],
  [lines('a1 a2 b2 b1 a1'), 'f has two ways from a1 to b2'],
  [lines(...'a2 b2 c2 d2 e2 f2 g2 h2 i2'.split(' ').map((end) => `a1 ${end}`)), 'more than 8 lines leave a1'],
  [placed({ b1: [0, 1] }), 'places has "b1", which is on no line'],
  [placed({ a3: [0, 1] }), 'a2 and a3 are drawn too close together'],
  [placed({ a3: [900, 0] }), 'a1 and a2 are drawn too close together'],
  [placed({ a3: [0, Number.NaN] }), 'board.places.a3.1: Invalid type'],
  [lines('a1-a3', 'a2-a4'), 'two lines leave a2 in the same direction'],
  [{ goals: [{ kind: 'fill', zone: 'constructor' }] }, 'there is no zone "constructor"'],
  [{ zones: { fortress: 'a1' } }, 'the zone "fortress" has no point of the board'],
  [{ pieces: { f: { ...f, takes: ['S'] }, G } }, 'the piece S, which is not among the pieces'],
  [{ pieces: { f, G: { ...G, jumps: ['forward'] } } }, 'only f can jump'],
  [{ pieces: { f, G: { ...G, count: [1, 20] } } }, 'its count must begin at 0'],
  [{ reserve: 3, sidewaysLimit: 2 }, 'only one of reserve, score'],
  [{ placing: { piece: 'G' } }, 'placing needs 1 to 7 of G'],
  [{ setup: 'f6/7/7/7/7/7/7' }, 'in the set-up, the fox on a7 is outside the board'],
  [{ goals: [{ kind: 'reduce', to: 20 }] }, 'over before it began. Too few hens are left'],
  [
    {
      options: [
        {
          id: 'a',
          label: 'A',
          choices: [
            { id: 'x', label: 'X' },
            { id: 'y', label: 'Y', change: { setup: '7' } },
          ],
        },
      ],
    },
    ':a=y, in the set-up',
  ],
])('%j is refused', (change, reason) => {
  const description = { ...renamed(twoFoxes), ...change };
  expect(attempt(() => defineGame(description))).toMatchObject({
    code: 'variant',
    reason: expect.stringContaining(reason),
  });
  expect(() => new Game(description.id)).toThrow('Unknown variant');
});

test('any mixture of the closed lists is refused, or plays and round-trips', () => {
  const some = (...choices) => fc.constantFrom(undefined, ...choices);
  const seldom = (choice) => fc.constantFrom(undefined, undefined, undefined, choice);
  const piece = (name, victims) =>
    fc.record({
      name: fc.constant(name),
      moves: fc.subarray(f.moves, { minLength: 2 }),
      range: seldom([1, 3]),
      takes: some(victims),
      exits: seldom('top'),
    });
  const rules = fc.record({
    pieces: fc.record({
      f: fc
        .tuple(piece('fox', ['S']), fc.boolean())
        .map(([fox, chains]) => ({ ...fox, jumps: f.moves, chains })),
      d: piece('dog', ['G']),
      G: piece('goose', ['d']),
      S: piece('shepherd', ['f']),
    }),
    placing: some({ piece: 'f' }, { piece: 'd', zones: ['top'] }, { piece: 'S' }),
    penalty: some({ kind: 'huff' }, { kind: 'compulsory' }, { kind: 'owe', zone: 'top' }),
    reserve: seldom(3),
    sidewaysLimit: seldom(2),
    score: seldom({ saved: { G: 1 }, lost: { G: 2, S: 3 } }),
    passes: some(['fox', 'geese']),
  });
  const base = {
    board: { kind: 'grid', files: 4, ranks: 4 },
    zones: { top: 'a4-d4' },
    setup: 'fd2/4/GG1G/1S1G',
    first: 'fox',
    goals: [],
  };
  let played = 0;
  const property = fc.property(rules, fc.integer(), (mixture, seed) => {
    const info = attempt(() => defineGame(renamed({ ...base, ...mixture })));
    if (info instanceof RulesError) return;
    played++;
    const seen = [];
    const game = playOn(new Game(info.id), seededRandom(seed), 60, (game) => {
      seen.push(game.position);
      expect(new Game(info.id, { position: game.position }).moves()).toEqual(game.moves());
    });
    expect(seen.map(() => game.undo() && game.position).reverse()).toEqual(seen);
  });
  fc.assert(property, { seed: 1283, numRuns: 150 });
  expect(played).toBeGreaterThan(50);
});
