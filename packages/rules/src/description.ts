// A game as plain data, which survives JSON. docs/adding-a-game.md is its manual, and `compile.ts`
// turns it into the tables that play fast.
import type { GameOption } from './options.ts';
import type { PieceLetter, Side } from './piece.ts';

/** The ways that a piece can go, as the geese side sees the board. */
export const headings = ['forward', 'diagonally-forward', 'sideways', 'diagonally-back', 'back'] as const;
export type Heading = (typeof headings)[number];

interface PointsDescription {
  kind: 'points';
  /**
   * Runs of points, drawn straight from each to the next: `a7 c7 e7` names them, and `a1-e5` is every point between
   * two. One that ends where it began is a ring.
   */
  lines: readonly string[];
  /** More lines, which are drawn as smooth curves. */
  curves?: readonly string[];
  /** Where points are drawn, to the right and up, if not at their file and rank counted from 0. */
  places?: Readonly<Record<string, readonly [x: number, y: number]>>;
}

export type BoardDescription = (
  | PointsDescription
  /** `checkered`: the dark squares, joined diagonally. `grid`: every square, joined to all eight around it. */
  | { kind: 'checkered' | 'grid'; files: number; ranks: number; tilted?: boolean }
) & {
  /** Grass, trees and the like, in place of plain ground. */
  scenery?: boolean;
};

export interface PieceDescription {
  /** Names the piece for players, and picks its art. */
  name: string;
  /** The name with an `s`, by default. */
  plural?: string;
  /** How many a position may hold. By default no more than play can bring, and every `f` that cannot be lost. */
  count?: readonly [min: number, max: number];
  /** Where it moves, along a line of empty points. */
  moves: readonly Heading[];
  /** The fewest and most points moved. One by default. */
  range?: readonly [min: number, max: number];
  /** The pieces that it captures by landing on them. */
  takes?: readonly PieceLetter[];
  /** Where an `f` jumps over an adjacent `G` to the next point of the line. */
  jumps?: readonly Heading[];
  /** Whether one jump may follow another in a move. A chain ends where the piece reaches its goal. */
  chains?: boolean;
  /** The zone that it must stay in. */
  within?: string;
  /** The zone from which it may leave the board. */
  exits?: string;
}

export type GoalDescription =
  /** A piece of this kind stands in the zone, and its side wins. */
  | { kind: 'reach'; piece: PieceLetter; zone: string }
  /** A `G` stands on every point of the zone, and the geese win. */
  | { kind: 'fill'; zone: string }
  /** Every `G` stands in the zone, and the geese win. */
  | { kind: 'gather'; zone: string }
  /** This many `G` or fewer are left, on the board and in reserve, and the fox side wins. */
  | { kind: 'reduce'; to: number };

/** What follows when the fox side could jump and does not. */
export type PenaltyDescription =
  /** It may not: a jump must be made, and a chain must go on while it can. */
  | { kind: 'compulsory' }
  /** It loses a fox that could have jumped. */
  | { kind: 'huff' }
  /** The geese are owed a `G`, which they place in the zone before a move. */
  | { kind: 'owe'; zone: string };

export interface RulesDescription {
  board: BoardDescription;
  /** Points by name, where `c5-e7` is every point of that rectangle: `a2 b1 c2`, `c5-e7`. */
  zones?: Readonly<Record<string, string>>;
  /** `f` and `d` are the fox side's, `G` and `S` the geese side's. */
  pieces: Partial<Record<PieceLetter, PieceDescription>>;
  /** The board field of the start position. */
  setup: string;
  first: Side;
  /** Before `first` moves, the set-up's pieces of one kind are placed: each in its own zone, or else anywhere. */
  placing?: { piece: PieceLetter; zones?: readonly string[] };
  /** So many `G` start off the board. The geese side places one a turn, and moves only when all are placed. */
  reserve?: number;
  /** Tested in order, after every move. A side with no move loses, unless it passes. */
  goals: readonly GoalDescription[];
  penalty?: PenaltyDescription;
  /** The sides that pass, rather than lose, when they have no move. */
  passes?: readonly Side[];
  /** The most sideways moves that the geese side may make in a row. */
  sidewaysLimit?: number;
  /**
   * Counters won by the geese side for a piece that leaves the board, and lost for one captured. They decide the
   * game when that side has no piece left, or when it stalls.
   */
  score?: { saved: Partial<Record<PieceLetter, number>>; lost: Partial<Record<PieceLetter, number>> };
  /** With `forbidden`, no move may bring back a position that the game has had. By default its third time stalls. */
  repetition?: 'draw' | 'forbidden';
  /** Who wins a stalled game. A draw by default. */
  stallWinner?: Side;
  /** The piece that a side is called after, where that is not `f` or `G`. */
  leaders?: Partial<Record<Side, PieceLetter>>;
}

/** Part of the rules, laid over the rest: objects are merged, and anything else is replaced. */
export type RulesChange = Partial<Omit<RulesDescription, 'pieces'>> & {
  pieces?: Partial<Record<PieceLetter, Partial<PieceDescription>>>;
};

export type OptionDescription = GameOption<{ change?: RulesChange }>;

export interface GameDescription extends RulesDescription {
  id: string;
  name: string;
  /** The other names by which a record or a variant may call it. */
  aliases?: readonly string[];
  options?: readonly OptionDescription[];
}
