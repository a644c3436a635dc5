import { expect, test, vi } from 'vitest';
import { formatTime } from './player-bars.ts';

vi.mock('../ui/game-names.ts', () => ({}));

test('a time reads 0:00 only when it is all gone', () => {
  const times = [0, 1, 59_001, 1_200_000, 3_847_000, 191_000_000];
  expect(times.map(formatTime)).toEqual(['0:00', '0:01', '1:00', '20:00', '1:04:07', '2 d 5 h']);
});
