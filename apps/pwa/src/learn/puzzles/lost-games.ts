import type { Challenge, Coach } from '@fox-geese/engine/client';
import { opponent } from '@fox-geese/rules';
import { gameIds, readGames } from '../../storage/library.ts';
import { isRecord, ownSide, salvage } from '../../storage/saved-game.ts';
import { isLearned, markLearned } from '../progress.ts';

/**
 * A puzzle from the latest game that the person here lost and has not learned from, other than those `passed` over.
 * A game that holds no puzzle is not searched again.
 */
export async function lostGamePuzzle(
  coach: Pick<Coach, 'puzzleFromLoss'>,
  passed: ReadonlySet<string>,
  signal?: AbortSignal,
): Promise<(Challenge & { gameId: string }) | undefined> {
  for await (const batch of readGames(await gameIds()))
    for (const row of batch) {
      const side = row && !isRecord(row) && ownSide(row);
      if (!side || row.outcome?.winner !== opponent(side) || passed.has(row.id) || isLearned(row.id))
        continue;
      const game = salvage(row);
      if (!game) continue;
      const { variant, position, moves } = game;
      try {
        const puzzle = await coach.puzzleFromLoss({ variant, position, moves }, { side, signal });
        if (puzzle) return { ...puzzle, gameId: row.id };
        markLearned(row.id);
      } catch (error) {
        // This game waits until its table is here.
        if ((error as Error).name !== 'TableError') throw error;
      }
    }
  return undefined;
}
