import type { Impression } from './cell-reader.ts';
import { clamp, meanOf, median, range, sigmoid, squaredGap, sum } from './numbers.ts';

export type CellContent = 'empty' | 'light' | 'dark';

/** How likely a cell is to hold nothing, or a piece of either look. They add up to 1. */
export type CellOdds = Record<CellContent, number>;

/** A cell whose content was known. No picture can be made from it. */
export interface KnownCell extends Impression {
  cell: number;
  content: CellContent;
}

/** Limits how far one known cell, which may be mistaken, can bend the rest. */
const heaviest = 14;
/** No two pieces of a side are trusted to match in colour more closely than this. */
const leastSpread = [0.1, 0.05, 0.07];
const leastOdds = 0.001;

const signOf = ({ content }: KnownCell): number => (content === 'empty' ? -1 : 1);
const priorOf = ({ occupancy }: Impression): number => clamp(occupancy, -8, 8);

/** Brightness, and two measures of hue, which vary far less with the light. */
export const toneOf = ({ colour: [red, green, blue] }: Impression): number[] => [
  0.3 * red + 0.6 * green + 0.1 * blue,
  red - green,
  (red + green) / 2 - blue,
];

interface Spread {
  mean: number[];
  variances: number[];
}

export function spreadOf(tones: number[][]): Spread {
  const mean = meanOf(tones);
  const squares = meanOf(tones.map((tone) => tone.map((part, axis) => (part - mean[axis]) ** 2)));
  const variances = squares.map((square, axis) => square + leastSpread[axis] ** 2);
  return { mean, variances };
}

export const likeliest = ({ empty, light, dark }: CellOdds): CellContent =>
  empty > 0.5 ? 'empty' : light >= dark ? 'light' : 'dark';

/** Whether a cell looks like the others with its content, and they are plainly fuller or emptier than the rest. */
export function isLikeItsKind(known: KnownCell, all: readonly KnownCell[]): boolean {
  const own = all.filter((other) => other !== known && other.content === known.content);
  const rest = all.filter((other) => signOf(other) !== signOf(known));
  const gapTo = (cells: KnownCell[]): number =>
    median(cells.map((to) => squaredGap(known.features, to.features)));
  const lead = signOf(known) * (median(own.map(priorOf)) - median(rest.map(priorOf)));
  return own.length > 1 && lead > 3 && gapTo(own) < 0.75 * gapTo(rest);
}

/**
 * What has been learnt of one board and its pieces. Where the network is wrong or unsure about a known cell, its
 * answer is corrected for all cells that look like that one (a kernel machine on top of the network). The two
 * sides are told apart by colour.
 */
export class PieceSet {
  private readonly reach: number;
  private readonly corrections: { known: KnownCell; weight: number }[];
  private readonly sides?: Spread[];
  /** The share of the known pieces whose colour would put them on the wrong side. */
  private readonly confusion: number = 0;

  /** `margin` is the log odds with which each known cell should come out right. */
  constructor(
    readonly known: readonly KnownCell[] = [],
    margin = 4,
  ) {
    const gaps = known.map((a) => known.map((b) => squaredGap(a.features, b.features)));
    const [empties, pieces] = [-1, 1].map((sign) =>
      range(known.length).filter((at) => signOf(known[at]) === sign),
    );
    const across = median(pieces.map((piece) => median(empties.map((empty) => gaps[piece][empty]))));
    this.reach = across / 3 || 1;
    const likeness = gaps.map((row) => row.map((gap) => Math.exp(-gap / this.reach)));
    const weights = known.map(() => 0);
    const answers = known.map(priorOf);
    for (let round = 0; round < 20; round++)
      for (const [at, cell] of known.entries()) {
        const sign = signOf(cell);
        const change = sign * clamp(sign * (weights[at] - answers[at]) + margin, 0, heaviest) - weights[at];
        weights[at] += change;
        if (change)
          for (let other = 0; other < known.length; other++) answers[other] += change * likeness[at][other];
      }
    this.corrections = known
      .map((cell, at) => ({ known: cell, weight: weights[at] }))
      .filter(({ weight }) => weight);

    const tones = (['light', 'dark'] as const).map((side) =>
      known.filter(({ content }) => content === side).map(toneOf),
    );
    if (tones.some(({ length }) => length === 0)) return;
    this.sides = tones.map(spreadOf);
    const misjudged = pieces.filter(
      (at) => this.lightness(known[at]) > 0 !== (known[at].content === 'light'),
    );
    this.confusion = Math.min(0.5, misjudged.length / pieces.length);
  }

  get knowsBothSides(): boolean {
    return this.sides !== undefined;
  }

  /** The log odds that a piece stands on the cell. */
  occupancy(seen: Impression): number {
    let total = priorOf(seen);
    for (const { known, weight } of this.corrections)
      total += weight * Math.exp(-squaredGap(known.features, seen.features) / this.reach);
    return total;
  }

  /** The log odds that a piece is light rather than dark: 0 until both have been seen. */
  lightness(seen: Impression): number {
    if (!this.sides) return 0;
    const tone = toneOf(seen);
    // Each side has its own spread, as one may be of mixed marbles. The tails are heavy, so that a piece which is
    // like neither side, as under glare, is not surely either.
    const [light, dark] = this.sides.map(({ mean, variances }) => {
      const gap = sum(tone.map((part, axis) => (part - mean[axis]) ** 2 / variances[axis]));
      return -4 * Math.log(5 + gap) - sum(variances.map(Math.log)) / 2;
    });
    return light - dark;
  }

  odds(seen: Impression, bias = 0): CellOdds {
    const piece = sigmoid(this.occupancy(seen) + bias);
    const light = this.confusion + (1 - 2 * this.confusion) * sigmoid(this.lightness(seen));
    const floored = (chance: number): number => leastOdds + chance * (1 - 3 * leastOdds);
    return { empty: floored(1 - piece), light: floored(piece * light), dark: floored(piece * (1 - light)) };
  }

  /** A set that also knows these cells. They replace what was known of the same content on the same cell. */
  with(cells: readonly KnownCell[]): PieceSet {
    const kept = this.known.filter(
      (old) => !cells.some(({ cell, content }) => cell === old.cell && content === old.content),
    );
    return new PieceSet([...kept, ...cells]);
  }
}
