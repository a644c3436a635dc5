import { Pacer } from '../pacer.ts';
import { type BitCoder, BitReader } from './bit-coder.ts';
import { DecisionDiagram, DONE, highestSquare, lowestSquare, NONE } from './diagram.ts';

// A file is `FGTB`, the version, the board's ranks, the node count, the coded families, and a CRC-32 of all that.
export const MAGIC = 'FGTB';
export const VERSION = 1;
const RANKS_AT = 5;
const NODES_AT = 6;
const HEADER_BYTES = 10;

/** A flock's layer is the sum of its ranks. Only every fourth is kept, and a short search reaches it. */
export const LAYER_STRIDE = 4;

/** The flocks against which the fox loses when it moves next: one family for each `familyIndex`. */
export interface Losses {
  ranks: number;
  diagram: DecisionDiagram;
  families: number[];
}

export const familyIndex = (ranks: number, geese: number, sum: number, fox: number): number =>
  (geese * 32 + sum / LAYER_STRIDE) * ranks * (ranks >> 1) + fox;

// How a node was reached, which helps to predict it.
const ROOT = 0;
const TAKEN = 1;
const SKIPPED = 2;

// Where each kind of decision's contexts begin.
const SQUARE_CONTEXTS = 0;
const SEEN_CONTEXTS = 1 << 13;
const AGE_CONTEXTS = SEEN_CONTEXTS + 512;

/**
 * Writes `losses` or reads into it, whichever the coder does, so that the two cannot drift apart. Each node is
 * given as its square, and then either as its children or, if it was met before, as how recently.
 */
export async function codeLosses(coder: BitCoder, { ranks, diagram, families }: Losses): Promise<void> {
  const { squares, taken, skipped } = diagram;
  const [width, reading] = [ranks >> 1, coder instanceof BitReader];
  /** The nodes met so far, the latest last, by number of geese, layer and square. */
  const met: number[][] = Array.from({ length: (width + 1) * 72 * 72 }, () => []);

  function codeNode(known: number, geese: number, first: number, sum: number, edge: number): number {
    if (geese === 0) return DONE;
    const kind = (geese - 1) * 3 + edge;
    const lowest = Math.max(first, lowestSquare(ranks, geese, sum));
    const highest = highestSquare(ranks, geese, sum);
    let square = lowest;
    for (; square <= highest; square++) {
      const passed = Math.min(square - lowest, 7);
      const ranksLeft = Math.min(((highest - square) / width) | 0, 3);
      const context = ((kind * 8 + passed) * 4 + ranksLeft) * ranks + (square % ranks);
      if (coder.bit(SQUARE_CONTEXTS + context, squares[known] === square)) break;
    }
    if (square > highest) return NONE;

    const alike = met[(geese * 72 + sum) * 72 + square];
    const context = kind * 17 + 32 - Math.clz32(alike.length);
    const place = reading ? -1 : alike.lastIndexOf(known);
    let node = known;
    if (coder.bit(SEEN_CONTEXTS + context, place >= 0)) {
      const age = coder.number(AGE_CONTEXTS + context * 64, alike.length - place);
      node = alike.splice(-age, 1)[0];
    } else {
      if (reading) node = diagram.size++;
      squares[node] = square;
      taken[node] = codeNode(taken[node], geese - 1, square + 1, sum - ((square / width) | 0), TAKEN);
      skipped[node] = codeNode(skipped[node], geese, square + 1, sum, SKIPPED);
    }
    alike.push(node);
    return node;
  }

  const pacer = new Pacer();
  for (let fox = 0; fox < ranks * width; fox++)
    for (let geese = 1; geese <= width; geese++)
      for (let sum = 0; sum <= geese * (ranks - 1); sum += LAYER_STRIDE) {
        const index = familyIndex(ranks, geese, sum, fox);
        families[index] = codeNode(families[index] ?? NONE, geese, 0, sum, ROOT);
        if (pacer.due) await pacer.pause();
      }
}

/** Reads a file that has passed `isIntact`. */
export async function readLosses(bytes: Uint8Array): Promise<Losses> {
  const nodes = new DataView(bytes.buffer, bytes.byteOffset).getUint32(NODES_AT);
  const losses: Losses = { ranks: bytes[RANKS_AT], diagram: new DecisionDiagram(nodes), families: [] };
  await codeLosses(new BitReader(bytes.subarray(HEADER_BYTES)), losses);
  return losses;
}
