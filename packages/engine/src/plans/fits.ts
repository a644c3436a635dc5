import { FOX, GOOSE, overOf, squareAt, toOf, type Variant } from '@fox-geese/rules';
import type { PlanShape } from '../tables/catalogue.ts';
import { foxStrides, gooseStrides, RankedBoard, type Stride } from './lattice.ts';

/**
 * Whether a plan wins a game too: its geese can make every step of the plan, and its fox has no step, jump or goal
 * that the plan does not reckon with. Penalties do not matter, since the fox is never offered a jump.
 */
export function planFits({ widths, geese }: PlanShape, variant: Variant): boolean {
  const { board, pieces, patterns, goals, rules } = variant;
  const isPlain =
    Object.keys(pieces).length === 2 &&
    pieces.f?.count[1] === 1 &&
    rules.setup.split('G').length - 1 === geese &&
    !(rules.reserve || rules.score || rules.passes?.includes('fox') || rules.placing?.piece === 'G') &&
    rules.sidewaysLimit === undefined &&
    rules.repetition !== 'forbidden' &&
    !(patterns[FOX].rays || patterns[FOX].exits || patterns[GOOSE].rays) &&
    goals.every(({ winner, squares }) => winner === 'geese' || squares.every((at) => !variant.depths[at]));
  if (!isPlain || board.tilted) return false;

  const lattice = new RankedBoard(widths);
  const squares = lattice.rankAt.map((rank, point) => squareAt(lattice.fileAt[point], rank));
  const reached = (point: number, strides: readonly Stride[]): number[] =>
    strides.flatMap((stride) => lattice.along(point, stride)).map((next) => squares[next]);
  return (
    String(squares) === String(board.squares) &&
    squares.every((from, point) => {
      const steps = reached(point, foxStrides);
      return (
        reached(point, gooseStrides).every((to) => patterns[GOOSE].neighbours[from].includes(to)) &&
        patterns[FOX].neighbours[from].every((to) => steps.includes(to)) &&
        (patterns[FOX].jumps?.[from] ?? []).every(
          (jump) => steps.includes(overOf(jump)) && toOf(jump) === 2 * overOf(jump) - from,
        )
      );
    })
  );
}
