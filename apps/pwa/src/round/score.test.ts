// @vitest-environment happy-dom
import { gameOf } from '@fox-geese/match';
import { expect, test } from 'vitest';
import { newSavedGame } from '../storage/saved-game.ts';
import { holdSeat } from '../storage/seats.ts';
import { describeScore, describeState } from './score.ts';

const players = { fox: { kind: 'here', name: 'Maximiliane Überall' }, geese: { kind: 'elsewhere' } };

test('it is nobody’s move in a live game until the guest has joined', () => {
  const room = { server: 'https://games.example/', room: 'room' };
  const game = newSavedGame({ variant: 'classic', moves: [], mode: 'live', players, room });
  holdSeat({ ...room, secret: 'secret', invitation: 'invitation' });
  expect(describeState(game, gameOf(game), 'fox')).toBe('Waiting for your guest');
  holdSeat({ ...room, secret: 'secret' });
  expect(describeState(game, gameOf(game), 'fox')).toBe('Your move');
});

test('a long name leaves room for the score', () => {
  const pair = { first: { winner: 'geese', turns: 9, counters: null } };
  const game = newSavedGame({ variant: 'classic', moves: [], mode: 'link', players, pair });
  expect(describeScore(game)).toBe('Game 2 of 2: Maximilian… 1–0 Your friend');
});
