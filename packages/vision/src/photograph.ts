// Reading one still picture.
import { type BoardPhoto, type Impression, impressionOf } from './cell-reader.ts';
import { colourBias } from './grid.ts';
import { bestOf, median, range, squaredGap, sum } from './numbers.ts';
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
/** Cells of a kind, below which their look in one picture says less than what was learnt. */
const fewestToFit = 3;
/** There is time for many opinions wherever a piece may stand. */
const viewsFor = (occupancy: number): number => (occupancy > -7 ? 12 : 1);
/** A piece that was only just seen must not teach that every glint is one, as no later frame can put that right. */
const gentleMargin = 2;

type Seen = Impression & { cell: number };

const impressionsOf = (photo: BoardPhoto): Seen[] =>
  photo.grid.points.map((cell) => ({ ...impressionOf(photo, cell, viewsFor), cell }));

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
function partition(tones: number[][], fewer = tones.length): number[][][] {
  const splits = tones.flatMap((seed) => {
    const nearest = tones.toSorted((a, b) => squaredGap(a, seed) - squaredGap(b, seed));
    const counts = range(Math.min(fewer + 1, tones.length)).slice(1);
    return counts.map((count) => [nearest.slice(0, count), nearest.slice(count)]);
  });
  let best = { cost: Number.POSITIVE_INFINITY, sides: [tones] };
  for (const sides of splits) {
    const [one, other] = sides.map(spreadOf);
    const share = sides[0].length / tones.length;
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

/**
 * The log odds at which to part the pieces from the empty cells. The network errs alike on all of a board's hollows,
 * so the line is drawn through the clearest gap that is near zero and leaves some cells empty.
 */
export function thresholdOf(occupancies: number[]): number {
  const crowdAt = (line: number): number => sum(occupancies.map((one) => Math.exp(-((one - line) ** 2) / 3)));
  const lines = range(33).map((step) => step / 4 - 3);
  const usable = lines.filter(
    (line) => line === 0 || occupancies.filter((one) => one < line).length >= fewestToFit,
  );
  return bestOf(usable, (line) => -crowdAt(line) - (line / 2) ** 2);
}

/** The log odds that a cell gains from looking more like one of the picture's pieces than any of its empty cells. */
function likenessOf(seen: Seen, pieces: Seen[], empties: Seen[]): number {
  const [toPieces, toEmpties] = [pieces, empties].map((cells) =>
    cells.flatMap((other) => (other === seen ? [] : squaredGap(seen.features, other.features))),
  );
  if (Math.min(toPieces.length, toEmpties.length) < fewestToFit) return 0;
  return Math.log((Math.min(...toEmpties) + 1e-3) / (Math.min(...toPieces) + 1e-3));
}

/** The odds for each cell, or null where the board has no point. */
export function readPhoto(photo: BoardPhoto, help: PhotoHelp = {}): (CellOdds | null)[] {
  const { set = new PieceSet(), fewer } = help;
  const impressions = impressionsOf(photo);
  // On a checkerboard the network errs square by square, and the line is best left where it is.
  const threshold = photo.grid.checkered ? 0 : thresholdOf(impressions.map((seen) => set.occupancy(seen)));
  const beyond = (logOdds: number): Seen[] =>
    impressions.filter((seen) => (set.occupancy(seen) - threshold) / logOdds > 1);
  const [pieces, surePieces, sureEmpties] = [1, 3, -1].map(beyond);
  const bias = colourBias(photo.grid, pieces);
  const sides = set.knowsBothSides ? adaptSides(pieces, set) : guessSides(photo, pieces, fewer);
  return range(photo.grid.columns * photo.grid.rows).map((cell) => {
    const seen = impressions.find((one) => one.cell === cell);
    if (!seen) return null;
    const { empty } = set.odds(seen, bias(cell) - threshold + likenessOf(seen, surePieces, sureEmpties));
    const { light, dark } = sides.odds(seen);
    const onlySide = sides.known[0]?.content === 'dark' ? 0.1 : 0.9;
    const share = sides.knowsBothSides ? light / (light + dark) : onlySide;
    return { empty, light: (1 - empty) * share, dark: (1 - empty) * (1 - share) };
  });
}
