import type { Engine, Grade, Puzzle } from '@fox-geese/engine/client';
import {
  fileOf,
  parseSetup,
  parseShape,
  parseVariant,
  rankOf,
  type Square,
  sideOf,
  squareAt,
} from '@fox-geese/rules';

export const PUZZLES = 6;
/** A small board may not have six different puzzles of a grade, and its sheet then has fewer. */
const MOST_DRAWS = 120;

/** The seed is in the address, so that a reload gives the same puzzles. */
export type WorksheetChoice = { variant: string; grade: Grade; seed: number };

type SheetPuzzle = Pick<Puzzle, 'variant' | 'position' | 'solution'>;

/**
 * Whether solving one gives the other away, as it stands or in a mirror: four pieces in five are on the same
 * points, or the fox side's are and the solution is the same.
 */
export function areAlike(one: SheetPuzzle, other: SheetPuzzle): boolean {
  const variant = parseVariant(one.variant);
  const { tilted, files } = variant.board;
  const [ours, theirs] = [one, other].map(({ position }) => parseSetup(variant, position).pieces);
  const [ourPath, theirPath] = [one, other].map(({ solution }) => parseShape(solution)?.path ?? []);
  const mirrored = (square: Square): Square =>
    tilted ? squareAt(rankOf(square), fileOf(square)) : squareAt(files - 1 - fileOf(square), rankOf(square));
  return [(square: Square) => square, mirrored].some((seen) => {
    const moved = [...ours].filter(([square, letter]) => theirs.get(seen(square)) !== letter);
    const sameIdea =
      `${ourPath.map(seen)}` === `${theirPath}` && moved.every(([, letter]) => sideOf(letter) !== 'fox');
    return sameIdea || ours.size - moved.length >= 0.8 * Math.max(ours.size, theirs.size);
  });
}

/** A sheet's puzzles as they are found, no two alike. */
export async function* sheetPuzzles(
  engine: Pick<Engine, 'findPuzzle'>,
  { variant, grade, seed }: WorksheetChoice,
  signal?: AbortSignal,
): AsyncGenerator<Puzzle> {
  const kept: Puzzle[] = [];
  for (let draw = 0; draw < MOST_DRAWS && kept.length < PUZZLES; draw++) {
    const puzzle = await engine.findPuzzle({ variant, grade, seed: seed + draw, signal });
    if (kept.some((earlier) => areAlike(earlier, puzzle))) continue;
    kept.push(puzzle);
    yield puzzle;
  }
}
