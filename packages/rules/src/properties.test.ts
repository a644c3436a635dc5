import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  Game,
  livePosition,
  makeSetup,
  makeSquare,
  parseVariant,
  pick,
  RulesError,
  seededRandom,
  variantOf,
  variants,
} from './index.ts';
import { readRecords, variantIdsOf, writeRecord } from './records/index.ts';
import { attempt, playOn } from './testing/index.ts';

const check = (property, numRuns) => fc.assert(property, { seed: 1840, numRuns });

const snapshot = (game) => {
  const { hashLow, hashHigh, quiet } = livePosition(game);
  return [game.position, game.moves().join(), game.result, hashLow, hashHigh, quiet];
};

/** A line of random moves from the game's position, with comments and variations, all taken back again. */
function randomLine(game, random, comment, depth) {
  const line = { moves: [], annotations: [] };
  while (line.moves.length < 30 / 3 ** depth && !game.result) {
    const ply = line.moves.push(pick(game.moves(), random));
    if (random() < 0.2) {
      const variations = depth < 2 && random() < 0.5 ? [randomLine(game, random, comment, depth + 1)] : [];
      line.annotations.push({
        ply,
        glyphs: pick([[], ['?!'], ['$3', '!']], random),
        comments: [comment],
        variations,
      });
    }
    game.play(line.moves.at(-1));
  }
  for (const _ of line.moves) game.undo();
  return line;
}

/** Pieces anywhere, with further state at the ends of its range. */
function scatter(variant, random) {
  const pieces = new Map();
  for (const [letter, { count }] of Object.entries(variant.pieces))
    for (let left = Math.ceil(random() * count[1] * 1.2); left > 0; left--)
      pieces.set(pick(variant.board.squares, random), letter);
  const fields = [variant.counter, variant.phase].flatMap((field) =>
    field && random() < 0.8 ? [[field.name, pick([...field.range, 1, 2], random)]] : [],
  );
  return makeSetup(variant, { pieces, turn: pick(['fox', 'geese'], random), fields: new Map(fields) });
}

describe.each(variants.flatMap(variantIdsOf))('%s', (variant) => {
  test('undo restores, and positions round-trip', () => {
    const mayRepeat = parseVariant(variant).rules.repetition !== 'forbidden';
    const property = fc.property(fc.integer(), (seed) => {
      const seen = [];
      const game = playOn(new Game(variant), seededRandom(seed), 150, (game) => {
        seen.push(snapshot(game));
        const fresh = new Game(variant, { position: game.position });
        const [position, , ...rest] = snapshot(fresh);
        // A position's text leaves out the game so far, which alone can bar a move.
        const isBarred = (move) => {
          fresh.play(move);
          const next = fresh.position;
          fresh.undo();
          return seen.some(([earlier]) => earlier === next);
        };
        const moves = fresh.moves().filter((move) => mayRepeat || !isBarred(move));
        expect([position, moves.join(), ...rest].slice(0, 5)).toEqual(seen.at(-1).slice(0, 5));
      });
      while (game.undo()) expect(snapshot(game)).toEqual(seen.pop());
      expect(seen).toEqual([]);
    });
    check(property, 3);
  });

  test('from any position that is accepted, every later one is too', () => {
    const rules = parseVariant(variant);
    const random = seededRandom(1900);
    let accepted = 0;
    for (let tries = 0; accepted < 12 && tries < 2000; tries++) {
      const position = scatter(rules, random);
      const game = attempt(() => new Game(variant, { position }));
      if (game instanceof RulesError) continue;
      accepted++;
      for (let ply = 0; ply < 12; ply++) {
        const { position } = playOn(game, random, 1);
        expect(new Game(variant, { position }).position).toBe(position);
      }
    }
    expect(accepted).toBe(12);
  });

  test('records round-trip', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab "\\[]{}();é“d8-c7🦊') });
    const property = fc.property(fc.integer(), text, (seed, words) => {
      const random = seededRandom(seed);
      const game = new Game(variant, { position: playOn(new Game(variant), random, seed & 7).position });
      const record = {
        ...game.toJSON(),
        ...randomLine(game, random, `${words}\n${words}`.trim(), 0),
        tags: { Fox: words },
      };
      expect(readRecords(writeRecord(record))).toEqual({
        records: [{ ...record, game: 1, outcome: new Game(variant, record).result, notices: [] }],
        errors: [],
      });
    });
    check(property, 10);
  });

  test('a capture is blamed only where one is compulsory', () => {
    const property = fc.property(fc.integer(), (seed) => {
      const random = seededRandom(seed);
      const game = playOn(new Game(variant), random, seed & 31);
      const legal = game.moves();
      const from = pick(legal.length ? legal : ['c3'], random).match(/[a-l]\d+/)?.[0] ?? 'c3';
      for (const to of variantOf(game).board.squares.map(makeSquare)) {
        if (legal.includes(`${from}-${to}`)) continue;
        const refusal = variant.startsWith('asalto') ? /: \w/ : /^(?!.*must be made)/;
        expect(() => game.play(`${from}-${to}`)).toThrow(refusal);
      }
    });
    check(property, 5);
  });

  test('a damaged position is read or refused clearly', () => {
    const { start } = new Game(variant);
    const property = fc.property(
      fc.nat(start.length),
      fc.nat(2),
      fc.stringMatching(/^[fGdSg0-9/ =a-]{0,3}$/),
      (at, cut, text) => {
        try {
          const { position } = new Game(variant, {
            position: start.slice(0, at) + text + start.slice(at + cut),
          });
          expect(new Game(variant, { position }).position).toBe(position);
        } catch (error) {
          expect(error).toBeInstanceOf(RulesError);
        }
      },
    );
    check(property, 40);
  });
});

test('arbitrary bytes give a record or a clear error', () => {
  const sample = readFileSync(new URL('../fixtures/record-v1.pdn', import.meta.url));
  const damaged = fc
    .tuple(fc.nat(sample.length), fc.nat(8), fc.uint8Array({ max: 127, maxLength: 4 }))
    .map(([at, cut, bytes]) => Buffer.concat([sample.subarray(0, at), bytes, sample.subarray(at + cut)]));
  const soup = fc.string({
    unit: fc.constantFrom(
      ...'( ) { } [ ] " \\ ; \n 1. d8 c7 - x @ 2 6 * ! out pass [FEN [Variant'.split(' '),
      ' ',
    ),
    size: 'medium',
  });
  const property = fc.property(fc.oneof(fc.uint8Array({ size: 'medium' }), damaged, soup), (input) => {
    const { records, errors } = readRecords(input);
    expect(records.length + errors.length).toBeGreaterThan(0);
    for (const { message } of errors) expect(message).toMatch(/^line \d+: \S/);
    for (const record of records)
      expect(readRecords(writeRecord(record)).records[0].moves).toEqual(record.moves);
  });
  check(property, 1500);
});
