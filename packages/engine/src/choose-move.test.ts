import {
  copyGame,
  Game,
  livePosition,
  opponent,
  parseVariant,
  RulesError,
  seededRandom,
  variants,
} from '@fox-geese/rules';
import { describe, expect, it } from 'vitest';
import { beforeTheEnd } from '../bench/matches/openings.ts';
import { useTablesOnDisk } from '../scripts/disk-tables.ts';
import { chooseMove } from './choose-move.ts';
import { loadOracle } from './exact/load.ts';
import { provenMoves } from './exact/proof.ts';
import { levelNumbers } from './levels.ts';
import { randomOpening } from './openings.ts';

useTablesOnDisk();

function after(game, move, look) {
  game.play(move);
  const seen = look();
  game.undo();
  return seen;
}

const winsInOne = (game, side) =>
  game.moves().filter((move) => after(game, move, () => game.result?.winner === side));

async function finish(game, choose) {
  while (!game.result) game.play(await choose(game));
  return game.result.winner;
}

describe('chooseMove', () => {
  it('takes a win in one, and does not allow one, even at level 1', async () => {
    let [taken, avoided] = [0, 0];
    for (const { id } of variants) {
      for (let seed = 0; seed < 12; seed++) {
        const game = beforeTheEnd(id, 1 + (seed % 2), seededRandom(seed));
        // A shepherd with no hope left walks off the board, as another test shows.
        if (id === 'schapendief' && livePosition(game).quiet > 10) continue;
        const rival = opponent(game.turn);
        const isSafe = (move) =>
          after(game, move, () => game.result?.winner !== rival && winsInOne(game, rival).length === 0);
        const [wins, safe] = [winsInOne(game, game.turn), game.moves().filter(isSafe)];
        const move = await chooseMove(game, { level: 1, seed });
        if (safe.length > 0) expect(wins.length > 0 ? wins : safe, game.position).toContain(move);
        if (wins.length > 0) taken++;
        else if (safe.length > 0 && safe.length < game.moves().length) avoided++;
      }
    }
    expect(taken).toBeGreaterThan(20);
    expect(avoided).toBeGreaterThan(5);
  });

  it.each(levelNumbers)('varies its play at level %i, and a seed repeats it', async (level) => {
    const opening = async (seed) => {
      const game = new Game('asalto');
      for (let ply = 0; ply < 6; ply++) game.play(await chooseMove(game, { level, seed, nodes: 1000 }));
      return game.history.join(' ');
    };
    const openings = await Promise.all([1, 2, 3, 4, 5, 6].map(opening));
    expect(new Set(openings).size).toBeGreaterThan(3);
    expect(await opening(1)).toBe(openings[0]);
  });

  it.each([3, 6])('runs straight home once past the geese, at level %i', async (level) => {
    const position = '12/12/1G1G1G1G1G1G/4f7/12/12/12/12/12/12/12/12 f';
    const game = new Game('koti-keliya', { position });
    expect(await finish(game, () => chooseMove(game, { level, seed: 1 }))).toBe('fox');
    expect(game.history).toHaveLength(15);
  });

  it('does not drag out a game that the counters have decided', async () => {
    const game = new Game('schapendief', { position: '8f/9/9/9/9/S8 g score=-8' });
    await finish(game, () => chooseMove(game, { level: 4, seed: 1 }));
    expect(game.history.length).toBeLessThan(40);
  });

  it('refuses a finished game, bad options and a cancelled call', async () => {
    const over = new Game('classic', { position: '8/8/8/8/8/2G5/1f6/6G1 f', moves: ['b2-a1'] });
    await expect(chooseMove(over)).rejects.toThrow(RulesError);
    for (const bad of [{ level: -1 }, { level: 7 }, { level: 2.5 }, { seed: Number.NaN }, { timeMs: -1 }])
      await expect(chooseMove(new Game(), bad)).rejects.toThrow(`${Object.keys(bad)} must be`);
    await expect(chooseMove(new Game(), { signal: AbortSignal.abort() })).rejects.toThrow('aborted');
  });
});

describe('level 6 on a solved board', () => {
  it('takes the quickest win, and when lost leaves the fewest winning replies', async () => {
    const { oracle } = await loadOracle(parseVariant('classic'));
    const solve = (game) => provenMoves(oracle, livePosition(game));
    let fights = 0;
    for (let seed = 0; seed < 200; seed++) {
      const game = randomOpening('classic', 2 + (seed % 12), seededRandom(seed));
      const move = await chooseMove(game, { level: 6, seed });
      const solved = solve(game);
      if (solved[0].score > 0) {
        expect(solved.find((other) => other.move === move)).toEqual({ ...solved[0], move });
        continue;
      }
      const winningReplies = (tried) => {
        const next = copyGame(game);
        next.play(tried);
        const wins = next.result ? [] : solve(next).filter(({ score }) => score > 0);
        return wins.length < next.moves().length && wins[0].plies > 1 ? wins.length : Infinity;
      };
      const counts = game.moves().map(winningReplies);
      expect(winningReplies(move)).toBe(Math.min(...counts));
      if (new Set(counts).size > 1) fights++;
    }
    expect(fights).toBeGreaterThan(10);
  });
});
