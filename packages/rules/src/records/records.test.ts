import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { copyGame, Game } from '../index.ts';
import { readRecords, writeRecord } from './index.ts';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url));
const endOf = (record) => copyGame(record).position.split(' ').slice(0, 2).join(' ');

function readOne(input, options) {
  const { records, errors } = readRecords(input, options);
  expect(errors).toEqual([]);
  expect(records).toHaveLength(1);
  return records[0];
}

function errorOf(input) {
  const { records, errors } = readRecords(input);
  expect(records).toEqual([]);
  expect(errors).toHaveLength(1);
  return errors[0].message;
}

const samples = String(fixture('records/expected.tsv'))
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split('\t'));

test.each(samples)('%s gives %s', (file, expected) => {
  const bytes = fixture(`records/${file}`);
  if (expected.startsWith('error: ')) return expect(errorOf(bytes)).toContain(expected.slice(7));
  const { records, errors } = readRecords(bytes);
  expect(errors).toEqual([]);
  expect(records.map(endOf).join(' | ')).toBe(expected);
  if (file !== 'bare-moves.txt') expect(records[0].tags.Fox).toBe('Zoë');
});

describe('loose reading', () => {
  const moves = ['d8-c7', 'a1-b2', 'c7-d6', 'g1-f2'];

  test.each([
    'd8-c7 a1-b2 c7-d6 g1-f2',
    '1.D8—C7 A1−B2\r2.C7‑D6 G1--F2',
    '1) d8xc7 a1:b2 2) c7d6 g1 f2',
    '(1) d8-c7 a1-b2 (2) c7-d6 g1-f2',
    '1: d8-c7 1... a1-b2 2: c7-d6 2… g1-f2',
    'Move,Fox,Geese\n1,d8-c7,a1-b2\n2,c7-d6,g1-f2\n,,\n',
    '1;d8-c7;good;a1-b2;\n2;c7-d6;g1-f2;a fine move',
    'No.;Fox;Geese\n1;d8-c7;a1-b2\n2;c7-d6;g1-f2',
    '"1"\t"d8-c7"\t"a1-b2"\n"2"\t"c7-d6"\t"g1-f2"',
    'Side,From,To\nFox,d8,c7\nGeese,a1,b2\nFox,c7,d6\nGeese,g1,f2',
    '| # | Fox | Geese |\n|---|---|---|\n| 1 | d8-c7 | a1-b2 |\n| 2 | c7-d6 | g1-f2 |',
    'Season 2025-26\n14.03.2026\n2026-03-14\n\nd8\u00a0-\u00a0c7\u2003a1 -> b2\u200b c7 to d6 g1→f2',
    '```pdn\n1. d8-c7 a1-b2 2. c7-d6 g1-f2\n```',
    'Game 1: d8-c7 a1-b2 c7-d6 g1-f2',
    "[VARIANT 'WOLF & SHEEP']\n1. d8-c7 ; a fine start\na1-b2 2. c7-d6 (why not) g1-f2 *",
    '"[Variant ""Vargen och Fåren""]"\n1. 2 - 6 29-25 2: 6x10 32-27',
    '1. 31-27 4-8 2. 27-23 1-6',
  ])('%j', (text) => expect(readOne(text)).toMatchObject({ variant: 'classic', moves }));

  const text = '[Fox “Zoë”]\n1. d8–c7 a1–b2 2. c7–d6 g1–f2';
  const windows = { '“': '\x93', '”': '\x94', '–': '\x96' };
  test.each([
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-16LE with no mark', Buffer.from(text, 'utf16le')],
    ['UTF-16BE with no mark', Buffer.from(text, 'utf16le').swap16()],
    [
      'Windows-1252',
      Buffer.from(
        text.replace(/[“”–]/g, (sign) => windows[sign]),
        'latin1',
      ),
    ],
  ])('%s', (_, bytes) => expect(readOne(bytes)).toMatchObject({ moves, tags: { Fox: 'Zoë' } }));

  test('says what it worked out or skipped', () => {
    expect(readOne('Club night\ne1-f2 h8-g7\nThanks for the game').notices).toEqual([
      'Line 1 ("Club night") was skipped as a heading.',
      'Line 3 ("Thanks for the game") was read as a comment.',
      'There is no Variant tag; the moves fit classic.',
      'The record has the geese at the top, so the board was turned.',
    ]);
  });

  test('turns the FEN along with the moves', () => {
    const record = readOne('[Variant "classic"][FEN "7G/8/8/8/8/8/8/4f3 g"] h8-g7');
    expect(record).toMatchObject({ position: '3f4/8/8/8/8/8/8/G7 g', moves: ['a1-b2'] });
  });

  test('tells the two games of hounds apart', () => {
    expect(readOne('[Variant "The Fox and the Hounds"]').variant).toBe('diamond');
    expect(readOne('[Variant "fox and hounds"]').variant).toBe('classic');
  });

  test('names the candidates, unless the caller chose', () => {
    expect(errorOf('d4-d5 c3-c4')).toContain('the moves fit renard and cross; say which');
    const opening = new Game('jeu-de-renard');
    for (const _ of [1, 2]) opening.play(opening.moves()[0]);
    expect(errorOf(opening.history.join(' '))).toMatch(/the moves fit .*jeu-de-renard; say which/);
    expect(readOne('d4-d5 c3-c4', { variant: 'cross' }).variant).toBe('cross');
  });

  test('splits untagged games where the numbers start again', () => {
    const { records } = readRecords('1. d8-c7 a1-b2 2. c7-d6\nSecond game\n1. f10-g9 g1-h2');
    expect(records.map(({ variant }) => variant)).toEqual(['classic', 'polish']);
  });
});

describe('chains', () => {
  const header = '[Variant "cross"][FEN "2GGG2/2GGG2/7/7/3G3/2G4/2f4 f"]\n';
  const fork = '[Variant "cross"][FEN "2GGG2/2GGG2/3G3/2G1G2/2fG3/7/7 f"]\n';

  test('may be given by their ends', () => expect(readOne(`${header}c1xe3`).moves).toEqual(['c1xc3xe3']));
  test('with the same ends must be spelled out', () => {
    expect(errorOf(`${fork}c3xe5`)).toMatch('more than one chain has these ends; write c3xc5xe5 or c3xe3xe5');
    for (const move of ['c3xc5xe5', 'c3xe3xe5'])
      expect(readOne(writeRecord(readOne(fork + move))).moves).toEqual([move]);
  });
});

describe('errors', () => {
  test.each([
    ['', 'line 1: no game was found'],
    [
      '[Variant "classic"]\n\n1. d8-c7\n a1-b22',
      'line 4: move 1, a1-b22: it names a square that is not on the board',
    ],
    ['[Variant "classic"]\n1. d8-c7 a1-b2 oops', 'line 2: "oops" is not a move'],
    ['[Variant "chess"]\n1. e2-e4', 'line 1: unknown variant "chess"; choose classic,'],
    [
      '[Variant "classic"]\n[FEN "4f3/8/8/8/8/8/8/G7 f"]',
      'line 2: in the FEN tag, the fox on e8 is on a light square',
    ],
    ['1. d8-c7 {oh', 'a comment is not closed'],
    ['1. d8-c7 (1. d8-e7', 'a variation is not closed'],
    ['1. d8-c7 (1. d8-d7)', 'move 1, d8-d7: d7 is a light square'],
    ['1. e1-f2 h8-g7 2. f2-e3 g7-h8', 'g7-h8 (b2-a1 with the board turned): a goose cannot move backward'],
    ['[Variant "polish"]\n1. d8-c7 a1-b2', '(the whole game would fit classic)'],
    ['[RecordVersion "2"]\n1. d8-c7', 'from a later version'],
    [`d8-c7 ${'(d8-e7 '.repeat(101)}${')'.repeat(101)}`, 'at most 100 deep'],
  ])('case %#', (text, message) => expect(errorOf(text)).toContain(message));

  test('a file over the limit is refused', () =>
    expect(errorOf(new Uint8Array(20_000_001))).toContain('over 20 MB'));

  test.each(['1. d8-d7', '1. d8-c7 {open', '1. d8-c7 (1. d8-e7', '1. ¿?'])(
    '%j does not lose its neighbours',
    (bad) => {
      const good = '[Variant "classic"]\n1. d8-c7 {fine}\n';
      const { records, errors } = readRecords(`${good}\n[Variant "classic"]\n${bad}\n\n${good}`);
      expect(records).toHaveLength(2);
      expect(errors).toMatchObject([{ game: 2, line: 5 }]);
    },
  );
});

describe('results', () => {
  test.each([
    ['1. d8-c7 1-0', { winner: 'geese', reason: 'resignation' }],
    ['[Result "0-2"][Termination "Time forfeit"] 1. d8-c7', { winner: 'fox', reason: 'time' }],
    ['1. d8-c7 ½–½', { winner: 'draw', reason: 'agreement' }],
    ['[Result "1-0"] 1. d8-c7 0-1', null],
    ['1. d8-c7 *', null],
  ])('%j', (text, outcome) => expect(readOne(text).outcome).toEqual(outcome));

  test('the rules overrule a wrong score, and say so', () => {
    const record = readOne(String(fixture('records/clean.pdn')).replace('*', '1-0'));
    expect(record.outcome).toEqual({ winner: 'fox', reason: 'goal' });
    expect(record.notices).toEqual(['The record says 1-0, but by the rules it is 0-1.']);
  });
});

describe('writing', () => {
  test('a version 1 record opens whole and is written back unchanged', () => {
    const text = String(fixture('record-v1.pdn'));
    const record = readOne(text);
    expect(record).toMatchObject({
      variant: 'renard:jumps=multi',
      tags: { Fox: 'Zoë "the quick"' },
      moves: ['d4-d5', '@c1', 'd3-d4', 'd5xd3'],
      outcome: { winner: 'fox', reason: 'resignation' },
    });
    expect(record.annotations[1]).toMatchObject({
      glyphs: ['!?', '$1'],
      variations: [{ moves: ['d4xd2', '@c1'] }],
    });
    expect(writeRecord(record)).toBe(text);
  });

  test('text cannot break out of a tag or a comment', () => {
    const attack = '"] [Variant "polish"] } d8-e7 { \\';
    const annotations = [{ ply: 1, glyphs: [], comments: [attack], variations: [] }];
    const text = writeRecord(new Game('classic', { moves: ['d8-c7'] }), {
      tags: { Fox: attack },
      annotations,
    });
    expect(readOne(text)).toMatchObject({
      variant: 'classic',
      moves: ['d8-c7'],
      tags: { Fox: attack },
      annotations,
    });
  });

  test('refuses an illegal game', () => {
    expect(() => writeRecord({ variant: 'classic', moves: ['a1-b2'] })).toThrow('it is the turn of the fox');
  });
});
