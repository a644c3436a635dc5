// Adds the art that the plain checkerboard games do without.
import * as animals from './animals.ts';
import { backdrops } from './backdrops.ts';
import { clearing } from './clearings.ts';
import { field } from './fields.ts';
import * as people from './people.ts';
import { figures } from './pieces.ts';

for (const [name, figure] of Object.entries({ ...animals, ...people })) figures.set(name, figure);
Object.assign(backdrops, { points: clearing, grid: field });
