import { pick, seededRandom, variants } from '@fox-geese/rules';
import { expect, it } from 'vitest';
import { CameraScene, odds } from './testing/camera-scene.ts';

const labels = (scene) => scene.view.question?.choices.map(({ label }) => label);

it.each(variants.map(({ id }, index) => [id, index]))(
  'records %s from whichever side it is seen, asking only what no picture could tell',
  (variant, seed) => {
    // Bagh Chal is the same from every side, so its squares are named as the camera has them.
    const scene = new CameraScene(variant, variant === 'bagh-chal' ? 0 : seed);
    const random = seededRandom(seed);
    let asked = 0;
    while (!scene.game.result && scene.game.history.length < 40) {
      const move = pick(scene.game.moves(), random);
      scene.play(move, /out|x/.test(move) ? 3600 : 700);
      while (scene.game.moves()[0] === 'pass') scene.game.play('pass');
      const { question } = scene.view;
      const choice = question?.choices.findIndex(({ moves }) => String(moves) === String(scene.game.history));
      if (question) scene.command({ type: 'answer', question: question.id, choice });
      asked += Number(Boolean(question));
      expect(scene.moves).toEqual(scene.game.history);
    }
    expect(asked).toBeLessThan(2);
  },
);

it('shows a move within half a second of the hand leaving, and nothing while it is there', () => {
  const scene = new CameraScene('classic');
  scene.game.play('d8-c7');
  scene.hidden = ['c7'];
  scene.watch(1500);
  expect(scene.moves).toEqual([]);
  scene.hidden = [];
  scene.watch(480);
  expect(scene.moves).toEqual(['d8-c7']);
  expect(scene.belief.cells[10]).toBe('f');
});

it('reads on past an arm that rests at the edge', () => {
  const scene = new CameraScene('classic');
  scene.hidden = ['h4'];
  scene.game.play('d8-c7');
  scene.watch(2500);
  expect(scene.moves).toEqual(['d8-c7']);
});

it('records two moves with no pause between them, a takeback and a changed move', () => {
  const scene = new CameraScene('cross', 1);
  scene.play('d4-d5 c3-c4');
  expect(scene.moves).toEqual(['d4-d5', 'c3-c4']);
  scene.play('undo');
  scene.play('undo d4-e5');
  expect(scene.moves).toEqual(['d4-e5']);
});

it('is neither stopped nor moved by squares that are unsure', () => {
  const scene = new CameraScene('classic');
  scene.misread.set('e7', odds('dark', 0.7)).set('g1', odds('empty', 0.9)).set('a1', odds('dark', 0.9));
  scene.watch(5000);
  expect(scene.view).toMatchObject({ game: { moves: [] }, question: null, mismatch: null });
  scene.misread.delete('e7');
  scene.play('d8-c7');
  expect(scene.moves).toEqual(['d8-c7']);
});

it('asks when two moves are about as likely, and takes one tap for an answer', () => {
  const scene = new CameraScene('classic');
  scene.misread.set('c7', odds('dark', 0.6)).set('e7', odds('dark', 0.5));
  scene.play('d8-c7', 2000);
  expect(labels(scene)).toEqual(['d8-c7', 'd8-e7', 'None of these']);
  scene.command({ type: 'answer', question: scene.view.question.id, choice: 1 });
  scene.watch(3000);
  expect(scene.view).toMatchObject({ game: { moves: ['d8-e7'] }, question: null, mismatch: null });
});

it('makes no move back out of a square on which an answer has overruled it', () => {
  const scene = new CameraScene('cross');
  scene.play('d4-d5');
  scene.misread.set('c3', odds('light', 0.9));
  scene.play('c3-c4', 2000);
  scene.command({ type: 'answer', question: scene.view.question.id, choice: 0 });
  scene.misread.set('c4', odds('light', 0.4));
  scene.play('d5-d6', 4000);
  expect(scene.view).toMatchObject({ game: { moves: ['d4-d5', 'c3-c4', 'd5-d6'] }, question: null });
  scene.misread.set('c4', odds('empty'));
  scene.watch(3000);
  expect(scene.moves).toHaveLength(3);
  expect(labels(scene)).toContain('c4-c3');
});

it('names the rule that a sure move breaks', () => {
  const scene = new CameraScene('classic');
  scene.misread.set('d8', odds('empty')).set('d6', odds('dark'));
  scene.watch(2000);
  expect(scene.view.mismatch).toMatchObject({ code: 'referee.illegal', clear: ['d6'] });
  expect(scene.belief.cells).toBeNull();
});

it('goes on from a tapped correction, though the camera keeps to its mistake', () => {
  const scene = new CameraScene('classic');
  scene.misread.set('c7', odds('empty')).set('e7', odds('dark'));
  scene.play('d8-c7');
  expect(scene.moves).toEqual(['d8-e7']);
  expect(scene.command({ type: 'move', move: 'd8-c7', plies: 0 })).toBeUndefined();
  scene.watch(3000);
  scene.play('c1-d2');
  scene.misread.delete('e7');
  scene.play('c7-b6');
  expect(scene.view).toMatchObject({ game: { moves: ['d8-c7', 'c1-d2', 'c7-b6'] }, mismatch: null });
});

it('takes a move that is tapped before it is made', () => {
  const scene = new CameraScene('classic');
  scene.command({ type: 'move', move: 'd8-c7', plies: 0 });
  scene.watch(3000);
  scene.play('d8-c7');
  scene.play('c1-d2');
  expect(scene.moves).toEqual(['d8-c7', 'c1-d2']);
});

it('finds the game again from another side, with the move that it missed', () => {
  const scene = new CameraScene('classic');
  scene.play('d8-c7');
  scene.game.play('c1-d2');
  scene.findBoard(1);
  expect(scene.moves).toEqual(['d8-c7', 'c1-d2']);
});

it('asks before it changes a move for one that the picture leans against', () => {
  const scene = new CameraScene('classic');
  scene.misread.set('e7', odds('empty', 0.8));
  scene.play('d8-c7');
  scene.misread.set('c7', odds('empty'));
  scene.play('c1-d2', 2000);
  expect(scene.moves).toEqual(['d8-c7']);
  expect(scene.view.question).not.toBeNull();
});
