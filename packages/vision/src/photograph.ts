// Reading one still picture.
import { type BoardPhoto, type Impression, impressionOf } from './cell-reader.ts';
import { colourBias } from './grid.ts';
import { median, range, squaredGap, sum } from './numbers.ts';
import { meanColourOf } from './picture.ts';
import { type CellContent, type CellOdds, PieceSet, spreadOf, toneOf } from './piece-set.ts';
import { topViewOf } from './top-view.ts';

/** What is known beside the picture. */
export interface PhotoHelp {
  /** Learnt from another picture of the same board and pieces. */
  set?: PieceSet;
  /** The most pieces that the smaller side can have. */
  fewer?: number;
}

/** Two groups of pieces whose tones are nearer than this are one side. */
const leastContrast = 0.2;
/** With only one side in sight, pieces brighter than this beside the board are the light ones. */
const darkestLight = -0.15;
/** Pieces of a side, below which their colour in one picture says less than what was learnt. */
const fewestToFit = 3;
const surelyEmptyLogOdds = -7;
/** A piece that was only just seen must not teach that every glint is one, as no later frame can put that right. */
const gentleMargin = 2;

type Seen = Impression & { cell: number };

/** There is time for more opinions wherever a piece may stand. */
function impressionsOf(photo: BoardPhoto): Seen[] {
  const mean = (lists: number[][]): number[] =>
    lists[0].map((_, at) => sum(lists.map((list) => list[at])) / lists.length);
  return photo.grid.points.map((cell) => {
    const first = impressionOf(photo, cell);
    const others = first.occupancy > surelyEmptyLogOdds ? [1, 2, 3, 4, 5] : [];
    const views = [first, ...others.map((view) => impressionOf(photo, cell, view))];
    const [occupancy, ...colour] = mean(views.map((seen) => [seen.occupancy, ...seen.colour]));
    const features = mean(views.map((seen) => seen.features));
    return { cell, occupancy, colour, features };
  });
}

export function learnPhoto(photo: BoardPhoto, contents: readonly CellContent[]): PieceSet {
  const known = impressionsOf(photo).map((seen) => ({ ...seen, content: contents[seen.cell] }));
  return new PieceSet(known, gentleMargin);
}

const withSides = (pieces: Seen[], isLight: (piece: Seen, at: number) => boolean): PieceSet =>
  new PieceSet(pieces.map((piece, at) => ({ ...piece, content: isLight(piece, at) ? 'light' : 'dark' })));

/**
 * The likeliest way to part tones in two. Naming each piece's side has a cost too, so one odd piece is sooner set
 * apart than the rest are split in half.
 */
function partition(tones: number[][], fewer?: number): number[][][] {
  const nearestTo = (seed: number[]): number[][] =>
    tones.toSorted((a, b) => squaredGap(a, seed) - squaredGap(b, seed));
  const groups = tones.flatMap((one, at) =>
    fewer
      ? range(fewer).map((count) => nearestTo(one).slice(0, count + 1))
      : tones
          .slice(0, at)
          .map((other) => tones.filter((tone) => squaredGap(tone, one) < squaredGap(tone, other))),
  );
  let best = { cost: Number.POSITIVE_INFINITY, sides: [tones] };
  for (const group of groups.filter(({ length }) => length > 0 && length < tones.length)) {
    const sides = [group, tones.filter((tone) => !group.includes(tone))];
    const [one, other] = sides.map(spreadOf);
    const share = group.length / tones.length;
    const pooled = one.variances.map(
      (variance, axis) => share * variance + (1 - share) * other.variances[axis],
    );
    const cost = sum(pooled.map(Math.log)) / 2 - share * Math.log(share) - (1 - share) * Math.log(1 - share);
    if (cost < best.cost && squaredGap(one.mean, other.mean) > leastContrast ** 2) best = { cost, sides };
  }
  return best.sides;
}

/** Parts the pieces into two sides by colour, where no known position has shown them. */
function guessSides(photo: BoardPhoto, pieces: Seen[], fewer?: number): PieceSet {
  const tones = pieces.map(toneOf);
  const [group, rest] = partition(tones, fewer);
  const [red, green] = meanColourOf(topViewOf(photo).colours.values);
  // It leans to green, so that green is lighter than red, and red still lighter than black.
  const lumas = pieces.map(({ colour }) => Math.exp(colour[0] + red) + 4 * Math.exp(colour[1] + green));
  const lumaOf = (side: number[][]): number => median(side.map((tone) => lumas[tones.indexOf(tone)]));
  const isLight = rest ? lumaOf(group) > lumaOf(rest) : median(group.map(([level]) => level)) > darkestLight;
  return withSides(pieces, (_, at) => group.includes(tones[at]) === isLight);
}

/** The light may have changed since the set was learnt, so the sides' colours are fitted again to this picture. */
function adaptSides(pieces: Seen[], set: PieceSet): PieceSet {
  return range(5).reduce((sides) => {
    const isLight = (piece: Seen): boolean => sides.lightness(piece) > 0;
    const light = pieces.filter(isLight).length;
    return Math.min(light, pieces.length - light) >= fewestToFit ? withSides(pieces, isLight) : sides;
  }, set);
}

/** The odds for each cell, or null where the board has no point. */
export function readPhoto(photo: BoardPhoto, help: PhotoHelp = {}): (CellOdds | null)[] {
  const { set = new PieceSet(), fewer } = help;
  const impressions = impressionsOf(photo);
  const pieces = impressions.filter((seen) => set.occupancy(seen) > 1);
  const bias = colourBias(photo.grid, pieces);
  // On a board that is nearly full, a doubtful point is more likely a piece.
  const crowding = Math.max(0, Math.log((pieces.length + 1) / (impressions.length - pieces.length + 1)));
  const sides = set.knowsBothSides ? adaptSides(pieces, set) : guessSides(photo, pieces, fewer);
  return range(photo.grid.columns * photo.grid.rows).map((cell) => {
    const seen = impressions.find((one) => one.cell === cell);
    if (!seen) return null;
    const { empty } = set.odds(seen, bias(cell) + crowding);
    const { light, dark } = sides.odds(seen);
    const onlySide = sides.known[0]?.content === 'dark' ? 0.1 : 0.9;
    const share = sides.knowsBothSides ? light / (light + dark) : onlySide;
    return { empty, light: (1 - empty) * share, dark: (1 - empty) * (1 - share) };
  });
}
