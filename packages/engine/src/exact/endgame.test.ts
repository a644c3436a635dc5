import { Game, livePosition, makeMove, parseVariant, pick, seededRandom } from '@fox-geese/rules';
import { expect, it, vi } from 'vitest';
import { useTablesOnDisk } from '../../scripts/disk-tables.ts';
import { samplePositions } from '../../verifier/verify-endgame.ts';
import { analyse } from '../analyse.ts';
import { loadOracle } from './load.ts';

vi.setConfig({ testTimeout: 120_000 });
useTablesOnDisk();

const FORBIDDEN = 'bagh-chal:repetition=forbidden';
const { endgame } = await loadOracle(parseVariant('bagh-chal'));
const samples = [...samplePositions(4000, seededRandom(1))];
const winnerOf = (game) => endgame.winner(livePosition(game));
const bestMoves = (game) =>
  endgame.bestMoves(livePosition(game)).map((move) => makeMove(move, livePosition(game)));
const gamesWonBy = (winner, variant = 'bagh-chal') =>
  samples
    .filter((position) => winnerOf(new Game('bagh-chal', { position })) === winner)
    .map((position) => new Game(variant, { position }));

it.each(['bagh-chal', FORBIDDEN])(
  'turns every win of %s into a won game, against the best defence',
  (variant) => {
    const random = seededRandom(2);
    let longest = 0;
    for (const winner of ['fox', 'geese'])
      for (const game of gamesWonBy(winner, variant).slice(0, 300)) {
        while (!game.result) game.play(pick(bestMoves(game), random));
        expect(game.result.winner, game.start).toBe(winner);
        longest = Math.max(longest, game.history.length);
      }
    expect(longest).toBeGreaterThan(40);
  },
);

it('proves no win that the limit on moves without progress could cut short', () => {
  const game = gamesWonBy('geese').find((some) => !some.result);
  livePosition(game).quiet = 99;
  expect(winnerOf(game)).toBeUndefined();
  expect(endgame.probe(livePosition(game))).toBe(-1);
});

it('proves no win whose way leads through a position that has stood twice', async () => {
  // The goats' only winning move here leads to a position that has stood twice, so it draws.
  const back = (move) => move.split('-').reverse().join('-');
  for (const game of gamesWonBy('geese').filter(({ result }) => !result)) {
    const [tiger] = game.moves();
    game.play(tiger);
    for (const goat of game.moves()) {
      const round = [tiger, goat, back(tiger), back(goat)];
      let again: Game;
      try {
        again = new Game('bagh-chal', { position: game.start, moves: [...round, ...round.slice(0, 3)] });
      } catch {
        continue;
      }
      const fresh = new Game('bagh-chal', { position: again.position });
      const wins = (await analyse(fresh)).moves.filter(({ winner }) => winner === 'geese');
      if (wins.length !== 1 || wins[0].move !== back(goat)) continue;
      expect(winnerOf(again)).toBeUndefined();
      expect((await analyse(again, { nodes: 500 })).winner).not.toBe('geese');
      return;
    }
  }
  expect.unreachable();
});

it('proves draws, but not where repeating is forbidden', async () => {
  const [{ start: position }] = gamesWonBy('draw');
  expect(await analyse({ variant: 'bagh-chal', position, moves: [] }, { lines: 1 })).toMatchObject({
    exact: true,
    winner: 'draw',
    score: 0,
    lines: [{ moves: { length: 12 } }],
  });
  const analysis = await analyse({ variant: FORBIDDEN, position, moves: [] }, { nodes: 500 });
  expect([analysis.exact, analysis.winner]).toEqual([false, undefined]);
});

it('solves small house rules when they are first played', async () => {
  const variant = 'house:board=alquerque,setup=5.5.2f2.5.1GGG1,fox-wins-at=2';
  expect(await analyse({ variant, moves: [] })).toMatchObject({ exact: true, winner: 'draw' });
});
