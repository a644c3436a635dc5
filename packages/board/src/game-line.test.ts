import { Game } from '@fox-geese/rules';
import { expect, test, vi } from 'vitest';
import { GameLine, type LineSettings } from './game-line.ts';

test('the game is the same object for as long as it is the same game', () => {
  const settings: LineSettings = {};
  const line = new GameLine(settings);
  line.setMoves(['d8-c7'], true);
  const { game } = line.resolve();
  settings.variant = 'Wolf and Sheep';
  settings.ply = 1;
  line.setMoves(['d8-c7', 'a1-b2'], false);
  expect(line.resolve().game).toBe(game);
});

test('moves that were given outlive a change of start, and moves that were played do not', () => {
  const settings: LineSettings = {};
  const line = new GameLine(settings);
  line.setMoves(['f10-e9'], false);
  expect(line.resolve().refusal?.error.code).toBe('move');
  settings.variant = 'polish';
  expect([line.resolve().game.history, line.resolve().refusal]).toEqual([['f10-e9'], undefined]);
  line.setMoves(['f10-e9', 'a1-b2'], true);
  settings.variant = 'asalto';
  expect([line.moves, line.resolve().refusal]).toEqual([[], undefined]);
});

test('a bad move is reported even beyond the ply on show, and the moves before it are kept', () => {
  const line = new GameLine({ ply: 1 });
  line.setMoves(['d8-c7', 'a1-b2', 'c7-c6'], false);
  expect(line.resolve().game.history).toEqual(['d8-c7']);
  expect(line.resolve().refusal?.input).toBe('c7-c6');
});

test("a host's game is shown as it stands, and seen again after the host has changed it", () => {
  const game = new Game('renard', { moves: ['d4-d5'] });
  const line = new GameLine({ variant: 'polish' });
  line.hostGame = game;
  const before = line.resolve().game;
  game.play('d3-d4');
  expect(line.resolve().game).not.toBe(before);
  expect([line.resolve().game.position, line.moves, before.history]).toEqual([
    game.position,
    ['d4-d5', 'd3-d4'],
    ['d4-d5'],
  ]);
});

test("an earlier ply leaves the host's game alone", () => {
  const game = new Game('classic', { moves: ['d8-c7', 'a1-b2'] });
  const line = new GameLine({ ply: 1 });
  line.hostGame = game;
  expect([line.resolve().game.history, game.history]).toEqual([['d8-c7'], ['d8-c7', 'a1-b2']]);
});

test('a longer line is followed without starting again', () => {
  const line = new GameLine({});
  line.hostGame = { variant: 'classic', moves: ['d8-c7', 'a1-b2'] };
  line.resolve();
  const play = vi.spyOn(Game.prototype, 'play');
  line.hostGame = { variant: 'classic', moves: ['d8-c7', 'a1-b2', 'c7-d6'] };
  expect(line.resolve().game.turn).toBe('geese');
  expect(new Set(play.mock.calls.flat())).toEqual(new Set(['c7-d6']));
  play.mockRestore();
});

test('reading the moves changes nothing, and the board drops stale ones for good', () => {
  const settings: LineSettings = {};
  const line = new GameLine(settings);
  line.setMoves(['d8-c7'], true);
  settings.variant = 'polish';
  expect([line.moves, line.resolve().game.history]).toEqual([[], []]);
  settings.variant = undefined;
  expect(line.moves).toEqual(['d8-c7']);
  settings.variant = 'polish';
  line.dropStaleMoves();
  settings.variant = undefined;
  expect(line.moves).toEqual([]);
});
