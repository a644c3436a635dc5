import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { defineGame } from './define/index.ts';
import { gapBetween } from './figure.ts';
import { Game, parseSquare, parseVariant, seededRandom } from './index.ts';
import { readRecords, writeRecord } from './records/index.ts';
import { playOn } from './testing/index.ts';

const manual = readFileSync(new URL('../../../docs/adding-a-game.md', import.meta.url), 'utf8');
const wheel = JSON.parse(/description='([^']+)'/.exec(manual)[1]);
const { f, G } = wheel.pieces;
defineGame(wheel);
defineGame({ ...wheel, id: 'chains', name: 'Chains', pieces: { f: { ...f, chains: true }, G }, goals: [] });

test('a jump follows a ring past its seam, and a spoke through the hub', () => {
  const round = new Game('wheel', { position: 'G1GGGf/2GG2/G5 f' });
  expect(round.moves().filter((move) => move.includes('x'))).toEqual(['f3xb3']);
  expect(round.inspect('f3xb3').captures).toEqual(['a3']);
  round.play('f3xb3');
  expect(round.position).toBe('1fGGG1/2GG2/G5 g');
  round.undo();
  expect(round.position).toBe('G1GGGf/2GG2/G5 f');
  expect(new Game('wheel', { position: 'GGGGGG/1f4/G5 f' }).inspect('b2xe2').captures).toEqual(['a1']);
});

test('a chain may go all the way round', () => {
  const game = new Game('chains', { position: 'fG1G1G/G5/G5 f' });
  expect(game.inspect('a3xe3xc3xa3').captures).toEqual(['f3', 'd3', 'b3']);
  game.play('a3xc3xe3xa3');
  expect(game.position).toBe('f5/G5/G5 g');
});

test.each([
  ['b3-f3', 'only one'],
  ['b3-c2', 'no line joins b3 to c2'],
  ['b3xd3xf3', 'only once'],
])('%s is refused with its reason', (move, reason) => {
  expect(() => new Game('wheel', { position: '1fG1G1/G1GG2/6 f' }).play(move)).toThrow(reason);
});

test('a piece that never goes back stops where its line turns back', () => {
  const pieces = { f, G: { name: 'lamb', moves: ['forward', 'diagonally-forward'], range: [1, 4] } };
  const board = { kind: 'points', lines: ['a1 a2 b3 c2 c1'] };
  defineGame({ ...wheel, id: 'arch', name: 'Arch', board, pieces, setup: '3/3/G1f', goals: [] });
  expect(new Game('arch').moves()).toEqual(['a1-a2', 'a1-b3']);
  expect(() => new Game('arch').play('a1-c2')).toThrow('backward');
});

test.each(['wheel', 'chains'])('a game of %s survives its record', (id) => {
  const game = playOn(new Game(id), seededRandom(3), 200);
  expect(game.history.join()).toContain('x');
  expect(readRecords(writeRecord(game)).records).toMatchObject([game.toJSON()]);
});

test('points on a circle are joined by that circle, which the figure has room for', () => {
  const { width, height, places, strokes } = parseVariant('wheel').board.figure;
  const hub = places[parseSquare('a1')];
  // The nearest points are 80 apart, and the rim is 180 from the hub.
  for (const place of strokes.at(-1)) expect(gapBetween(hub, place)).toBeCloseTo(180 / 80, 1);
  expect(strokes.at(-1).length).toBeGreaterThan(50);
  expect([width, height, ...hub.map((value) => value.toFixed(2))]).toEqual([6, 6, '2.50', '2.50']);
});
