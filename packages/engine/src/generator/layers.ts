import { countBits } from '../planner/bit-board.ts';

/**
 * Solves the checkerboard game for every fox square at once. A flock is a set of goose squares, and its layer is
 * the sum of their ranks, so a goose's move always leads to the next layer and only two are ever in memory.
 *
 * A square is its index among the dark squares, from a1 along each rank. A flock's entry is a mask of the squares
 * from which the fox, moving next, loses: three words of four ranks each.
 */
export const WORDS = 3;
export const RANKS_PER_WORD = 4;

/** How many geese stand on each rank. */
type Profile = number[];

/**
 * The entries of one layer, in a block for each profile. Within a block, each rank's pattern of geese is one digit
 * of the index, the lowest rank first. A move changes two digits, so it maps runs of entries onto runs.
 */
export type Layer = Map<number, Int32Array>;

export class LayerSolver {
  /** Dark squares on a rank. */
  readonly width: number;
  /** The patterns of a rank, by how many geese they hold, and each pattern's place in its list. */
  private readonly patterns: number[][];
  private readonly digits: Uint8Array;
  /** What a goose on each rank adds to a profile's key. */
  private readonly keyWeights: number[];
  /** By word: the board's squares. */
  private readonly board = new Int32Array(WORDS);

  constructor(readonly ranks: number) {
    this.width = ranks / 2;
    this.patterns = Array.from({ length: this.width + 1 }, () => []);
    this.digits = Uint8Array.from(
      { length: 1 << this.width },
      (_, pattern) => this.patterns[countBits(pattern)].push(pattern) - 1,
    );
    this.keyWeights = Array.from({ length: ranks }, (_, rank) => (this.width + 1) ** rank);
    for (let rank = 0; rank < ranks; rank++) this.toggle(this.board, rank, (1 << this.width) - 1);
  }

  /** Solves the layers for a number of geese, from the far rank back to the start. */
  *layers(geese: number): Generator<{ sum: number; layer: Layer; flocks: number }> {
    const farRank = geese * (this.ranks - 1);
    let next: Layer = new Map();
    for (let sum = farRank; sum >= 0; sum--) {
      const layer: Layer = new Map();
      let flocks = 0;
      for (const profile of this.profiles(geese, sum)) {
        const block = new Int32Array(this.sizeOf(profile, 0, this.ranks) * WORDS);
        for (let rank = 0; rank < this.ranks - 1; rank++) this.moveGeese(profile, rank, block, next);
        this.moveFox(profile, block, sum === farRank);
        layer.set(this.keyOf(profile), block);
        flocks += block.length / WORDS;
      }
      yield { sum, layer, flocks };
      next = layer;
    }
  }

  /** The words of a flock's entry are copied to `entry`. The flock's squares must ascend. */
  read(layer: Layer, flock: Uint8Array, entry: Int32Array): void {
    const { width } = this;
    let key = 0;
    let index = 0;
    for (let goose = 0; goose < flock.length; ) {
      const rank = (flock[goose] / width) | 0;
      let pattern = 0;
      let count = 0;
      for (; goose < flock.length && flock[goose] < (rank + 1) * width; goose++, count++)
        pattern |= 1 << (flock[goose] - rank * width);
      key += count * this.keyWeights[rank];
      index = index * this.patterns[count].length + this.digits[pattern];
    }
    const block = layer.get(key) as Int32Array;
    for (let word = 0; word < WORDS; word++) entry[word] = block[index * WORDS + word];
  }

  private *profiles(geese: number, sum: number, start: Profile = []): Generator<Profile> {
    const rank = start.length;
    if (sum < geese * rank || sum > geese * (this.ranks - 1)) return;
    if (rank === this.ranks) yield start;
    else
      for (let count = 0; count <= geese; count++)
        yield* this.profiles(geese - count, sum - count * rank, [...start, count]);
  }

  private keyOf(profile: Profile): number {
    return profile.reduce((key, count, rank) => key + count * this.keyWeights[rank], 0);
  }

  /** How many ways the geese can stand on a run of ranks. */
  private sizeOf(profile: Profile, first: number, end: number): number {
    return profile.slice(first, end).reduce((size, count) => size * this.patterns[count].length, 1);
  }

  private toggle(mask: Int32Array, rank: number, pattern: number): void {
    mask[Math.floor(rank / RANKS_PER_WORD)] ^= pattern << ((rank % RANKS_PER_WORD) * this.width);
  }

  /** Marks the fox squares against which some move from `rank` wins for the geese. */
  private moveGeese(profile: Profile, rank: number, block: Int32Array, next: Layer): void {
    if (profile[rank] === 0) return;
    const { patterns, digits, width } = this;
    const after = profile.with(rank, profile[rank] - 1).with(rank + 1, profile[rank + 1] + 1);
    const source = next.get(this.keyOf(after)) as Int32Array;
    const run = this.sizeOf(profile, rank + 2, this.ranks) * WORDS;
    const offsetOf = (here: number, ahead: number): number =>
      (digits[here] * patterns[countBits(ahead)].length + digits[ahead]) * run;

    const offsets: number[] = [];
    for (const here of patterns[profile[rank]])
      for (const ahead of patterns[profile[rank + 1]])
        for (let from = 0; from < width; from++)
          for (const to of [from, rank % 2 ? from + 1 : from - 1])
            if (to >= 0 && to < width && here & (1 << from) && !(ahead & (1 << to)))
              offsets.push(offsetOf(here, ahead), offsetOf(here ^ (1 << from), ahead | (1 << to)));

    const stride = this.sizeOf(profile, rank, rank + 2) * run;
    const sourceStride = this.sizeOf(after, rank, rank + 2) * run;
    // An entry never marks a goose's own square, so a move onto the fox adds nothing.
    for (let base = 0, sourceBase = 0; base < block.length; base += stride, sourceBase += sourceStride)
      for (let move = 0; move < offsets.length; move += 2) {
        let from = sourceBase + offsets[move + 1];
        for (let to = base + offsets[move], end = to + run; to < end; to += WORDS, from += WORDS) {
          block[to] |= source[from];
          block[to + 1] |= source[from + 1];
          block[to + 2] |= source[from + 2];
        }
      }
  }

  /** Turns "the geese win, moving next" into "the fox loses, moving next": it has no step to a safe square. */
  private moveFox(profile: Profile, block: Int32Array, geeseAreAcross: boolean): void {
    const { width, patterns } = this;
    const carry = width * (RANKS_PER_WORD - 1);
    const firstRank = (1 << width) - 1;
    const twoRanks = 1 + (1 << (2 * width));
    const reachLeft = (firstRank - 1) * twoRanks;
    const reachRight = ((firstRank >> 1) << width) * twoRanks;
    /** From the same columns of the ranks above and below, to both diagonal neighbours. */
    const widen = (mask: number): number => mask | ((mask << 1) & reachLeft) | ((mask >> 1) & reachRight);
    const empty = this.board.slice();
    const occupied = profile.flatMap((count, rank) => (count ? [rank] : []));
    let index = 0;

    const settle = (): void => {
      const low = geeseAreAcross ? 0 : empty[0] & ~block[index];
      const middle = geeseAreAcross ? 0 : empty[1] & ~block[index + 1];
      const high = geeseAreAcross ? 0 : empty[2] & ~block[index + 2];
      block[index++] = empty[0] & ~firstRank & ~widen((low << width) | (low >> width) | (middle << carry));
      block[index++] =
        empty[1] & ~widen((middle << width) | (middle >> width) | (low >> carry) | (high << carry));
      block[index++] = empty[2] & ~widen((high << width) | (high >> width) | (middle >> carry));
    };
    const visit = (digit: number): void => {
      const rank = occupied[digit];
      for (const pattern of patterns[profile[rank]]) {
        this.toggle(empty, rank, pattern);
        if (digit + 1 < occupied.length) visit(digit + 1);
        else settle();
        this.toggle(empty, rank, pattern);
      }
    };
    visit(0);
  }
}
