import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Chase } from './chase.ts';
import { faultsOfPuzzle } from './verify-puzzle.ts';

/** The hens pen the fox in three plies. */
const pen = {
  variant: 'renard',
  lead: { position: '2G1G2/2f1G2/GGGGGGG/GGGG2G/2G4/7/7 f', move: 'c6-d6' },
  position: '2G1G2/3fG2/GGGGGGG/GGGG2G/2G4/7/7 g',
  side: 'geese',
  solution: 'g4-f4',
  goal: 'finish',
  plies: 3,
};
/** Only f5-g5 saves the hen. */
const threat = {
  variant: 'renard',
  lead: { position: '7/4f2/GG3G1/GG5/3GGG1/2GGG2/2GG3 f', move: 'e6-e5' },
  position: '7/7/GG2fG1/GG5/3GGG1/2GGG2/2GG3 g',
  side: 'geese',
  solution: 'f5-g5',
  goal: 'keep',
  plies: 2,
};
/** Only h4-g5 holds the line. */
const flank = {
  variant: 'classic',
  lead: { position: '8/6f1/8/2G1G3/3G3G/8/8/8 f', move: 'g7-f6' },
  position: '8/8/5f2/2G1G3/3G3G/8/8/8 g',
  side: 'geese',
  solution: 'h4-g5',
  goal: 'win',
};
/** A guess that says yes to everything must prove nothing that is false. */
const check = (claim) => faultsOfPuzzle(claim, new Chase('classic', () => 'geese'));

it.each([pen, threat, flank])('accepts a sound puzzle to $goal', (claim) => {
  expect(check(claim)).toEqual([]);
});

it.each([
  [{ ...pen, plies: 1 }, 'g4-f4 does not win in 1 plies'],
  [{ ...pen, plies: 5 }, 'g4-f4 wins in fewer than 5 plies'],
  [{ ...pen, solution: 'c3-d3' }, 'g4-f4 wins too'],
  [{ ...pen, solution: 'g4-g3' }, 'g4-g3 is not legal'],
  [{ ...pen, side: 'fox' }, 'the lead gives another position'],
  [{ ...threat, solution: 'b4-c4' }, 'b4-c4 does not keep'],
  [{ ...threat, goal: 'hold' }, 'b4-c4 would hold too'],
  [{ ...flank, solution: 'c5-d6' }, 'no win for the geese side was found after c5-d6'],
  [{ ...flank, solution: 'c5-d6' }, 'no win for the fox side was found after h4-g5'],
])('rejects false claim %#', (claim, fault) => {
  expect(check(claim)).toContain(fault);
});

it('imports nothing but the public rules', () => {
  const sources = ['verify-puzzle', 'forced-play', 'chase'].map((name) =>
    readFileSync(new URL(`${name}.ts`, import.meta.url), 'utf8'),
  );
  const outside = sources.join('').match(/^import (?!type|.*'\.\/\w).*/gm);
  expect(new Set(outside)).toEqual(new Set(["import { Game, type Side } from '@fox-geese/rules';"]));
});
