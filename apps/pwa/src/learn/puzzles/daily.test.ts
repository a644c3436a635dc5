import * as engine from '@fox-geese/engine';
import { afterEach, expect, test, vi } from 'vitest';
import { dayOf } from '../progress.ts';
import { dailyPuzzle } from './pose.ts';

afterEach(() => vi.unstubAllEnvs());

function dayIn(zone, time) {
  vi.stubEnv('TZ', zone);
  return dayOf(new Date(time));
}

test('the puzzle of a date is the same in every time zone, and the next day has another', async () => {
  const day = dayIn('Pacific/Auckland', '2027-01-02T00:10+13:00');
  expect(dayIn('America/Los_Angeles', '2027-01-02T23:50-08:00')).toBe(day);
  expect(dayIn('Pacific/Auckland', '2027-01-03T00:10+13:00')).toBe(day + 1);
  const puzzle = await dailyPuzzle(engine, day);
  expect(await dailyPuzzle(engine, day)).toEqual(puzzle);
  expect((await dailyPuzzle(engine, day + 1)).position).not.toBe(puzzle.position);
});
