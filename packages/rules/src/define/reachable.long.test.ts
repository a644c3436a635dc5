// Random descriptions, from every part of the schema. Whatever is accepted must be able to read all that it writes.
import { expect, test } from 'vitest';
import { Game, headings, makeSetup, parseVariant, pick, RulesError, seededRandom } from '../index.ts';
import { attempt, playOn } from '../testing/index.ts';
import { defineGame } from './index.ts';

const DESCRIPTIONS = Number(process.env.DESCRIPTIONS ?? 900);

function describeAtRandom(id, random) {
  const upTo = (most) => Math.floor(random() * (most + 1));
  const maybe = (chance, make) => (random() < chance ? make() : undefined);
  const some = (items) => items.filter(() => random() < 0.7);
  const [files, ranks] = [3 + upTo(2), 3 + upTo(2)];
  const kind = pick(['grid', 'grid', 'checkered'], random);
  const points = Array.from({ length: files * ranks }, (_, at) => [at % files, Math.floor(at / files)])
    .filter(([file, rank]) => kind === 'grid' || (file + rank) % 2 === 0)
    .map(([file, rank]) => `${'abcde'[file]}${rank + 1}`);
  const zones = Object.fromEntries(['one', 'two', 'three'].map((name) => [name, some(points).join(' ')]));
  zones.corner = pick(points, random);
  const zone = () => pick(Object.keys(zones), random);
  const letters = ['f', 'G', ...['d', 'S'].filter(() => random() < 0.4)];
  const isGeese = (letter) => 'GS'.includes(letter);
  const placed = new Map();
  const pieces = {};
  for (const letter of letters) {
    const within = maybe(0.3, zone);
    const free = (zones[within]?.split(' ') ?? points).filter((point) => !placed.has(point));
    const own = new Set(
      Array.from({ length: 1 + upTo(letter === 'G' ? 4 : 1) }, () => pick(free, random)).filter(Boolean),
    );
    for (const point of own) placed.set(point, letter);
    pieces[letter] = {
      name: 'piece',
      moves: some(headings),
      within,
      count: maybe(0.25, () => [upTo(1), own.size + upTo(2)]),
      range: maybe(0.2, () => [1 + upTo(1), 2 + upTo(1)]),
      takes: maybe(0.3, () => some(letters.filter((other) => isGeese(other) !== isGeese(letter)))),
      exits: maybe(0.15, zone),
      ...(letter === 'f' && random() < 0.8 && { jumps: some(headings), chains: random() < 0.5 }),
    };
  }
  const rowOf = (rank) =>
    [...'abcde'.slice(0, files)]
      .map((file) => placed.get(`${file}${rank}`) ?? '.')
      .join('')
      .replace(/\.+/g, (gap) => gap.length);
  const prices = () => Object.fromEntries(some(letters).map((letter) => [letter, upTo(3)]));
  const placedPiece = pick(letters, random);
  const owe = { penalty: { kind: 'owe', zone: zone() }, placing: undefined };
  return {
    id,
    name: id,
    board: { kind, files, ranks },
    zones,
    pieces,
    setup: Array.from({ length: ranks }, (_, index) => rowOf(ranks - index)).join('/'),
    first: pick(['fox', 'geese'], random),
    goals: [
      { kind: 'reach', piece: pick(letters, random), zone: 'corner' },
      { kind: 'fill', zone: zone() },
      { kind: 'gather', zone: 'corner' },
      { kind: 'reduce', to: upTo(1) },
    ].filter(() => random() < 0.25),
    placing: maybe(0.4, () => ({
      piece: placedPiece,
      zones: maybe(0.5, () => [...placed.values()].filter((letter) => letter === placedPiece).map(zone)),
    })),
    penalty: maybe(0.4, () => ({ kind: pick(['huff', 'compulsory'], random) })),
    passes: maybe(0.5, () => some(['fox', 'geese'])),
    ...pick(
      [
        { stallWinner: maybe(0.5, () => 'fox') },
        owe,
        owe,
        { reserve: 1 + upTo(5) },
        { sidewaysLimit: 1 + upTo(2) },
        { score: { saved: prices(), lost: prices() } },
      ],
      random,
    ),
  };
}

/** A position that someone might set up, with further state at the ends of its range. */
function scatter(variant, random) {
  const pieces = new Map();
  for (const [letter, { count, within }] of Object.entries(variant.pieces))
    for (let left = Math.round(random() * Math.min(6, count[1])); left > 0; left--)
      pieces.set(pick((within ?? variant.board).squares, random), letter);
  const fields = [variant.counter, variant.phase].flatMap((field) => {
    const [least, most] = field?.range ?? [];
    return field ? [[field.name, pick([least, most, least - 1, most + 1, most + 3, 0, 1], random)]] : [];
  });
  return makeSetup(variant, { pieces, turn: pick(['fox', 'geese'], random), fields: new Map(fields) });
}

test('in a random description, every position that play reaches is read back as it was written', () => {
  const faults = [];
  let games = 0;
  for (let seed = 1; seed <= DESCRIPTIONS; seed++) {
    const random = seededRandom(seed);
    const description = describeAtRandom(`random-${seed}`, random);
    if (attempt(() => defineGame(description)) instanceof RulesError) continue;
    const variant = parseVariant(description.id);
    for (const position of [undefined, ...[1, 2, 3].map(() => scatter(variant, random))]) {
      const game = attempt(() => new Game(variant.id, { position }));
      if (game instanceof RulesError) continue;
      games++;
      while (!game.result && game.history.length < 30) {
        playOn(game, random, 1);
        const read = attempt(() => new Game(variant.id, { position: game.position }));
        const stalled = game.result?.reason === 'repetition';
        if (read.position === game.position && (stalled || `${read.moves()}` === `${game.moves()}`)) continue;
        faults.push(`seed ${seed}, from ${game.start} to ${game.position}: ${read.message}`);
        break;
      }
    }
  }
  expect(faults).toEqual([]);
  expect(games).toBeGreaterThan(DESCRIPTIONS / 2);
});

const yard = {
  board: { kind: 'grid', files: 4, ranks: 4 },
  zones: { top: 'a3-d4', left: 'a1-a4', bottom: 'a1-d1' },
  setup: '1f2/4/4/1G2',
  first: 'fox',
  goals: [],
};
const fox = { name: 'fox', moves: headings, jumps: headings };
const goose = { name: 'goose', moves: headings };
let defined = 0;
const yardWith = (rules) =>
  defineGame({ ...yard, id: `yard-${++defined}`, name: `Yard ${defined}`, ...rules }).id;

test('a piece is placed only where it may stay', () => {
  const pieces = { f: { ...fox, within: 'top' }, G: { ...goose, within: 'bottom' } };
  const anywhere = new Game(yardWith({ pieces, placing: { piece: 'f' } }));
  expect(anywhere.moves()).toHaveLength(8);
  const inZone = new Game(yardWith({ pieces, placing: { piece: 'f', zones: ['left'] } }));
  expect(inZone.moves()).toEqual(['@a3', '@a4']);
  expect(() => inZone.play('@a1')).toThrow('must be placed on a3 or a4');
  expect(new Game(yardWith({ pieces, reserve: 2, first: 'geese' })).moves()).toEqual(['@a1', '@c1', '@d1']);
  expect(() => yardWith({ pieces, penalty: { kind: 'owe', zone: 'top' } })).toThrow(
    'G is placed in the zone "top", which lies wholly outside its zone "bottom"',
  );
});

test('a debt adds a goose to those of the set-up, but waits at a count that the description gives', () => {
  const penalty = { kind: 'owe', zone: 'bottom' };
  const position = '1f2/4/4/1G2 g owed=1';
  const free = new Game(yardWith({ penalty, pieces: { f: fox, G: goose } }), { position, moves: ['@a1'] });
  expect(new Game(free.variant, { position: free.position }).pieces()).toHaveLength(3);
  const capped = yardWith({ penalty, pieces: { f: fox, G: { ...goose, count: [0, 1] } } });
  expect(new Game(capped, { position }).moves()).toEqual(['b1-a1', 'b1-a2', 'b1-b2', 'b1-c1', 'b1-c2']);
});
