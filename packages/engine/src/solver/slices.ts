// Numbers a game's positions. A slice is those with the same pieces: steps stay in it, and other moves leave for good.
import {
  canBeLost,
  DOG,
  EMPTY,
  FOX,
  GOOSE,
  letterOf,
  type Piece,
  type Position,
  SHEPHERD,
  SQUARE_LIMIT,
  type Square,
  type Variant,
} from '@fox-geese/rules';
import { symmetriesOf } from './symmetries.ts';

export const choose = (count: number, chosen: number): number =>
  chosen === 0 ? 1 : (choose(count - 1, chosen - 1) * count) / chosen;

/** What the positions of a slice have in common. */
export interface Material {
  /** Every piece that is not a goose, with those of a kind together. */
  others: Piece[];
  geese: number;
  /** How many geese are taken, in a game where the rest are still to be placed. */
  taken: number;
}

/** Where the pieces other than geese stand. Of the arrangements that are images of each other, one is numbered. */
interface Arrangement {
  number: number;
  /** The squares left for the geese: once for each symmetry that leads from the numbered arrangement to this one. */
  rooms: Uint8Array[];
}

const OTHERS = [FOX, DOG, SHEPHERD];

export class Arrangements {
  /** The cells of each numbered arrangement. */
  readonly numbered: Uint8Array[] = [];
  readonly symmetries: number;
  private readonly squares: readonly Square[];
  private readonly all = new Map<number, Arrangement>();

  constructor(variant: Variant, others: Piece[]) {
    const { squares } = variant.board;
    const symmetries = symmetriesOf(variant);
    this.squares = squares;
    this.symmetries = symmetries.length;
    const [cells, moved] = [new Uint8Array(SQUARE_LIMIT), new Uint8Array(SQUARE_LIMIT)];
    const number = (): void => {
      const room = Uint8Array.from(squares.filter((square) => !cells[square]));
      for (const image of symmetries) {
        for (const square of squares) moved[image[square]] = cells[square];
        const arrangement = this.of(moved) ?? { number: this.numbered.length, rooms: [] };
        arrangement.rooms.push(room.map((square) => image[square]));
        this.all.set(this.keyOf(moved), arrangement);
      }
      this.numbered.push(cells.slice());
    };
    const arrange = (placed: number, first: number): void => {
      for (let point = first; point < squares.length && placed < others.length; point++) {
        if (cells[squares[point]]) continue;
        cells[squares[point]] = others[placed];
        arrange(placed + 1, others[placed + 1] === others[placed] ? point + 1 : 0);
        cells[squares[point]] = EMPTY;
      }
      if (placed === others.length && !this.of(cells)) number();
    };
    arrange(0, 0);
  }

  of(cells: Uint8Array): Arrangement {
    return this.all.get(this.keyOf(cells)) as Arrangement;
  }

  private keyOf(cells: Uint8Array): number {
    const { squares } = this;
    let key = 0;
    for (let point = 0; point < squares.length; point++) {
      const piece = cells[squares[point]];
      if (piece !== EMPTY && piece !== GOOSE) key = (key * squares.length + point) * 4 + (piece & 3);
    }
    return key;
  }
}

const WIDTH = 256;
const binomials = new Int32Array(WIDTH * WIDTH);
for (let count = 0; count < WIDTH; count++)
  for (let chosen = 0; chosen <= count; chosen++) {
    const above = (count - 1) * WIDTH + chosen;
    binomials[count * WIDTH + chosen] = chosen ? binomials[above - 1] + binomials[above] : 1;
  }

/** The ways that some pieces can stand, numbered from 0 to `size`. */
export class Slice {
  readonly size: number;
  private readonly flocks: number;

  constructor(
    readonly material: Material,
    readonly arrangements: Arrangements,
    points: number,
  ) {
    this.flocks = choose(points - material.others.length, material.geese);
    this.size = arrangements.numbered.length * this.flocks;
  }

  /** A symmetrical arrangement has several rooms, and so its positions have several numbers. Any one will do. */
  numberOf(cells: Uint8Array, { number, rooms } = this.arrangements.of(cells), which = 0): number {
    const room = rooms[which];
    let flock = 0;
    for (let place = 0, geese = 0; place < room.length; place++) {
      // All ones for a goose. A branch here would often be mispredicted.
      const isGoose = -(cells[room[place]] & 1);
      geese -= isGoose;
      flock += binomials[place * WIDTH + geese] & isGoose;
    }
    return number * this.flocks + flock;
  }

  /** Sets out the pieces that have this number. */
  fill(cells: Uint8Array, number: number): Arrangement {
    cells.set(this.arrangements.numbered[Math.floor(number / this.flocks)]);
    const arrangement = this.arrangements.of(cells);
    const [room] = arrangement.rooms;
    let flock = number % this.flocks;
    for (let place = room.length - 1, { geese } = this.material; geese > 0; place--) {
      if (flock < binomials[place * WIDTH + geese]) continue;
      flock -= binomials[place * WIDTH + geese--];
      cells[room[place]] = GOOSE;
    }
    return arrangement;
  }
}

const range = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index);

/** Every material that leaves the game open, each after those that it can lead to. */
export function materialsOf({ rules, pieces, goals, board }: Variant, withPlacements = true): Material[] {
  let crews: Piece[][] = [[]];
  for (const piece of OTHERS) {
    const [least, most] = pieces[letterOf(piece)]?.count ?? [0, 0];
    const counts = range(canBeLost(rules, letterOf(piece)) ? 0 : least, most);
    crews = crews.flatMap((crew) => counts.map((count) => [...crew, ...Array(count).fill(piece)]));
  }
  const most = pieces.G?.count[1] ?? 0;
  const fewest = Math.max(0, ...goals.map(({ kind, to }) => (kind === 'reduce' ? to + 1 : 0)));
  return crews.flatMap((others) =>
    range(fewest, most)
      .flatMap((left) =>
        range(rules.reserve && withPlacements ? 0 : left, left)
          .reverse()
          .map((geese) => ({ others, geese, taken: rules.reserve ? most - left : 0 })),
      )
      .filter(({ geese }) => geese + others.length <= board.squares.length),
  );
}

/** A game's slices, to be found by a position's pieces. */
export class Slices {
  readonly list: Slice[];
  private readonly places = new Map<number, number>();

  constructor(variant: Variant, materials: Material[]) {
    const shared = new Map<Piece[], Arrangements>();
    this.list = materials.map((material, place) => {
      const { others, geese, taken } = material;
      const counts = range(0, SHEPHERD).map((piece) => others.filter((other) => other === piece).length);
      this.places.set(keyOf(counts.with(GOOSE, geese), taken), place);
      if (!shared.has(others)) shared.set(others, new Arrangements(variant, others));
      return new Slice(material, shared.get(others) as Arrangements, variant.board.squares.length);
    });
  }

  /** Where a position's slice is in the list, if it is there. */
  placeOf({ counts, counter, variant }: Position): number | undefined {
    return this.places.get(keyOf(counts, variant.rules.reserve ? counter : 0));
  }
}

const keyOf = (counts: ArrayLike<number>, taken: number): number =>
  (((counts[SHEPHERD] * 64 + counts[DOG]) * 64 + counts[FOX]) * 256 + taken) * 256 + counts[GOOSE];
