// What the makers of tables and plans share. They solve one fox against a flock for all the fox's points at once.
import { rankOf, type Variant } from '@fox-geese/rules';

/** A point is a square's place among the board's, along each rank from rank 1 up. A flock is the geese's points. */
export type Flock = readonly number[];

/** The flocks with the same number of geese on each rank. Sideways moves stay in a block, and forward ones leave it. */
export interface Block {
  counts: number[];
  /** The rows that each rank can have. A row is one rank's geese, as bits. */
  rows: number[][];
  /** A flock's index is the sum of each rank's `placeOfRow` times its stride. The last is the block's size. */
  strides: number[];
  /** For each flock, a mask of the points on which the fox loses when it moves next. */
  wins: Int32Array;
}

export const upTo = (count: number): number[] => [...Array(count).keys()];
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);
export const countBits = (mask: number): number => (mask ? 1 + countBits(mask & (mask - 1)) : 0);

const rowsByCount = upTo(8).map((count) => upTo(128).filter((row) => countBits(row) === count));
export const placeOfRow = Uint8Array.from(upTo(128), (row) => rowsByCount[countBits(row)].indexOf(row));
const keyOf = (counts: number[]): number => counts.reduce((key, count) => key * 8 + count);

/** Every way to share the geese among ranks of these widths. */
function countsOf(geese: number, [width, ...above]: readonly number[]): number[][] {
  if (width === undefined || geese < 0) return geese === 0 ? [[]] : [];
  return upTo(width + 1).flatMap((count) => countsOf(geese - count, above).map((rest) => [count, ...rest]));
}

/** The blocks that are solved so far. A mask has `words` words, and `offsets` gives each rank's first bit in it, or -1. */
export class Flocks {
  readonly rankAt: number[];
  readonly firsts: number[];
  readonly widths: number[];
  private readonly blocks = new Map<number, Block>();

  constructor(
    { board }: Variant,
    private readonly words: number,
    private readonly offsets: number[],
  ) {
    this.rankAt = board.squares.map(rankOf);
    this.firsts = upTo(board.ranks).map((rank) => this.rankAt.indexOf(rank));
    this.widths = this.firsts.map((first, rank) => this.rankAt.lastIndexOf(rank) + 1 - first);
  }

  /** The counts of the blocks, by the sum of the geese's ranks. A forward move leads to the next such layer. */
  layers(geese: number): number[][][] {
    const layers: number[][][] = upTo(geese * (this.widths.length - 1) + 1).map(() => []);
    for (const counts of countsOf(geese, this.widths))
      layers[counts.reduce((sum, count, rank) => sum + count * rank, 0)].push(counts);
    return layers;
  }

  add(counts: number[]): Block {
    const rows = counts.map((count, rank) =>
      rowsByCount[count].filter((row) => row < 1 << this.widths[rank]),
    );
    const strides = [1];
    for (const [rank, { length }] of rows.entries()) strides.push(strides[rank] * length);
    const block = { counts, rows, strides, wins: new Int32Array(strides[rows.length] * this.words) };
    this.blocks.set(keyOf(counts), block);
    return block;
  }

  forget(counts: number[]): void {
    this.blocks.delete(keyOf(counts));
  }

  /** A flock's block, if that is solved, and its index there. */
  find(flock: Flock): [block: Block | undefined, index: number] {
    const { rankAt, firsts } = this;
    const [rows, counts] = [firsts.map(() => 0), firsts.map(() => 0)];
    for (const point of flock) {
      rows[rankAt[point]] |= 1 << (point - firsts[rankAt[point]]);
      counts[rankAt[point]]++;
    }
    const block = this.blocks.get(keyOf(counts));
    if (!block) return [undefined, 0];
    return [block, rows.reduce((sum, row, rank) => sum + placeOfRow[row] * block.strides[rank], 0)];
  }

  /** For each flock of a block, the mask of its geese. */
  masksOf({ rows, strides, wins }: Block): Int32Array {
    const masks = new Int32Array(wins.length);
    for (const [rank, offset] of this.offsets.entries()) {
      const run = strides[rank] * this.words;
      for (let place = rows[rank].length - 1; place >= 0; place--) {
        masks.copyWithin(place * run, 0, run);
        for (let at = offset >> 5; offset >= 0 && at < run; at += this.words)
          masks[place * run + at] |= rows[rank][place] << offset;
      }
    }
    return masks;
  }

  /** For each flock of a block, the fox's points against which one of these steps wins, if it goes forward. */
  forwardWins({ counts, rows, strides, wins }: Block, steps: { from: number; to: number }[]): Int32Array {
    const { rankAt, firsts, words } = this;
    const answered = new Int32Array(wins.length);
    for (const { from, to } of steps) {
      const rank = rankAt[from];
      if (rankAt[to] === rank || counts[rank] === 0) continue;
      const after = counts.with(rank, counts[rank] - 1).with(rank + 1, counts[rank + 1] + 1);
      const next = this.blocks.get(keyOf(after));
      if (!next) continue;
      const [leaving, arriving] = [1 << (from - firsts[rank]), 1 << (to - firsts[rank + 1])];
      // The other ranks are the same before and after, so whole runs of flocks move together.
      const run = strides[rank] * words;
      const [gap, nextGap] = [strides[rank + 2] * words, next.strides[rank + 2] * words];
      for (const row of rows[rank].filter((row) => row & leaving))
        for (const above of rows[rank + 1].filter((row) => !(row & arriving))) {
          let at = placeOfRow[row] * run + placeOfRow[above] * strides[rank + 1] * words;
          let source =
            placeOfRow[row ^ leaving] * run + placeOfRow[above | arriving] * next.strides[rank + 1] * words;
          for (; at < answered.length; at += gap, source += nextGap)
            for (let offset = 0; offset < run; offset++) answered[at + offset] |= next.wins[source + offset];
        }
    }
    return answered;
  }
}
