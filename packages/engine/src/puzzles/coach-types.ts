// What the app asks of the engine in order to teach. None of it is public.
import type { PieceLetter, Side } from '@fox-geese/rules';
import type { Cancellable, GameInput, Puzzle } from '../types.ts';

/** Only the solution will `win`, as a table shows; or `finish` the game, `hold` off defeat or `keep` every piece. */
export type PuzzleGoal = 'win' | 'finish' | 'hold' | 'keep';

/** What a position sets its solver. */
export interface Demand {
  goal: PuzzleGoal;
  /** Within how long, counted from the solver's move. Absent for `win`, which may take any length. */
  plies?: number;
}

/** A position with one solution, wherever it came from. */
export type Challenge = Pick<Puzzle, 'variant' | 'position' | 'side' | 'solution' | 'lead'> & Demand;

/** What goes wrong along a refutation, and would not after a better move. */
export type Flaw =
  /**
   * The piece on a point: the fox gets `through` a line of geese for good, or `escapes` in time; it `falls`,
   * `arrives` at its goal, `gains` a point that a better move denies it, or is `shutIn`.
   */
  | {
      kind: 'through' | 'escapes' | 'falls' | 'arrives' | 'gains' | 'shutIn';
      piece: PieceLetter;
      square: string;
    }
  /** The piece that ends the line on `from` has a `gap` to an empty point, or is `cutOff` from one. */
  | { kind: 'gap' | 'cutOff'; piece: PieceLetter; from: string; square: string }
  /** The better move would have won the piece that stood on a point. */
  | { kind: 'spared'; piece: PieceLetter; square: string; better: string }
  /** Nothing shows so soon. */
  | { kind: 'worse'; better: string }
  | { kind: 'trapped'; squares: string[] }
  /** The geese side is `blocked`; the move is too `slow` for the puzzle; or the game `ends` before it is made good. */
  | { kind: 'blocked' | 'slow' | 'ends' };

export interface Refutation {
  /** The side that went wrong. */
  side: Side;
  /** The moves that follow the wrong one. */
  line: string[];
  flaw: Flaw;
}

export interface Coach {
  /** The puzzle that a game's last move leads to, if it has one solution. `win` becomes `finish` with no table. */
  puzzleAt(game: GameInput, options: Pick<Demand, 'goal'> & Cancellable): Promise<Challenge | undefined>;
  /** A puzzle from where `side` went wrong: what it should have played or, failing that, how it was beaten. */
  puzzleFromLoss(game: GameInput, options: { side: Side } & Cancellable): Promise<Challenge | undefined>;
  /** Where `side` wins by force within `plies`, owed placements apart: all its moves that do so, or its opponent's most stubborn one. */
  bestWithin(game: GameInput, options: { side: Side; plies: number } & Cancellable): Promise<string[]>;
  /** Why a game's last move was wrong. `demand` is what it failed to do, if it answered a puzzle, and `better` what a review would have played. */
  refute(game: GameInput, options?: { demand?: Demand; better?: string } & Cancellable): Promise<Refutation>;
}
