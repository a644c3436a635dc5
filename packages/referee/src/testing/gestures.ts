// How clumsy hands make a move. Nothing here knows how the referee reads one.
import {
  anyDirection,
  type Board,
  EMPTY,
  fileOf,
  type Game,
  livePosition,
  type MoveDetail,
  moveDetails,
  type PieceLetter,
  pick,
  type Random,
  rankOf,
  type Square,
  straightRun,
  variantOf,
} from '@fox-geese/rules';

/** One thing that a hand does, some time after the one before. */
export type Step = { afterMs: number; square: Square } & (
  | { act: 'lift' | 'put' }
  /** A captured piece, or one leaving the board, is put aside. */
  | { act: 'remove' }
  /** A piece is brought from beside the board. */
  | { act: 'bring'; piece: PieceLetter }
);

export const between = (random: Random, least: number, most: number): number =>
  least + random() * (most - least);

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

/** Any square of the rectangle counts, light ones and the corners of the cross too. */
export function neighbours({ files, ranks }: Board, square: Square): Square[] {
  return anyDirection
    .map((step) => square + step)
    .filter((next) => next >= 0 && fileOf(next) < files && rankOf(next) < ranks);
}

const chances = { hesitate: 0.08, changeMind: 0.04, slide: 0.25, pause: 0.25 };
/** How often a chain of jumps touches down on its way. That is no slip, and it helps a referee. */
const hopChance = 0.7;

class Gesture {
  readonly steps: Step[] = [];

  constructor(
    private readonly game: Game,
    private readonly random: Random,
    private readonly clumsiness: number,
  ) {}

  add(act: 'lift' | 'put' | 'remove', square: Square, least: number, most: number): void {
    this.steps.push({ act, square, afterMs: between(this.random, least, most) });
  }

  chance(what: keyof typeof chances): boolean {
    return this.random() < chances[what] * this.clumsiness;
  }

  /** Picks up some piece and puts it back, or makes a whole other move with it and takes that back. */
  dither(): void {
    const others = moveDetails(this.game).filter(({ kind }) => kind === 'step');
    if (others.length === 0) return;
    const [from, to] = pick(others, this.random).path;
    const changesMind = this.chance('changeMind');
    if (!changesMind && !this.chance('hesitate')) return;
    this.add('lift', from, 0, 0);
    if (changesMind) this.touch(to, 400, 3000);
    this.add('put', from, 150, 2500);
  }

  /** The piece in hand rests on a square for a while. */
  touch(square: Square, least: number, most: number): void {
    this.add('put', square, 20, 250);
    this.add('lift', square, least, most);
  }

  /** Drags the piece over free squares beside its way, now and then stopping on one, and then along its line. */
  slide(from: Square, to: Square): void {
    const { cells } = livePosition(this.game);
    const nearby = [
      from,
      ...neighbours(variantOf(this.game).board, from),
      ...neighbours(variantOf(this.game).board, to),
    ];
    const free = nearby.filter((square) => square !== to && (square === from || cells[square] === EMPTY));
    for (let count = Math.floor(this.random() * 3); count > 0 && free.length > 0; count--)
      this.pass(pick(free, this.random));
    // A line that bends has no squares of the grid between its points.
    for (const square of straightRun(from, to).slice(1, -1)) {
      if (cells[square] !== EMPTY) break;
      this.pass(square);
    }
  }

  pass(square: Square): void {
    if (this.chance('pause')) this.touch(square, 400, 2500);
    else this.touch(square, 30, 250);
  }

  step(from: Square, to: Square): void {
    this.add('lift', from, 50, 400);
    if (this.chance('slide')) this.slide(from, to);
    this.add('put', to, 40, this.chance('hesitate') ? 4000 : 700);
  }

  /** The captured piece may come off first, or be pushed off by the one that takes its place. */
  replace(from: Square, to: Square): void {
    const victimFirst = this.random() < 0.3;
    if (victimFirst) this.add('remove', to, 50, 400);
    this.add('lift', from, 50, 900);
    if (!victimFirst) this.add('remove', to, 100, 1500);
    this.add('put', to, 0, 700);
  }

  /** The captured pieces come off before, on the way or afterwards, in any order. */
  jump({ path, captures }: MoveDetail): void {
    const when = pick(['before', 'during', 'during', 'after', 'after'], this.random);
    const hops = when === 'during' || this.random() < hopChance;
    const removeAll = (): void => {
      for (const square of shuffled(captures, this.random)) this.add('remove', square, 80, 1200);
    };
    if (when === 'before') removeAll();
    for (const [leg, landing] of path.slice(1).entries()) {
      const isLast = leg === captures.length - 1;
      if (leg === 0 || hops) this.add('lift', path[leg], 50, this.chance('pause') ? 2500 : 400);
      if (isLast || hops) this.add('put', landing, 80, 700);
      if (when === 'during') this.add('remove', captures[leg], 50, 900);
    }
    if (when === 'after') removeAll();
  }

  place(square: Square, piece: PieceLetter): void {
    const free = neighbours(variantOf(this.game).board, square).filter(
      (next) => livePosition(this.game).cells[next] === EMPTY,
    );
    const first = free.length > 0 && this.chance('slide') ? pick(free, this.random) : square;
    this.steps.push({ act: 'bring', piece, square: first, afterMs: between(this.random, 100, 800) });
    if (first === square) return;
    this.add('lift', first, 30, this.chance('pause') ? 2500 : 250);
    this.add('put', square, 20, 300);
  }
}

export function gestureOf(
  game: Game,
  move: MoveDetail,
  random: Random,
  mayDither: boolean,
  clumsiness: number,
): Step[] {
  const gesture = new Gesture(game, random, clumsiness);
  const [from, to] = move.path;
  if (mayDither) gesture.dither();
  if (move.kind === 'step') gesture.step(from, to);
  else if (move.kind === 'exit') gesture.add('remove', from, 50, 400);
  else if (move.kind === 'place') gesture.place(from, move.letter as PieceLetter);
  else if (move.captures[0] === to) gesture.replace(from, to);
  else gesture.jump(move);
  if (move.huffed !== undefined) gesture.add('remove', move.huffed, 200, 2000);
  return gesture.steps;
}
