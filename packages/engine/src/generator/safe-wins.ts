import { FOX, overOf, toOf, type Variant } from '@fox-geese/rules';
import { planSteps } from '../exact/solvable.ts';
import { type Block, countBits, type Flock, Flocks, lowestBit, placeOfRow, upTo } from './flocks.ts';
import type { Progress } from './table-file.ts';

/** The geese keep within this many ranks. On the cross that leaves one flock in 47, and they still win. */
const MOST_RANKS = 5;
/** A round is kept in this many bits, which limits the sideways moves in a row. */
const ROUND_BITS = 4;
const HALF = 15;

/**
 * Where the geese can trap the fox by straight and sideways steps, without ever letting it jump or reach rank 1.
 * That is harder for them than any of the real games, so a win here is a win there. A loss here means nothing.
 * A mask holds the field, which is every point above rank 1, and so fits one word.
 */
export class SafeWins {
  readonly flocks: Flocks;
  readonly steps: ReturnType<typeof planSteps>;
  /** Where the fox can step from each point. */
  readonly neighbours: number[][];
  /** The round in which each of a block's wins was found: one mask for each binary digit. */
  private readonly rounds = new Map<Block, Int32Array>();
  private readonly homePoints: number;
  /** By each half of a mask, the field beside its points. */
  private readonly besides: Int32Array[];
  /** For each point, the fox's ways out, as runs of three masks: geese needed, empty field and empty rank 1. */
  private readonly escapes: number[][];

  constructor(variant: Variant, geese: number, onProgress?: Progress) {
    const { board, patterns } = variant;
    const pointOf = (square: number): number => board.squares.indexOf(square);
    const firstOf = (rank: number): number => board.squares.findIndex((at) => variant.depths[at] === rank);
    this.homePoints = firstOf(1);
    const offsets = upTo(board.ranks).map((rank) => firstOf(rank) - this.homePoints);
    this.flocks = new Flocks(variant, 1, offsets);
    this.steps = planSteps(variant);
    this.neighbours = board.squares.map((from) =>
      patterns[FOX].neighbours[from].map(pointOf).sort((a, b) => a - b),
    );
    this.besides = [0, HALF].map((first) => {
      const table = new Int32Array(1 << HALF);
      for (let mask = 1; mask < table.length; mask++)
        table[mask] =
          table[mask & (mask - 1)] |
          this.maskOf(this.neighbours[this.homePoints + first + lowestBit(mask)] ?? []);
      return table;
    });
    const onto = (to: number): number[] => [this.maskOf([to]), to < this.homePoints ? 1 << to : 0];
    this.escapes = board.squares.map((from, point) => [
      ...this.neighbours[point].flatMap((to) => (to < this.homePoints ? [0, ...onto(to)] : [])),
      ...(patterns[FOX].jumps?.[from] ?? []).flatMap((jump) => [
        this.maskOf([pointOf(overOf(jump))]),
        ...onto(pointOf(toOf(jump))),
      ]),
    ]);

    const shapes = this.flocks
      .layers(geese)
      .reverse()
      .flat()
      .filter((counts) => counts.findLastIndex(Boolean) - counts.findIndex(Boolean) < MOST_RANKS);
    for (const [index, counts] of shapes.entries()) {
      this.settle(this.flocks.add(counts));
      onProgress?.(index + 1, shapes.length);
    }
  }

  maskOf(points: readonly number[]): number {
    const field = points.filter((point) => point >= this.homePoints);
    return field.reduce((mask, point) => mask | (1 << (point - this.homePoints)), 0);
  }

  beside(mask: number): number {
    return this.besides[0][mask & ((1 << HALF) - 1)] | this.besides[1][mask >> HALF];
  }

  /** The points on which the fox, moving next, loses to this flock. */
  against(flock: Flock): number {
    const [block, index] = this.flocks.find(flock);
    return block?.wins[index] ?? 0;
  }

  /** How many sideways moves the geese may need before they go forward, in a position that they win. */
  roundOf(flock: Flock, fox: number): number {
    const [block, index] = this.flocks.find(flock);
    const digits = this.rounds.get(block as Block)?.subarray(index * ROUND_BITS, (index + 1) * ROUND_BITS);
    const bit = this.maskOf([fox]);
    return digits?.reduce((round, mask, digit) => (mask & bit ? round | (1 << digit) : round), 0) ?? 0;
  }

  private canEscape(fox: number, home: number, field: number): boolean {
    const ways = this.escapes[fox];
    for (let at = 0; at < ways.length; at += 3)
      if (((ways[at] & ~field) | (ways[at + 1] & field) | (ways[at + 2] & home)) === 0) return true;
    return false;
  }

  /**
   * Finds a block's wins in rounds. The fox loses where it cannot escape and every step of its own is `answered`.
   * One round's wins are answers, by a sideways move, in the next, so that following them never goes in a circle.
   */
  private settle(block: Block): void {
    const { wins, rows, strides } = block;
    const wholeField = this.maskOf(upTo(this.neighbours.length));
    const answered = this.flocks.forwardWins(block, this.steps);
    const fields = this.flocks.masksOf(block);
    // For each rank and each of its rows, how far the flock's index moves with each sideways step.
    const shuffles = this.flocks.widths.map((width, rank) =>
      rows[rank].map((row, place) =>
        upTo(width - 1)
          .filter((file) => countBits(row & (3 << file)) === 1)
          .map((file) => (placeOfRow[row ^ (3 << file)] - place) * strides[rank]),
      ),
    );
    const rounds = new Int32Array(wins.length * ROUND_BITS);
    const stale = new Uint8Array(wins.length).fill(1);
    for (let round = 0; round < 1 << ROUND_BITS; round++) {
      const grown: number[] = [];
      for (let index = stale.indexOf(1); index >= 0; index = stale.indexOf(1, index)) {
        stale[index] = 0;
        const empty = wholeField & ~fields[index];
        let found = empty & ~wins[index] & ~this.beside(empty & ~answered[index]);
        for (let rest = found; rest; rest &= rest - 1)
          if (this.canEscape(this.homePoints + lowestBit(rest), rows[0][index % strides[1]], fields[index]))
            found ^= rest & -rest;
        if (!found) continue;
        wins[index] |= found;
        for (let digit = 0; round >> digit; digit++)
          if ((round >> digit) & 1) rounds[index * ROUND_BITS + digit] |= found;
        grown.push(index);
      }
      for (const index of grown)
        for (let rank = 0; rank < shuffles.length; rank++)
          for (const offset of shuffles[rank][((index / strides[rank]) | 0) % rows[rank].length]) {
            const news = wins[index] & ~answered[index + offset] & ~fields[index + offset];
            answered[index + offset] |= news;
            if (news) stale[index + offset] = 1;
          }
    }
    this.rounds.set(block, rounds);
  }
}
