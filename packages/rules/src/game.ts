import type { Board } from './board.ts';
import { chainAlong, type SpeltMove } from './chains.ts';
import { detailOf, type MoveDetail } from './details.ts';
import { type Result, resultOf } from './ending.ts';
import { RulesError } from './error.ts';
import { explain } from './explain.ts';
import { makePosition, parsePosition, setupOf, startOf } from './fen.ts';
import { gridPlace } from './figure.ts';
import { generate } from './generate.ts';
import { illegal } from './messages.ts';
import { CHAIN, kindOf, type Move, MoveList } from './move.ts';
import { type MoveShape, makeMove, makeMoves, parseShape } from './notation.ts';
import { type PieceLetter, type Side, sideOf, sides } from './piece.ts';
import type { Position } from './position.ts';
import { fileOf, makeSquare, rankOf } from './square.ts';
import { parseVariant } from './variant.ts';
import { excerpt } from './words.ts';

/** All that a game is. It is stored and sent in this form; `new Game(data.variant, data)` brings it back. */
export interface GameData {
  variant: string;
  /** The start position, left out when it is the variant's own. */
  position?: string;
  moves: string[];
}

export interface GameOptions {
  /** Where to start. The variant's own start by default. */
  position?: string;
  /** Moves to play from there. */
  moves?: readonly string[];
}

/** A game's own position, with its history, for the rest of the workspace to read. Make moves only on a copy's. */
export let livePosition: (game: Game) => Position;

let cloneGame: (game: Game, plies?: number) => Game;

/** An independent game from a game or its data, cut after `plies` moves if that is given. Only data is replayed. */
export function copyGame(source: Game | GameData, plies?: number): Game {
  if (source instanceof Game) return cloneGame(source, plies);
  const { variant, position, moves } = dataOf(source);
  return new Game(variant, { position, moves: moves.slice(0, plies) });
}

export function dataOf(source: Game | GameData): GameData {
  if (typeof source?.variant !== 'string')
    throw new TypeError('Expected a Game, or { variant, position, moves }');
  return 'toJSON' in source ? source.toJSON() : { ...source, moves: source.moves ?? [] };
}

/** How many moves two lists begin with alike. */
export function sharedLength(one: readonly string[], other: readonly string[]): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

export interface BoardLayout extends Pick<Board, 'kind' | 'files' | 'ranks' | 'tilted'> {
  /** From a1 along each rank. `file` and `rank` count from 0, and it is drawn at `x` and `y`, to the right and up. */
  points: { name: string; file: number; rank: number; x: number; y: number }[];
  /** The lines that pieces move along, each as its points from end to end. A ring ends where it began. */
  lines: string[][];
  /** The points that the rules single out, such as `fortress`. */
  zones: Record<string, string[]>;
}

export interface PlacedPiece {
  point: string;
  letter: PieceLetter;
  side: Side;
  /** Such as `fox` or `hen`. */
  name: string;
}

/** One game of any variant: its position, its legal moves and its result. */
export class Game {
  /** The variant, with its options in a fixed order and its defaults left out. */
  readonly variant: string;
  /** The position that the game began from. */
  readonly start: string;
  #position: Position;
  #history: string[] = [];
  readonly #legal = new MoveList();
  #result: Result | null = null;

  static {
    livePosition = (game) => game.#position;
    cloneGame = (game, plies) => {
      const clone = new Game(game.variant, { position: game.start });
      clone.#position = game.#position.clone();
      clone.#history = game.#history.slice(0, plies);
      while (clone.#position.ply > clone.#history.length) clone.#position.unmake();
      clone.#judge();
      return clone;
    };
  }

  /** Throws a `RulesError` for an unknown variant, an invalid position or an illegal move. */
  constructor(variant = 'classic', { position, moves = [] }: GameOptions = {}) {
    const rules = parseVariant(variant);
    const usual = (position ?? rules.start) === rules.start;
    this.#position = usual ? startOf(rules).copy() : parsePosition(rules, position as string);
    this.variant = rules.id;
    this.start = usual ? rules.start : this.position;
    this.#judge();
    for (const move of moves) this.play(move);
  }

  get turn(): Side {
    return sides[this.#position.turn];
  }

  get position(): string {
    return makePosition(this.#position);
  }

  /** Null until the game is over. */
  get result(): Result | null {
    return this.#result;
  }

  /** The moves played so far. */
  get history(): string[] {
    return [...this.#history];
  }

  /** The board's points, their coordinates and the lines that join them. */
  get board(): BoardLayout {
    const { board, zones } = this.#position.variant;
    const { kind, files, ranks, tilted } = board;
    const points = board.squares.map((square) => {
      const [x, y] = board.figure?.places[square] ?? gridPlace(square);
      return { name: makeSquare(square), file: fileOf(square), rank: rankOf(square), x, y };
    });
    const lines = board.lines.map((line) => line.map(makeSquare));
    const named = Object.entries(zones).map(([name, zone]) => [name, zone.map(makeSquare)]);
    return { kind, files, ranks, tilted, points, lines, zones: Object.fromEntries(named) };
  }

  /** The pieces on the board, from a1 along each rank. */
  pieces(): PlacedPiece[] {
    return [...setupOf(this.#position).pieces].map(([square, letter]) => {
      const name = this.#position.variant.pieces[letter]?.name as string;
      return { point: makeSquare(square), letter, side: sideOf(letter), name };
    });
  }

  /** The legal moves, sorted. Empty once the game is over. Throws a `RulesError` past five million chains of jumps. */
  moves(): string[] {
    return makeMoves(this.#legal, this.#position);
  }

  /** A legal move's path and captures, without playing it. Throws as `play` does. */
  inspect(move: string): Omit<MoveDetail<string>, 'text'> {
    const text = String(move);
    const found = this.#find(text) ?? this.#findChain(text).move;
    const shape = parseShape(text) as MoveShape;
    const { kind, letter, path, captures, huffed } = detailOf(this.#position, found, shape);
    const forfeit = huffed !== undefined && { huffed: makeSquare(huffed) };
    return { kind, letter, path: path.map(makeSquare), captures: captures.map(makeSquare), ...forfeit };
  }

  /** Plays a move, or throws a `RulesError` that says why it is illegal and changes nothing. */
  play(move: string): void {
    const text = String(move);
    const found = this.#find(text) ?? this.#findChain(text);
    if (typeof found === 'number') this.#position.make(found);
    else this.#position.make(found.move, found.jumps);
    this.#history.push(text);
    this.#judge();
  }

  /** Takes back the last move and returns it, or returns undefined at the start. */
  undo(): string | undefined {
    if (this.#history.length === 0) return undefined;
    this.#position.unmake();
    this.#judge();
    return this.#history.pop();
  }

  toJSON(): GameData {
    const usual = this.start === this.#position.variant.start;
    return { variant: this.variant, ...(!usual && { position: this.start }), moves: this.history };
  }

  #judge(): void {
    generate(this.#position, this.#legal);
    this.#result = resultOf(this.#position, this.#legal.length);
    if (this.#result) this.#legal.length = 0;
  }

  /** The legal move with this text, unless it is a chain. */
  #find(text: string): Move | undefined {
    const { moves, length } = this.#legal;
    for (let index = 0; index < length; index++)
      if (kindOf(moves[index]) !== CHAIN && makeMove(moves[index], this.#position) === text)
        return moves[index];
    return undefined;
  }

  /** Follows a chain on the board, since it may be one of too many to list. Any other text is refused. */
  #findChain(text: string): SpeltMove {
    const position = this.#position;
    const legal = this.#legal.toArray();
    const shape = parseShape(text);
    const chain = shape?.kind === 'capture' && chainAlong(position, legal, shape.path);
    if (chain) return chain;
    if (this.#result) throw new RulesError('move', illegal.sentence('over'), excerpt(text));
    const example = legal.map((move) => makeMove(move, position)).sort()[0];
    const why = shape ? explain(position, shape) : illegal.sentence('notation', { move: example });
    throw new RulesError('move', why, excerpt(text));
  }
}
