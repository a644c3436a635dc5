// Pictures for a page that must start light.
import type { Variant } from '@fox-geese/rules';
import { backdrops } from './backdrops.ts';
import { figures } from './pieces.ts';

export { geometryOf } from './geometry.ts';
export { pictureUrl, piecePicture } from './picture.ts';

export const hasArt = ({ board, pieces }: Variant): boolean =>
  'points' in backdrops ||
  (board.kind === 'checkered' && Object.values(pieces).every(({ name }) => figures.has(name)));

/** Fetches the variant's art unless it is here. Until that settles, and if it fails, the variant is drawn plainly. */
export const loadArt = (variant: Variant): Promise<unknown> | undefined =>
  hasArt(variant) ? undefined : import('./family.ts').catch(() => {});
