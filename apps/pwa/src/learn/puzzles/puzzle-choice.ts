import type { Challenge, Grade, PuzzleGoal } from '@fox-geese/engine/client';
import { type GameData, parseVariant } from '@fox-geese/rules';
import { gameFields } from '../../platform/study-address.ts';
import { grades, progress } from '../../storage/progress.ts';
import { orProblem } from '../../ui/game-names.ts';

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

function known(text: string | null): string | undefined {
  const variant = text ? orProblem(() => parseVariant(text)) : undefined;
  return variant instanceof Error ? undefined : variant?.id;
}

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
