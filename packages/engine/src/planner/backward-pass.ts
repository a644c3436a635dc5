import { type BitBoard, countBits, type Flock, lowestBit } from './bit-board.ts';

/** The geese keep within this many ranks. On the cross that leaves one flock in 47, and they still win. */
const MOST_RANKS = 5;
/** A round is kept in this many bits, which limits the sideways moves in a row. */
const ROUND_BITS = 4;

/** The flocks with the same number of geese on each rank. Sideways moves stay in a block, and forward ones leave it. */
interface Block {
  /** The rows that each rank can have. A row is one rank's geese, as bits. */
  rows: number[][];
  /** A flock's index is the sum of each rank's `placeOfRow` times its stride. The last is the block's size. */
  strides: number[];
  /** For each flock, the points on which the fox loses when it moves next. */
  wins: Int32Array;
  /** The round in which each of those was found: one mask for each binary digit. */
  rounds: Int32Array;
}

const upTo = (count: number): number[] => [...Array(count).keys()];
const rowsOf = (width: number, count: number): number[] =>
  upTo(1 << width).filter((row) => countBits(row) === count);
const placeOfRow = Uint8Array.from(upTo(128), (row) => rowsOf(7, countBits(row)).indexOf(row));
const keyOfCounts = (counts: number[]): number => counts.reduce((key, count) => key * 8 + count);
const advanceOf = (counts: number[]): number => counts.reduce((sum, count, rank) => sum + count * rank, 0);

/** Every way to share the geese among ranks of these widths. */
function countsOf(geese: number, [width, ...above]: readonly number[]): number[][] {
  if (width === undefined) return geese === 0 ? [[]] : [];
  return upTo(width + 1).flatMap((count) => countsOf(geese - count, above).map((rest) => [count, ...rest]));
}

/**
 * Where the geese can trap the fox by straight and sideways steps, without ever letting it jump or reach rank 1.
 * That is harder for them than any of the real games, so a win here is a win there. A loss here means nothing.
 */
export class SafeWins {
  /** How many flocks were solved. */
  readonly flocks: number;
  private readonly blocks = new Map<number, Block>();

  /** Solves the game, the most advanced flocks first. `onProgress` is given the share that is done. */
  constructor(
    readonly board: BitBoard,
    geese: number,
    onProgress?: (share: number) => void,
  ) {
    const { widths } = board;
    const shapes = countsOf(geese, widths)
      .filter((counts) => counts.findLastIndex(Boolean) - counts.findIndex(Boolean) < MOST_RANKS)
      .sort((a, b) => advanceOf(b) - advanceOf(a))
      .map((counts) => {
        const rows = counts.map((count, rank) => rowsOf(widths[rank], count));
        const strides = [1];
        for (const [rank, { length }] of rows.entries()) strides.push(strides[rank] * length);
        return { counts, rows, strides, size: strides[widths.length] };
      });
    this.flocks = shapes.reduce((sum, { size }) => sum + size, 0);
    let solved = 0;
    for (const { counts, rows, strides, size } of shapes) {
      const block = { rows, strides, wins: new Int32Array(size), rounds: new Int32Array(size * ROUND_BITS) };
      settle(board, block, this.forwardWins(block, counts));
      this.blocks.set(keyOfCounts(counts), block);
      solved += size;
      onProgress?.(solved / this.flocks);
    }
  }

  /** The points on which the fox, moving next, loses to this flock. */
  against(flock: Flock): number {
    const [block, index] = this.find(flock);
    return block?.wins[index] ?? 0;
  }

  /** How many sideways moves the geese may need before they go forward, in a position that they win. */
  roundOf(flock: Flock, fox: number): number {
    const [block, index] = this.find(flock);
    let round = 0;
    for (let digit = 0; block && digit < ROUND_BITS; digit++)
      if (block.rounds[index * ROUND_BITS + digit] & this.board.fieldBit(fox)) round |= 1 << digit;
    return round;
  }

  private find({ home, field }: Flock): [block: Block | undefined, index: number] {
    const { widths, firsts, homePoints } = this.board;
    const rows = widths.map((width, rank) =>
      rank === 0 ? home : (field >> (firsts[rank] - homePoints)) & ((1 << width) - 1),
    );
    const block = this.blocks.get(keyOfCounts(rows.map(countBits)));
    return [
      block,
      block ? rows.reduce((sum, row, rank) => sum + placeOfRow[row] * block.strides[rank], 0) : 0,
    ];
  }

  /** For each flock of a block, the fox's points against which some forward move wins. */
  private forwardWins({ rows, strides, wins }: Block, counts: number[]): Int32Array {
    const { steps, rankAt, firsts } = this.board;
    const answered = new Int32Array(wins.length);
    for (const { from, to } of steps) {
      const rank = rankAt[from];
      if (rankAt[to] === rank) continue;
      const next = this.blocks.get(
        keyOfCounts(counts.with(rank, counts[rank] - 1).with(rank + 1, counts[rank + 1] + 1)),
      );
      if (!next) continue;
      const leaving = 1 << (from - firsts[rank]);
      const arriving = 1 << (to - firsts[rank + 1]);
      // The other ranks are the same before and after, so whole runs of flocks move together.
      const run = strides[rank];
      for (const row of rows[rank].filter((row) => row & leaving))
        for (const above of rows[rank + 1].filter((row) => !(row & arriving))) {
          let at = placeOfRow[row] * run + placeOfRow[above] * strides[rank + 1];
          let source =
            placeOfRow[row ^ leaving] * run + placeOfRow[above | arriving] * next.strides[rank + 1];
          for (; at < answered.length; at += strides[rank + 2], source += next.strides[rank + 2])
            for (let offset = 0; offset < run; offset++) answered[at + offset] |= next.wins[source + offset];
        }
    }
    return answered;
  }
}

/** The field of each flock in a block. */
function fieldsOf({ firsts, homePoints }: BitBoard, { rows, strides, wins }: Block): Int32Array {
  const fields = new Int32Array(wins.length);
  for (let rank = 1; rank < rows.length; rank++)
    for (let place = rows[rank].length - 1; place >= 0; place--)
      for (let below = 0; below < strides[rank]; below++)
        fields[place * strides[rank] + below] =
          fields[below] | (rows[rank][place] << (firsts[rank] - homePoints));
  return fields;
}

/** For each rank and each of its rows, how far the flock's index moves with each sideways step. */
const shufflesOf = ({ widths }: BitBoard, { rows, strides }: Block): number[][][] =>
  widths.map((width, rank) =>
    rows[rank].map((row, place) =>
      upTo(width - 1)
        .filter((file) => countBits(row & (3 << file)) === 1)
        .map((file) => (placeOfRow[row ^ (3 << file)] - place) * strides[rank]),
    ),
  );

/**
 * Finds a block's wins in rounds. The fox loses where it cannot escape and every step of its own is `answered`.
 * One round's wins are answers, by a sideways move, in the next, so that following them never goes in a circle.
 */
function settle(board: BitBoard, block: Block, answered: Int32Array): void {
  const { wins, rounds } = block;
  const [homes] = block.rows;
  const fields = fieldsOf(board, block);
  const shuffles = shufflesOf(board, block);
  const stale = new Uint8Array(wins.length).fill(1);
  const grown = new Int32Array(wins.length);
  for (let round = 0, growing = 1; round < 1 << ROUND_BITS && growing > 0; round++) {
    growing = 0;
    for (let index = 0; index < wins.length; index++) {
      if (!stale[index]) continue;
      stale[index] = 0;
      const empty = board.wholeField & ~fields[index];
      let found = empty & ~wins[index] & ~board.nextTo(empty & ~answered[index]);
      for (let rest = found; rest; rest &= rest - 1)
        if (board.canEscape(board.homePoints + lowestBit(rest), homes[index % homes.length], fields[index]))
          found ^= rest & -rest;
      if (!found) continue;
      wins[index] |= found;
      for (let digit = 0; round >> digit; digit++)
        if ((round >> digit) & 1) rounds[index * ROUND_BITS + digit] |= found;
      grown[growing++] = index;
    }
    for (let at = 0; at < growing; at++) {
      const index = grown[at];
      for (let rank = 0, rest = index; rank < shuffles.length; rank++) {
        const offsets = shuffles[rank][rest % shuffles[rank].length];
        rest = (rest / shuffles[rank].length) | 0;
        for (let step = 0; step < offsets.length; step++) {
          const other = index + offsets[step];
          const news = wins[index] & ~answered[other] & ~fields[other];
          if (!news) continue;
          answered[other] |= news;
          stale[other] = 1;
        }
      }
    }
  }
}
