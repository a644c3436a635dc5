import { foxStrides, gooseStrides, RankedBoard } from '../plans/lattice.ts';

/** The geese, as two masks that fit small integers: rank 1, where the fox is never allowed, and the other ranks. */
export interface Flock {
  home: number;
  field: number;
}

const HALF = 15;

export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

export function countBits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest; rest &= rest - 1) count++;
  return count;
}

/** Maps every point of a field mask to a mask, by two look-ups. */
function maskMap(imageOf: (bit: number) => number): (mask: number) => number {
  const [low, high] = [0, HALF].map((first) => {
    const table = new Int32Array(1 << HALF);
    for (let mask = 1; mask < table.length; mask++)
      table[mask] = table[mask & (mask - 1)] | imageOf(first + lowestBit(mask));
    return table;
  });
  return (mask) => low[mask & ((1 << HALF) - 1)] | high[mask >> HALF];
}

/** A lattice as bits, for the planner. It knows nothing of the rules package, which is what the verifier uses. */
export class BitBoard extends RankedBoard {
  readonly homePoints = this.widths[0];
  readonly wholeField = 2 ** (this.rankAt.length - this.homePoints) - 1;
  readonly neighbours = this.rankAt.map((_, point) => foxStrides.flatMap((step) => this.along(point, step)));
  /** Every step that a goose could make on an empty board. */
  readonly steps = this.rankAt.flatMap((_, from) =>
    gooseStrides.flatMap((step, stride) => this.along(from, step).map((to) => ({ from, to, stride }))),
  );
  /** The points of the field next to any of those in a mask. */
  readonly nextTo = maskMap((bit) => this.fieldOf(this.neighbours[bit + this.homePoints] ?? []));
  private readonly mirrorField = maskMap((bit) => this.fieldBit(this.mirrors[bit + this.homePoints] ?? 0));

  /** For each point, the fox's ways out as runs of three masks: geese needed, empty field and empty home. */
  private readonly escapes = this.rankAt.map((_, point) =>
    Int32Array.from(
      foxStrides.flatMap((step) =>
        this.along(point, step).flatMap((over) =>
          over < this.homePoints
            ? [0, 0, this.homeBit(over)]
            : this.along(over, step).flatMap((to) => [
                this.fieldBit(over),
                this.fieldBit(to),
                this.homeBit(to),
              ]),
        ),
      ),
    ),
  );

  fieldBit(point: number): number {
    return point < this.homePoints ? 0 : 1 << (point - this.homePoints);
  }

  homeBit(point: number): number {
    return point < this.homePoints ? 1 << point : 0;
  }

  fieldOf(points: readonly number[]): number {
    return points.reduce((mask, point) => mask | this.fieldBit(point), 0);
  }

  has({ home, field }: Flock, point: number): boolean {
    return ((home & this.homeBit(point)) | (field & this.fieldBit(point))) !== 0;
  }

  moved({ home, field }: Flock, from: number, to: number): Flock {
    return {
      home: home ^ this.homeBit(from) ^ this.homeBit(to),
      field: field ^ this.fieldBit(from) ^ this.fieldBit(to),
    };
  }

  mirrored({ home, field }: Flock): Flock {
    let image = 0;
    for (let rest = home; rest; rest &= rest - 1) image |= 1 << this.mirrors[lowestBit(rest)];
    return { home: image, field: this.mirrorField(field) };
  }

  /** A flock as one number, with bit `n` for point `n`. */
  numberOf({ home, field }: Flock): number {
    return field * (1 << this.homePoints) + home;
  }

  /** Where the fox could walk if the geese stood still. */
  roomOf({ field }: Flock, fox: number): number {
    let room = 0;
    for (let wider = this.fieldBit(fox); wider !== room; wider = (room | this.nextTo(room)) & ~field)
      room = wider;
    return room;
  }

  /** Whether the fox could jump, or step onto rank 1. A plan never allows either. */
  canEscape(fox: number, home: number, field: number): boolean {
    const ways = this.escapes[fox];
    for (let at = 0; at < ways.length; at += 3)
      if (((ways[at] & ~field) | (ways[at + 1] & field) | (ways[at + 2] & home)) === 0) return true;
    return false;
  }
}
