import { Game } from '@fox-geese/rules';
import { expect, test } from 'vitest';
import { piecesBeside } from './trays.ts';

test.each([
  ['classic', {}, '', ''],
  ['bagh-chal', { moves: ['@b2', 'a1xc3', '@a1'] }, 'G'.repeat(18), 'G'],
  ['schapendief:start=free', { moves: ['@a3'] }, 'dd', ''],
  ['schapendief', { position: '4f4/5d3/9/3d5/GGGG1GGGG/GGGGSGGG1 g' }, '', 'Gd'],
  ['renard', { position: '7/3f3/GGGGGGG/7/GGGGGGG/2GGG2/2GGG2 f' }, '', ''],
])('%s %j has "%s" waiting and "%s" gone', (variant, options, ...expected) => {
  const { waiting, gone } = piecesBeside(new Game(variant, options));
  expect([waiting.join(''), gone.join('')]).toEqual(expected);
});
