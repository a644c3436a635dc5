// Reading one still picture.
import { type Homography, median, project, range, sum } from './geometry.ts';
import { type BoardGrid, centreOf, colourBias } from './grid.ts';
import { type Impression, impressionOf } from './network.ts';
import { contains, type Picture } from './picture.ts';
import { type CellContent, type CellOdds, type KnownCell, knownCell, PieceSet, toneOf } from './piece-set.ts';
import { topViewOf } from './top-view.ts';

/** A picture in which the board has been placed. */
export interface BoardPhoto {
  picture: Picture;
  grid: BoardGrid;
  toPicture: Homography;
}

/** Two groups of pieces whose tones are nearer than this are one side. */
const leastContrast = 0.22;
/** With only one side in sight, pieces brighter than this are the light ones. */
const darkestLight = -0.5;
/** Pieces of a side, below which their colour in one picture says less than what was learnt. */
const fewestToFit = 3;

function impressionsOf({ picture, grid, toPicture }: BoardPhoto): Map<number, Impression> {
  const view = topViewOf(picture, grid, toPicture);
  return new Map(grid.points.map((cell) => [cell, impressionOf(view, cell)]));
}

export function learnPhoto(photo: BoardPhoto, contents: readonly CellContent[]): PieceSet {
  return new PieceSet([...impressionsOf(photo)].map(([cell, seen]) => knownCell(seen, cell, contents[cell])));
}

/**
 * How light the middle of a cell looks. It leans to green, so that green is lighter than red even in uneven
 * light, and red still lighter than black. The network's colours will not do: they are relative to the board's.
 */
function lumaOf({ picture, grid, toPicture }: BoardPhoto, cell: number): number {
  const centre = centreOf(grid, cell);
  const samples = range(9)
    .map((at) => project(toPicture, centre.x + ((at % 3) - 1) / 8, centre.y + (Math.floor(at / 3) - 1) / 8))
    .filter((place) => contains(picture, place))
    .map(({ x, y }) => 4 * (Math.floor(y) * picture.width + Math.floor(x)))
    .map((at) => 0.15 * picture.data[at] + 0.85 * picture.data[at + 1]);
  return median(samples);
}

/** Parts the plainest pieces into two sides by colour, where no known position has shown them. */
function guessSides(photo: BoardPhoto, impressions: Map<number, Impression>, set: PieceSet): KnownCell[] {
  const pieces = [...impressions].filter(([, seen]) => set.occupancy(seen) > 1);
  // Hue counts for more than brightness, which glare and shadow change.
  const tones = pieces.map(([, seen]) => toneOf(seen).map((part, axis) => (axis ? 1.5 * part : part)));
  const gap = (a: number[], b: number[]): number => Math.hypot(...a.map((part, axis) => part - b[axis]));
  if (pieces.length === 0) return [];
  let best = { cost: Number.POSITIVE_INFINITY, one: tones[0], other: tones[0] };
  for (const [at, one] of tones.entries())
    for (const other of tones.slice(0, at)) {
      const cost = sum(tones.map((tone) => Math.min(gap(tone, one), gap(tone, other)) ** 2));
      if (cost < best.cost) best = { cost, one, other };
    }
  const isOfOne = tones.map(
    (tone) => gap(best.one, best.other) < leastContrast || gap(tone, best.one) < gap(tone, best.other),
  );
  const [one, other] = [true, false].map((side) =>
    pieces.filter((_, at) => isOfOne[at] === side).map(([cell]) => lumaOf(photo, cell)),
  );
  const isOneLight =
    other.length > 0 ? median(one) > median(other) : median(tones.map(([level]) => level)) > darkestLight;
  return pieces.map(([cell, seen], at) =>
    knownCell(seen, cell, isOfOne[at] === isOneLight ? 'light' : 'dark'),
  );
}

/** The light may have changed since the set was learnt, so the sides' colours are fitted again to this picture. */
function adaptSides(impressions: Map<number, Impression>, set: PieceSet): PieceSet {
  const pieces = [...impressions].filter(([, seen]) => set.occupancy(seen) > 1);
  return range(5).reduce((sides) => {
    const known = pieces.map(([cell, seen]) =>
      knownCell(seen, cell, sides.lightness(seen) > 0 ? 'light' : 'dark'),
    );
    const light = known.filter(({ content }) => content === 'light').length;
    return Math.min(light, known.length - light) >= fewestToFit ? new PieceSet(known) : sides;
  }, set);
}

/** The odds for each cell, or null where the board has no point. It needs no learnt set, but does better with one. */
export function readPhoto(photo: BoardPhoto, set = new PieceSet()): (CellOdds | null)[] {
  const impressions = impressionsOf(photo);
  const occupied = [...impressions].filter(([, seen]) => set.occupancy(seen) > 2).map(([cell]) => cell);
  const bias = colourBias(photo.grid, occupied);
  const guessed = set.knowsBothSides ? [] : guessSides(photo, impressions, set);
  const sides = set.knowsBothSides ? adaptSides(impressions, set) : new PieceSet(guessed);
  return range(photo.grid.columns * photo.grid.rows).map((cell) => {
    const seen = impressions.get(cell);
    if (!seen) return null;
    const { empty } = set.odds(seen, bias(cell));
    const { light, dark } = sides.odds(seen);
    const onlySide = guessed[0]?.content === 'dark' ? 0.1 : 0.9;
    const share = sides.knowsBothSides ? light / (light + dark) : onlySide;
    return { empty, light: (1 - empty) * share, dark: (1 - empty) * (1 - share) };
  });
}
