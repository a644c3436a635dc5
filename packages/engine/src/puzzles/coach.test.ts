import { copyGame, Game, pick, seededRandom } from '@fox-geese/rules';
import { describe, expect, it } from 'vitest';
import { useTablesOnDisk } from '../../scripts/disk-tables.ts';
import { ForcedPlay } from '../../verifier/testing/forced-play.ts';
import { faultsOfPuzzle } from '../../verifier/testing/verify-puzzle.ts';
import { coach } from './coach.ts';

const winsWithin = (game, plies) => new ForcedPlay(game, game.turn).after(plies);
const after = (variant, position, ...moves) => ({ variant, position, moves });

/** The hens pen the fox in two moves, but only by g4-f4. */
const PEN = after('renard', '2G1G2/2f1G2/GGGGGGG/GGGG2G/2G4/7/7 f', 'c6-d6');
/** Only f5-g5 saves the hen. */
const THREAT = after('renard', '7/4f2/GG3G1/GG5/3GGG1/2GGG2/2GG3 f', 'e6-e5');
/** The chief must stop the buffalo on a5. */
const RUNNER = after('buffalo', '11/11/11/G1f8/11/11/9GG g', 'a4-a5');
/** The geese hold their line until the tenth move, d2-e3. */
const SLIP = after(
  'classic',
  undefined,
  ...'d8-e7 a1-b2 e7-d6 c1-d2 d6-e5 e1-f2 e5-d4 g1-h2 d4-c3 d2-e3 c3-d2 h2-g3 d2-c1'.split(' '),
);
/** Only h4-g5 holds the line. */
const FLANK = after('classic', '8/6f1/8/2G1G3/3G3G/8/8/8 f', 'g7-f6');
const onward = (game, ...moves) => ({ ...game, moves: [...game.moves, ...moves] });

useTablesOnDisk();

describe('the puzzle at an address', () => {
  it('is proved by a table where there is one, and by a search elsewhere', async () => {
    expect(await coach.puzzleAt(FLANK, { goal: 'win' })).toMatchObject({
      goal: 'win',
      solution: 'h4-g5',
    });
    expect(await coach.puzzleAt(PEN, { goal: 'win' })).toMatchObject({
      goal: 'finish',
      plies: 3,
      solution: 'g4-f4',
    });
    expect(winsWithin(copyGame(PEN), 3)).toEqual(['g4-f4']);
  });

  it('may be to save a piece, or the game', async () => {
    expect(await coach.puzzleAt(THREAT, { goal: 'keep' })).toMatchObject({ solution: 'f5-g5', plies: 2 });
    expect(faultsOfPuzzle(await coach.puzzleAt(THREAT, { goal: 'keep' }))).toEqual([]);
    expect(faultsOfPuzzle(await coach.puzzleAt(RUNNER, { goal: 'hold' }))).toEqual([]);
  });

  it('is none where several moves or no moves do the job', async () => {
    expect(await coach.puzzleAt(copyGame(SLIP, 1), { goal: 'win' })).toBeUndefined();
    expect(await coach.puzzleAt(copyGame(SLIP, 2), { goal: 'win' })).toBeUndefined();
    expect(await coach.puzzleAt(PEN, { goal: 'hold' })).toBeUndefined();
    expect(await coach.puzzleAt(new Game('renard'), { goal: 'win' })).toBeUndefined();
  });
});

describe('a lost game', () => {
  it('comes back at the move that threw it away', async () => {
    expect(await coach.puzzleFromLoss(onward(FLANK, 'c5-d6', 'f6-g5'), { side: 'geese' })).toMatchObject({
      position: copyGame(FLANK).position,
      solution: 'h4-g5',
    });
    const dropped = onward(THREAT, 'b4-c4', 'e5xg5');
    expect(await coach.puzzleFromLoss(dropped, { side: 'geese' })).toMatchObject({
      goal: 'keep',
      solution: 'f5-g5',
    });
  });

  it('comes back as the punishment where several moves would have done', async () => {
    expect(await coach.puzzleFromLoss(SLIP, { side: 'geese' })).toMatchObject({
      side: 'fox',
      solution: 'c3-d2',
    });
  });

  it("comes back as the winner's finish where the loser had no single right move", async () => {
    const lost = copyGame(onward(PEN, 'g4-f4'));
    expect(await coach.puzzleFromLoss(lost, { side: 'fox' })).toMatchObject({
      side: 'geese',
      solution: 'g4-f4',
    });
  });

  it('gives nothing where there is nothing to find', async () => {
    expect(await coach.puzzleFromLoss(copyGame(SLIP, 4), { side: 'geese' })).toBeUndefined();
  });
});

it('leads a forced win to its end, against the most stubborn defence', async () => {
  const game = copyGame(PEN);
  for (const plies of [3, 2, 1]) {
    const moves = await coach.bestWithin(game, { side: 'geese', plies });
    if (game.turn === 'geese') expect(moves.toSorted()).toEqual(winsWithin(game, plies));
    game.play(moves[0]);
  }
  expect(game.result?.winner).toBe('geese');
});

it('says so where it cannot prove a win, rather than that no move wins', async () => {
  await expect(coach.bestWithin(PEN, { side: 'geese', plies: 1 })).rejects.toThrow('could be proved');
});

it.each(['hare-and-hounds', 'cross'])(
  'counts the repetitions of a game of %s as the rules do',
  async (variant) => {
    const random = seededRandom(1);
    let wins = 0;
    for (let round = 0; round < 40; round++) {
      const game = new Game(variant, variant === 'cross' ? { position: '2f4/2G1G2/1GGG3/2GG3/7/7/7 g' } : {});
      while (!game.result && game.history.length < 14) {
        const options = { side: game.turn, plies: variant === 'cross' ? 3 : 7 };
        const found = await coach.bestWithin(game, options).catch(() => []);
        const wonAfter = (move, plies) => {
          game.play(move);
          const won = game.result
            ? game.result.winner === options.side
            : plies > 1 &&
              game
                .moves()
                [game.turn === options.side ? 'some' : 'every']((next) => wonAfter(next, plies - 1));
          game.undo();
          return won;
        };
        expect(found.toSorted()).toEqual(game.moves().filter((move) => wonAfter(move, options.plies)));
        wins += found.length;
        // Both sides like to go back to where they came from.
        const back = game.history.at(-2)?.split('-').reverse().join('-');
        game.play(game.moves().includes(back) && random() < 0.7 ? back : pick(game.moves(), random));
      }
    }
    expect(wins).toBeGreaterThan(20);
  },
);

it.each([
  [
    'the gap that the fox gets through',
    copyGame(SLIP, 10).toJSON(),
    undefined,
    { kind: 'through', square: 'd2' },
    'fox',
  ],
  [
    'the hen that falls',
    onward(THREAT, 'b4-c4'),
    { goal: 'keep', plies: 2 },
    { kind: 'falls', piece: 'G', square: 'f5' },
    undefined,
  ],
  [
    'the buffalo that gets home',
    onward(RUNNER, 'c4-d3'),
    undefined,
    { kind: 'arrives', piece: 'G', square: 'a7' },
    'geese',
  ],
  [
    'the fox that is huffed',
    after('house:capture=huff', '7/7/7/3f3/3G3/2G1G2/2GGG2 f', 'd4-d5'),
    undefined,
    { kind: 'falls', piece: 'f', square: 'd5' },
    'geese',
  ],
  ['where the fox is trapped', PEN, undefined, { kind: 'trapped' }, 'geese'],
  [
    'the capture that spoils a finish',
    onward(PEN, 'c3-d3'),
    { goal: 'finish', plies: 3 },
    { kind: 'falls', square: 'e5' },
    undefined,
  ],
])('a refutation names %s', async (_, game, demand, flaw, winner) => {
  const refutation = await coach.refute(game, { demand });
  expect(refutation.flaw).toMatchObject(flaw);
  expect(copyGame(onward(game, ...refutation.line)).result?.winner).toBe(winner);
});
