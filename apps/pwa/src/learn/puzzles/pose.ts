// Which puzzle an address asks for, and where it is found.

import type { Challenge, Coach, Engine, Grade, Puzzle, PuzzleGoal } from '@fox-geese/engine/client';
import { isSolved, tableFor } from '@fox-geese/engine/tables';
import { copyGame, type GameData, opponent, parseVariant, RulesError, variants } from '@fox-geese/rules';
import { gameFields } from '../../platform/study-address.ts';
import { attempt } from '../../storage/attempt.ts';
import { allGames } from '../../storage/library.ts';
import { isRecord, ownSide, salvage } from '../../storage/saved-game.ts';
import { dayOf, grades, isCounted, isLearned, markLearned, progress } from '../progress.ts';

const sources = ['daily', 'mine'] as const;
const goals = ['win', 'finish', 'hold', 'keep'] as const satisfies PuzzleGoal[];

/** A kind of puzzle, or one puzzle of that kind. */
export interface PuzzleChoice {
  variant: string;
  grade: Grade;
  /** Today's puzzle, or one from the player's lost games, in place of the variant and the grade. */
  source?: (typeof sources)[number];
  /** The position before the opponent's last move, and that move. */
  game?: GameData;
  goal?: PuzzleGoal;
}

const known = (text: string | null): string | undefined =>
  text ? attempt(() => parseVariant(text).id) : undefined;

/** What an address asks for. A game or a grade that it leaves out or gets wrong is as last chosen. */
export function parseChoice(query: URLSearchParams, [source]: string[] = []): PuzzleChoice {
  const last = progress();
  const variant = known(query.get('variant')) ?? known(last.variant) ?? 'classic';
  const [position, moves] = [query.get('position'), query.get('moves')];
  return {
    variant,
    grade: grades.find((grade) => grade === query.get('grade')) ?? last.grade,
    source: sources.find((name) => name === source),
    // The position is never read by the rules of some other game than the one named.
    game: position
      ? { variant: query.get('variant') || variant, position, moves: moves ? [moves] : [] }
      : undefined,
    goal: goals.find((goal) => goal === query.get('goal')),
  };
}

export function puzzleAddress({ variant, grade, source, game, goal = 'win' }: PuzzleChoice): string {
  if (source) return `#/puzzles/${source}`;
  // The move comes last, so that an address which is cut short holds no puzzle, rather than another one.
  const fields = { variant, grade, ...(goal !== 'win' && { goal }), ...(game && gameFields(game)) };
  return `#/puzzles?${new URLSearchParams(fields)}`;
}

/** The puzzle's position, reached by the opponent's last move so that the board shows it. */
export const gameOf = ({ variant, lead }: Challenge): GameData => ({
  variant,
  position: lead.position,
  moves: [lead.move],
});

/** A puzzle, and where it came from. */
export interface Posed extends Challenge {
  grade?: Grade;
  day?: number;
  /** The lost game that it was taken from. */
  gameId?: string;
}

type PuzzleFinder = Pick<Engine, 'findPuzzle'>;
type Setter = PuzzleFinder & Pick<Coach, 'puzzleAt' | 'puzzleFromLoss'>;

/** An address that holds no puzzle. Trying it again cannot help. */
export class NotAPuzzle extends Error {}

/** The smaller boards have few enough hard puzzles to repeat. */
const MOST_REDRAWS = 3;

export const posed = (puzzle: Puzzle): Posed =>
  puzzle.proof === 'table'
    ? { ...puzzle, goal: 'win' }
    : { ...puzzle, goal: 'finish', plies: puzzle.lookahead };

/**
 * A puzzle from the latest game that the person here lost and has not learned from, other than those `passed` over.
 * A game that holds no puzzle is not searched again.
 */
async function lostGamePuzzle(
  coach: Setter,
  passed: ReadonlySet<string>,
  signal?: AbortSignal,
): Promise<Posed | undefined> {
  for (const row of await allGames()) {
    const side = !isRecord(row) && ownSide(row);
    if (!side || row.outcome?.winner !== opponent(side) || passed.has(row.id) || isLearned(row.id)) continue;
    const game = salvage(row);
    if (!game) continue;
    try {
      const puzzle = await coach.puzzleFromLoss(copyGame(game).toJSON(), { side, signal });
      if (puzzle) return { ...puzzle, gameId: row.id };
      markLearned(row.id);
    } catch (error) {
      // This game waits until its table is here.
      if ((error as Error).name !== 'TableError') throw error;
    }
  }
  return undefined;
}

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

/** The games take turns, but for those whose puzzles need a table to be downloaded. The day is the seed. */
export async function dailyPuzzle(engine: PuzzleFinder, day: number, signal?: AbortSignal): Promise<Puzzle> {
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
