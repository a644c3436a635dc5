import type { Game, GameData, Side, Winner } from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';

/** A game, or its data. The engine works on a copy, so the game may change meanwhile. */
export type GameInput = Game | GameData;

export interface Cancellable {
  /** Aborting it rejects the call at once, with the signal's reason. */
  signal?: AbortSignal;
}

/** What best play leads to. */
export interface Assessment {
  /** Present only when proven. */
  winner?: Winner;
  /** How many plies the game then lasts, the winner hurrying and the loser delaying. Present only when proven. */
  plies?: number;
  /** 1 is a proven win and -1 a proven loss. Estimates lie strictly between, with 0 for level or drawn. */
  score: number;
}

/** A move and what it leads to. `score` is for the side that makes it, and `plies` counts the move itself. */
export interface MoveAnalysis extends Assessment {
  move: string;
}

/** A move, and the best play that was seen to follow. The assessment is that of the first move. */
export interface AnalysisLine extends Assessment {
  moves: string[];
}

export interface Warned {
  /** Why the answer falls short, in English: a solved game's table was missing or damaged, or the list is `partial`. */
  warning?: string;
  /** The same, as a code and its values. */
  warningSentence?: Sentence;
}

/** A position's assessment, with `score` for the side to move. */
export interface Analysis extends Assessment, Warned {
  /** Whether the winner of the position and of every move is proven. */
  exact: boolean;
  /** Every legal move, best first, unless the list is `partial`. */
  moves: MoveAnalysis[];
  /** Set where a position has thousands of chains of jumps, and `moves` holds only some. */
  partial?: boolean;
  /** How many plies the search saw, if there was one. */
  depth?: number;
  /** The lines of the best moves, best first, if `lines` asked for some. */
  lines?: AnalysisLine[];
}

export interface SearchBudget extends Cancellable {
  /** How long to search where the game is not solved. One second by default. */
  timeMs?: number;
  /** How many positions to search, in place of a time. The result is then the same on every machine. */
  nodes?: number;
}

export interface AnalyseOptions extends SearchBudget {
  /** How many of the best moves to give with the play that follows them. None by default. */
  lines?: number;
  /** Called after each depth of a search. With `timeMs: Infinity`, it goes on until `signal` aborts. */
  onProgress?: (analysis: Analysis) => void;
}

export interface ChooseMoveOptions extends SearchBudget {
  /** From 0 to 6. */
  level?: number;
  /** Repeats a choice, unless it was limited by time. Random by default. */
  seed?: number;
}

/**
 * `forced`: the only legal move. `best`: none was better. `good`: it kept the result, or lost little.
 * `mistake`: it lost much, by the estimate. `blunder`: it changed who is winning.
 */
export type Verdict = 'forced' | 'best' | 'good' | 'mistake' | 'blunder';

export interface MoveReview {
  move: string;
  side: Side;
  verdict: Verdict;
  /** Whether the verdict is proven rather than estimated. */
  exact: boolean;
  /** What was right instead, best first. Empty unless the move was a mistake or a blunder. */
  better: string[];
}

export interface Review extends Warned {
  /** Whether every verdict is proven. */
  exact: boolean;
  moves: MoveReview[];
  /** Who was winning at the start and then after each move, with `score` always for the fox side. */
  positions: Assessment[];
  /** The index in `moves` of the move that decided the game, if one did: the loser's last blunder, or else mistake. */
  turningPoint?: number;
}

export interface ReviewOptions extends Cancellable {
  /** How long to search for each move, on average, where the game is not solved. 150 ms by default. */
  timeMs?: number;
  /** How many positions to search for each, in place of a time. */
  nodes?: number;
  /** Judges only this many of the last moves. `moves` and `positions` then begin there. */
  last?: number;
  onProgress?: (done: number, total: number) => void;
}

/** Who wins a game: either `winner` and `proof`, or else `games`. */
export interface Fairness extends Warned {
  /** Who wins with best play. Present only when proven. */
  winner?: Winner;
  /** `solution`: every position is solved. `plan`: a winning move is known for each that can arise. */
  proof?: 'solution' | 'plan';
  /** How long the game then lasts, where that is known. */
  plies?: number;
  /** An estimate: how the computer's games against itself ended. */
  games?: Record<Winner, number>;
  /** The proven winner, or the side that clearly led in those games. Absent where neither side is ahead. */
  favours?: Side;
}

export interface FairnessOptions extends Cancellable {
  /** How many games to play where there is no proof. 20 by default. */
  games?: number;
  /** Plays fewer, but at least 20, if more would hardly change the answer. */
  untilSure?: boolean;
  /** How many positions to search for each of their moves. 3,000 by default. */
  nodes?: number;
  /** The most memory that the solver may take, in megabytes. 32 by default. */
  memoryMb?: number;
  /** `done` counts positions while solving, and otherwise games. */
  onProgress?: (done: number, total: number, task: 'solving' | 'playing') => void;
}

export type Grade = 'easy' | 'medium' | 'hard';

/** A position in which exactly one move wins. */
export interface Puzzle {
  variant: string;
  position: string;
  /** The side to move and win. */
  side: Side;
  solution: string;
  /** The position one move earlier, and the opponent's move that led from it to `position`. */
  lead: { position: string; move: string };
  grade: Grade;
  /**
   * `table`: every other move loses. `search`: the solution wins within `lookahead` plies against every defence,
   * and no other move wins even in two plies more.
   */
  proof: 'table' | 'search';
  /**
   * How many plies ahead one must look, which sets the grade. By search, that is to the end of the game. By table,
   * it is until the fox is plainly through, after its winning move or after the geese's most stubborn wrong one.
   */
  lookahead: number;
  /** Gives this puzzle again, with the same other options. */
  seed: number;
}

export interface PuzzleOptions extends Cancellable {
  /** `classic` by default. */
  variant?: string;
  /** `medium` by default. Where a game yields none of this grade, the puzzle is easier and says so. */
  grade?: Grade;
  /** Either side by default. */
  side?: Side;
  /** Random by default. */
  seed?: number;
}
