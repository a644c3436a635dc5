import { describe, expect, test } from 'vitest';
import { copyGame, Game, seededRandom } from '../index.ts';
import { playOn } from '../testing/index.ts';
import { readRecords } from './index.ts';

const two = ['d8-c7', 'a1-b2'];
const four = [...two, 'c7-d6', 'g1-f2'];
const classic = (text) => `[Variant "classic"]\n\n${text}\n`;
const commentsOf = ({ annotations }) => annotations.flatMap(({ comments }) => comments);

function readOne(text) {
  const { records, errors } = readRecords(text);
  expect([errors, records.length]).toEqual([[], 1]);
  return records[0];
}
const errorOf = (text) => readRecords(text).errors.map(({ message }) => message)[0];

describe('semicolons', () => {
  test.each([
    ' ; c7-d6?',
    ' ; c7-d6',
    ' ;; c7-d6',
    '; c7-d6',
    ';c7-d6!',
    ' ;c7-d6',
    ' ; 2. c7-d6',
    '; 2. c7-d6?',
    ' ; 2. c7-d6 g1-f2',
    ' ; c7-d6 g1-f2',
    ' ; c7-d6? ; c7-b6!',
    ' ; 6-10',
    '\n;c7-d6',
    '\n; c7-d6; c7-b6',
  ])('%j is a remark, and a notice says so', (remark) => {
    const record = readOne(classic(`1. d8-c7 a1-b2${remark}`));
    expect([record.moves, commentsOf(record)]).toEqual([two, [remark.replace(/^\s*;\s*/, '')]]);
    expect(record.notices).toEqual([expect.stringContaining('follows a semicolon')]);
  });

  test.each([
    '1. d8-c7 ; a1-b2?\n1... a1-b2 2. c7-d6 g1-f2',
    '1. d8-c7 a1-b2 ; c7-b6?\n2. c7-d6 g1-f2',
    'd8-c7;a1-b2\nc7-d6;g1-f2!',
    'd8-c7; a1-b2; c7-d6; g1-f2',
    'd8-c7 ; a1-b2 ; c7-d6 ; g1-f2',
    '1. d8-c7; a1-b2\n2. c7-d6; g1-f2',
    '1. d8-c7 a1-b2; 2. c7-d6 g1-f2',
    '1. d8-c7 a1-b2 ; 2. c7-d6 g1-f2 ; 1-0',
    'd8-c7 a1-b2; c7-d6 g1-f2',
    '1. d8-c7 a1-b2;\n2. c7-d6 g1-f2;;',
    '1 ; d8-c7 ; a1-b2\n2 ; c7-d6 ; g1-f2',
    ';d8-c7;a1-b2\n;c7-d6;g1-f2',
    'Fox;d8;c7\nGeese;a1;b2\nFox;c7;d6\nGeese;g1;f2',
    'd8;c7\na1;b2\nc7;d6\ng1;f2',
  ])('%j has four moves', (text) => expect(readOne(classic(text)).moves).toEqual(four));

  test('an error names one that hides moves which were played', () =>
    expect(errorOf(classic('1. d8-c7 a1-b2 ; 2. c7-d8 g1-f2\n3. d8-e7'))).toContain('a semicolon starts'));
});

describe('initials', () => {
  test.each([
    '1. Fd8-c7 Ga1-b2 2. Fc7-d6 Gg1-f2',
    'Fd8-c7\nHa1-b2\nfc7d6\ngg1-f2',
    'W d8-c7 S a1-b2\nW.c7-d6 S.g1-f2',
    '1;Fd8-c7;Ga1-b2\n2;Fc7-d6;Gg1-f2',
    'Ann: Fd8-c7\nBo: Ga1-b2\nAnn: Fc7-d6\nBo: Gg1-f2',
    'Rd1 at the club\n1. Fd8-c7 Ga1-b2 2. Fc7-d6 Gg1-f2\nFd6-e5 is next.\nThreat: Fd6-c5',
  ])('%j', (text) => expect(readOne(text).moves).toEqual(four));

  test('in a variation, and before a placing', () => {
    expect(readOne(classic('1. Fd8-c7 (Fd8-e7)')).annotations[0].variations[0].moves).toEqual(['d8-e7']);
    expect(readOne('Gb1 Ta1xc1\nG@c3').moves).toEqual(['@b1', 'a1xc1', '@c3']);
  });
});

describe('quoted lines', () => {
  test.each([
    '> 1. d8-c7 a1-b2\n> 2. c7-d6 g1-f2',
    'On Monday, Ann wrote:\n> > [Variant "classic"]\n> >\n> > 1. d8-c7\n> 1... a1-b2\n\n2. c7-d6 g1-f2',
    '>d8-c7 a1-b2\n>Threat: c7-b6\n >> Move 2: c7-d6 g1-f2\n> ; d6-e5',
  ])('%j', (text) => expect(readOne(text).moves).toEqual(four));

  test('lose their marks inside a comment, while a comment that quotes keeps them', () => {
    expect(commentsOf(readOne('> 1. d8-c7 {one\n> two} a1-b2'))).toEqual(['one\ntwo']);
    expect(commentsOf(readOne('1. d8-c7 {one\n> two} a1-b2'))).toEqual(['one\n> two']);
  });
});

test.each([
  '(00:03)',
  '(0:03)',
  '(6:10)',
  '(1:02:15)',
  '[10:14]',
  '(0:03 / 14:57)',
  '(3s)',
  '(1)',
  '0:03',
  '6:10',
])('the time %s is a comment', (time) => {
  const record = readOne(classic(`1. d8-c7 ${time} a1-b2 ${time}\n2. c7-d6 ${time} g1-f2 ${time}`));
  expect(record.moves).toEqual(four);
  expect(commentsOf(record)).toEqual(Array(4).fill(time.replace(/[()[\]]/g, '')));
});

test('a colon still joins square numbers', () =>
  expect(readOne(classic('1. 2:6 29:25 2. 6:10 32:27')).moves).toEqual(four));

describe('a game that the other side begins', () => {
  test.each([
    ['1. c3-c4 d4xb4 2. d3-d4 b4-b5 3. g3-g4', 'house:first=geese'],
    ['1. c3-b3 c2-c3', 'house:board=alquerque,jumps=single,fox-wins-at=9'],
  ])('%j is %s', (text, variant) => expect(readOne(text).variant).toBe(variant));

  test('under a tag is refused, with those rules as the remedy', () =>
    expect(errorOf('[Variant "cross"] 1. c3-c4 d4xb4 2. d3-d4 b4-b5')).toContain(
      'would fit house:first=geese',
    ));
});

describe('Bagh Chal', () => {
  const row = (point) => 6 - point[1];
  const pointsOf = (move) => move.match(/[a-e]\d/g);
  const pgn = (move, ply) =>
    (ply % 2 ? `B${move.includes('x') ? 'x' : ''}` : `${ply / 2 + 1}. G`) +
    pointsOf(move)
      .map((point) => `${row(point)}${' abcde'.indexOf(point[0])}`)
      .join('');
  const obx = (move) =>
    `m${pointsOf(move)
      .map((point) => point[0].toUpperCase() + row(point))
      .join('')}`;
  function obxLines({ history }) {
    return [undefined, ...history].map((move, ply) => {
      const [rows, turn, taken = '0'] = new Game('bagh-chal', {
        moves: history.slice(0, ply),
      }).position.split(' ');
      const board = rows.replace(/\d/g, (gap) => 'X'.repeat(gap)).replaceAll('f', 'T');
      const counts = `@${Math.max(0, 20 - Math.ceil(ply / 2))} c${taken.at(-1)}`;
      return `${board} ${turn === 'g' ? 'g' : 't'} ${counts} ${move ? `${obx(move)} #${ply % 2 ? 'g' : 't'}${Math.ceil(ply / 2)}` : '- #'}`;
    });
  }
  const games = [1, 2, 3, 4, 5].map((seed) => playOn(new Game('bagh-chal'), seededRandom(seed), 70));

  test.each([
    ['1. G12 Bx1113 2. G45 B5554', ['@b5', 'a5xc5', '@e2', 'e1-d1']],
    ['mB1 mA1C1(B1)\nmE4 #g2\nmE5D5 #t2', ['@b5', 'a5xc5', '@e2', 'e1-d1']],
    ['G12\nBx1113 (B1121)\nG45', ['@b5', 'a5xc5', '@e2']],
    ['1. G33', ['@c3']],
    ['[FEN "B3B/1G3/5/5/B3B B 1"] 1... Bx1133', ['a5xc3']],
    ['[FEN "TXXXT/XGXXX/XXXXX/XXXXX/TXXXT t c0 mB2 -"] mA1C3(B2)', ['a5xc3']],
  ])('%j', (text, moves) => expect(readOne(text)).toMatchObject({ variant: 'bagh-chal', moves }));

  test.each([
    ['PGN', (game) => game.history.map(pgn).join(' ')],
    ['PGN, a move to a line', (game) => game.history.map(pgn).join('\n')],
    ['OBX', (game) => obxLines(game).join('\n')],
    ['OBX without the start', (game) => obxLines(game).slice(1).join('\n')],
    ["OBX's moves alone", (game) => game.history.map(obx).join(' ')],
  ])('whole games in %s', (_, write) => {
    for (const game of games) expect(copyGame(readOne(write(game))).toJSON()).toEqual(game.toJSON());
  });

  test('lines of OBX may begin anywhere, and one alone is a position', () => {
    for (const game of games)
      for (const from of [9, -1])
        expect(copyGame(readOne(obxLines(game).slice(from).join('\n'))).position).toBe(game.position);
  });

  test('a start begins another game', () =>
    expect(readRecords(games.flatMap(obxLines).join('\n')).records.map(({ moves }) => moves)).toEqual(
      games.map(({ history }) => history),
    ));

  test('missing lines, a wrong count and an illegal move are refused', () => {
    const lines = obxLines(new Game('bagh-chal', { moves: ['@c3', 'a1-a2', '@d3', 'e5-d5', '@b3'] }));
    expect(errorOf(lines.toSpliced(3, 2).join('\n'))).toMatch(/^line 4: .* does not lead to the position/);
    expect(errorOf(lines[2].replace('@19', '@18'))).toContain('do not come to twenty');
    expect(errorOf('1. G12 B1112')).toContain('B1112 (a5-b5 with the board mirrored)');
  });
});
