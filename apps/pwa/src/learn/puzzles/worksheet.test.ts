import * as engine from '@fox-geese/engine';
import { expect, test } from 'vitest';
import { areAlike, sheetPuzzles } from './worksheet.ts';

const asalto = (position, solution) => ({ variant: 'asalto', position: `${position} g`, solution });
const siege = asalto('2G1G2/2Gff2/GGGG1GG/GGGGGGG/GGGGG1G/2G1G2/7', 'f5-e5');

test.each([
  ['two soldiers far from the play have moved', true, '2G1G2/2Gff2/GGGG1GG/GGGGGGG/GGGGGGG/7/7', 'f5-e5'],
  ['it is a mirror image', true, '2G1G2/2ffG2/GG1GGGG/GGGGGGG/G1GGGGG/2G1G2/7', 'b5-c5'],
  ['many soldiers are gone, but the idea is the same', true, '2G1G2/2Gff2/2GG1GG/2GGGG1/7/7/7', 'f5-e5'],
  ['the officers and the solution differ', false, '2GGG2/2GGG2/GG1G1GG/G2f3/2f4/7/7', 'f5-e5'],
])('where %s, alike is %s', (_, alike, position, solution) => {
  const other = asalto(position, solution);
  expect([areAlike(siege, other), areAlike(other, siege)]).toEqual([alike, alike]);
});

test.each([
  ['asalto', 'easy', 329_068, 6],
  ['classic', 'easy', 1, 6],
  // On this small board, the other draws repeat these.
  ['hare-and-hounds', 'medium', 1, 4],
])('a sheet of %s has %s puzzles, no two alike', async (variant, grade, seed, count) => {
  const puzzles = [];
  for await (const puzzle of sheetPuzzles(engine, { variant, grade, seed })) puzzles.push(puzzle);
  const likenesses = puzzles.map((one) => puzzles.filter((other) => areAlike(one, other)).length);
  expect(likenesses).toEqual(Array(count).fill(1));
});
