import { Game } from '@fox-geese/rules';
import { describe, expect, it, vi } from 'vitest';
import { useTablesOnDisk } from '../../scripts/disk-tables.ts';
import { analyse } from '../analyse.ts';
import { findPuzzle } from './find-puzzle.ts';
import { gradeRanges } from './grades.ts';

vi.setConfig({ testTimeout: 60_000 });
useTablesOnDisk();

describe.each(['classic', 'classic:far-row=lose', 'classic:start=free', 'polish', 'koti-keliya', 'diamond'])(
  '%s',
  (variant) => {
    it.each(Object.entries(gradeRanges.table))(
      'has %s puzzles for both sides, with one winning move',
      async (grade, range) => {
        for (const side of ['fox', 'geese']) {
          const puzzle = await findPuzzle({ variant, grade, side, seed: 1 });
          const game = new Game(variant, { position: puzzle.lead.position, moves: [puzzle.lead.move] });
          expect([game.position, game.turn]).toEqual([puzzle.position, side]);
          const { moves } = await analyse(game);
          expect(moves.filter(({ winner }) => winner === side).map(({ move }) => move)).toEqual([
            puzzle.solution,
          ]);
          expect(moves.length).toBeGreaterThanOrEqual(3);
          expect(puzzle.lookahead).toBeGreaterThanOrEqual(range[0]);
          expect(puzzle.lookahead).toBeLessThanOrEqual(range[1]);
        }
      },
    );
  },
);
