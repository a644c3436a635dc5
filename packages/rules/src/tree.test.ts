import { expect, it } from 'vitest';
import { Game } from './game.ts';
import { pick, seededRandom } from './random.ts';
import { readRecords, writeRecord } from './records/index.ts';
import {
  addMoves,
  annotate,
  annotationsFit,
  deleteMove,
  lineThrough,
  nodesAlong,
  promoteVariation,
  treeOf,
} from './tree.ts';

function read(text, variant = 'classic') {
  const [{ moves, annotations }] = readRecords(text, { variant }).records;
  return { moves, annotations };
}
const written = (line) =>
  writeRecord({ variant: 'classic', ...line })
    .split('\n\n')[1]
    .replace(/\s+/g, ' ')
    .replace(/\d+\.+ | \* $/g, '');
const path = (text) => text.split(' ');

const study = read('{Start} d8-e7 a1-b2! {Solid} ({Or} c1-b2? e7-d6 (e7-f6 {Wide})) e7-d6');

it('carries a line on at its end, branches elsewhere, and adds nothing twice', () => {
  expect(addMoves(study, path('d8-e7 a1-b2 e7-d6 c1-d2')).moves).toHaveLength(4);
  expect(written(addMoves(read('d8-e7 a1-b2'), path('d8-c7 g1-h2')))).toBe('d8-e7 (d8-c7 g1-h2) a1-b2');
  expect(addMoves(study, path('d8-e7 c1-b2 e7-f6'))).toEqual(study);
});

it('promotes a variation one level at a time, and keeps every note', () => {
  const deepest = path('d8-e7 c1-b2 e7-f6');
  const once = promoteVariation(study, deepest);
  expect(written(once)).toBe('{Start} d8-e7 a1-b2! {Solid} ({Or} c1-b2? e7-f6 {Wide} (e7-d6)) e7-d6');
  const twice = promoteVariation(once, deepest);
  expect(written(twice)).toBe('{Start} d8-e7 c1-b2? {Or} (a1-b2! {Solid} e7-d6) e7-f6 {Wide} (e7-d6)');
  expect(promoteVariation(twice, deepest)).toEqual(twice);
});

it('deletes a move with what follows it, and lets its variation take over', () => {
  expect(written(deleteMove(study, path('d8-e7 c1-b2')))).toBe('{Start} d8-e7 a1-b2! {Solid} e7-d6');
  expect(deleteMove(study, path('d8-e7 a1-b2')).moves).toEqual(path('d8-e7 c1-b2 e7-d6'));
  expect(deleteMove(study, path('d8-e7 g1-h2'))).toEqual(study);
  expect(deleteMove(study, [])).toEqual(study);
});

it('writes and removes notes, at a move or at the start', () => {
  const noted = annotate(read('d8-e7'), ['d8-e7'], { glyphs: ['!?'], comments: ['Bold'] });
  expect(written(annotate(noted, [], { glyphs: [], comments: ['Look'] }))).toBe('{Look} d8-e7!? {Bold}');
  expect(annotate(noted, ['d8-e7'], { glyphs: [], comments: [] })).toEqual(read('d8-e7'));
});

it('keeps comments on their side of a variation when a move is marked', () => {
  const line = read('d8-c7 {One} ({Two} d8-e7 {Three}) {Four} a1-b2');
  const marked = ['d8-c7', 'd8-e7'].reduce((line, move) => annotate(line, [move], { glyphs: ['!'] }), line);
  expect(written(marked)).toBe('d8-c7! {One} ({Two} d8-e7! {Three}) {Four} a1-b2');
  expect(written(deleteMove(marked, ['d8-e7']))).toBe('d8-c7! {One} {Four} a1-b2');
});

it('joins variations that begin alike, and keeps the words of one with no moves', () => {
  const start = treeOf(read('d8-e7 ({Aside}) (d8-c7 {A} a1-b2) (d8-c7 {B} g1-h2)'));
  expect(start.next.map(({ move, comments }) => [move, comments])).toEqual([
    ['d8-e7', ['Aside']],
    ['d8-c7', ['A', 'B']],
  ]);
  expect(lineThrough(start, ['d8-c7'])).toEqual(path('d8-c7 a1-b2'));
  expect(nodesAlong(start, path('d8-c7 g1-h2 c7-b6'))).toHaveLength(3);
});

it.each(['classic', 'renard'])(
  'leaves a tree of %s that a record keeps whole, after any edits',
  (variant) => {
    const random = seededRandom(5);
    let line = { moves: [], annotations: [] };
    for (let step = 0; step < 120; step++) {
      const game = new Game(variant);
      while (random() < 0.8 && !game.result) game.play(pick(game.moves().slice(0, 2), random));
      const comment = (line, at) => annotate(line, at, { glyphs: [], comments: [`a {b} \\ (${step})`] });
      const before = structuredClone(line);
      const edited = pick([addMoves, addMoves, addMoves, promoteVariation, comment, deleteMove], random)(
        line,
        game.history,
      );
      expect(line).toEqual(before);
      line = edited;
      expect(annotationsFit({ variant, moves: line.moves }, line.annotations)).toBe(true);
      expect(read(writeRecord({ variant, ...line }), variant)).toEqual(line);
    }
  },
);

const note = { ply: 1, glyphs: [], comments: [], variations: [] };
it.each([
  ['not a list', ''],
  ['a missing field', [{ ply: 1 }]],
  ['a move that the game lacks', [{ ...note, ply: 2 }]],
  ['a comment that is not text', [{ ...note, comments: [1] }]],
  ['an unknown glyph', [{ ...note, glyphs: ['<b>'] }]],
  ['an illegal variation', [{ ...note, variations: [{ moves: ['a1-b2'], annotations: [] }] }]],
])('refuses notes with %s', (_, annotations) => {
  expect(annotationsFit({ variant: 'classic', moves: ['d8-e7'] }, annotations)).toBe(false);
});
