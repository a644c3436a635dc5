import { fileOf, rankOf, type Variant } from '@fox-geese/rules';
import { type Drawing, line, polygon } from './drawing.ts';
import type { Geometry } from './geometry.ts';

/** What lies on a board's ground. A `plain` board has only what its rules need, and no scenery. */
export type Backdrop = (variant: Variant, geometry: Geometry, plain: boolean) => Drawing;

/** The outline of the squares from one corner square to another. */
export function block({ point }: Geometry, file: number, rank: number, toFile = file, toRank = rank): string {
  const [left, right, near, far] = [file - 0.5, toFile + 0.5, rank - 0.5, toRank + 0.5];
  return polygon([point(left, near), point(right, near), point(right, far), point(left, far)]);
}

/** The whole playing area, empty, in its frame. */
export function groundOf({ board }: Variant, { area, margin }: Geometry): Drawing {
  const whole = polygon(area);
  const fill = board.kind === 'checkered' ? 'light-square' : 'ground';
  return [line(whole, 'frame', margin * 2), line(whole, '#d9b36a', 5), [whole, fill]];
}

/** Every other square of the board. */
export function chequers({ board }: Variant, geometry: Geometry): string {
  const dark = board.squares.filter((square) => (fileOf(square) + rankOf(square)) % 2 === 0);
  return dark.map((square) => block(geometry, fileOf(square), rankOf(square))).join('');
}

/** For the kinds of board that are not checkered. `family.ts` adds them. */
export const backdrops: Record<string, Backdrop> = {};

/** The squares, lines and scenery that lie on the ground. */
export const markingsOf: Backdrop = (variant, geometry, plain) =>
  backdrops[variant.board.kind]?.(variant, geometry, plain) ?? [[chequers(variant, geometry), 'dark-square']];

/** The board without pieces or coordinates, in the geometry's view box. */
export const backdropOf = (variant: Variant, geometry: Geometry): Drawing =>
  groundOf(variant, geometry).concat(markingsOf(variant, geometry, !variant.board.scenery));
