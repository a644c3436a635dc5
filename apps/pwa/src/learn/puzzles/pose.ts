import type { Challenge, Coach, Engine, Grade, Puzzle } from '@fox-geese/engine/client';
import { RulesError } from '@fox-geese/rules';
import { isCounted } from '../progress.ts';
import { dailyPuzzle, dayOf } from './daily.ts';
import { lostGamePuzzle } from './lost-games.ts';
import type { PuzzleChoice } from './puzzle-choice.ts';

/** A puzzle, and where it came from. */
export interface Posed extends Challenge {
  grade?: Grade;
  day?: number;
  /** The lost game that it was taken from. */
  gameId?: string;
}

type Setter = Pick<Engine, 'findPuzzle'> & Pick<Coach, 'puzzleAt' | 'puzzleFromLoss'>;

/** An address that holds no puzzle. Trying it again cannot help. */
export class NotAPuzzle extends Error {}

/** The smaller boards have few enough hard puzzles to repeat. */
const MOST_REDRAWS = 3;

export const posed = (puzzle: Puzzle): Posed =>
  puzzle.proof === 'table'
    ? { ...puzzle, goal: 'win' }
    : { ...puzzle, goal: 'finish', plies: puzzle.lookahead };

/**
 * The puzzle that the choice names, or else a new one of its kind. There is none when the lost games have run out.
 * `passed` holds the positions, and the ids of the games, that this visit has had.
 */
export async function pose(
  { variant, grade, source, game, goal = 'win' }: PuzzleChoice,
  engine: Setter,
  passed: ReadonlySet<string> = new Set(),
  signal?: AbortSignal,
): Promise<Posed | undefined> {
  if (source === 'mine') return lostGamePuzzle(engine, passed, signal);
  if (source === 'daily') {
    const day = dayOf();
    return { ...posed(await dailyPuzzle(engine, day, signal)), day };
  }
  if (game) {
    const puzzle = await engine.puzzleAt(game, { goal, signal }).catch((error) => {
      if (!(error instanceof RulesError)) throw error;
    });
    if (!puzzle) throw new NotAPuzzle();
    return puzzle;
  }
  for (let redraws = 0; ; redraws++) {
    const puzzle = await engine.findPuzzle({ variant, grade, signal });
    if (redraws === MOST_REDRAWS || !(passed.has(puzzle.position) || isCounted(puzzle))) return posed(puzzle);
  }
}
