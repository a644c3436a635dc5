import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeMove, Game, lastMoveDetail, pick, RulesError, seededRandom, variantOf } from '../index.ts';
import { readRecords, writeRecord } from '../records/index.ts';
import { attempt, playOn } from '../testing/index.ts';
import { randomRules } from '../testing/random-rules.ts';
import { leaflets } from './leaflets.ts';

const asAsalto =
  'house:setup=7.2f1f2.GG3GG.GGGGGGG.GGGGGGG.2GGG2.2GGG2,first=geese,geese=no-back,capture=compulsory,fox-wins-at=8,geese-goal=fortress';

test.each([
  ['house', 'cross'],
  ['house:first=geese,start=free', 'cross:start=free'],
  ['house:setup=7.7.G5G.G2f2G.GGGGGGG.2GGG2.2GGG2,geese=straight', 'cross:geese=17'],
  [asAsalto, 'asalto'],
  ['house:board=checker8,geese=forward,jumps=none,fox-goal=home,geese-goal=far-row', 'classic'],
  ['house:board=alquerque,first=geese,jumps=single,fox-wins-at=9', 'catch-the-hare'],
])('%s plays as %s', (variant, twin) => {
  for (let seed = 1; seed <= 10; seed++) {
    const other = new Game(twin);
    const stateOf = (game) => `${game.position} ${game.moves()} ${JSON.stringify(game.result)}`;
    const game = new Game(variant);
    const random = seededRandom(seed);
    expect(game.variant).toBe(variant);
    while (stateOf(game) === stateOf(other) && !game.result) {
      const move = pick(game.moves(), random);
      for (const each of [game, other]) each.play(move);
    }
    expect(stateOf(game)).toBe(stateOf(other));
  }
});

test.each([
  ['cross', 33, 72],
  ['cross-plain', 33, 52],
  ['cross-full', 33, 96],
  ['alquerque', 25, 56],
])('the board %s has %i points and %i joins', (board, points, joins) => {
  const plan = new Game(`house:board=${board}`).board;
  expect([plan.points.length, plan.lines.reduce((sum, line) => sum + line.length - 1, 0)]).toEqual([
    points,
    joins,
  ]);
});

describe('huffing', () => {
  const variant = 'house:setup=2f1f2.3f3.7.7.GGGGGGG.2GGG2.2GGG2,capture=huff,fox-wins-at=0';
  const position = '3f3/7/7/1f3f1/1G3G1/7/2G4 f';
  const threatened = '3f3/7/7/2f1f2/2G1G2/7/2G4 f';
  const foxesAfter = (move) =>
    new Game(variant, { position: threatened, moves: [move] })
      .pieces()
      .flatMap(({ letter, point }) => (letter === 'f' ? point : []));

  test('takes the fox that moved if it could have jumped', () =>
    expect(foxesAfter('e4-e5')).toEqual(['c4', 'd7']));
  test('otherwise takes the first that could', () => expect(foxesAfter('d7-d6')).toEqual(['e4', 'd6']));
  test('spares a side that jumps', () => expect(foxesAfter('e4xe2')).toEqual(['e2', 'c4', 'd7']));
  test('spares a side that could not jump', () => {
    expect(new Game(variant, { position }).inspect('d7-d6')).not.toHaveProperty('huffed');
  });

  test('is told, and taken back', () => {
    const game = new Game(variant, { position: threatened, moves: ['e4-e5'] });
    expect(describeMove(variantOf(game), lastMoveDetail(game))).toBe(
      'Fox from e4 to e5. The fox on e5 is huffed',
    );
    game.undo();
    expect(game.position).toBe(threatened);
  });

  test('leaves a side with no fox no move, even after a free start', () => {
    const game = new Game('house:start=free,capture=huff', {
      moves: ['@d4', 'd4-d5', 'd3-d4', 'd5-d6', 'c3-d3'],
    });
    expect(game.result).toEqual({ winner: 'geese', reason: 'no-move' });
  });
});

test('a fox that reaches home ends its chain there', () => {
  const moves = (goal) =>
    new Game(`house:fox-wins-at=0,fox-goal=${goal}`, { position: '7/7/7/7/2f4/2G4/3G3 f' }).moves();
  expect(moves('none')).toContain('c3xc1xe1');
  expect(moves('home')).not.toContain('c3xc1xe1');
});

test.each([
  ['board=checker8,jumps=none,geese-goal=fortress', 'only the cross boards have a fortress'],
  ['board=checker8', 'the fox wins at 5 geese, and the set-up has only 4'],
  ['board=checker8,jumps=none,fox=orthogonal', 'a checkerboard has only diagonals'],
  ['board=checker8,jumps=none,geese=straight', 'the geese cannot move straight'],
  ['jumps=none,capture=huff', 'without jumps'],
  ['setup=7.7.7.3f3.GGGGGGG.7.7,geese-goal=fortress', 'it takes nine geese'],
  ['setup=7.7.7.7.GGGGGGG.7.7', 'one to four foxes (f), and has 0'],
  ['setup=7.7.fffff2.7.GGGGGGG.7.7', 'one to four foxes (f), and has 5'],
  ['setup=7.7.7.3f3.7.7.7', 'at least one goose'],
  ['setup=5.5.G1f1G.GGGGG.GGGGG', 'this board has 7 ranks, and the set-up has 5'],
  ['setup=f6.7.7.7.GGGGGGG.7.7,start=free', 'in the set-up, the fox on a7 is outside the board'],
  ['setup=7.7.7.3f3.GGGGGGg.7.7', '"g" on rank 3 is not a piece of this game'],
  ['setup=7.7.7.7.GGGGGGG.7.3f3,fox-goal=home', 'over before it began. The fox got past the geese'],
  ['setup=2fG3.2GG3.7.7.GGGGGGG.7.7,jumps=none', 'over before it began. The fox has no move'],
  ['fox-wins-at=-1', 'a whole number'],
  ['fox-wins-at=', 'a whole number'],
  ['board=hex', 'board must be cross, cross-plain,'],
])('house:%s is refused', (options, reason) => {
  expect(attempt(() => new Game(`house:${options}`))).toMatchObject({
    code: 'variant',
    reason: expect.stringContaining(reason),
  });
});

test('house rules have one spelling', () => {
  const typed = 'House: FOX-WINS-AT=06; setup=7/7/7/3f3/GGGGGGG/2GGG2/2GGG2, Board=Cross-Plain';
  expect(new Game(typed).variant).toBe('house:board=cross-plain,fox-wins-at=6');
});

test.each(leaflets)('the leaflet $id is written in its one spelling', ({ variant }) => {
  expect(new Game(variant).variant).toBe(variant);
});

test('random house rules are refused with a reason, or end and round-trip', () => {
  let played = 0;
  const property = fc.property(fc.integer(), (seed) => {
    const random = seededRandom(seed);
    const variant = randomRules(random);
    const game = attempt(() => new Game(variant));
    if (game instanceof RulesError)
      return void expect([game.code, game.sentence.code]).toEqual([
        'variant',
        expect.stringMatching(/^(house\.|invalid\.(over|setup)$)/),
      ]);
    played++;
    expect([game.variant, game.result]).toEqual([variant, null]);
    const seen = [];
    // Geese that may go back can put off the stalling rule for long, but random play soon ends.
    playOn(game, random, 50_000, ({ position }) => {
      if (seen.push(position) < 40) expect(new Game(variant, { position }).moves()).toEqual(game.moves());
    });
    expect(game.result).not.toBeNull();
    expect(new Game(variant, { position: game.position }).position).toBe(game.position);
    expect(readRecords(writeRecord(game)).records).toMatchObject([game.toJSON()]);
    const undone = seen.map(() => game.undo() && game.position);
    expect(undone.reverse()).toEqual(seen);
  });
  fc.assert(property, { seed: 1801, numRuns: 200 });
  expect(played).toBeGreaterThan(50);
});
