import { livePosition, parsePosition, parseVariant, seededRandom, variants } from '@fox-geese/rules';
import { leaflets } from '@fox-geese/rules/leaflets';
import { variantIdsOf } from '@fox-geese/rules/records';
import { describe, expect, it } from 'vitest';
import { randomOpening } from '../openings.ts';
import { evaluationOf, makeEvaluation, weightsOf } from './index.ts';
import { Territory } from './territory.ts';
import { weights } from './weights.ts';

const judge = (variant, position) => evaluationOf(variant)(parsePosition(variant, position));

describe('evaluations', () => {
  it.each([
    ['classic', 'a level line', '8/8/8/4f3/8/G1G1G1G1/8/8 f', '8/8/8/4f3/1G5G/G5G1/8/8 f'],
    ['diamond', 'the fox in front', '8/8/8/4f3/8/G1G5/1G6/2G5 g', '8/8/1G6/2G1G3/3G4/8/1f6/8 g'],
    ['renard', 'no hole', '7/7/3f3/7/GGGGGGG/2GGG2/7 f', '7/7/3f3/7/GGG1GGG/2G1G2/2G1G2 f'],
    ['renard', 'hens owed', '7/7/3f3/7/GGGGGGG/2GGG2/2GGG2 f owed=2', '7/7/3f3/7/GGGGGGG/2GGG2/2GGG2 f'],
    ['cross', 'more geese', '7/7/3f3/7/GGGGGGG/2GGG2/2GGG2 f', '7/7/3f3/7/2GGG2/2GGG2/2GGG2 f'],
    ['asalto', 'the fortress', '2GGG2/2GGG2/2G1G2/2GGG2/f5f/7/7 g', '7/2f1f2/7/2GGG2/1GGGGG1/2GGG2/7 g'],
    ['buffalo', 'a lead', '11/10f/G10/11/11/11/9G1 g', '11/10f/11/11/11/G10/9G1 g'],
    ['schapendief', 'counters', '8f/9/9/G8/9/GG7 g score=2', '8f/9/9/G8/9/GG7 g score=-2'],
  ])('on %s, the geese side likes %s', (id, _, better, worse) => {
    const variant = parseVariant(id);
    expect(judge(variant, better)).toBeGreaterThan(judge(variant, worse));
  });

  it('are linear in their weights, as the tuner needs, in every variant', () => {
    for (const id of [...variants.flatMap(variantIdsOf), ...leaflets.map(({ variant }) => variant)]) {
      const variant = parseVariant(id);
      const doubled = JSON.parse(JSON.stringify(weightsOf(variant)), (_, value) =>
        typeof value === 'number' ? 2 * value : value,
      );
      for (const plies of [1, 8, 20]) {
        const position = livePosition(randomOpening(id, plies, seededRandom(plies)));
        expect(makeEvaluation(variant, doubled)(position), id).toBeCloseTo(
          2 * evaluationOf(variant)(position),
        );
      }
    }
  });

  it.each([
    ['classic:start=free', 'line8'],
    ['house:board=checker12,geese=forward,jumps=none,fox-goal=home', 'line12'],
    ['house:fox-goal=home', 'guard'],
    ['cross:geese=17,start=free', 'advance'],
    ['adugo', 'roam'],
    ['two-foxes', 'siege'],
    ['bagh-chal', 'reserve'],
    ['jeu-de-renard', 'march'],
    ['schapendief:rules=plain', 'safePasture'],
  ])('go by what a game is: %s is %s', (id, style) => {
    const variant = parseVariant(id);
    expect(weightsOf({ ...variant, id: 'other', game: { ...variant.game, id: 'other' } })).toBe(
      weights[style],
    );
  });
});

it("surveys the fox's territory", () => {
  const variant = parseVariant('renard');
  const territory = new Territory(variant);
  territory.survey(parsePosition(variant, '7/7/GGGGGGG/GGGfGGG/GGG1GGG/2GGG2/7 f'));
  // It can step to d3, and jump over d5 at once or over d2 from there.
  expect(territory).toMatchObject({ room: 1, exits: 1, deepest: 2, stepsToDeepest: 1, breaches: 2 });
  expect([...territory.jumps]).toEqual([1, 1, 0]);
});
