import {
  Game,
  livePosition,
  makeMove,
  movesOf,
  parseVariant,
  resultOf,
  seededRandom,
  sides,
  variants,
  victimCount,
} from '@fox-geese/rules';
import { describe, expect, it } from 'vitest';
import { beforeTheEnd } from '../../bench/matches/openings.ts';
import { evaluationOf } from '../evaluation/index.ts';
import { loadOracle } from '../exact/load.ts';
import { provenMoves } from '../exact/proof.ts';
import { randomOpening } from '../openings.ts';
import { estimator } from './estimate.ts';
import { scoreMoves } from './index.ts';
import { WIN } from './score.ts';
import { search } from './search.ts';

/** Minimax with nothing clever: the score of `move`, with the captures played out beyond the horizon. */
function minimax(position, estimate, move, depth, ply = 1) {
  const mover = position.turn;
  position.make(move);
  const moves = movesOf(position);
  const winner = resultOf(position, moves.length)?.winner;
  let score = winner === sides[position.turn] ? WIN - ply : ply - WIN;
  if (!winner) {
    const tried = depth > 1 ? moves : moves.filter(victimCount);
    const scores = tried.map((next) => minimax(position, estimate, next, depth - 1, ply + 1));
    score = Math.max(...scores, tried.length < moves.length ? estimate(position) : -WIN);
  }
  const sign = position.turn === mover ? 1 : -1;
  position.unmake();
  return sign * score;
}

describe('search', () => {
  // Between them: sides that move twice, chains, compulsory captures, and captures by both sides.
  it.each(['classic:start=free', 'renard:jumps=multi', 'asalto', 'schapendief:start=free'])(
    'agrees with minimax at full width on %s',
    async (variant) => {
      const estimate = estimator(evaluationOf(parseVariant(variant)));
      for (const plies of [0, 2, 9, 14]) {
        const position = livePosition(randomOpening(variant, plies, seededRandom(plies)));
        const options = { depth: 3, fullWidth: true, nodes: 1e5 };
        const all = await search(position, { ...options, scoreAll: true });
        expect(all.moves).toHaveLength(movesOf(position).length);
        for (const { move, score } of all.moves)
          expect(score, makeMove(move, position)).toBeCloseTo(minimax(position, estimate, move, all.depth));
        expect((await search(position, options)).moves[0].score).toBeCloseTo(all.moves[0].score);
      }
    },
  );

  it('keeps to its nodes, repeats itself, and leaves the position as it was', async () => {
    for (const { id } of variants) {
      const game = randomOpening(id, 6, seededRandom(1));
      const before = game.position;
      const found = await search(livePosition(game), { nodes: 5000 });
      expect(found.nodes).toBeLessThan(5500);
      expect(game.position).toBe(before);
      expect(await search(livePosition(randomOpening(id, 6, seededRandom(1))), { nodes: 5000 })).toEqual(
        found,
      );
    }
  });

  it('stops when its time is up, but always sees two plies', async () => {
    expect((await search(livePosition(new Game('buffalo')), { timeMs: 0 })).depth).toBe(2);
  });

  it('lets the event loop run, so that it can be cancelled', async () => {
    const game = new Game('renard');
    const controller = new AbortController();
    setTimeout(() => controller.abort(new Error('Enough')), 20);
    const searching = search(livePosition(game), { timeMs: 600_000, signal: controller.signal });
    await expect(searching).rejects.toThrow('Enough');
    expect(game.position).toBe(game.start);
  });

  it('is not disturbed by another search in the same thread', async () => {
    const run = (variant) => search(livePosition(new Game(variant)), { nodes: 40_000 });
    const alone = await run('renard');
    expect(await Promise.all([run('renard'), run('renard')])).toEqual([alone, alone]);
  });
});

describe('scoreMoves', () => {
  it.each(['classic', 'diamond'])(
    'proves on %s only what the solver confirms',
    async (variant) => {
      const { oracle } = await loadOracle(parseVariant(variant));
      let proofs = 0;
      for (let seed = 0; seed < 60; seed++) {
        const game = beforeTheEnd(variant, 1 + (seed % 15), seededRandom(seed));
        const truth = provenMoves(oracle, livePosition(game));
        for (const found of (await scoreMoves(game, { nodes: 3000 })).moves) {
          expect(Math.abs(found.score) === 1).toBe(found.winner !== undefined);
          if (!found.winner) continue;
          proofs++;
          expect(truth.find(({ move }) => move === found.move)).toMatchObject(found);
        }
      }
      expect(proofs).toBeGreaterThan(100);
    },
    60_000,
  );

  it('scores every move, best first, and proves nothing at the start', async () => {
    const game = new Game('asalto');
    const { moves } = await scoreMoves(game, { nodes: 3000 });
    expect(moves.map(({ move }) => move).sort()).toEqual(game.moves());
    expect(moves).toEqual(moves.toSorted((a, b) => b.score - a.score));
    expect(moves.filter(({ winner, score }) => winner || Math.abs(score) >= 1)).toEqual([]);
  });

  it('proves a draw by repetition only for the move that makes it', async () => {
    const round = ['d4-d5', 'a3-a4', 'd5-d4', 'a4-a3'];
    const drawn = async (plies) => {
      const game = new Game('cross', { moves: [...round, ...round].slice(0, plies) });
      return (await scoreMoves(game, { nodes: 2000 })).moves.filter(({ winner }) => winner);
    };
    expect(await drawn(6)).toEqual([]);
    expect(await drawn(7)).toEqual([{ move: 'a4-a3', winner: 'draw', plies: 1, score: 0 }]);
  });

  it('sees a repetition coming although a goose has just gone forward', async () => {
    const round = ['a4-a3', 'd6-d7', 'a3-a4', 'd7-d6'];
    const position = '7/3f3/7/G6/1GGGGGG/2GGG2/2GGG2 g';
    const game = new Game('cross', { position, moves: [...round, ...round].slice(0, 6) });
    const { moves } = await scoreMoves(game, { nodes: 2000 });
    expect(moves[0].score).toBeGreaterThan(0);
    expect(moves.find(({ move }) => move === 'a3-a4').score).toBeCloseTo(0);
  });

  it('does not claim a win that would come after the game has stalled', async () => {
    // After a waiting move the fox must step to d7, where it is penned.
    const waitingAt = async (quiet) => {
      const game = new Game('cross', { position: '2f1G2/2GGG2/2GGG2/7/G6/7/7 g' });
      livePosition(game).quiet = quiet;
      return (await scoreMoves(game, { nodes: 2000 })).moves.find(({ move }) => move === 'a3-b3');
    };
    expect(await waitingAt(97)).toEqual({ move: 'a3-b3', winner: 'geese', score: 1 });
    expect(await waitingAt(98)).toEqual({ move: 'a3-b3', score: 0 });
  });
});
