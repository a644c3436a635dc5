import type { Game, MoveDetail, PieceLetter, Square, Variant } from '@fox-geese/rules';
import {
  livePosition,
  makeShape,
  moveDetails,
  rankOf,
  STRIDE,
  setupOf,
  sideOf,
  variantOf,
} from '@fox-geese/rules';
import { hasExitRank } from './art/geometry.ts';
import type { Hand, HandInput, Pieces, Source } from './hand.ts';

/** What an input came to, beyond a change of selection. */
export type EntryResult =
  /** A whole move, which may be illegal. */
  | { kind: 'move'; move: string }
  /** More than one chain ends on the chosen square. */
  | { kind: 'ambiguous' }
  | undefined;

/** The pieces once a move has got as far as its `stops`th square. */
function piecesDuring(start: Pieces, { kind, letter, path, captures }: MoveDetail, stops: number): Pieces {
  const pieces = new Map(start);
  for (const square of [path[0], ...captures.slice(0, stops - 1)]) pieces.delete(square);
  return letter && kind !== 'exit' ? pieces.set(path[stops - 1], letter) : pieces;
}

/** Builds one move out of the user's input. A new one is made for every position. */
export class MoveEntry implements Hand {
  /** A move that is shown as made while the host decides on it. Any input withdraws it. */
  proposed?: MoveDetail;
  /** The square of the piece whose move has just been refused, until the next input. */
  refused?: Square;
  readonly variant: Variant;
  #legal: MoveDetail[];
  readonly #start: Pieces;
  /** The selected piece's square, then the landings of a chain so far. */
  #path: Square[] = [];

  constructor(
    readonly game: Game,
    /** Whether the user may move now. */
    readonly enabled: boolean,
  ) {
    this.variant = variantOf(game);
    this.#legal = enabled ? moveDetails(game) : [];
    this.#start = setupOf(livePosition(game)).pieces;
  }

  /** The position, with the jumps so far made. */
  get pieces(): Pieces {
    const { proposed } = this;
    const path = this.#path;
    if (proposed) return piecesDuring(this.#start, proposed, proposed.path.length);
    return path.length < 2 ? this.#start : piecesDuring(this.#start, this.#following(path)[0], path.length);
  }

  get selected(): Square | undefined {
    return this.#path.at(-1);
  }

  get targets(): Square[] {
    const path = this.#path;
    if (!path.length && !this.spare) return [];
    return [...new Set(this.#following(path).flatMap((move) => this.#routeOf(move)[path.length] ?? []))];
  }

  /** The piece that waits to be placed. */
  get spare(): PieceLetter | undefined {
    const [first] = this.#legal;
    return first?.kind === 'place' ? first.letter : undefined;
  }

  /** The move that a button should offer now: passing, stopping a chain early, or leaving the board. */
  get offer(): MoveDetail | undefined {
    const path = this.#path;
    return this.#following(path).find((move) => this.#routeOf(move).length === path.length);
  }

  /** After a refusal, the moves to show instead: that piece's own or, if it has none, all that there are. */
  get allowed(): MoveDetail[] {
    // A selection and a placement show their targets already.
    if (this.refused === undefined || this.#path.length || this.spare) return [];
    const own = this.#following([this.refused]);
    return own.length ? own : this.#legal;
  }

  lifts(source: Source): PieceLetter | undefined {
    if (typeof source === 'string') return source === this.spare ? source : undefined;
    const inChain = this.#path.length > 1;
    const piece = (inChain ? this.pieces : this.#start).get(source);
    const free = this.enabled && !this.spare && (!inChain || source === this.selected);
    return free && piece && sideOf(piece) === this.game.turn ? piece : undefined;
  }

  take(input: HandInput): EntryResult {
    const { refused } = this;
    this.proposed = this.refused = undefined;
    // A tap on one of the squares just shown finishes the move, with no need to take the piece up again.
    if (refused !== undefined && input.kind === 'choose' && !this.#path.length)
      if (this.#following([refused, input.source as Square]).length) this.#select([refused]);
    if (input.kind === 'cancel') return this.#select([]);
    if (input.kind === 'drop') return this.#drop(input.source, input.square);
    return input.kind === 'lift' && input.source === this.selected ? undefined : this.#choose(input.source);
  }

  propose(move: string): void {
    this.refused = undefined;
    this.proposed = this.#legal.find(({ text }) => text === move);
  }

  #choose(square: Source): EntryResult {
    const path = this.#path;
    if (!this.enabled || typeof square === 'string') return undefined;
    if (this.spare) return this.#attempt([square]);
    if (square === this.selected && path.length > 1) return this.#attempt(path);
    if (square === path[0] && !this.targets.includes(square)) return this.#select([]);
    if (this.lifts(square)) return this.#select([square]);
    if (path.length) return this.#extend(square);
    // Any move by the wrong side's piece makes the rules say whose turn it is.
    return this.#start.has(square) ? this.#attempt([square, square]) : undefined;
  }

  #drop(source: Source, square: Square | undefined): EntryResult {
    if (square === undefined || square === source) return undefined;
    if (this.#path.length === 1) return this.#extend(square);
    return this.lifts(source) && this.#choose(square);
  }

  /** The squares that a hand visits. A piece leaves by the square beyond its own, where the board has one. */
  #routeOf({ kind, path }: MoveDetail): Square[] {
    return kind === 'exit' && hasExitRank(this.variant) ? [path[0], path[0] + STRIDE] : path;
  }

  #following(path: Square[]): MoveDetail[] {
    return this.#legal.filter((move) => path.every((square, index) => this.#routeOf(move)[index] === square));
  }

  #extend(square: Square): EntryResult {
    const path = [...this.#path, square];
    const moves = this.#following(path);
    if (moves.some((move) => move.path.length > path.length)) return this.#select(path);
    // A chain may be given by its last landing alone, where only one ends there.
    const fitting = moves.length
      ? moves
      : this.#following(this.#path).filter((move) => move.path.at(-1) === square);
    if (fitting.length > 1) return { kind: 'ambiguous' };
    return fitting.length ? { kind: 'move', move: fitting[0].text } : this.#attempt(path);
  }

  #attempt(path: Square[]): EntryResult {
    const leaves = rankOf(path[1]) === this.variant.board.ranks;
    const kind = this.spare ? 'place' : leaves ? 'exit' : this.#path.length > 1 ? 'capture' : 'step';
    if (this.#path.length === 1) this.#select([]);
    this.refused = path[0];
    return { kind: 'move', move: makeShape({ kind, path: leaves ? [path[0]] : path }) };
  }

  #select(path: Square[]): undefined {
    this.#path = path;
    // Where there are too many chains to list, the rules list every way on from here.
    if (path.length) this.#legal = moveDetails(this.game, path);
  }
}
