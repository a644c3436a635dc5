import { Game, parseVariant } from '@fox-geese/rules';
import { Dice, ordinaryStaging, renderedScenery, Tabletop } from '@fox-geese/vision/scenes';
import { describe, expect, test } from 'vitest';
import { CameraTable } from '../../../bench/camera-table.ts';
import { contentsOf, gridOf } from './board-grid.ts';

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
  return { table, tabletop, wait, after, show, play: (moves, ms) => show(after(moves), ms) };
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

  test('play on the cross with no taps, through a reload and a turn of the phone', () => {
    const { table, tabletop, wait, play } = seated(parseVariant('cross'));
    play('d4-d5');
    table.reload();
    tabletop.nudge({ x: 0.3, y: 0.2 }, 0.04);
    expect(play('d4-d5 c3-c4', 2000)).toBe('d4-d5 c3-c4');
    tabletop.quarterTurns = 1;
    wait(2000);
    expect(table.view.mismatch).toBeNull();
    expect(play('d4-d5 c3-c4 d5-d6')).toBe('d4-d5 c3-c4 d5-d6');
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
