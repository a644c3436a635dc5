import { FOX, GOOSE, type Variant } from '@fox-geese/rules';
import type { weights } from './weights.ts';

/**
 * The kinds of game that are judged differently. Each has its own weights and handicaps.
 *
 * - `line8`, `line10`, `line12`, `lineTilted`: a few geese bar one fox's way home on a checkerboard, with no jumps.
 * - `pasture`, `safePasture`: a herd walks up the files for counters. In the second it is safe from the `f`.
 * - The rest share the general evaluation. The geese are a herd bound for the far side (`stampede`), or have a fortress
 *   to fill (`siege`), pieces to place (`reserve`), or a home to defend (`guard`). Failing those, they can go back
 *   (`roam`), only forward (`march`), or forward and sideways (`advance`).
 */
export type Style = keyof typeof weights;

/** Whether a goose has a step that goes back (-1), sideways (0) or forward (1). */
export const geeseStep = ({ board, patterns, depths }: Variant, way: number): boolean =>
  board.squares.some((from) =>
    patterns[GOOSE].neighbours[from].some((to) => Math.sign(depths[to] - depths[from]) === way),
  );

export function styleOf(variant: Variant): Style {
  const { board, rules, goals, pieces, patterns } = variant;
  const reaches = (side: string): boolean =>
    goals.some(({ kind, winner }) => kind === 'reach' && winner === side);
  const oneFox = pieces.f?.count[1] === 1 && !patterns[FOX].jumps;
  if (oneFox && board.kind === 'grid' && String(pieces.G?.moves) === 'forward') {
    // A pasture has a weight for each rank.
    if (rules.score && board.ranks === 6) return pieces.f?.takes?.includes('G') ? 'pasture' : 'safePasture';
    if (reaches('geese')) return 'stampede';
  }
  const goesBack = geeseStep(variant, -1);
  if (oneFox && board.kind === 'checkered' && reaches('fox') && !goesBack && !pieces.d && !pieces.S)
    return board.tilted ? 'lineTilted' : board.ranks > 10 ? 'line12' : board.ranks > 8 ? 'line10' : 'line8';
  if (goals.some(({ kind }) => kind === 'fill')) return 'siege';
  if (rules.reserve) return 'reserve';
  if (reaches('fox')) return 'guard';
  return goesBack ? 'roam' : geeseStep(variant, 0) ? 'advance' : 'march';
}
