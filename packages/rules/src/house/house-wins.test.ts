import { expect, test } from 'vitest';
import { Game, livePosition, parseVariant, RulesError, seededRandom, sides } from '../index.ts';
import { attempt, playOn } from '../testing/index.ts';
import { randomRules } from '../testing/random-rules.ts';
import { winsOf } from './house-wins.ts';
import { leaflets } from './leaflets.ts';

const kindsOf = (variant, side) => winsOf(parseVariant(variant), side).map(({ kind }) => kind);

test.each([
  ['geese-goal=far-row', 'reduce', 'trap'],
  ['geese-goal=far-row,fox-wins-at=3', 'reduce', 'trap'],
  ['geese-goal=far-row,fox-wins-at=2', 'reduce', 'trap gather'],
  // Geese on the a and g files never get to the top. They can be jumped on the way up, but not once they are there.
  [
    'board=cross-plain,geese=forward,geese-goal=far-row,fox-wins-at=0,setup=7.7.7.3f3.G2G2G.7.7',
    'reduce trap',
    'gather',
  ],
  ['board=cross-plain,geese=forward,geese-goal=far-row,fox-wins-at=0,setup=7.7.G5G.3f3.3G3.7.7', 'trap', ''],
  ['board=checker8,jumps=none,fox-goal=home,geese-goal=far-row', 'reach', 'trap gather'],
  [
    'board=checker8,jumps=none,fox-goal=home,geese-goal=far-row,setup=3f4.8.8.8.8.8.1G6.G1G1G1G1',
    'reach',
    'trap',
  ],
  ['board=cross-plain,geese=forward,geese-goal=fortress', 'reduce trap', 'fill trap'],
  [
    'board=cross-plain,geese=forward,geese-goal=fortress,setup=7.7.7.3f3.GGGGGGG.2GGG2.2G4',
    'reduce trap',
    'trap',
  ],
  ['jumps=none', '', 'trap'],
  ['jumps=none,geese=forward', 'trap', 'trap'],
  ['jumps=none,setup=2fff2.7.7.7.7.2GGG2.2GGG2', 'trap', 'trap'],
  ['fox-wins-at=0,setup=7.7.7.3f3.7.7.2GGG2', 'reduce', ''],
  ['fox-wins-at=0,setup=7.7.7.3f3.7.7.2GGG2,capture=huff', 'reduce', 'trap'],
  ['fox-wins-at=0,setup=7.7.7.3f3.7.2G4.2GGG2,board=cross-plain', 'reduce', 'trap'],
])('under house:%s the fox wins by "%s" and the geese by "%s"', (options, fox, geese) =>
  expect(sides.map((side) => kindsOf(`house:${options}`, side).join(' '))).toEqual([fox, geese]),
);

test.each(leaflets)('every goal of the leaflet $id can be reached', ({ variant }) => {
  const wins = sides.flatMap((side) => winsOf(parseVariant(variant), side));
  expect(wins).toEqual(
    expect.arrayContaining([...parseVariant(variant).goals, { kind: 'trap', winner: 'geese' }]),
  );
});

test('no game is won in a way that was called impossible', () => {
  const random = seededRandom(1283);
  const seen = new Set();
  for (let run = 0; run < 300; run++) {
    const variant = randomRules(random);
    if (attempt(() => new Game(variant)) instanceof RulesError) continue;
    for (let round = 0; round < 3; round++) {
      const game = playOn(new Game(variant), random, 300);
      const { winner, reason } = game.result ?? {};
      if (reason !== 'goal' && reason !== 'no-move') continue;
      const kind = reason === 'goal' ? parseVariant(variant).goal(livePosition(game)).kind : 'trap';
      expect(kindsOf(variant, winner), variant).toContain(kind);
      seen.add(`${winner} ${kind}`);
    }
  }
  expect(seen.size).toBeGreaterThan(4);
});
