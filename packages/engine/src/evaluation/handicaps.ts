import type { Variant } from '@fox-geese/rules';
import { type Style, styleOf } from './style.ts';

/** How many plies a level sees, and by how much it may misjudge a position as the fox side and as the geese side. */
type Handicap = readonly [depth: number, foxBlur: number, geeseBlur: number];

/** Levels 1 to 5. */
type Ladder = readonly [Handicap, Handicap, Handicap, Handicap, Handicap];

/** Set with `pnpm bench levels`. The side that is easier to play gets more blur, or no level could beat the next. */
// biome-ignore format: a ladder reads best on one line
const ladders: Record<Style, Ladder> = {
  line8:       [[2, 1400, 1400], [3, 300, 205], [4, 140, 110], [5, 110, 70], [6, 30, 60]],
  lineTilted:  [[2, 1400, 1400], [3, 700, 330], [3, 300, 100], [4, 200, 80], [6, 30, 250]],
  guard:       [[2, 1400, 1400], [3, 250, 240], [4, 120, 170], [5, 70, 130], [6, 30, 100]],
  roam:        [[2, 2000, 2000], [3, 430, 260], [4, 240, 150], [5, 130, 95], [8, 60, 70]],
  siege:       [[2, 1400, 1400], [3, 300, 290], [4, 120, 180], [5, 70, 150], [6, 30, 130]],
  march:       [[2, 1400, 1400], [3, 260, 205], [4, 130, 140], [5, 55, 125], [6, 30, 105]],
  stampede:    [[2, 380, 1400], [3, 280, 725], [4, 170, 250], [5, 55, 250], [6, 30, 90]],
  line10:      [[2, 2000, 1400], [3, 320, 130], [4, 130, 80], [5, 55, 55], [8, 30, 30]],
  line12:      [[2, 2000, 1400], [3, 320, 130], [4, 130, 80], [5, 55, 55], [8, 30, 30]],
  pasture:     [[2, 2000, 1400], [3, 1000, 205], [4, 700, 100], [5, 300, 55], [6, 100, 30]],
  safePasture: [[2, 2000, 1400], [3, 1000, 205], [4, 700, 100], [5, 300, 55], [6, 100, 30]],
  advance:     [[2, 1400, 1400], [3, 205, 205], [4, 100, 100], [5, 55, 55], [8, 30, 30]],
  reserve:     [[2, 1400, 1400], [3, 205, 205], [4, 100, 100], [5, 55, 55], [8, 30, 30]],
};

/** On a board with fewer points than the cross, a search sees more of the game, and the sides' ease changes. */
const SMALL_BOARD = 32;
// biome-ignore format: as above
const smallLadders: Partial<typeof ladders> = {
  guard: [[2, 3000, 400], [3, 2000, 120], [4, 800, 60], [6, 300, 40], [8, 80, 15]],
  roam:  [[2, 2000, 2000], [3, 620, 360], [4, 220, 210], [5, 100, 205], [6, 40, 175]],
};

export function handicapOf(variant: Variant, level: number): Handicap {
  const style = styleOf(variant);
  const small = variant.board.squares.length <= SMALL_BOARD ? smallLadders[style] : undefined;
  return (small ?? ladders[style])[level - 1];
}
