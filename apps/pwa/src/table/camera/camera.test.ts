import { parseVariant, variants } from '@fox-geese/rules';
import { landmarksOf, placeBoard, symmetriesOf } from '@fox-geese/vision/grid';
import { expect, test, vi } from 'vitest';
import stored from '../../../fixtures/camera-v1.json';
import { contentsOf, gridOf } from './board-grid.ts';
import { cameraSettings } from './camera-settings.ts';
import { positionsOf } from './photo-position.ts';

const classic = parseVariant('classic');

test.each(variants.map(({ id }) => id))('the board of %s can be placed by its four landmarks', (id) => {
  const grid = gridOf(parseVariant(id));
  expect(placeBoard(grid, landmarksOf(grid))).toBeDefined();
});

test('a photograph taken from any side, or with a light corner at the left, gives the same position, with its doubtful squares', () => {
  const position = '8/2f5/8/8/8/8/3G4/G3G1G1 f';
  const cells = contentsOf(classic, position).map((content, cell) => ({
    content: { light: 'dark', dark: 'light' }[content] ?? content,
    doubtful: cell === 10,
  }));
  for (const turned of symmetriesOf(gridOf(classic), cells))
    expect(positionsOf(classic, turned, false)[0]).toEqual({ position, doubtful: ['c7'] });
});

test('a line of geese far up the board is not read sideways, and Turn gives each of the four sides once', () => {
  const position = '8/4f3/8/8/1G1G1G1G/8/8/8 f';
  const cells = contentsOf(classic, position).map((content) => ({ content, doubtful: false }));
  const positions = positionsOf(classic, cells, false).map((read) => read.position);
  expect(positions[0]).toBe(position);
  expect(new Set(positions).size).toBe(4);
});

test('version 1 of the stored camera settings opens whole, and a damaged calibration is dropped', () => {
  const { version: _, ...settings } = stored;
  vi.stubGlobal('localStorage', { getItem: () => JSON.stringify(stored) });
  expect(cameraSettings.read()).toEqual(settings);
  vi.stubGlobal('localStorage', { getItem: () => JSON.stringify({ ...stored, learnt: { plan: 1 } }) });
  expect(cameraSettings.read()).toEqual({ ...settings, learnt: null });
  vi.unstubAllGlobals();
});
