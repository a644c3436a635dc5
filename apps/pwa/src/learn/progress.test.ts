import { expect, test, vi } from 'vitest';
import addresses from '../../fixtures/addresses-v1.json';
import fixture from '../../fixtures/learning-v1.json';
import { strategySteps as steps } from './lesson/exercises.ts';
import { countPuzzle, finishStep, progress } from './progress.ts';

function store(value) {
  const items = new Map([['fox-geese:learning', JSON.stringify(value)]]);
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
  });
  return () => JSON.parse(items.get('fox-geese:learning'));
}

test('version 1 progress opens whole, and its steps still exist', () => {
  store(fixture);
  expect({ version: 1, ...progress() }).toMatchObject(fixture);
  expect(steps.map(({ id }) => id)).toEqual(expect.arrayContaining(fixture.steps));
});

test('a damaged field costs only itself', () => {
  store({ ...fixture, solved: -1, grade: 'cruel' });
  expect(progress()).toMatchObject({ solved: 0, grade: 'easy', bestStreak: 7, steps: fixture.steps });
});

test('a finished step is stored once, with the version', () => {
  const stored = store(null);
  finishStep('close');
  finishStep('close');
  expect(stored()).toEqual({ version: 1, steps: ['close'] });
});

const [a, b] = ['a', 'b'].map((position) => ({ variant: 'classic', position }));

test('the puzzle that version 1 counted last does not count again', () => {
  store(fixture);
  countPuzzle({ variant: 'classic', position: addresses.puzzle.position }, true);
  expect(progress().solved).toBe(fixture.solved);
});

test('a puzzle counts once, by the first try, however many came between', () => {
  store({ ...fixture, streak: 7 });
  countPuzzle(a, true);
  countPuzzle(a, true);
  expect(progress()).toMatchObject({ solved: 13, streak: 8, bestStreak: 8 });
  countPuzzle(b, false);
  countPuzzle(b, true);
  countPuzzle(a, true);
  expect(progress()).toMatchObject({ solved: 13, streak: 0, bestStreak: 8 });
});
