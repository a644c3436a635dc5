import {
  FOX_SIDE,
  Game,
  GEESE_SIDE,
  GOOSE,
  livePosition,
  makePosition,
  movesOf,
  parseVariant,
  pick,
  rankOf,
  resultOf,
  seededRandom,
  sides,
} from '@fox-geese/rules';
import { describe, expect, it, vi } from 'vitest';
import { perfectGames } from '../../bench/perfect-games.ts';
import { samplePositions } from '../../bench/samples.ts';
import { useTablesOnDisk } from '../../scripts/disk-tables.ts';
import { LAYER_STRIDE } from '../tables/format.ts';
import { loadOracle } from './load.ts';
import { provenMoves } from './proof.ts';
import { solvedIds } from './solvable.ts';

vi.setConfig({ testTimeout: 120_000 });
useTablesOnDisk();

/** Whether the oracle's view of a position is what the rules make of its view of the successors. */
function follows(oracle, position) {
  const result = resultOf(position, movesOf(position).length);
  const winner = oracle.winner(position);
  if (result || oracle.plies) {
    const { winner: expected, plies = 0 } = result ?? provenMoves(oracle, position)[0];
    return winner === expected && (oracle.plies?.(position) ?? 0) === plies;
  }
  const canWin = movesOf(position).some((move) => {
    position.make(move);
    const wins = oracle.winner(position) === 'fox';
    position.unmake();
    return wins;
  });
  return canWin === (winner === 'fox');
}

/** Other positions are searched, so they would agree with their successors whatever the table held. */
function isStored(oracle, position) {
  const geese = Array.from({ length: position.counts[GOOSE] }, (_, index) =>
    position.squareOf(GEESE_SIDE, index),
  );
  return oracle.plies || geese.reduce((sum, square) => sum + rankOf(square), 0) % LAYER_STRIDE === 0;
}

describe.each(solvedIds)('%s', (id) => {
  const variant = parseVariant(id);

  it("has values that follow from their successors', by the rules' own moves", async () => {
    const { oracle } = await loadOracle(variant);
    const winners = [0, 0];
    for (const position of samplePositions(variant, oracle, seededRandom(4))) {
      if (winners[0] + winners[1] === 600) break;
      position.turn = FOX_SIDE;
      if (!isStored(oracle, position)) continue;
      expect(follows(oracle, position), makePosition(position)).toBe(true);
      winners[sides.indexOf(oracle.winner(position))]++;
    }
    expect(Math.min(...winners)).toBeGreaterThan(100);
  });

  it('is won by the top level as the geese, whoever plays the fox', async () => {
    expect(await perfectGames(id, 7)).toMatchObject({ won: 7, distinct: 7 });
  });

  it('cannot stall, even when the geese side dawdles all it may', () => {
    const random = seededRandom(9);
    for (let round = 0; round < 50; round++) {
      const position = livePosition(new Game(id));
      for (let moves = movesOf(position); !resultOf(position, moves.length); moves = movesOf(position)) {
        position.make(pick(moves, random));
        if (position.quiet === 0) {
          position.unmake();
          position.make(pick(moves, random));
        }
        expect(position.repetitions()).toBe(0);
        expect(position.quiet).toBeLessThan(20);
      }
    }
  });
});
