import { GOOSE, scramble, type Variant } from '@fox-geese/rules';
import { choose } from '../solver/slices.ts';
import { BitWriter } from '../tables/bit-coder.ts';
import { DecisionDiagram, DONE, highestSquare, lowestSquare, NONE } from '../tables/diagram.ts';
import { codeLosses, familyIndex, LAYER_STRIDE, MAGIC, VERSION } from '../tables/format.ts';
import { type Block, Flocks, lowestBit, upTo } from './flocks.ts';
import { bigEndian, type Progress, tableFile } from './table-file.ts';

// A mask of the dark squares is three words of four ranks each.
const WORDS = 3;
const RANKS_PER_WORD = 4;
const CAPACITY = 1 << 21;

/** A diagram under construction, in which equal families are one node. */
class DiagramBuilder extends DecisionDiagram {
  /** A hash table of the nodes. */
  private readonly slots = new Int32Array(CAPACITY * 2);

  /** Adds a solved layer, and returns for each of the fox's squares the family of flocks that beat it. */
  addLayer(flocks: Flocks, geese: number, layerSum: number): Int32Array {
    const [ranks, width] = [flocks.widths.length, flocks.widths[0]];
    const flock = upTo(geese);
    const familiesByGoose = flock.map(() => new Int32Array(width * ranks));

    /** The families of the geese from `goose` on, given the earlier ones in `flock`. */
    const build = (goose: number, first: number, sum: number): Int32Array => {
      const families = familiesByGoose[goose].fill(NONE);
      const left = geese - goose;
      const lowest = Math.max(first, lowestSquare(ranks, left, sum));
      for (let square = highestSquare(ranks, left, sum); square >= lowest; square--) {
        flock[goose] = square;
        if (left > 1) {
          const rest = build(goose + 1, square + 1, sum - flocks.rankAt[square]);
          for (let fox = 0; fox < families.length; fox++)
            if (rest[fox] !== NONE) families[fox] = this.node(square, rest[fox], families[fox]);
        } else {
          const [{ wins }, index] = flocks.find(flock) as [Block, number];
          for (let word = 0; word < WORDS; word++)
            for (let bits = wins[index * WORDS + word]; bits; bits &= bits - 1) {
              const fox = word * RANKS_PER_WORD * width + lowestBit(bits);
              families[fox] = this.node(square, DONE, families[fox]);
            }
        }
      }
      return families;
    };
    return build(0, 0, layerSum);
  }

  private node(square: number, taken: number, skipped: number): number {
    const { slots } = this;
    let slot = scramble(scramble(taken * 128 + square) + skipped) & (slots.length - 1);
    for (; slots[slot] !== NONE; slot = (slot + 1) & (slots.length - 1)) {
      const node = slots[slot];
      if (this.taken[node] === taken && this.skipped[node] === skipped && this.squares[node] === square)
        return node;
    }
    if (this.size === CAPACITY) throw new RangeError('The diagram is full; raise CAPACITY');
    this.squares[this.size] = square;
    this.taken[this.size] = taken;
    this.skipped[this.size] = skipped;
    slots[slot] = this.size;
    return this.size++;
  }
}

/** The fox loses, moving next, where it is not home and every empty square beside it is `answered`. */
function moveFox({ wins }: Block, geese: Int32Array, answered: Int32Array, ranks: number): void {
  const width = ranks / 2;
  const carry = width * (RANKS_PER_WORD - 1);
  const firstRank = (1 << width) - 1;
  const twoRanks = 1 + (1 << (2 * width));
  const reachLeft = (firstRank - 1) * twoRanks;
  const reachRight = ((firstRank >> 1) << width) * twoRanks;
  /** From the same columns of the ranks above and below, to both diagonal neighbours. */
  const beside = (below: number, own: number, above: number): number => {
    const mask = (below >> carry) | (own << width) | (own >> width) | (above << carry);
    return mask | ((mask << 1) & reachLeft) | ((mask >> 1) & reachRight);
  };
  const board = upTo(WORDS).map(
    (word) => (1 << (width * Math.min(RANKS_PER_WORD, ranks - word * RANKS_PER_WORD))) - 1,
  );
  const safe = (at: number, word: number): number => board[word] & ~geese[at + word] & ~answered[at + word];
  for (let at = 0; at < wins.length; at += WORDS) {
    const [low, middle, high] = [safe(at, 0), safe(at, 1), safe(at, 2)];
    wins[at] = board[0] & ~geese[at] & ~beside(0, low, middle) & ~firstRank;
    wins[at + 1] = board[1] & ~geese[at + 1] & ~beside(low, middle, high);
    wins[at + 2] = board[2] & ~geese[at + 2] & ~beside(middle, high, 0);
  }
}

/** Solves the checkerboard game on 8, 10 or 12 ranks, and gives its table's file. Only integers decide the bytes. */
export async function generateTable(variant: Variant, onProgress?: Progress): Promise<Uint8Array> {
  const { ranks, squares } = variant.board;
  const offsets = upTo(ranks).map(
    (rank) => 32 * Math.floor(rank / RANKS_PER_WORD) + ((rank % RANKS_PER_WORD) * ranks) / 2,
  );
  const flocks = new Flocks(variant, WORDS, offsets);
  const steps = squares.flatMap((square, from) =>
    variant.patterns[GOOSE].neighbours[square].map((to) => ({ from, to: squares.indexOf(to) })),
  );
  const losses = { ranks, diagram: new DiagramBuilder(CAPACITY), families: [] as number[] };
  const total = upTo(ranks / 2).reduce((sum, fewer) => sum + choose(squares.length, fewer + 1), 0);
  let solved = 0;
  for (let geese = 1; geese <= ranks / 2; geese++) {
    const layers = flocks.layers(geese);
    // From the far rank, where the geese have won, back to the start. Only two layers are ever in memory.
    for (let sum = layers.length - 1; sum >= 0; sum--) {
      for (const block of layers[sum].map((counts) => flocks.add(counts))) {
        const answered = flocks.forwardWins(block, steps);
        moveFox(block, flocks.masksOf(block), layers[sum + 1] ? answered : answered.fill(-1), ranks);
        solved += block.strides[ranks];
      }
      for (const counts of layers[sum + 1] ?? []) flocks.forget(counts);
      if (sum % LAYER_STRIDE === 0)
        for (const [fox, family] of losses.diagram.addLayer(flocks, geese, sum).entries())
          losses.families[familyIndex(ranks, geese, sum, fox)] = family;
      onProgress?.(solved, total);
    }
  }
  const writer = new BitWriter();
  await codeLosses(writer, losses);
  return tableFile(MAGIC, VERSION, [ranks], bigEndian(losses.diagram.size, 4), writer.bytes);
}
