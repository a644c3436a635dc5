import type { Engine, Puzzle } from '@fox-geese/engine/client';
import { isSolved, tableFor } from '@fox-geese/engine/tables';
import { parseVariant, variants } from '@fox-geese/rules';

const DAY_MS = 86_400_000;

/** A day on the player's own calendar, counted from 1970. Everyone has the same number on the same date. */
export const dayOf = (now = new Date()): number =>
  Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;

/** The games take turns, but for those whose puzzles need a table to be downloaded. The day is the seed. */
export async function dailyPuzzle(
  engine: Pick<Engine, 'findPuzzle'>,
  day: number,
  signal?: AbortSignal,
): Promise<Puzzle> {
  const rota = variants
    .map(({ id }) => parseVariant(id))
    .filter((variant) => !(isSolved(variant) && tableFor(variant)));
  const grade = day % 3 === 0 ? 'easy' : 'medium';
  const find = (turn: number): Promise<Puzzle> =>
    engine.findPuzzle({ variant: rota[turn].id, grade, seed: day, signal });
  // A search may come up empty. The first game has a table, and never does.
  return find(day % rota.length).catch((error) =>
    error.name === 'RangeError' ? find(0) : Promise.reject(error),
  );
}
