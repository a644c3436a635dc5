// Boards on which every square is in play. What stands on them follows from the rules.
import { fileOf, rankOf, type Variant } from '@fox-geese/rules';
import { type Backdrop, block, chequers } from './backdrops.ts';
import { type Drawing, line, type Shape } from './drawing.ts';
import { type Geometry, hasExitRank } from './geometry.ts';
import { daisies, places, tufts, upTo } from './scenery.ts';

export const SHADING = '#3a26101c';

/** The shading is faint. The lines are for forced colours and low vision. */
function squares(variant: Variant, geometry: Geometry): Drawing {
  const outlines = variant.board.squares.map((square) => block(geometry, fileOf(square), rankOf(square)));
  return [[chequers(variant, geometry), SHADING], line(outlines.join(''), 'line', 1)];
}

/** The grass beyond the last rank, on to which pieces leave. */
function pasture({ board: { files, ranks } }: Variant, geometry: Geometry): Drawing {
  return [
    [block(geometry, 0, ranks, files - 1, ranks), 'grass'],
    ...tufts(upTo(files).map((file) => geometry.point(file - 0.2, ranks + (file % 2 ? 0.15 : -0.25)))),
    ...daisies(upTo(files).map((file) => geometry.point(file + 0.22, ranks + (file % 2 ? -0.2 : 0.22)))),
  ];
}

/** The first and last of the whole ranks that some piece must stay on, if they lie clear of both ends of the board. */
function confinesOf({ board, pieces }: Variant): [first: number, last: number] | undefined {
  const zone = Object.values(pieces).find(({ within }) => within)?.within?.squares ?? [];
  const [first, last] = [Math.min(...zone.map(rankOf)), Math.max(...zone.map(rankOf))];
  const isBand = zone.length === (last - first + 1) * board.files && first > 0 && last < board.ranks - 1;
  return isBand ? [first, last] : undefined;
}

function river(rank: number, files: number, { point, margin }: Geometry): string {
  const [, y] = point(0, rank);
  return `M${margin} ${y - 11}q25-7 50 0${'t50 0'.repeat(files * 2 - 1)}v22q-25 7-50 0${'t-50 0'.repeat(files * 2 - 1)}z`;
}

/** Grass beyond the ranks that confine a piece. */
function prairie(variant: Variant, geometry: Geometry, [first, last]: [number, number]): Drawing {
  const { files, ranks } = variant.board;
  const banks =
    block(geometry, 0, 0, files - 1, first - 1) + block(geometry, 0, last + 1, files - 1, ranks - 1);
  const far = upTo(files).map((file) =>
    geometry.point(file + (file % 2 ? 0.2 : -0.2), ranks - 1 + (file % 3) / 8 - 0.1),
  );
  return [[banks, 'grass'], ...tufts(far)];
}

export const field: Backdrop = (variant, geometry, plain) => {
  const { files, ranks } = variant.board;
  const exitRank = hasExitRank(variant);
  const confines = confinesOf(variant);
  const gate = `M${places(geometry, [-0.48, ranks - 0.5], [files - 0.52, ranks - 0.5]).join(' ')}`;
  const rivers = confines ? [confines[0] - 0.5, confines[1] + 0.5] : [];
  return [
    ...(confines && !plain ? prairie(variant, geometry, confines) : []),
    ...squares(variant, geometry),
    ...(exitRank && !plain ? pasture(variant, geometry) : []),
    ...(exitRank ? [line(gate, '#47784a', 5)] : []),
    ...rivers.map((rank): Shape => [river(rank, files, geometry), 'water', '#fff6', 2]),
  ];
};
