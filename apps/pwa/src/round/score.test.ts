// @vitest-environment happy-dom

import { gameOf } from '@fox-geese/match';
import { expect, test } from 'vitest';
import { withSeat } from '../storage/backup.ts';
import { newSavedGame } from '../storage/saved-game.ts';
import { holdSeat } from '../storage/seats.ts';
import { describeScore, describeState } from './score.ts';
import { gameAddress, goesOn } from './start.ts';

const players = { fox: { kind: 'here', name: 'Maximiliane Überall' }, geese: { kind: 'elsewhere' } };

test('it is nobody’s move in a live game until the guest has joined', () => {
  const room = { server: 'https://games.example/', room: 'room' };
  const game = newSavedGame({ variant: 'classic', moves: [], mode: 'live', players, room });
  holdSeat({ ...room, secret: 'secret', invitation: 'invitation' });
  expect(describeState(game, gameOf(game), 'fox')).toBe('Waiting for your guest');
  holdSeat({ ...room, secret: 'secret' });
  expect(describeState(game, gameOf(game), 'fox')).toBe('Your move');
});

test('between its two games, a live match leads to its room, and a backup can carry its seat', () => {
  const room = { server: 'https://games.example/', room: 'pair' };
  const over = {
    variant: 'classic',
    moves: [],
    mode: 'live',
    players,
    room,
    outcome: { winner: 'fox', reason: 'time' },
  };
  const [first, single] = [{ first: null }, null].map((pair) => newSavedGame({ ...over, pair }));
  holdSeat({ ...room, secret: 'secret' });
  expect(
    [first, single].map((game) => [gameAddress(game).slice(0, 6), goesOn(game), withSeat(game).seat]),
  ).toEqual([
    ['#/live', true, 'secret'],
    ['#/play', false, undefined],
  ]);
  holdSeat({ ...room, secret: 'secret', kept: { id: 'the second game', state: '' } });
  expect(gameAddress(first)).toBe(`#/play/${first.id}`);
});

test('a long name leaves room for the score', () => {
  const pair = { first: { winner: 'geese', turns: 9, counters: null } };
  const game = newSavedGame({ variant: 'classic', moves: [], mode: 'link', players, pair });
  expect(describeScore(game)).toBe('Game 2 of 2: Maximilian… 1–0 Your friend');
});
