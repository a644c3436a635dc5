import * as animals from './animals.ts';
import type { ArtSet } from './art.ts';
import { clearing } from './clearings.ts';
import { field } from './fields.ts';
import * as people from './people.ts';

/** The art that the plain checkerboard games do without. */
export const family: ArtSet = {
  figures: { ...animals, ...people },
  backdrops: { points: clearing, grid: field },
};
