import { Game, parseVariant, variants } from '@fox-geese/rules';
import { landmarksOf, placeBoard, symmetriesOf } from '@fox-geese/vision/grid';
import { Dice, ordinaryStaging, renderedScenery, Tabletop } from '@fox-geese/vision/scenes';
import { describe, expect, test, vi } from 'vitest';
import { CameraTable } from '../../../bench/camera-table.ts';
import stored from '../../../fixtures/camera-v1.json';
import { contentsOf, gridOf } from './board-grid.ts';
import { cameraSettings } from './camera-settings.ts';
import { positionsOf } from './photo-position.ts';

const classic = parseVariant('classic');

/** Rendered pictures, through the real vision, to the real referee. */
function seated(variant = classic) {
  const grid = gridOf(variant);
  const after = (moves) => {
    const game = new Game(variant.id);
    for (const move of moves.split(' ').filter(Boolean)) game.play(move);
    return contentsOf(variant, game.position);
  };
  const tabletop = new Tabletop(
    renderedScenery(grid, ordinaryStaging(grid), new Dice(1)),
    after(''),
    new Dice(2),
  );
  const table = new CameraTable(variant.id);
  const wait = (ms) =>
    table.waitFor(
      () => tabletop.frame(),
      () => false,
      ms,
    );
  const show = (contents, ms = 700) => {
    for (const frame of tabletop.move(contents)) table.see(frame);
    wait(ms);
    return table.view.game.moves.join(' ');
  };
  wait(1500);
  expect(table.view.phase).toBe('playing');
  return { table, after, show, play: (moves, ms) => show(after(moves), ms) };
}

describe('a camera and the referee', () => {
  test('catch up with a move that was missed, and record two quick moves whole', () => {
    const { play } = seated();
    expect(play('d8-c7 c1-d2')).toBe('d8-c7 c1-d2');
    expect(play('d8-c7 c1-d2 c7-d6')).toBe('d8-c7 c1-d2 c7-d6');
  });

  test('let a misread move be corrected by tapping, and go on from there', () => {
    const { table, play } = seated();
    play('d8-c7');
    table.send({ type: 'move', move: 'd8-e7', plies: 0 });
    expect(table.view.game.moves).toEqual(['d8-e7']);
    expect(play('d8-e7 a1-b2')).toBe('d8-e7 a1-b2');
  });

  test('never let a piece change its kind', () => {
    const { table, after, show, play } = seated();
    play('d8-c7');
    const { position } = table.view;
    show(after('d8-c7').with(56, 'dark'), 3000);
    expect(table.view.position).toBe(position);
    expect(play('d8-c7 a1-b2')).toBe('d8-c7 a1-b2');
  });

  test('take a move back when it is put back, and let another be played', () => {
    const { play } = seated();
    play('d8-c7');
    play('d8-c7 c1-d2');
    expect(play('d8-c7', 2500)).toBe('d8-c7');
    expect(play('d8-c7 g1-h2')).toBe('d8-c7 g1-h2');
  });

  test('follow another game from its own opening', () => {
    const polish = parseVariant('polish');
    const [move] = new Game(polish.id).moves();
    expect(seated(polish).play(move)).toBe(move);
  });

  test('need no setting up again when the players change ends and colours', () => {
    const { table, after, show, play } = seated();
    play('d8-c7');
    table.send({ type: 'new-game', variant: 'classic', computer: null });
    const changed = (moves) =>
      after(moves)
        .toReversed()
        .map((content) => ({ light: 'dark', dark: 'light' })[content] ?? content);
    show(changed(''), 1500);
    expect(show(changed('d8-e7'))).toBe('d8-e7');
    expect(show(changed('d8-e7 a1-b2'))).toBe('d8-e7 a1-b2');
  });
});

test.each(variants.map(({ id }) => id))('the board of %s can be placed by its four landmarks', (id) => {
  const grid = gridOf(parseVariant(id));
  expect(placeBoard(grid, landmarksOf(grid))).toBeDefined();
});

test('a photograph taken from any side gives the same position, with its doubtful squares', () => {
  const position = '8/2f5/8/8/8/8/3G4/G3G1G1 f';
  const cells = contentsOf(classic, position).map((content, cell) => ({
    content: { light: 'dark', dark: 'light' }[content] ?? content,
    doubtful: cell === 10,
  }));
  for (const turned of symmetriesOf(gridOf(classic), cells, false))
    expect(positionsOf(classic, turned, false)[0]).toEqual({ position, doubtful: ['c7'] });
});

test('version 1 of the stored camera settings opens whole, and a damaged calibration is dropped', () => {
  const { version: _, ...settings } = stored;
  vi.stubGlobal('localStorage', { getItem: () => JSON.stringify(stored) });
  expect(cameraSettings()).toEqual(settings);
  vi.stubGlobal('localStorage', { getItem: () => JSON.stringify({ ...stored, learnt: { plan: 1 } }) });
  expect(cameraSettings()).toEqual({ ...settings, learnt: null });
  vi.unstubAllGlobals();
});
