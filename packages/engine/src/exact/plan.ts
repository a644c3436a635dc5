// A plan's file is `FGPL`, the version, its records in ascending order, and a CRC-32 of all that. See docs/proof.md.
import {
  FOX_SIDE,
  fileOf,
  GEESE_SIDE,
  type Move,
  movesOf,
  type Position,
  packMove,
  rankOf,
  STEP,
  squareAt,
  type Variant,
} from '@fox-geese/rules';
import { after, endingOf, type Proof, pointsOf, squaresOf } from './proof.ts';
import { PLAN_WAYS } from './solvable.ts';

export const PLAN_MAGIC = 'FGPL';
export const PLAN_VERSION = 1;
const RECORDS_AT = 5;
export const RECORD_BYTES = 6;
/** How many values a record's move can take: the goose's point in six bits, and its way in two. */
export const PLAN_MOVES = 256;

/** Of a position with the geese to move and its mirror image, a plan holds only the one with the smaller key. */
export const planKey = (flock: readonly number[], fox: number): number =>
  flock.reduce((key, point) => key + 64 * 2 ** point, fox);

/** Each point's mirror image. */
export const mirrorsOf = ({ board: { squares, files } }: Variant): number[] =>
  squares.map((square) => squares.indexOf(squareAt(files - 1 - fileOf(square), rankOf(square))));

/** How far the geese have come, all told. A plan never makes it less. */
const advanceOf = (position: Position): number =>
  squaresOf(position, GEESE_SIDE).reduce((sum, square) => sum + position.variant.depths[square], 0);

/** A winning move for the geese in every position that the fox can bring about. It says nothing of the others. */
export class Plan implements Proof {
  private readonly records: DataView;
  private readonly mirrors: number[];

  /** Takes a file that has passed `isIntact`. */
  constructor(bytes: Uint8Array, variant: Variant) {
    this.records = new DataView(bytes.buffer, bytes.byteOffset + RECORDS_AT, bytes.length - RECORDS_AT - 4);
    this.mirrors = mirrorsOf(variant);
  }

  /**
   * The plan never stalls a game by itself, but earlier shuffling may have brought a stall near. So it is played out
   * until the geese have just gone forward, and further than in any position that has stood twice.
   */
  winner(position: Position): 'geese' | undefined {
    let repeated = -1;
    for (const past = position.clone(); past.ply > 0; past.unmake())
      if (past.repetitions() > 0) repeated = Math.max(repeated, advanceOf(past));
    const cleared = new Set<string>();
    const winsAfter = (move: Move): boolean => after(position, move, wins);
    const wins = (): boolean => {
      const key = `${position.hashLow} ${position.hashHigh} ${position.quiet}`;
      if (cleared.has(key)) return true;
      const ending = endingOf(position);
      if (ending) return ending === 'geese';
      const own = this.moveIn(position);
      const isClear = position.quiet <= 1 && advanceOf(position) > repeated;
      const won =
        position.turn === FOX_SIDE
          ? movesOf(position).every(winsAfter)
          : own !== undefined && (isClear || winsAfter(own));
      if (won) cleared.add(key);
      return won;
    };
    return wins() ? 'geese' : undefined;
  }

  /** For the geese, a move that ends the game, or else the plan's own, or else those that lead into the plan. */
  bestMoves(position: Position): Move[] | undefined {
    if (position.turn === FOX_SIDE) return this.winner(position) && movesOf(position);
    const wins = movesOf(position).filter((move) => after(position, move, () => this.winner(position)));
    const endings = wins.filter((move) => after(position, move, endingOf));
    const own = this.moveIn(position);
    return [endings, wins.filter((move) => move === own), wins].find(({ length }) => length > 0);
  }

  private moveIn(position: Position): Move | undefined {
    const { turn, counter, phase, sideCounts, variant } = position;
    if (turn === FOX_SIDE || counter || phase || sideCounts[FOX_SIDE] !== 1) return undefined;
    const { squares } = variant.board;
    const [[fox], flock] = [pointsOf(position, FOX_SIDE), pointsOf(position, GEESE_SIDE)];
    const mirrored = flock.map((point) => this.mirrors[point]);
    const [key, image] = [planKey(flock, fox), planKey(mirrored, this.mirrors[fox])];
    const move = this.find(Math.min(key, image));
    if (move === undefined) return undefined;
    const [from, way] = image < key ? [this.mirrors[move >> 2], 2 - (move & 3)] : [move >> 2, move & 3];
    return packMove(STEP, squares[from], squares[from] + PLAN_WAYS[way]);
  }

  private find(key: number): number | undefined {
    for (let low = 0, high = this.records.byteLength / RECORD_BYTES; low < high; ) {
      const middle = (low + high) >> 1;
      const at = middle * RECORD_BYTES;
      const move = this.records.getUint16(at) * 2 ** 32 + this.records.getUint32(at + 2) - key * PLAN_MOVES;
      if (move < 0) low = middle + 1;
      else if (move >= PLAN_MOVES) high = middle;
      else return move;
    }
    return undefined;
  }
}
